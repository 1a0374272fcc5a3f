// A small Vue app and its React rewrite, with real source that Vite builds.
import type { Report } from '../../src/model/report';
import { configOf, PLAYWRIGHT_CONFIG, project } from './project';
import { freePort } from './site';

/** `node serve.mjs FOLDER PORT [stamp|maps]` builds an app, unless its build is up to date, and serves it. */
const SERVER = `import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import express from 'express';

const [root, port, proof] = process.argv.slice(2);
const built = root + '/dist/.built-' + proof;
const sources = ['', ...readdirSync(root + '/src', { recursive: true })].map((name) => root + '/src/' + name);
if (!existsSync(built) || sources.some((file) => statSync(file).mtimeMs >= Number(readFileSync(built)))) {
  const startedAt = Date.now();
  process.env.NODE_ENV = 'production';
  const framework = await import(root === 'old' ? '@vitejs/plugin-vue' : '@vitejs/plugin-react');
  const plugins = [framework.default(), proof === 'stamp' && (await import('playwright-parity/vite')).parityStamp()];
  const { build } = await import('vite');
  await build({ root, plugins, logLevel: 'error', configFile: false, build: { sourcemap: proof === 'maps', minify: false } });
  writeFileSync(built, String(startedAt));
}
express()
  .get('/api/orders', (_request, response) => response.json(JSON.parse(readFileSync('data.json', 'utf8'))))
  .use(express.static(root + '/dist'))
  .get('/{*path}', (_request, response) => response.sendFile('index.html', { root: root + '/dist' }))
  .listen(Number(port), '127.0.0.1', () => console.log('up'));
`;

const title = (name: string) => name[0]!.toUpperCase() + name.slice(1);
const page = (script: string) =>
  `<!doctype html><html lang="en"><title>Studio</title><div id="app"></div><script type="module" src="/src/${script}"></script></html>`;
const links = (names: string[], tag: string) => names.map((name) => `<${tag} to="/${name}">${title(name)}</${tag}> `).join('');

/** The files that name every screen. */
export const frames = (names: string[]) => ({
  'old/src/main.js': `import { createApp } from 'vue';
import { createRouter, createWebHistory } from 'vue-router';
import App from './App.vue';
import './style.css';
${names.map((name) => `import ${title(name)} from './screens/${title(name)}.vue';`).join('\n')}

const routes = [{ path: '/', redirect: '/orders' }, ${names.map((name) => `{ path: '/${name}', component: ${title(name)} }`).join(', ')}];
createApp(App).use(createRouter({ history: createWebHistory(), routes })).mount('#app');
`,
  'old/src/App.vue': `<template><nav>${links(['orders'], 'router-link')}</nav><main><router-view /></main></template>\n`,
  'new/src/main.jsx': `import { createRoot } from 'react-dom/client';
import { BrowserRouter, Link, Navigate, Route, Routes } from 'react-router';
import './style.css';
${names.map((name) => `import { ${title(name)} } from './pages/${name}';`).join('\n')}

createRoot(document.getElementById('app')).render(
  <BrowserRouter>
    <nav>${links(['orders'], 'Link')}</nav>
    <main>
      <Routes>
        <Route path="/" element={<Navigate to="/orders" replace />} />
        ${names.map((name) => `<Route path="/${name}" element={<${title(name)} />} />`).join('\n        ')}
      </Routes>
    </main>
  </BrowserRouter>,
);
`,
});

/** A screen whose buttons each say that they were pressed, in both apps. */
export const plainScreen = (name: string, buttons: string[]) => ({
  [`old/src/screens/${title(name)}.vue`]: `<script setup>
import { ref } from 'vue';
const note = ref('');
</script>
<template>
  <h1>${title(name)}</h1>
  ${buttons.map((label) => `<button @click="note = '${label} is done'">${label}</button>`).join('\n  ')}
  <p role="status">{{ note }}</p>
</template>
`,
  [`new/src/pages/${name}.jsx`]: `import { useState } from 'react';

export function ${title(name)}() {
  const [note, setNote] = useState('');
  return (
    <>
      <h1>${title(name)}</h1>
      ${buttons.map((label) => `<button onClick={() => setNote('${label} is done')}>${label}</button>`).join('\n      ')}
      <p role="status">{note}</p>
    </>
  );
}
`,
});

const ORDERS = {
  'old/src/screens/Orders.vue': `<script setup>
import { ref } from 'vue';
const [orders, note] = [ref([]), ref('')];
fetch('/api/orders').then((reply) => reply.json()).then((rows) => (orders.value = rows));
</script>
<template>
  <h1>Orders</h1>
  <table>
    <thead><tr><th>Name</th><th>Action</th></tr></thead>
    <tbody><tr v-for="order in orders" :key="order.id"><td>{{ order.name }}</td><td><button @click="note = 'Pinned'">Pin</button></td></tr></tbody>
  </table>
  <p role="status">{{ note }}</p>
</template>
`,
  'new/src/pages/orders.jsx': `import { useEffect, useState } from 'react';

export function Orders() {
  const [orders, setOrders] = useState([]);
  const [note, setNote] = useState('');
  useEffect(() => void fetch('/api/orders').then((reply) => reply.json()).then(setOrders), []);
  return (
    <>
      <h1>Orders</h1>
      <table>
        <thead><tr><th>Name</th><th>Action</th></tr></thead>
        <tbody>{orders.map((order) => <tr key={order.id}><td>{order.name}</td><td><button onClick={() => setNote('Pinned')}>Pin</button></td></tr>)}</tbody>
      </table>
      <p role="status">{note}</p>
    </>
  );
}
`,
};

export const rows = (...names: string[]) => JSON.stringify(names.map((name, at) => ({ id: 7 * names.length + at, name })));

export async function studio() {
  const ports = { old: await freePort(), new: await freePort() };
  const app = (folder: 'old' | 'new') => ({
    url: `http://127.0.0.1:${ports[folder]}`,
    source: folder,
    start: `node serve.mjs ${folder} ${ports[folder]}`,
  });
  const options = { reference: app('old'), candidate: app('new') };
  const shop = project({
    'parity.config.ts': configOf(options),
    'playwright.config.ts': PLAYWRIGHT_CONFIG,
    '.gitignore': 'node_modules\ndist\n.parity\n',
    'serve.mjs': SERVER,
    'data.json': rows('Anvil', 'Bellows'),
    'old/index.html': page('main.js'),
    'new/index.html': page('main.jsx'),
    'old/package.json': JSON.stringify({ type: 'module', dependencies: { vue: '3', 'vue-router': '4' } }),
    'new/package.json': JSON.stringify({ type: 'module', dependencies: { react: '19', 'react-router': '7' } }),
    'old/src/style.css': 'body { font-family: sans-serif; }\n',
    'new/src/style.css': 'body { font-family: sans-serif; }\n',
    ...frames(['orders', 'clients']),
    ...ORDERS,
    ...plainScreen('clients', ['Invite', 'Remind']),
  });
  shop.git('init', '-q');
  const json = async <T = Report>(...args: string[]) => {
    const ran = await shop.parity([...args, '--json']);
    if (ran.stdout === '') throw new Error(ran.stderr);
    return { ...ran, printed: JSON.parse(ran.stdout) as T };
  };
  return { ...shop, json, options, ports };
}
