import { expect, test } from 'vitest';
import { compare, controlsOf, endpointsOf, outline, read, routesOf, rulesOf, type Files } from './apps';

const KIT: Files = {
  'package.json': '{ "devDependencies": { "@sveltejs/kit": "2", "svelte": "5" } }',
  'src/routes/+layout.server.js': 'export const load = ({ locals }) => ({ user: locals.user });',
  'src/routes/+layout.svelte': '<script>let { children } = $props();</script>{@render children()}',
  'src/routes/@[name]/+page.svelte': `<script>let { data } = $props(); let mine = $derived(data.profile.id === data.user?.id);</script>
{#if mine}<a href="/settings">Edit</a>{/if}<button onclick={() => fetch('/api/follow', { method: 'POST' })}>Follow</button>`,
  'src/routes/(private)/settings/+page.server.js': `import { redirect } from '@sveltejs/kit';
export function load({ locals }) { if (!locals.user) redirect(302, '/'); }
export const actions = { default: () => fetch('/api/user', { method: 'PUT' }) };`,
  'src/routes/(private)/settings/+page.svelte':
    '<form method="POST"><input name="bio" placeholder="Bio" required /><button>Save</button></form>',
};

test("SvelteKit's routes, loads, actions and runes are read", async () => {
  const app = await read(KIT);
  expect(routesOf(app)).toEqual(['/@:name', '/settings: a login']);
  expect(controlsOf(app).sort()).toEqual([
    'button Follow',
    'button Save: a login',
    'field Bio: a login',
    "link Edit: one's own record",
  ]);
  expect(rulesOf(app)).toEqual(['bio required']);
  expect(endpointsOf(app)).toEqual(expect.arrayContaining(['POST /api/follow', 'PUT /api/user']));
});

test('a guard that is taken out of a load is a dropped gate', async () => {
  const file = 'src/routes/(private)/settings/+page.server.js';
  expect(outline(await compare(KIT, KIT))).toEqual([]);
  const { findings } = await compare(KIT, { ...KIT, [file]: KIT[file]!.replace(/if \(.*\);/, '') });
  expect(findings).toMatchObject([{ severity: 'error', kind: 'gate-dropped' }]);
});
