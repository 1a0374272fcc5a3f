import { describe, expect, test } from 'vitest';
import { compare, controlsOf, endpointsOf, folderOf, read, reactApp, routesOf, rulesOf, vueApp, type Files } from './apps';
import { analyseSource } from '../../src/source';

const page = 'export default function Page() { return <button>Go</button>; }';
const NEXT = { 'package.json': '{ "dependencies": { "next": "15", "react": "19" } }', 'next.config.js': '' };
const NUXT = { 'package.json': '{ "dependencies": { "nuxt": "3" } }', 'nuxt.config.ts': '' };
const session = { 'session.js': 'export const session = { user: null };' };

test.each<[string, Files, string[]]>([
  [
    "Next's redirect",
    {
      ...NEXT,
      ...session,
      'app/a/page.jsx': `import { redirect } from 'next/navigation'; import { session } from '../../session';
      export default function Page() { if (!session.user) redirect('/'); return <button>Go</button>; }`,
    },
    ['/a: a login'],
  ],
  [
    'getServerSideProps',
    {
      ...NEXT,
      'pages/[user-id].jsx': `${page} export async function getServerSideProps({ req }) {
      if (!req.session.user) return { redirect: { destination: '/' } }; return { props: {} }; }`,
    },
    ['/:userId: a login'],
  ],
  [
    "Next's middleware",
    {
      ...NEXT,
      'app/a/page.jsx': page,
      'app/b/page.jsx': page,
      'middleware.js': `import { NextResponse } from 'next/server';
      export function middleware(request) { if (!request.cookies.get('token')) return NextResponse.redirect('/b'); }
      export const config = { matcher: '/a/:path*' };`,
    },
    ['/a: a login', '/b'],
  ],
  [
    "Nuxt's middleware",
    {
      ...NUXT,
      ...session,
      'pages/a.vue': `<script setup>definePageMeta({ middleware: 'auth' })</script><template><button>Go</button></template>`,
      'pages/b.vue': '<template><button>Go</button></template>',
      'middleware/auth.js': `import { session } from '../session'; export default defineNuxtRouteMiddleware(() => { if (!session.user) return navigateTo('/b'); });`,
    },
    ['/a: a login', '/b'],
  ],
  [
    "TanStack Router's beforeLoad",
    {
      ...session,
      'package.json': '{ "dependencies": { "@tanstack/react-router": "1" } }',
      'src/routes/posts.$id.jsx': `import { createFileRoute, redirect } from '@tanstack/react-router'; import { session } from '../../session';
      export const Route = createFileRoute('/posts/$id')({ beforeLoad() { if (!session.user) throw redirect({ to: '/' }); }, component: () => <button>Go</button> });`,
    },
    ['/posts/:id: a login'],
  ],
  [
    "a Remix loader's thrown response",
    {
      ...session,
      'package.json': '{ "dependencies": { "@remix-run/react": "2", "react": "18" } }',
      'app/root.jsx': `import { Outlet } from '@remix-run/react'; export default function Root() { return <Outlet />; }`,
      'app/routes/posts.$id.jsx': `import { session } from '../../session'; ${page}
      export function loader() { if (!session.user) throw new Response('', { status: 401 }); return null; }`,
    },
    ['/posts/:id: a login'],
  ],
  [
    "a guard in a component's mount hook",
    vueApp(
      { '/a': '<button>Go</button>' },
      {},
      `import { onMounted } from 'vue'; import { useRouter } from 'vue-router';
      const router = useRouter(); onMounted(() => { if (!session.user) router.push('/'); });`,
    ),
    ['/a: a login'],
  ],
])('%s gates its page', async (_, files, routes) => expect(routesOf(await read(files))).toEqual(routes));

test('a class component is read', async () => {
  const app = await read(
    vueApp(
      { '/a': '' },
      {
        'Page_a.vue': `<template><button v-if="mayEdit">Edit</button></template>
<script lang="ts">import { Component, Vue } from 'vue-property-decorator'; import { can } from './session';
@Component export default class Page extends Vue { get mayEdit() { return can('a:edit'); } }</script>`,
      },
    ),
  );
  expect(controlsOf(app)).toEqual(['button Edit: a:edit']);
});

test('a form that is built from a schema has its fields and rules', async () => {
  const schema = `import { useForm, BasicForm } from 'form-kit'; const [register] = useForm({ schemas: [{ field: 'title', label: 'Title', required: true }] });`;
  const app = await read(vueApp({ '/a': '<BasicForm @register="register" />' }, {}, schema));
  expect([...controlsOf(app), ...rulesOf(app)]).toEqual(['field Title', 'title required']);
});

test("Angular's switch, outlet and child guard are read, and so is a user that comes as a stream", async () => {
  const app = await read({
    'auth.service.ts': 'export class AuthService { user = null; }',
    'main.ts': `import { bootstrapApplication } from '@angular/platform-browser'; import { provideRouter } from '@angular/router';
import { Component, Injectable, inject } from '@angular/core'; import { BehaviorSubject, map } from 'rxjs';
@Injectable() class UserService { currentUserSubject = new BehaviorSubject(null); isIn = this.currentUserSubject.pipe(map((user) => !!user)); }
import { AuthService } from './auth.service';
@Component({ template: \`<div [ngSwitch]="auth.user.role"><button *ngSwitchCase="'admin'">Purge</button></div>
<ng-template #more><button>More</button></ng-template><ng-container *ngTemplateOutlet="more"></ng-container>\` }) class Page { auth = inject(AuthService); }
@Component({ template: '<router-outlet />' }) class Root {}
bootstrapApplication(Root, { providers: [provideRouter([{ path: 'a', canActivateChild: [() => inject(UserService).isIn], children: [{ path: 'b', component: Page }] }])] });`,
  });
  expect(routesOf(app)).toEqual(['/a/b: a login']);
  expect(controlsOf(app).sort()).toEqual(['button More: a login', 'button Purge: role admin']);
});

describe('requests', () => {
  const calling = (address: string) =>
    reactApp({ '/a': `<button onClick={() => fetch('${address}', { method: 'POST' })}>Ship</button>` });

  test('a literal id is a parameter', async () =>
    expect(endpointsOf(await read(calling('/api/crates/7')))).toEqual(['POST /api/crates/:id']));

  test('one that the same control calls in its place is a rename, and one that it no longer calls is an error', async () => {
    const kinds = async (candidate: Files) =>
      (await compare(calling('/api/ship'), candidate)).findings.map(({ severity, kind }) => `${severity} ${kind}`);
    expect(await kinds(calling('/api/dispatch'))).toEqual(['info endpoint-renamed']);
    expect(await kinds(reactApp({ '/a': '<button>Ship</button>' }))).toEqual(['error endpoint-missing']);
  });
});

describe("views that are loaded for a server's menus", () => {
  const globbed = (gate: string) =>
    vueApp(
      { '/': '<p />' },
      {
        'App.vue': `<script setup>const views = import.meta.glob('./views/**/*.vue');</script><template><RouterView /></template>`,
        'views/system/user/index.vue': `<script setup>import { can } from '../../../session';</script>
<template><button v-if="can('${gate}')">Invite</button><button>Export</button></template>`,
      },
    );

  test('are screens, and a gate that changes in one is found', async () => {
    expect((await compare(globbed('user:add'), globbed('user:edit'))).findings).toMatchObject([
      { severity: 'error', route: '/system/user' },
    ]);
  });

  test('take the address at which the survey saw their controls, and no other', async () => {
    const folder = folderOf(globbed('user:add'));
    const addressWith = async (checks: string[]) => {
      const seen = [{ route: '/people', checks }];
      return (await analyseSource({ reference: folder, candidate: folder, screens: { reference: seen, candidate: seen } }))
        .reference.controls[0]?.routes;
    };
    expect(await addressWith(['button:invite', 'button:export'])).toEqual(['/people']);
    expect(await addressWith(['button:print'])).toEqual(['/system/user']);
  });
});
