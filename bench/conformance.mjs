// Compares the orders screen of one component library with that of another, healthy and with planted regressions.
// Usage: npm run build && npm ci --prefix test/conformance/apps && node bench/conformance.mjs [OLD:NEW[:LANGUAGE]]... [--healthy] [--planted]
// Without pairs, each library is the reference once and the candidate once. Without a flag, both kinds are run.
import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { LIBRARIES } from '../test/conformance/apps/build.mjs';
import { LANGUAGES, serve } from '../test/conformance/apps/server.mjs';
import { isLibrarysOwn, ROUNDS, SIGNS, wordsOf } from '../test/conformance/signs.mjs';
import { parity, root } from './pairs/processes.mjs';

const flag = { type: 'boolean' };
const { values: flags, positionals } = parseArgs({ options: { healthy: flag, planted: flag }, allowPositionals: true });
const ring = LIBRARIES.map((library, at) => [library, LIBRARIES[(at + 1) % LIBRARIES.length], LANGUAGES[at % LANGUAGES.length]]);
const pairs = positionals.length > 0 ? positionals.map((pair) => pair.split(':')) : ring;

async function compare([old, rewritten, language = 'en'], regressions) {
  const apps = await Promise.all([serve({ library: old, language }), serve({ library: rewritten, language, regressions })]);
  const folder = path.join(root, '.parity/conformance', [old, rewritten, language, ...regressions.slice(0, 1)].join('-'));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const reset = `node -e "fetch('http://127.0.0.1:{port}/__reset', { method: 'POST' })"`;
  try {
    return await parity(folder, ['compare', ...apps.map(({ url }) => url), '--reset', reset]);
  } finally {
    await Promise.all(apps.map(({ close }) => close()));
  }
}

const errorsOf = ({ findings }) => findings.filter(({ severity }) => severity === 'error');
const totals = { errors: 0, unobserved: 0, checks: 0, caught: 0, planted: 0 };
for (const pair of pairs) {
  if (flags.healthy || !flags.planted) {
    const { printed, seconds } = await compare(pair, []);
    const checks = printed.units.flatMap((unit) => unit.checks);
    const open = checks.filter(({ verdict }) => verdict === 'unobserved');
    const errors = errorsOf(printed).filter((error) => !isLibrarysOwn(error));
    console.log(`\n== ${pair.join(' ')}: ${errors.length} errors, ${open.length} of ${checks.length} unobserved, ${seconds.toFixed(0)} s`);
    for (const error of errorsOf(printed)) console.log(`  ${isLibrarysOwn(error) ? "library's" : 'error'} ${wordsOf(error)}`);
    for (const { id, reason } of open) console.log(`  unobserved ${id} ${reason}`);
    totals.errors += errors.length;
    totals.unobserved += open.length;
    totals.checks += checks.length;
  }
  for (const round of flags.planted || !flags.healthy ? ROUNDS : []) {
    const errors = errorsOf((await compare(pair, round)).printed).map(wordsOf);
    const missed = round.filter((name) => !errors.some((words) => SIGNS[name].test(words)));
    console.log(`\n== ${pair.join(' ')}: caught ${round.length - missed.length} of ${round.length}${missed.map((name) => `\n  missed ${name}`).join('')}`);
    totals.caught += round.length - missed.length;
    totals.planted += round.length;
  }
}
console.log(`\n${totals.errors} false errors, ${totals.unobserved} of ${totals.checks} unobserved, ${totals.caught} of ${totals.planted} caught`);
