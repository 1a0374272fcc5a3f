import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const FIELDS = ['name', 'code', 'owner', 'city', 'street', 'phone', 'email', 'note', 'group', 'level', 'unit', 'batch'];
const ACTIONS = ['copy', 'archive', 'restore', 'approve', 'reject', 'remove'];
const each = (names: string[], line: (name: string) => string): string => names.map(line).join('\n');

const api = (thing: string): string => `import { http } from '../http';
export const list = (params) => http.get('/api/${thing}', { params });
export const save = (record) => http.post('/api/${thing}', record);
${each(
  ACTIONS,
  (action) => `export function ${action}(id) {
  return http.post(\`/api/${thing}/\${id}/${action}\`);
}`,
)}
`;

const handlers = (refresh: string): string =>
  each(
    ACTIONS,
    (action) => `async function ${action}Row(row) {
  if (!window.confirm('Really ${action} this record?')) {
    return;
  }
  await api.${action}(row.id);
  ${refresh};
}`,
  );

const vuePage = (thing: string): string => `<script setup>
import { onMounted, reactive, ref } from 'vue';
import { can } from '../session';
import * as api from './api';
const rows = ref([]);
const form = reactive({});
async function load() {
  rows.value = await api.list({ page: 1 });
}
${handlers('await load()')}
onMounted(load);
</script>
<template>
  <table>
    <thead><tr>
${each(FIELDS, (name) => `      <th>${name}</th>`)}
    </tr></thead>
    <tbody><tr v-for="row in rows" :key="row.id">
${each(FIELDS, (name) => `      <td>{{ row.${name} }}</td>`)}
      <td>
${each(ACTIONS, (action) => `        <button v-if="can('${thing}:${action}')" @click="${action}Row(row)">\n          ${action}\n        </button>`)}
      </td>
    </tr></tbody>
  </table>
  <form @submit.prevent="api.save(form)">
${each(FIELDS, (name) => `    <label>\n      ${name}\n      <input v-model="form.${name}" name="${name}" required maxlength="40">\n    </label>`)}
    <button>Save</button>
  </form>
</template>
`;

const reactPage = (thing: string): string => `import { useEffect, useState } from 'react';
import { can } from '../session';
import * as api from './api';
export default function Page() {
const [rows, setRows] = useState([]);
const [form, setForm] = useState({});
const load = async () => setRows(await api.list({ page: 1 }));
${handlers('await load()')}
useEffect(() => { load(); }, []);
return <>
  <table>
    <thead><tr>
${each(FIELDS, (name) => `      <th>${name}</th>`)}
    </tr></thead>
    <tbody>{rows.map((row) => <tr key={row.id}>
${each(FIELDS, (name) => `      <td>{row.${name}}</td>`)}
      <td>
${each(ACTIONS, (action) => `        {can('${thing}:${action}') && <button onClick={() => ${action}Row(row)}>\n          ${action}\n        </button>}`)}
      </td>
    </tr>)}</tbody>
  </table>
  <form onSubmit={() => api.save(form)}>
${each(FIELDS, (name) => `    <label>\n      ${name}\n      <input name="${name}" required maxLength={40} onChange={(event) => setForm({ ...form, ${name}: event.target.value })} />\n    </label>`)}
    <button>Save</button>
  </form>
</>;
}
`;

/** Writes a Vue app and its React rewrite, each with this many list-and-form pages. Returns their lines in all. */
export function generatePair(folder: string, pages: number): number {
  const things = Array.from({ length: pages }, (_, index) => `thing${index}`);
  const shared = {
    'http.js': "import axios from 'axios';\nexport const http = axios.create();\n",
    'session.js':
      'export const session = { user: null, permissions: [] };\nexport const can = (name) => session.permissions.includes(name);\n',
    ...Object.fromEntries(things.map((thing) => [`${thing}/api.js`, api(thing)])),
  };
  const apps = {
    reference: {
      ...shared,
      'App.vue': '<template><RouterView /></template>\n',
      'main.js': `import { createApp } from 'vue';\nimport { createRouter } from 'vue-router';\nimport App from './App.vue';
const router = createRouter({ routes: [\n${each(things, (thing) => `  { path: '/${thing}', component: () => import('./${thing}/Page.vue') },`)}\n] });
createApp(App).use(router).mount('#app');\n`,
      ...Object.fromEntries(things.map((thing) => [`${thing}/Page.vue`, vuePage(thing)])),
    },
    candidate: {
      ...shared,
      'main.jsx': `import { createRoot } from 'react-dom/client';\nimport { Route, Routes } from 'react-router';
${each(things, (thing) => `import Page_${thing} from './${thing}/Page';`)}
createRoot(document.body).render(<Routes>\n${each(things, (thing) => `  <Route path="/${thing}" element={<Page_${thing} />} />`)}\n</Routes>);\n`,
      ...Object.fromEntries(things.map((thing) => [`${thing}/Page.jsx`, reactPage(thing)])),
    },
  };
  let lines = 0;
  for (const [side, files] of Object.entries(apps)) {
    for (const [name, text] of Object.entries(files)) {
      const file = path.join(folder, side, name);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, text);
      lines += text.split('\n').length - 1;
    }
  }
  return lines;
}
