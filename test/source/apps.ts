import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';
import type { Inventory } from '../../src/model/inventory';
import type { SourceOptions } from '../../src/model/source-options';
import type { SourceReport } from '../../src/model/source-report';
import { analyseSource, type SourceInput } from '../../src/source';
import { describe } from '../../src/source/gates/formula';
import { readApp } from '../../src/source/read-app';

export type Files = Record<string, string>;

const scratch = mkdtempSync(path.join(tmpdir(), 'parity-source-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function folderOf(files: Files): string {
  const folder = mkdtempSync(path.join(scratch, 'app-'));
  for (const [name, text] of Object.entries({ 'package.json': '{}', ...files })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

export const read = (files: Files, options: SourceOptions = {}): Promise<Inventory> => readApp(folderOf(files), [], options);

export const compare = (reference: Files, candidate: Files, more: Partial<SourceInput> = {}): Promise<SourceReport> =>
  analyseSource({ reference: folderOf(reference), candidate: folderOf(candidate), ...more });

export const outline = ({ findings }: SourceReport): string[] =>
  findings.map(({ severity, kind, id }) => `${severity} ${kind} ${id}`);

const withGate = (name: string, { gate }: Pick<Inventory['routes'][number], 'gate'>): string =>
  gate === undefined ? name : `${name}: ${describe(gate)}`;
export const routesOf = ({ routes }: Inventory): string[] =>
  routes.map((route) => withGate(route.redirectTo ? `${route.path} -> ${route.redirectTo}` : route.path, route));
export const controlsOf = ({ controls }: Inventory): string[] =>
  controls.map((control) => withGate(`${control.kind} ${control.label ?? '?'}`, control));
export const rulesOf = ({ validations }: Inventory): string[] =>
  validations.map(({ field, rule, value }) => `${field} ${rule} ${value ?? ''}`.trim()).sort();
export const endpointsOf = ({ endpoints }: Inventory): string[] =>
  endpoints.map(({ method, path: address, called }) => `${method} ${address}${called ? '' : ' (declared)'}`).sort();

const SESSION = `export const session = { user: null, permissions: [], roles: [], modules: [] };
export const can = (name) => session.permissions.includes(name);`;

const nameOf = (route: string): string => `Page${route.replace(/\W/g, '_')}`;

/** A Vue app with one template for each route. `can`, `session` and `axios` are in scope. */
export function vueApp(pages: Files, more: Files = {}, script = ''): Files {
  const records = Object.keys(pages).map((route) => `{ path: '${route}', component: () => import('./${nameOf(route)}.vue') }`);
  return {
    'session.js': SESSION,
    'App.vue': '<template><RouterView /></template>',
    'main.js': `import { createApp } from 'vue'; import { createRouter } from 'vue-router'; import App from './App.vue';
      createApp(App).use(createRouter({ routes: [\n${records.join(',\n')}] })).mount('#app');`,
    ...Object.fromEntries(
      Object.entries(pages).map(([route, template]) => [
        `${nameOf(route)}.vue`,
        `<script setup>import axios from 'axios'; import { can, session } from './session'; ${script}</script>\n<template>${template}</template>`,
      ]),
    ),
    ...more,
  };
}

/** The same for React. `head` goes above each component and `body` inside it. */
export function reactApp(pages: Files, more: Files = {}, { head = '', body = '' } = {}): Files {
  const routes = Object.keys(pages);
  return {
    'session.js': SESSION,
    'main.jsx': `import { createRoot } from 'react-dom/client'; import { Route, Routes } from 'react-router';
      ${routes.map((route) => `import ${nameOf(route)} from './${nameOf(route)}';`).join(' ')}
      createRoot(document.body).render(<Routes>\n${routes.map((route) => `<Route path="${route}" element={<${nameOf(route)} />} />`).join('\n')}</Routes>);`,
    ...Object.fromEntries(
      Object.entries(pages).map(([route, markup]) => [
        `${nameOf(route)}.jsx`,
        `import axios from 'axios'; import { can, session } from './session'; ${head}\nexport default function Page() { ${body}\nreturn <main><h1>Title</h1>${markup}</main>; }`,
      ]),
    ),
    ...more,
  };
}
