// Scores `parity source` against a label file.
// Usage: npx jiti bench/source/score.mts LABELS.json REFERENCE_DIR CANDIDATE_DIR BACKEND_DIR
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Inventory } from '../../src/model/inventory';
import type { SourceFinding } from '../../src/model/source-report';
import { analyseSource } from '../../src/source';
import { normalisePath, shapeOf } from '../../src/source/routes/paths';

type Lists = Record<'old' | 'new', string[]>;
/** `old` and `new` are `file:line`, from the repository's root. */
interface Difference {
  kind: string;
  old: string | null;
  new: string | null;
  what: string;
}
interface Labels {
  routes: Lists;
  permissions: Lists;
  endpoints: Lists;
  differences: Difference[];
}

const [labelFile, ...folders] = process.argv.slice(2);
const [reference, candidate, backend] = folders.map((folder) => path.resolve(folder));
if (!labelFile || !reference || !candidate || !backend) throw new Error('Give a label file and three folders.');
const labels = JSON.parse(readFileSync(labelFile, 'utf8')) as Labels;
const report = await analyseSource({ reference, candidate, backend: [backend] });

function recall(what: string, wanted: string[], found: string[]): void {
  const missed = wanted.filter((item) => !found.includes(item));
  const extra = [...new Set(found)].filter((item) => !wanted.includes(item));
  console.log(
    `${what}: ${wanted.length - missed.length} of ${wanted.length}` +
      `${missed.length > 0 ? `; missed ${missed.join(', ')}` : ''}${extra.length > 0 ? `; unlisted ${extra.join(', ')}` : ''}`,
  );
}

for (const [side, app] of [
  ['old', report.reference],
  ['new', report.candidate],
] as ['old' | 'new', Inventory][]) {
  const routes = app.routes.filter((route) => route.kind !== 'redirect').map((route) => shapeOf(route.path));
  recall(
    `${side} routes`,
    labels.routes[side].map((route) => shapeOf(normalisePath(route).path)),
    routes,
  );
  recall(
    `${side} permissions`,
    labels.permissions[side].map((name) => name.replace(/^role:/, '')),
    app.gates.flatMap((gate) => gate.permissions),
  );
  recall(
    `${side} endpoints`,
    labels.endpoints[side].map(shapeOf),
    app.endpoints.map((endpoint) => `${endpoint.method} ${shapeOf(endpoint.path)}`),
  );
}

/** A finding reports a difference when it is of the same family and points within a few lines of it. */
function reports(finding: SourceFinding, difference: Difference): boolean {
  const family = difference.kind.replace(/-.*/, '').replace('column', 'control');
  const parts = [{ kind: finding.kind.replace(/-.*/, ''), ...finding.reference }, ...(finding.includes ?? [])];
  const near = (place: string | null, { file, line }: { file?: string; line?: number }): boolean => {
    const [labelled = '', at] = place?.split(':') ?? [];
    return file !== undefined && labelled.endsWith(`/${file}`) && Math.abs(Number(at) - (line ?? 0)) <= 8;
  };
  return (
    parts.some((part) => part.kind === family && near(difference.old, part)) ||
    (parts[0]?.kind === family && near(difference.new, finding.candidate))
  );
}

const real = labels.differences.filter(({ kind }) => /-dropped$|^gate-|^validation-/.test(kind));
const missed = real.filter((difference) => !report.findings.some((finding) => reports(finding, difference)));
console.log(`drops, gate changes and rule changes: ${real.length - missed.length} of ${real.length}`);
for (const { kind, what } of missed) console.log(`  missed ${kind}: ${what}`);

const unlabelled = report.findings.filter(
  (finding) => finding.severity !== 'info' && !labels.differences.some((difference) => reports(finding, difference)),
);
console.log(
  `errors with no label: ${unlabelled.filter((finding) => finding.severity === 'error').length}; warnings: ${unlabelled.filter((finding) => finding.severity === 'warning').length}`,
);
for (const { severity, message } of unlabelled) console.log(`  ${severity}: ${message}`);
console.log(`gaps: ${[report.reference, report.candidate].flatMap((app) => [...app.unresolved, ...app.unreached]).length}`);

for (const folder of [reference, candidate]) {
  const { findings } = await analyseSource({ reference: folder, candidate: folder, backend: [backend] });
  console.log(
    `against itself: ${findings.filter((finding) => !finding.shared).length} differences, ${findings.filter((finding) => finding.shared).length} shared faults`,
  );
}
