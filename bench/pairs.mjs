// Builds or reuses pairs of apps, runs them, and scores the reports by code alone. The demo's patches are the pair "patches".
// Usage: npm run build && node bench/pairs.mjs [PAIR]... [--cache DIR] [--self RUNS] [--unit UNIT]... [--busy]  [--keep-plan] [--port FIRST]
//   --self       runs each reference against a second copy of itself, that many times
//   --unit       narrows --self to these units
//   --busy       keeps every core busy with another process meanwhile
//   --keep-plan  takes the plan of the last benchmark
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import * as bullBoard from './pairs/bull-board.mjs';
import * as demo from './pairs/demo.mjs';
import * as django from './pairs/django.mjs';
import * as dynamodbAdmin from './pairs/dynamodb-admin.mjs';
import * as jhipster from './pairs/jhipster.mjs';
import * as maildev from './pairs/maildev.mjs';
import * as notebook from './pairs/notebook.mjs';
import { keep, parity, root, stopAll } from './pairs/processes.mjs';
import { scoreOf } from './pairs/score.mjs';
import * as swaggerUi from './pairs/swagger-ui.mjs';
import { toKnockout, toReact } from './pairs/todomvc.mjs';
import * as traefik from './pairs/traefik.mjs';

const PAIRS = { demo, jhipster, django, maildev, traefik, 'bull-board': bullBoard, 'swagger-ui': swaggerUi, 'dynamodb-admin': dynamodbAdmin, notebook };
Object.assign(PAIRS, { 'todomvc-react': toReact, 'todomvc-knockout': toKnockout });

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const options = {
  cache: text,
  self: text,
  unit: { ...text, multiple: true },
  port: text,
  busy: flag,
  'keep-plan': flag,
};
const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });
const names = positionals.length > 0 ? positionals : [...Object.keys(PAIRS), ...(flags.self ? [] : ['patches'])];
const unknown = names.find((name) => !PAIRS[name] && name !== 'patches');
if (unknown) throw new Error(`There is no pair "${unknown}". There are ${Object.keys(PAIRS).join(', ')} and patches.`);

const costOf = ({ seconds, megabytes }) => `${seconds.toFixed(1)} s${megabytes ? `, ${megabytes} MB` : ''}`;
const forget = (folder) => rmSync(path.join(folder, '.parity'), { recursive: true, force: true });

/** With nothing stored, so that both apps are recorded. */
function runCold(folder, units = []) {
  forget(folder);
  return parity(folder, ['run', '--no-model', ...units]);
}

async function accuracy(folder, { labels }) {
  const run = await runCold(folder);
  const { coverage, tokens } = run.printed;
  console.log(
    [
      `run: ${coverage.verified} of ${coverage.total} verified, ${costOf(run)}, ${tokens.input} tokens`,
      ...scoreOf(run.printed, labels),
    ].join('\n'),
  );
}

async function againstItself(folder) {
  const outcomes = new Map();
  for (let round = 1; round <= Number(flags.self); round++) {
    const run = await runCold(folder, flags.unit);
    const { coverage, findings, units } = run.printed;
    const alarms = findings.filter(({ shared }) => !shared);
    const ran = units.flatMap(({ checks }) => checks).filter(({ at }) => at);
    for (const check of ran) outcomes.set(check.id, [...(outcomes.get(check.id) ?? []), check]);
    console.log(
      `run ${round}: ${alarms.length} findings, ${findings.length - alarms.length} shared faults, ${coverage.verified} of ${flags.unit ? ran.length : coverage.total} verified, ${costOf(run)}`,
    );
    for (const { severity, id, message } of alarms) console.log(`  ${severity} ${id} ${message}`);
    if (alarms.length === 0) continue;
    process.exitCode = 1;
    // The next run starts with nothing stored.
    const kept = path.join(folder, `run-${round}`);
    rmSync(kept, { recursive: true, force: true });
    cpSync(path.join(folder, '.parity'), kept, { recursive: true });
    console.log(`  evidence: ${path.relative('.', path.join(kept, 'report/index.html'))}`);
  }
  const uneven = [...outcomes].filter(([, checks]) => checks.some(({ verdict }) => verdict !== checks[0].verdict));
  console.log(`checks whose verdict changed between runs: ${uneven.length}`);
  for (const [id, checks] of uneven)
    console.log(`  ${id}: ${checks.map(({ verdict, reason }) => (reason ? `${verdict} (${reason})` : verdict)).join(', ')}`);
}

for (const name of names) {
  console.log(`\n== ${name}${flags.self ? ', against itself' : ''}`);
  if (name === 'patches') {
    process.exitCode ||= spawnSync(process.execPath, [path.join(root, 'bench/patches.mjs')], { stdio: 'inherit' }).status;
    continue;
  }
  // The demo's copies take their packages from the checkout.
  const folder = path.join(root, '.parity/pairs', name + (flags.self ? '-self' : ''));
  const cache = path.resolve(flags.cache ?? path.join(tmpdir(), 'parity-pairs'), name.split('-')[0]);
  if (!flags['keep-plan']) rmSync(folder, { recursive: true, force: true });
  for (const each of [folder, cache]) mkdirSync(each, { recursive: true });
  writeFileSync(
    path.join(folder, 'parity.config.ts'),
    await PAIRS[name].open(folder, { cache, self: Boolean(flags.self), port: Number(flags.port ?? 18701) }),
  );
  if (flags.busy) for (let core = 0; core < availableParallelism(); core++) keep(process.execPath, ['-e', 'for (;;);']);
  if (!existsSync(path.join(folder, 'parity/survey.json'))) console.log(`plan: ${costOf(await parity(folder, ['plan']))}`);
  await (flags.self ? againstItself : accuracy)(folder, PAIRS[name]);
  console.log(`report: ${path.relative('.', path.join(folder, '.parity/report/index.html'))}`);
  stopAll();
}
