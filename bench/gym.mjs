// Maps each app twice with no model, and scores the first map. It exits 1 when one falls short, or the two differ in an id.
// Usage: npm run build && node bench/gym.mjs [APP]... [--cache DIR] [--port FIRST]
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { APPS } from './gym/apps.mjs';
import * as expected from './gym/expected.mjs';
import { meetsTheBar, score } from './gym/score.mjs';
import { parity, root, stopAll } from './pairs/processes.mjs';

const { values: flags, positionals } = parseArgs({ options: { cache: { type: 'string' }, port: { type: 'string' } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : ['demo', 'jhipster'];
const unknown = names.find((name) => !APPS[name]);
if (unknown) throw new Error(`There is no app "${unknown}". There are ${Object.keys(APPS).join(', ')}.`);
const cache = path.resolve(flags.cache ?? path.join(tmpdir(), 'parity-pairs'));

for (const [at, name] of names.entries()) {
  if (name.startsWith('jhipster')) execFileSync(path.join(root, 'bench/pairs/jhipster-build.sh'), [path.join(cache, 'jhipster')], { stdio: ['ignore', 2, 2] });
  const { url, login, password, expected: list } = await APPS[name](Number(flags.port ?? 18801) + at, cache);
  const map = (folder) => {
    const out = path.join(root, '.parity/gym', folder);
    rmSync(out, { recursive: true, force: true });
    return parity(root, ['map', url, '--login', login, '--no-model', '--out', out], { PARITY_PASSWORD: password });
  };
  const first = await map(name);
  const load = Number(loadavg()[0].toFixed(1));
  const second = await map(`${name}-again`);
  const [ids, again] = [first, second].map(({ printed }) => printed.flows.map(({ id }) => id));
  const unstable = [...ids.filter((id) => !again.includes(id)), ...again.filter((id) => !ids.includes(id))];
  const scored = score(first.printed, expected[list], first.seconds);
  console.log(JSON.stringify({ app: name, ...scored, load, secondsAgain: Math.round(second.seconds), unstable, dropped: first.printed.dropped, gaps: first.printed.gaps }, null, 2));
  if (!meetsTheBar(scored) || unstable.length > 0) process.exitCode = 1;
  stopAll();
}
