// Maps the healthy candidate, and runs the specs that it emits on that app, and then on copies with defects.
// Usage: npm run build && node bench/gym-defects.mjs [PATCH]... [--port FIRST]
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { BREAKS } from './gym/breaks.mjs';
import { measured, parity, root, serve } from './pairs/processes.mjs';
import { applyTogether, patchedCopy } from './patched-copy.mjs';

const { values: flags, positionals } = parseArgs({ options: { port: { type: 'string' } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(BREAKS);
const unknown = names.find((name) => !BREAKS[name]);
if (unknown) throw new Error(`bench/gym/breaks.mjs has no "${unknown}".`);

let port = Number(flags.port ?? 18811);
const folder = path.join(root, '.parity/gym/defects');
const out = path.join(folder, 'map');
const env = { PARITY_PASSWORD: 'demo-admin-7431' };
const patchOf = (name) => path.join(root, 'bench/defects', `${name}.patch`);
const start = (app, more) => serve(port, process.execPath, [path.join(app, 'server.mjs')], { env: { PORT: port++, ...more } });

async function failedOn(url) {
  const args = [path.join(root, 'node_modules/@playwright/test/cli.js'), 'test', '-c', out, '--reporter=json', '--workers=2'];
  const { stdout } = await measured(args, { cwd: folder, env: { ...env, PARITY_URL: url } });
  const specsOf = ({ suites = [], specs = [] }) => [...specs, ...suites.flatMap(specsOf)];
  const specs = specsOf(JSON.parse(stdout));
  return { ran: specs.length, failed: specs.filter(({ ok }) => !ok).map(({ title }) => title) };
}

/** Defects share a round when they are on different screens. */
const rounds = names.reduce((all, name) => {
  const fits = (round) => round.every((other) => BREAKS[other].screen !== BREAKS[name].screen) && applyTogether([...round, name].map(patchOf));
  (all.find(fits) ?? all[all.push([]) - 1]).push(name);
  return all;
}, []);

rmSync(folder, { recursive: true, force: true });
const API_URL = await start(path.join(root, 'reference-app'));
const healthy = await start(path.join(root, 'candidate-app'), { API_URL });
await parity(root, ['map', healthy, '--login', 'admin', '--no-model', '--out', out], env);
const tsc = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--types', 'node'];
const files = (await import('tinyglobby')).globSync('**/*.ts', { cwd: out, absolute: true });
execFileSync(process.execPath, [path.join(root, 'node_modules/typescript/bin/tsc'), ...tsc, ...files], { stdio: 'inherit' });
const baseline = await failedOn(healthy);
console.log(`${files.length} files type-check. Healthy: ${baseline.failed.length} of ${baseline.ran} fail. ${baseline.failed.join('; ')}`);

let [caught, alarms] = [0, baseline.failed.length];
for (const [at, round] of rounds.entries()) {
  const { failed } = await failedOn(await start(patchedCopy(path.join(folder, `round-${at}`), round.map(patchOf)), { API_URL }));
  for (const name of round) {
    const own = failed.filter((title) => BREAKS[name].flows.test(title));
    caught += Number(own.length > 0);
    console.log(`${own.length > 0 ? 'caught' : 'MISSED'} ${name}: ${own.join('; ')}`);
  }
  const others = failed.filter((title) => !round.some((name) => BREAKS[name].flows.test(title)));
  alarms += others.length;
  if (others.length > 0) console.log(`FALSE ALARM beside ${round.join(', ')}: ${others.join('; ')}`);
}
console.log(`${caught} of ${names.length} caught, with ${alarms} false alarms.`);
process.exit(alarms > 0 ? 1 : 0);
