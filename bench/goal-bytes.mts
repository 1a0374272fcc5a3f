// The request bytes of a 20-step goal on the demo, beside a loop that adds Playwright's whole ARIA snapshot at each step.
// Both go through the SDK to the test server, with the same steps, tools and prompt.
// Usage: npm run build && npx jiti bench/goal-bytes.mts
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Anthropic } from '@anthropic-ai/sdk';
import { Budget } from '../dist/src/agent/budget.js';
import { ModelClient } from '../dist/src/agent/client.js';
import { attempt } from '../dist/src/agent/goal.js';
import { withDriver } from '../dist/src/agent/referee.js';
import { takeStep } from '../dist/src/driver/steps/journey.js';
import { withApp } from '../dist/src/cli/by-url.js';
import { resolveConfig } from '../dist/src/config/define.js';
import { calls, modelServer, refOf, type Asked } from '../test/support/model-server';
import { freePort } from '../test/support/site';

const click = (name: string, row?: string) => (asked: Asked) => calls('click', { ref: refOf(asked, name), row });
const type = (name: string, text: string) => (asked: Asked) => calls('type', { ref: refOf(asked, name), text });
const go = (to: string) => () => calls('navigate', { path: to });
const STEPS = [
  ...[click('Next'), click('Previous'), click('Credit limit'), type('Search customers', 'a'), click('Search')],
  ...[click('New customer'), type('Name', 'Anvil Works'), type('Email', 'anvil@example.com'), click('Cancel'), click('Select')],
  ...[go('/settings/users'), click('Show archived'), type('Search users', 'a'), click('Search'), click('Invite user')],
  ...[type('Name', 'Test User'), type('Email', 'user@example.com'), click('Send invitation'), click('Cancel'), go('/customers')],
];
const GOAL = 'Look through the customers and the users, and start a new one of each';

const [port, folder] = [await freePort(), mkdtempSync(path.join(tmpdir(), 'parity-bench-'))];
const app = spawn(process.execPath, ['reference-app/server.mjs'], { env: { ...process.env, PORT: String(port) } });
process.on('exit', () => (app.kill(), rmSync(folder, { recursive: true })));
await once(app.stdout, 'data');
const url = `http://127.0.0.1:${port}`;
const config = resolveConfig({ reference: { url }, candidate: { url }, login: { username: 'admin', password: 'demo-admin-7431' } }, folder, 'The benchmark');

await withApp(config, '/customers', {}, async (start) => {
  const finish = calls('finish', { reached: false, summary: '', conditions: [] });
  const ours = await modelServer((asked, turn) => STEPS[turn]?.(asked) ?? finish);
  Object.assign(process.env, ours.env);
  const pursuit = await attempt(new ModelClient(config.model, new Budget(path.join(folder, 'tokens.json'), config.model.budget)), start, 'goal', GOAL);
  if (typeof pursuit === 'string' || pursuit.steps.length !== STEPS.length) throw new Error(`Not every step was taken: ${JSON.stringify(pursuit)}`);

  const theirs = await modelServer(() => calls('click', { ref: 'e1' }));
  const api = new Anthropic({ baseURL: theirs.url });
  const { model, system, tools, max_tokens } = ours.log.asked[0] as Anthropic.MessageCreateParamsNonStreaming;
  let snapshots = 0;
  await withDriver(start, async (driver) => {
    await driver.open();
    const snapshot = async () => {
      const text = await driver.tab.page.locator(':root').ariaSnapshot();
      snapshots += Buffer.byteLength(text);
      return text;
    };
    const messages: Anthropic.MessageParam[] = [{ role: 'user', content: [{ type: 'text', text: `${GOAL}\n${await snapshot()}` }] }];
    for (const [at, step] of pursuit.steps.entries()) {
      const { content } = await api.messages.create({ model, system, tools, max_tokens, messages });
      await takeStep(driver, step, at);
      const { id = '' } = content.find((block) => block.type === 'tool_use') ?? {};
      messages.push({ role: 'assistant', content }, { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: await snapshot() }] });
    }
    await api.messages.create({ model, system, tools, max_tokens, messages });
  });
  const [{ bytes, billed }, whole] = [ours.log, theirs.log];
  console.log(`parity goal:     ${bytes.messages} bytes, about ${billed} tokens; counting them first sends ${bytes.counting} bytes more, which are free`);
  console.log(`whole snapshots: ${whole.bytes.messages} bytes, about ${whole.billed} tokens; a snapshot has ${Math.round(snapshots / (STEPS.length + 1))} bytes on average`);
  console.log(`ratio: ${(bytes.messages / whole.bytes.messages).toFixed(3)}`);
  await Promise.all([ours.close(), theirs.close()]);
});
process.exit();
