// A result also rests on the other screens that its check looked at.
import { expect, test } from 'vitest';
import type { Report } from '../../src/model/report';
import { configOf } from '../support/project';
import { frames, plainScreen, studio } from '../support/studio';

const LOAD = "fetch('/api/tools').then((reply) => reply.json())";
const ADD = "fetch('/api/tools', { method: 'POST', body: new FormData(event.target).get('name') })";

const API = `const tools = [{ id: 1, name: 'Anvil' }];
  express()
    .get('/api/tools', (_request, response) => response.json(tools))
    .post('/api/tools', express.text(), ({ body }, response) => response.json(tools[tools.push({ id: tools.length + 1, name: body }) - 1]))`;

const SCREENS = {
  'old/src/screens/Orders.vue': `<script setup>
import { ref } from 'vue';
const note = ref('');
const add = (event) => ${ADD}.then(() => (note.value = 'Added'));
</script>
<template><h1>Orders</h1><form @submit.prevent="add"><label>Name <input name="name" /></label><button>Add</button></form>
<p role="status">{{ note }}</p><a href="/clients">Clients</a></template>`,
  'new/src/pages/orders.jsx': `import { useState } from 'react';
export function Orders() {
  const [note, setNote] = useState('');
  const add = (event) => (event.preventDefault(), ${ADD}.then(() => setNote('Added')));
  return <><h1>Orders</h1><form onSubmit={add}><label>Name <input name="name" /></label><button>Add</button></form>
    <p role="status">{note}</p><a href="/clients">Clients</a></>;
}`,
  'old/src/screens/Board.vue': `<script setup>
import { ref } from 'vue';
const tools = ref([]);
${LOAD}.then((all) => (tools.value = all));
</script>
<template><h1>Board</h1><p v-for="tool in tools" :key="tool.id">{{ tool.name }}</p></template>`,
  'new/src/pages/board.jsx': `import { useEffect, useState } from 'react';
export function Board() {
  const [tools, setTools] = useState([]);
  useEffect(() => void ${LOAD}.then(setTools), []);
  return <><h1>Board</h1>{tools.map((tool) => <p key={tool.id}>{tool.name}</p>)}</>;
}`,
};

test('a consistency result goes stale with a screen that it looked at, and with no other', async () => {
  const shop = await studio();
  const records = { tool: { path: '/api/tools', body: { name: '{mark}' } } };
  shop.writeAll({
    ...frames(['orders', 'board', 'clients']),
    ...SCREENS,
    ...plainScreen('clients', []),
    'parity.config.ts': configOf({ ...shop.options, records }),
  });
  shop.edit('serve.mjs', 'express()', API);
  await shop.json('plan');
  const ran = ({ units }: Report) => units.flatMap(({ checks }) => checks).filter(({ at }) => at);
  const first = ran((await shop.json('run', 'orders/consistency', 'orders/behaviour/link:clients')).printed);
  expect(first.map(({ check, verdict }) => `${check} ${verdict}`).sort()).toEqual(['behaviour pass', 'consistency pass']);
  shop.git('add', '-A');
  shop.git('commit', '-qm', 'Plan');
  const stale = async () =>
    ran((await shop.json('report')).printed).flatMap(({ check, staleBecause }) =>
      staleBecause ? `${check}: ${staleBecause}` : [],
    );

  // The link leads there, but that screen has checks of its own.
  shop.edit('new/src/pages/clients.jsx', 'useState(', 'useState( ');
  expect(await stale()).toEqual([]);

  shop.edit('new/src/pages/board.jsx', 'tools.map(', 'tools.slice(0, 1).map(');
  expect(await stale()).toEqual([
    "consistency: the candidate's source of /board (src/pages/board.jsx), which it looked at, changed",
  ]);
  const again = await shop.json('run', 'orders/consistency', '--changed-since', 'HEAD');
  expect(again.printed.findings.map(({ kind }) => kind)).toEqual(['view-disagrees']);
});
