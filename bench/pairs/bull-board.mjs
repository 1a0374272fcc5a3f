// Bull Board, a dashboard for job queues, from 1.7 to 6. It needs `redis-server`, which it starts on the loopback.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { install, keep, onLoopback, serve } from './processes.mjs';

export { labels } from './bull-board-labels.mjs';

const QUEUES = `const Queue = require('bull');
const queues = ['mail', 'reports'].map((name) => new Queue(name, 'redis://127.0.0.1:' + process.env.REDIS_PORT));
`;
const SEED = `${QUEUES}(async () => {
  const [mail, reports] = queues;
  await mail.client.flushall();
  const timestamp = Date.UTC(2024, 2, 1, 9);
  for (const to of ['north', 'south', 'east', 'west']) await mail.add('welcome', { to }, { timestamp });
  await (await mail.getNextJob()).moveToCompleted('sent', true, true);
  await (await mail.getNextJob()).moveToFailed({ message: 'Mailbox is full' }, true);
  await reports.add('monthly', { month: 'March' }, { timestamp });
  for (const id of [1, 2]) await mail.client.hset('bull:mail:' + id, 'processedOn', timestamp + 60000, 'finishedOn', timestamp + 90000);
  process.exit();
})();`;
const LISTEN = "require('express')().use('/', router).listen(process.env.PORT, '127.0.0.1');";
const OLD = `${QUEUES}const { router, setQueues, BullAdapter } = require('bull-board');
setQueues(queues.map((queue) => new BullAdapter(queue)));
${LISTEN}`;
const NEW = `${QUEUES}const { BullAdapter } = require('@bull-board/api/bullAdapter');
const serverAdapter = new (require('@bull-board/express').ExpressAdapter)();
require('@bull-board/api').createBullBoard({ queues: queues.map((queue) => new BullAdapter(queue)), serverAdapter });
const router = serverAdapter.getRouter();
${LISTEN}`;

export async function open(folder, { cache, port }) {
  const home = install(cache, ['bull@4', 'express@4', 'bull-board@1.7.2', '@bull-board/express@6']);
  const env = { REDIS_PORT: String(port + 2) };
  keep('redis-server', ['--bind', '127.0.0.1', '--port', env.REDIS_PORT, '--dir', folder]);
  for (const [name, script] of Object.entries({ seed: SEED, old: OLD, new: NEW })) writeFileSync(path.join(home, `${name}.cjs`), script);
  execFileSync(process.execPath, ['seed.cjs'], { cwd: home, env });
  const start = async (script, at) => ({ url: await serve(at, process.execPath, [script], { cwd: home, env: { ...env, PORT: at } }) });
  const [reference, candidate] = await Promise.all([start('old.cjs', port), start('new.cjs', port + 1)]);
  return `export default ${JSON.stringify({ reference, candidate, browser: { executablePath: onLoopback(folder) } })};\n`;
}
