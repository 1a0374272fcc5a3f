import { createRouter, createWebHistory } from 'vue-router';
import { loadSession, session } from './auth';
import AppLayout from './components/AppLayout.vue';
import CustomerDashboard from './views/customers/CustomerDashboard.vue';
import CustomerDetail from './views/customers/CustomerDetail.vue';
import CustomerFiles from './views/customers/CustomerFiles.vue';
import CustomerList from './views/customers/CustomerList.vue';
import CustomerNotes from './views/customers/CustomerNotes.vue';
import CustomerOverview from './views/customers/CustomerOverview.vue';
import LoginView from './views/LoginView.vue';
import NotFound from './views/NotFound.vue';
import LocationList from './views/settings/LocationList.vue';
import ModuleList from './views/settings/ModuleList.vue';
import RoleList from './views/settings/RoleList.vue';
import UserList from './views/settings/UserList.vue';

const routes = [
  { path: '/login', component: LoginView, meta: { title: 'Sign in' } },
  {
    path: '/',
    component: AppLayout,
    meta: { requiresAuth: true },
    children: [
      { path: '', redirect: '/customers/dashboard' },
      { path: 'customers/dashboard', component: CustomerDashboard, meta: { title: 'Dashboard', permission: 'customer:view' } },
      { path: 'customers', component: CustomerList, meta: { title: 'Customers', permission: 'customer:view' } },
      {
        path: 'customers/:id',
        component: CustomerDetail,
        meta: { permission: 'customer:view' },
        children: [
          { path: '', component: CustomerOverview, meta: { title: 'Customer overview' } },
          { path: 'files', component: CustomerFiles, meta: { title: 'Customer files', permission: 'file:view', module: 'files' } },
          { path: 'notes', component: CustomerNotes, meta: { title: 'Customer notes', permission: 'note:view', module: 'notes' } },
        ],
      },
      { path: 'settings/users', component: UserList, meta: { title: 'Users', permission: 'user:view' } },
      { path: 'settings/roles', component: RoleList, meta: { title: 'Roles', permission: 'role:view' } },
      { path: 'settings/locations', component: LocationList, meta: { title: 'Locations', permission: 'location:view' } },
      { path: 'settings/modules', component: ModuleList, meta: { title: 'Modules', permission: 'module:view' } },
      { path: ':pathMatch(.*)*', component: NotFound, meta: { title: 'Page not found' } },
    ],
  },
];

export const router = createRouter({ history: createWebHistory(), routes });

// If the session cannot be read, the user is treated as signed out.
const sessionLoaded = loadSession().catch(() => undefined);

router.beforeEach(async (to) => {
  await sessionLoaded;
  if (to.meta.requiresAuth && !session.user) return { path: '/login', query: { redirect: to.fullPath } };
});

router.afterEach((to) => {
  document.title = `${to.meta.title} · Harbour Desk`;
});
