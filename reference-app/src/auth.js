import { reactive } from 'vue';
import { http } from './http';

export const session = reactive({ user: null, permissions: [], modules: [], locations: [] });

export const can = (permission) => session.permissions.includes(permission);
export const hasModule = (key) => session.modules.includes(key);

/** Whether a route's `meta` lets this user in. */
export const mayOpen = (meta) => (!meta.permission || can(meta.permission)) && (!meta.module || hasModule(meta.module));

export async function loadSession() {
  Object.assign(session, await http.get('/api/session'));
}

export async function signIn(credentials) {
  Object.assign(session, await http.post('/api/session', credentials));
}

export async function signOut() {
  Object.assign(session, await http.delete('/api/session'));
}
