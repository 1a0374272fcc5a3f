import { expect, test } from 'vitest';
import { controlsOf, endpointsOf, read, routesOf, rulesOf } from './apps';

const CORE =
  "import { Component, Directive, inject, Injectable, Input, NgModule, signal, TemplateRef, ViewContainerRef } from '@angular/core';";
const AUTH = `${CORE}
  @Injectable() export class AuthService { user = signal(null); holds(names) { return names.some((name) => this.user()?.permissions.includes(name)); } }
  @Directive({ selector: '[appIf]' }) export class IfDirective {
    private names = [];
    constructor(private auth: AuthService, private view: ViewContainerRef, private template: TemplateRef<unknown>) {}
    @Input() set appIf(names) { this.names = names; this.update(); }
    update() { if (this.auth.holds(this.names)) this.view.createEmbeddedView(this.template); }
  }`;

test('a standalone app: guards, control flow, directives, forms and services', async () => {
  const app = await read({
    'auth.ts': AUTH,
    'main.ts': `${CORE} import { bootstrapApplication } from '@angular/platform-browser'; import { provideRouter, Router } from '@angular/router';
      import { AuthService } from './auth';
      const guard = (route) => inject(AuthService).holds(route.data.needs) || inject(Router).parseUrl('/');
      @Component({ selector: 'app-root', template: '<a routerLink="/books">Books</a><router-outlet />' }) class App {}
      bootstrapApplication(App, { providers: [provideRouter([
        { path: '', redirectTo: 'books' },
        { path: 'books', canActivate: [guard], data: { needs: ['book:view'] }, loadChildren: () => import('./routes') },
      ])] });`,
    'routes.ts': "export default [{ path: ':id', loadComponent: () => import('./book').then((m) => m.Book) }];",
    'service.ts': `${CORE} import { HttpClient } from '@angular/common/http';
      class Base { protected url = '/api/books'; }
      @Injectable() export class Books extends Base {
        http = inject(HttpClient);
        save(book) { return this.http.put(\`\${this.url}/\${book.id}\`, book); }
        stats() { return this.http.get(this.url + '/stats'); }
      }`,
    'book.ts': `${CORE} import { FormBuilder, Validators } from '@angular/forms'; import { AuthService } from './auth'; import { Books } from './service';
      @Component({ templateUrl: './book.html' }) export class Book {
        auth = inject(AuthService); books = inject(Books);
        form = inject(FormBuilder).group({ title: ['', [Validators.required, Validators.maxLength(9), Validators.pattern('[a-z]+')]] });
        save() { this.books.save(this.form.get('title')).subscribe(); }
      }`,
    'book.html': `<label for="t">{{ 'book.title' | translate }}</label><input id="t" formControlName="title">
      @let editor = auth.holds(['book:edit']);
      @if (editor) { <button (click)="save()">Save</button> } @else { <button>Suggest</button> }
      <button *appIf="['book:drop', 'book:own']" [title]="missing">Drop</button>
      <i *ngIf="editor; else other"></i><ng-template #other><button>Ask</button></ng-template>`,
    'assets/i18n/en.json': '{ "book": { "title": "Title" } }',
  });
  expect(routesOf(app)).toEqual(['/ -> /books', '/books/:id: book:view']);
  expect(controlsOf(app)).toEqual([
    'link Books',
    'field Title: book:view',
    'button Save: book:edit and book:view',
    'button Suggest: book:view and not book:edit',
    'button Drop: (book:drop or book:own) and book:view',
    'button Ask: book:view and not book:edit',
  ]);
  expect(rulesOf(app)).toEqual(['title maxLength 9', 'title pattern ^[a-z]+$', 'title required']);
  expect(endpointsOf(app)).toEqual(['GET /api/books/stats (declared)', 'PUT /api/books/:id']);
  expect([app.unresolved, app.undefinedNames]).toMatchObject([[], [{ name: 'missing', file: 'book.html', line: 4 }]]);
});

test('modules with forRoot and forChild, a class guard and a child component', async () => {
  const app = await read({
    'auth.ts': AUTH,
    'main.ts': `${CORE} import { RouterModule } from '@angular/router'; import { AuthService } from './auth';
      class Guard { constructor(private auth: AuthService) {} canActivate() { return !!this.auth.user(); } }
      @Component({ template: '<router-outlet></router-outlet>' }) class App {}
      @NgModule({ bootstrap: [App], imports: [RouterModule.forRoot([{ path: 'loans', canActivate: [Guard], loadChildren: () => import('./loans').then((m) => m.Loans) }])] })
      class AppModule {}
      platformBrowserDynamic().bootstrapModule(AppModule);`,
    'loans.ts': `${CORE} import { RouterModule } from '@angular/router';
      @Component({ selector: 'app-action', template: '<button>{{ verb }} <ng-content /></button>' }) class Action { @Input() verb; }
      @Component({ template: '<app-action *ngFor="let verb of verbs" [verb]="verb">loan</app-action>' }) class List { verbs = ['Renew', 'End']; }
      @NgModule({ imports: [RouterModule.forChild([{ path: '', component: List }])] }) export class Loans {}`,
  });
  expect([routesOf(app), controlsOf(app)]).toEqual([
    ['/loans: a login'],
    ['button Renew loan: a login', 'button End loan: a login'],
  ]);
});
