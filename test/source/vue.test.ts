import { expect, test } from 'vitest';
import { controlsOf, endpointsOf, read, routesOf, rulesOf, vueApp } from './apps';

const page = (template: string): string => `<template>${template}</template>`;

test('nested, lazy and redirecting routes, behind a global guard', async () => {
  const app = await read({
    'vite.config.js': "export default { resolve: { alias: { '#views': resolve(__dirname, 'src/views') } } };",
    'src/main.js': `import { createApp } from 'vue'; import { createRouter } from 'vue-router';
      import App from './App.vue'; import { useAuth } from './auth';
      const Page = () => import('#views/page');
      const router = createRouter({ routes: [
        { path: '/login', component: Page, meta: { open: true } },
        { path: '/shop', component: App, meta: { anyOf: ['shop:view', 'shop:own'] }, children: [
          { path: '', redirect: 'items' },
          { path: 'items/:id(\\\\d+)?', component: Page },
          { path: '/help', component: Page, meta: { anyOf: undefined } },
        ] },
        { path: '/:rest(.*)*', component: Page },
      ] });
      router.beforeEach((to, from, next) => {
        const auth = useAuth();
        if (to.meta.open) next();
        else if (!auth.signedIn) next('/login');
        else if (to.meta.anyOf && !to.meta.anyOf.some(auth.allows)) next(false);
        else next();
      });
      createApp(App).use(router).mount('#app');`,
    'src/auth.js': `import { defineStore } from 'pinia';
      export const useAuth = defineStore('auth', {
        state: () => ({ user: null }),
        getters: { signedIn: (state) => state.user !== null },
        actions: { allows(name) { return this.user.permissions.includes(name); } },
      });`,
    'src/App.vue': page('<router-view />'),
    'src/views/page/index.vue': page('<p>Text</p>'),
    'src/views/dead.vue': page('<button>Dead</button>'),
    'src/page.spec.js': "import { createApp } from 'vue'; createApp({ template: '<button>Test</button>' });",
  });
  expect(routesOf(app)).toEqual([
    '/*: a login',
    '/help: a login',
    '/login',
    '/shop -> /shop/items',
    '/shop/items/:id: shop:own or shop:view',
  ]);
  expect([app.controls, app.unresolved]).toEqual([[], []]);
});

test('a button disabled by a computed three files away has its real gate', async () => {
  const app = await read(
    vueApp(
      { '/': '<h1>Title</h1><Bar :locked="locked" />' },
      {
        'codes.ts': "export enum Code { Edit = 'doc:edit' }",
        'store.js': `import { defineStore } from 'pinia'; import { computed, ref } from 'vue'; import { Code } from './codes';
      export const useStore = defineStore('s', () => { const permissions = ref([]); return { editor: computed(() => permissions.value.includes(Code.Edit)) }; });`,
        'useLock.js': `import { computed } from 'vue'; import { storeToRefs } from 'pinia'; import { useStore } from './store';
      export function useLock() { const { editor } = storeToRefs(useStore()); return { locked: computed(() => !editor.value) }; }`,
        'Bar.vue': `<script setup lang="ts">interface Props { locked: boolean } defineProps<Props>();</script>${page('<button :disabled="locked">Save</button>')}`,
      },
      "import Bar from './Bar.vue'; import { useLock } from './useLock'; const { locked } = useLock();",
    ),
  );
  expect(controlsOf(app)).toEqual(['button Save: doc:edit']);
});

test('Vue 2: options, mixins, Vuex, directives, rule objects and a request wrapper', async () => {
  const app = await read({
    'main.js': `import Vue from 'vue'; import Router from 'vue-router'; import App from './App.vue'; import store from './store';
      Vue.directive('needs', { inserted(el, { value }) {
        const held = store.getters && store.getters.permissions;
        if (!held.includes('*') && !value.every((name) => held.includes(name))) el.parentNode.removeChild(el);
      } });
      new Vue({ router: new Router({ routes: [{ path: '/', component: (resolve) => require(['./List'], resolve) }] }), render: (h) => h(App) });`,
    'store.js': `import Vuex from 'vuex'; import { drop } from './api';
      export default new Vuex.Store({ getters: { boss: (state) => state.user.roles.includes('boss') }, actions: { drop: (_, id) => drop(id) } });`,
    'api.js': `import axios from 'axios'; const request = axios.create({ baseURL: process.env.API });
      export const drop = (id) => request({ url: 'books/' + id, method: 'delete' });
      export const unused = () => request({ url: '/books/stats' });`,
    'App.vue': page('<router-view />'),
    'List.vue': `${page(`<div><el-form :rules="rules"><el-form-item label="书名" prop="title"><el-input v-model="form.title" maxlength="30" /></el-form-item></el-form>
      <el-table><el-table-column label="Actions"><template slot-scope="scope">
        <el-tooltip content="Remove"><el-button v-needs="['a:b', 'a:c']" icon="bin" @click="$store.dispatch('drop', scope.row.id)" /></el-tooltip>
        <el-button v-if="boss">Approve</el-button><el-button v-else>Ask</el-button>
      </template></el-table-column></el-table></div>`)}
      <script>import { mapGetters } from 'vuex';
      const ruled = { data: () => ({ rules: { title: [{ required: true }, { min: 2, trigger: 'blur' }, { pattern: /^a/ }] } }) };
      export default { mixins: [ruled], props: { size: { required: true } }, data: () => ({ form: {} }), computed: { ...mapGetters(['boss']) } };</script>`,
  });
  expect(controlsOf(app)).toEqual([
    'field 书名',
    'column Actions',
    'button Remove: a:b and a:c',
    'button Approve: role boss',
    'button Ask: not role boss',
  ]);
  expect(rulesOf(app)).toEqual(['title maxLength 30', 'title minLength 2', 'title pattern ^a', 'title required']);
  expect(endpointsOf(app)).toEqual(['DELETE /books/:id', 'GET /books/stats (declared)']);
  expect([app.wildcards, app.unresolved, app.undefinedNames]).toEqual([['*'], [], []]);
});

test('labels come through translations, slots and lists', async () => {
  const app = await read(
    vueApp(
      {
        '/': `<h1>Title</h1><button>{{ $t('act.save') }}</button><button>{{ $t('act.greet', { name: session.name }) }}</button>
      <Card v-slot="{ verb }"><button>{{ verb }} now</button></Card>
      <a v-for="item in menu.filter((entry) => can(entry.needs))" :href="item.to">{{ item.text }}</a>`,
      },
      {
        'locales/de.json': '{ "act": { "save": "Speichern" } }',
        'locales/en.json': '{ "act": { "save": "Save", "greet": "Greet {name}" } }',
        'Card.vue': page('<div><slot verb="Pay" /></div>'),
      },
      "import Card from './Card.vue'; const menu = [{ text: 'Fines', to: '/fines', needs: 'fine:view' }];",
    ),
  );
  expect(controlsOf(app)).toEqual(['button Save', 'button ?', 'button Pay now', 'link Fines: fine:view']);
  expect(app.unresolved).toEqual([]);
});

test('hand-written checks and Vuelidate are rules', async () => {
  const app = await read(
    vueApp(
      {
        '/': '<form @submit="check"><input v-model="form.name"><input v-model="form.age"><input v-model="v$.mail.$model"></form>',
      },
      {},
      `
    import { reactive } from 'vue'; import { useVuelidate } from '@vuelidate/core'; import { email, maxLength } from '@vuelidate/validators';
    const form = reactive({ name: '', age: 0 }); const errors = reactive({});
    const v$ = useVuelidate({ mail: { email, short: maxLength(9) } }, form);
    function check() {
      if (!form.name.trim()) errors.name = 'Needed';
      else if (form.name.length <= 2) errors.name = 'Short';
      errors.age = form.age > 120 ? 'Old' : '';
    }`,
    ),
  );
  expect(rulesOf(app)).toEqual(['age max 120', 'mail email', 'mail maxLength 9', 'name minLength 3', 'name required']);
});

test('a gate kept in state is still a gate', async () => {
  const app = await read(
    vueApp(
      { '/': '<h1>Title</h1><button v-if="shown">Edit</button>' },
      {},
      "import { onMounted, ref } from 'vue'; const shown = ref(false); onMounted(() => { shown.value = can('doc:edit'); });",
    ),
  );
  expect(controlsOf(app)).toEqual(['button Edit: doc:edit']);
});
