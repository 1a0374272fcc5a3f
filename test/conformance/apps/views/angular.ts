// The compiler is loaded first, because the templates of the app and of Angular Material are compiled in the browser.
import '@angular/compiler';
import { Component, enableProdMode, inject, signal, ViewChild, type TemplateRef } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatAutocompleteModule } from '@angular/material/autocomplete';
import { MatButtonModule } from '@angular/material/button';
import { MatChipsModule } from '@angular/material/chips';
import { MAT_DATE_LOCALE, provideNativeDateAdapter } from '@angular/material/core';
import { MatDatepickerModule } from '@angular/material/datepicker';
import { MatDialog, MatDialogModule, type MatDialogRef } from '@angular/material/dialog';
import { MatIconModule } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { MatMenuModule } from '@angular/material/menu';
import { MatPaginatorIntl, MatPaginatorModule } from '@angular/material/paginator';
import '@angular/material/prebuilt-themes/azure-blue.css';
import { MatRadioModule } from '@angular/material/radio';
import { MatSelectModule } from '@angular/material/select';
import { MatSlideToggleModule } from '@angular/material/slide-toggle';
import { MatSnackBar } from '@angular/material/snack-bar';
import { MatSortModule } from '@angular/material/sort';
import { MatTableModule } from '@angular/material/table';
import { MatTabsModule } from '@angular/material/tabs';
import { bootstrapApplication } from '@angular/platform-browser';
import '@fontsource/roboto/latin-400.css';
import '@fontsource/roboto/latin-500.css';
import '@quasar/extras/material-icons/material-icons.css';
import { actions, fill, getState, language, matchingOwners, options, subscribe, t, toDate, toDay } from '../shared/screen.mjs';

const state = signal(getState());
subscribe(state.set);

@Component({
  selector: 'order-dialog',
  imports: [
    FormsModule,
    MatAutocompleteModule,
    MatButtonModule,
    MatDatepickerModule,
    MatDialogModule,
    MatInputModule,
    MatRadioModule,
    MatSelectModule,
    MatSlideToggleModule,
  ],
  template: `
    <h2 mat-dialog-title>{{ state().title }}</h2>
    <form (ngSubmit)="save()">
      <mat-dialog-content style="display: grid; max-height: 78vh; padding-block: 0">
        <mat-form-field>
          <mat-label>{{ t.customer }}</mat-label>
          <input matInput name="customer" required pattern=".*\\S.*" [(ngModel)]="form.customer" />
          <mat-error>{{ t.customerRequired }}</mat-error>
        </mat-form-field>
        <mat-form-field>
          <mat-label>{{ t.amount }}</mat-label>
          <input matInput name="amount" type="number" [(ngModel)]="form.amount" />
        </mat-form-field>
        <mat-form-field>
          <mat-label>{{ t.status }}</mat-label>
          <mat-select name="status" [(ngModel)]="form.status">
            @for (option of options.status; track option.value) { <mat-option [value]="option.value">{{ option.label }}</mat-option> }
          </mat-select>
        </mat-form-field>
        <mat-form-field>
          <mat-label>{{ t.labels }}</mat-label>
          <mat-select name="labels" multiple [(ngModel)]="form.labels">
            @for (option of options.labels; track option.value) { <mat-option [value]="option.value">{{ option.label }}</mat-option> }
          </mat-select>
        </mat-form-field>
        <mat-form-field>
          <mat-label>{{ t.owner }}</mat-label>
          <input #owner matInput name="owner" [matAutocomplete]="auto" [(ngModel)]="form.owner"
            (input)="filterOwners(owner.value)" (focus)="filterOwners('')" />
          <mat-autocomplete #auto="matAutocomplete" requireSelection>
            @for (name of owners; track name) { <mat-option [value]="name">{{ name }}</mat-option> }
          </mat-autocomplete>
        </mat-form-field>
        <mat-form-field>
          <mat-label>{{ t.dueDate }}</mat-label>
          <input matInput name="dueDate" [matDatepicker]="picker" [(ngModel)]="form.dueDate" />
          <mat-datepicker-toggle matIconSuffix [for]="picker" />
          <mat-datepicker #picker />
        </mat-form-field>
        <mat-slide-toggle name="urgent" [(ngModel)]="form.urgent">{{ t.urgent }}</mat-slide-toggle>
        <label id="channel-label">{{ t.channel }}</label>
        <mat-radio-group name="channel" aria-labelledby="channel-label" [(ngModel)]="form.channel">
          @for (option of options.channel; track option.value) {
            <mat-radio-button [value]="option.value">{{ option.label }}</mat-radio-button>
          }
        </mat-radio-group>
      </mat-dialog-content>
      <mat-dialog-actions>
        <button matButton mat-dialog-close>{{ t.cancel }}</button>
        <button matButton="filled" type="submit">{{ t.save }}</button>
      </mat-dialog-actions>
    </form>`,
})
class OrderDialog {
  t = t;
  options = options;
  state = state;
  owners = options.owner;
  form = { ...state().form, dueDate: toDate(state().form.dueDate) };

  filterOwners(text: string) {
    this.owners = matchingOwners(text);
  }

  save() {
    actions.save({ ...this.form, dueDate: toDay(this.form.dueDate) });
  }
}

@Component({
  selector: 'app-root',
  imports: [
    FormsModule,
    MatButtonModule,
    MatChipsModule,
    MatDialogModule,
    MatIconModule,
    MatInputModule,
    MatMenuModule,
    MatPaginatorModule,
    MatSelectModule,
    MatSortModule,
    MatTableModule,
    MatTabsModule,
  ],
  template: `
    <main style="padding: 0 20px">
      <h1>{{ t.orders }}</h1>
      <mat-tab-group mat-stretch-tabs="false" (selectedIndexChange)="actions.showTab($event ? 'summary' : 'orders')">
        <mat-tab [label]="t.orders">
          <form style="display: flex; gap: 12px; align-items: baseline; padding-top: 12px" (ngSubmit)="actions.search()">
            <mat-form-field subscriptSizing="dynamic">
              <input matInput name="keyword" [placeholder]="t.keyword" [ngModel]="state().keyword" (ngModelChange)="actions.type($event)" />
            </mat-form-field>
            <button matButton="outlined" type="submit"><mat-icon>search</mat-icon>{{ t.search }}</button>
            <mat-form-field subscriptSizing="dynamic">
              <mat-label>{{ t.statusFilter }}</mat-label>
              <mat-select [value]="state().query.status" (valueChange)="actions.filter($event)">
                @for (option of options.filter; track option.value) { <mat-option [value]="option.value">{{ option.label }}</mat-option> }
              </mat-select>
            </mat-form-field>
            <button matButton="filled" type="button" (click)="actions.create()"><mat-icon>add</mat-icon>{{ t.newOrder }}</button>
            <button matButton type="button" [matMenuTriggerFor]="menu">{{ t.more }}</button>
          </form>
          <mat-menu #menu="matMenu">
            <button mat-menu-item (click)="actions.refresh()">{{ t.refresh }}</button>
            <button mat-menu-item (click)="actions.archivePaid()">{{ t.archivePaid }}</button>
          </mat-menu>
          <table mat-table matSort [dataSource]="state().rows" (matSortChange)="actions.sort($event.direction)">
            @for (name of ['number', 'customer', 'dueDate']; track name) {
              <ng-container [matColumnDef]="name">
                <th mat-header-cell *matHeaderCellDef>{{ t[name] }}</th>
                <td mat-cell *matCellDef="let row">{{ row[name] }}</td>
              </ng-container>
            }
            <ng-container matColumnDef="status">
              <th mat-header-cell *matHeaderCellDef>{{ t.status }}</th>
              <td mat-cell *matCellDef="let row"><mat-chip>{{ row.statusText }}</mat-chip></td>
            </ng-container>
            <ng-container matColumnDef="amount">
              <th mat-header-cell *matHeaderCellDef mat-sort-header>{{ t.amount }}</th>
              <td mat-cell *matCellDef="let row">{{ row.amountText }}</td>
            </ng-container>
            <ng-container matColumnDef="actions">
              <th mat-header-cell *matHeaderCellDef>{{ t.actions }}</th>
              <td mat-cell *matCellDef="let row">
                <button matButton (click)="actions.edit(row)">{{ t.edit }}</button>
                <button matButton (click)="remove(row)">{{ t.delete }}</button>
              </td>
            </ng-container>
            <tr mat-header-row *matHeaderRowDef="columns"></tr>
            <tr mat-row *matRowDef="let row; columns: columns"></tr>
            <tr *matNoDataRow><td [attr.colspan]="columns.length">{{ t.handWritten.empty }}</td></tr>
          </table>
          <mat-paginator [length]="state().total" [pageIndex]="state().query.page - 1" [pageSize]="state().query.pageSize"
            [pageSizeOptions]="options.pageSize" (page)="actions.changeQuery({ page: $event.pageIndex + 1, pageSize: $event.pageSize })" />
        </mat-tab>
        <mat-tab [label]="t.summary">
          @if (state().summary; as summary) {
            <dl><dt>{{ t.count }}</dt><dd>{{ summary.count }}</dd><dt>{{ t.total }}</dt><dd>{{ summary.total }}</dd></dl>
          }
        </mat-tab>
      </mat-tab-group>
    </main>
    <ng-template #confirm>
      <h2 mat-dialog-title>{{ t.deleteOrder }}</h2>
      <mat-dialog-content>{{ state().question }}</mat-dialog-content>
      <mat-dialog-actions>
        <button matButton mat-dialog-close>{{ t.cancel }}</button>
        <button matButton [mat-dialog-close]="true">{{ t.delete }}</button>
      </mat-dialog-actions>
    </ng-template>`,
})
class Orders {
  t = t;
  options = options;
  actions = actions;
  state = state;
  columns = ['number', 'customer', 'status', 'amount', 'dueDate', 'actions'];
  dialog = inject(MatDialog);
  @ViewChild('confirm') confirm!: TemplateRef<unknown>;

  constructor() {
    const snackBar = inject(MatSnackBar);
    actions.start((_kind: string, text: string) => snackBar.open(text, undefined, { duration: 3000 }));
    let opened: MatDialogRef<OrderDialog> | undefined;
    subscribe(() => {
      if (state().open && !opened) {
        opened = this.dialog.open(OrderDialog, { width: '520px' });
        opened.beforeClosed().subscribe(() => {
          opened = undefined;
          actions.close();
        });
      } else if (!state().open) opened?.close();
    });
  }

  remove(row: object) {
    actions.askDelete(row);
    this.dialog
      .open(this.confirm)
      .beforeClosed()
      .subscribe((confirmed) => (confirmed ? actions.confirmDelete() : actions.cancelDelete()));
  }
}

/** Angular Material has no locale packs, so an app translates the paginator itself. */
function paginatorTexts() {
  const texts = new MatPaginatorIntl();
  if (language === 'en') return texts;
  texts.itemsPerPageLabel = t.handWritten.pageSize;
  texts.previousPageLabel = t.handWritten.previous;
  texts.nextPageLabel = t.handWritten.next;
  texts.getRangeLabel = (index, size, total) =>
    fill(t.handWritten.page, { page: index + 1, pages: Math.max(1, Math.ceil(total / size)) });
  return texts;
}

enableProdMode();
document.getElementById('app')!.append(document.createElement('app-root'));
bootstrapApplication(Orders, {
  providers: [
    provideNativeDateAdapter(),
    { provide: MAT_DATE_LOCALE, useValue: language },
    { provide: MatPaginatorIntl, useFactory: paginatorTexts },
  ],
});
