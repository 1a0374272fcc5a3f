// Runs the patches of bench/patches.json, and says whether each defect is caught and each harmless change let through.
// Usage: npm run build && node bench/patches.mjs [PATCH | defects | harmless]... [--list] [--no-baseline] [--port FIRST] [--workers COUNT]
import { parseArgs } from 'node:util';
import { checksOf, defects, harmless, packDefects, packHarmless, unitsOf } from './patch-rounds.mjs';
import { catchesOf, isNew, passesLost } from './patch-scores.mjs';
import { patchedRun } from './patched-run.mjs';

const OPTIONS = { list: { type: 'boolean' }, 'no-baseline': { type: 'boolean' }, port: { type: 'string', default: '4510' }, workers: { type: 'string' } };
const secondsSince = (start) => Math.round((Date.now() - start) / 1000);

function roundsFor(names) {
  const known = ['defects', 'harmless', ...[...defects, ...harmless].map(({ name }) => name)];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no patch "${unknown}". bench/patches.json lists them.`);
  const roundsOf = (group, all, pack, score) =>
    pack(all.filter(({ name }) => names.length === 0 || names.includes(group) || names.includes(name)))
      .map((patches, index) => ({ name: `${group}-${index + 1}`, patches, units: unitsOf(patches), score, names: group === 'defects' ? checksOf(patches) : undefined }));
  return [...roundsOf('defects', defects, packDefects, scoreDefects), ...roundsOf('harmless', harmless, packHarmless, scoreHarmless)];
}

const describe = ({ name, patches, units }) =>
  `${name}: ${patches.map((patch) => patch.name).join(', ') || 'no patch'} (${units.join(', ') || 'every unit'})`;

async function run(round, options, healthy) {
  console.log(`\n${describe(round)}`);
  const start = Date.now();
  const report = await patchedRun(round.name, round.patches.map(({ file }) => file), round.names ?? round.units, options);
  for (const finding of report.findings) {
    const known = healthy && !isNew(finding, healthy) ? ' (on the healthy pair too)' : '';
    console.log(`  ${finding.severity} ${finding.id}${known}\n    ${finding.message}`);
  }
  // A report covers whole domains, with the units that this round did not run.
  const units = report.units.filter(({ id }) => round.units.length === 0 || round.units.includes(id));
  const count = (wanted) => `${units.flatMap(({ checks }) => checks).filter(({ verdict, stale }) => verdict === wanted && !stale).length} ${wanted}`;
  console.log(`  ${['pass', 'fail', 'unobserved', 'blocked'].map(count).join(', ')}, ${secondsSince(start)} s`);
  return { ...report, units };
}

function scoreDefects(patches, report, healthy) {
  return patches.map((patch) => {
    const [first] = catchesOf(patch, report, healthy);
    const detail = first?.id ?? `no new ${patch.checks.join(' or ')} error in ${patch.units.join(' and ')}`;
    return { patch, ok: Boolean(first), outcome: first ? 'caught' : 'MISSED', detail };
  });
}

/** A finding counts against the whole round. Running fewer patches tells which one raised it. */
function scoreHarmless(patches, report, healthy) {
  const lost = passesLost(report, healthy);
  for (const { id, verdict, reason = '' } of lost) console.log(`  was pass, now ${verdict}: ${id} ${reason}`);
  const ok = report.findings.length === 0;
  const detail = `in its round: ${report.findings.length} findings, ${lost.length} passes lost`;
  return patches.map((patch) => ({ patch, ok, outcome: ok ? 'quiet' : 'ALARM', detail }));
}

function printTable(rows, seconds) {
  const lines = rows.map(({ outcome, patch, round, detail }) => [outcome, patch.name, round, detail]);
  const pad = (cell, column) => cell.padEnd(Math.max(...lines.map((line) => line[column].length)));
  console.log(`\n${lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n')}`);
  const share = (group) => {
    const own = rows.filter(({ patch }) => group.includes(patch));
    return `${own.filter(({ ok }) => ok).length} of ${own.length}`;
  };
  console.log(`\n${share(defects)} defects caught, ${share(harmless)} harmless patches quiet, ${seconds} s. Reports: .parity/patches/`);
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const rounds = roundsFor(positionals);
  if (values.list) {
    console.log(rounds.map(describe).join('\n'));
    return 0;
  }
  const options = { port: Number(values.port), workers: values.workers };
  const start = Date.now();
  const baseline = { name: 'healthy', patches: [], units: unitsOf(rounds.flatMap(({ patches }) => patches)) };
  const healthy = values['no-baseline'] ? { findings: [], units: [] } : await run(baseline, options);
  const rows = [];
  for (const round of rounds) {
    // One round that cannot run must not cost the results of the others.
    const scores = await run(round, options, healthy).then(
      (report) => round.score(round.patches, report, healthy),
      (error) => round.patches.map((patch) => ({ patch, ok: false, outcome: 'NOT RUN', detail: error.message })),
    );
    for (const { outcome, patch } of scores) console.log(`  ${outcome} ${patch.name}`);
    rows.push(...scores.map((score) => ({ ...score, round: round.name })));
  }
  printTable(rows, secondsSince(start));
  return rows.every(({ ok }) => ok) ? 0 : 1;
}

process.exitCode = await main().catch((error) => {
  console.error(error.message);
  return 2;
});
