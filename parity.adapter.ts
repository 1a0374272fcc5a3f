import type { APIResponse } from '@playwright/test';
import type { AccessAdapter } from 'playwright-parity';

// Only the login `tester` has this role, so the main login keeps the rights that it needs to give them back.
const ROLE = { id: 4, name: 'Tester' };

async function items<T>(asking: Promise<APIResponse>): Promise<T[]> {
  const response = await asking;
  if (!response.ok()) throw new Error(`${response.url()} answered with ${response.status()}`);
  return (await response.json()).items;
}

export const adapter: AccessAdapter = {
  async read({ request }) {
    const roles = await items<{ id: number; permissions: string[] }>(request.get('/api/roles'));
    const modules = await items<{ key: string; enabled: boolean }>(request.get('/api/modules'));
    const role = roles.find(({ id }) => id === ROLE.id);
    if (!role) throw new Error(`this account has no role "${ROLE.name}"`);
    return { permissions: role.permissions, modules: modules.filter(({ enabled }) => enabled).map(({ key }) => key) };
  },
  async write({ permissions, modules }, { request }) {
    await items(request.put(`/api/roles/${ROLE.id}`, { data: { name: ROLE.name, permissions } }));
    for (const { key } of await items<{ key: string }>(request.get('/api/modules')))
      await items(request.put(`/api/modules/${key}`, { data: { enabled: modules.includes(key) } }));
  },
};
