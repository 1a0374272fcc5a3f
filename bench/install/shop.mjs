// The files of a small project that has a Vue app, its rewrite in React and a Playwright test, and knows nothing of this package.
import { readFileSync } from 'node:fs';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const manifestOf = (folder) => JSON.parse(readFileSync(new URL(`../../${folder}/package.json`, import.meta.url), 'utf8'));

/** At the versions that the demo pair has. */
function viteApp(folder, { demo, packages, plugin, entry, port }) {
  const dependencies = Object.fromEntries(
    [...packages, plugin, 'vite'].map((name) => [name, manifestOf(demo).dependencies[name]]),
  );
  const scripts = { dev: 'vite', build: 'vite build', preview: 'vite preview' };
  return {
    [`${folder}/package.json`]: json({ name: folder, private: true, type: 'module', scripts, dependencies }),
    [`${folder}/vite.config.js`]: `import plugin from '${plugin}';\n\nexport default { plugins: [plugin()], preview: { port: ${port} } };\n`,
    [`${folder}/index.html`]: `<!doctype html><html lang="en"><title>Shop</title><link rel="icon" href="data:,">
<div id="app"></div><script type="module" src="/src/${entry}"></script></html>\n`,
  };
}

const VUE = {
  'old/src/main.js': `import { createApp } from 'vue';
import { createRouter, createWebHistory, RouterView } from 'vue-router';
import Home from './Home.vue';
import Orders from './Orders.vue';

const routes = [{ path: '/', component: Home }, { path: '/orders', component: Orders }];
createApp(RouterView).use(createRouter({ history: createWebHistory(), routes })).mount('#app');\n`,
  'old/src/Home.vue': `<template><main><h1>Welcome</h1><router-link to="/orders">Orders</router-link></main></template>\n`,
  'old/src/Orders.vue': `<script setup>
import { ref } from 'vue';
const isShown = ref(false);
</script>
<template>
  <main><h1>Orders</h1><button @click="isShown = true">Show totals</button><p v-if="isShown">Three orders are open.</p></main>
</template>\n`,
};

const REACT = {
  'new/src/main.jsx': `import { createRoot } from 'react-dom/client';
import { BrowserRouter, Route, Routes } from 'react-router';
import { Home } from './Home.jsx';
import { Orders } from './Orders.jsx';

createRoot(document.getElementById('app')).render(
  <BrowserRouter><Routes><Route path="/" element={<Home />} /><Route path="/orders" element={<Orders />} /></Routes></BrowserRouter>,
);\n`,
  'new/src/Home.jsx': `import { Link } from 'react-router';

export const Home = () => <main><h1>Welcome</h1><Link to="/orders">Orders</Link></main>;\n`,
  'new/src/Orders.jsx': `import { useState } from 'react';

export function Orders() {
  const [isShown, setShown] = useState(false);
  return <main><h1>Orders</h1><button onClick={() => setShown(true)}>Show totals</button>{isShown && <p>Three orders are open.</p>}</main>;
}\n`,
};

const OWN_TEST = `test('the rewrite is served', async ({ request }) => {
  expect(await (await request.get('/')).text()).toContain('<title>Shop</title>');
});\n`;

export function shopFiles(type, [oldPort, newPort, ownPort]) {
  const options = `{
  testDir: 'tests',
  projects: [{ name: 'own' }],
  use: { baseURL: 'http://localhost:${ownPort}' },
  webServer: { command: 'npm run dev -w new -- --port ${ownPort}', port: ${ownPort} },
}`;
  const playwright =
    type === 'module'
      ? {
          'playwright.config.ts': `import { defineConfig } from '@playwright/test';\n\nexport default defineConfig(${options});\n`,
          'tests/own.spec.ts': `import { expect, test } from '@playwright/test';\n\n${OWN_TEST}`,
        }
      : {
          'playwright.config.js': `const { defineConfig } = require('@playwright/test');\n\nmodule.exports = defineConfig(${options});\n`,
          'tests/own.spec.js': `const { expect, test } = require('@playwright/test');\n\n${OWN_TEST}`,
        };
  const devDependencies = manifestOf('.').peerDependencies;
  return {
    'package.json': json({ name: 'shop', private: true, type, workspaces: ['old', 'new'], devDependencies }),
    '.gitignore': 'node_modules\ndist\n',
    ...playwright,
    ...viteApp('old', {
      demo: 'reference-app',
      packages: ['vue', 'vue-router'],
      plugin: '@vitejs/plugin-vue',
      entry: 'main.js',
      port: oldPort,
    }),
    ...viteApp('new', {
      demo: 'candidate-app',
      packages: ['react', 'react-dom', 'react-router'],
      plugin: '@vitejs/plugin-react',
      entry: 'main.jsx',
      port: newPort,
    }),
    ...VUE,
    ...REACT,
  };
}
