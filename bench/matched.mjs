// Says what share of the reference's controls a run matched, from its report.
// Usage: node bench/matched.mjs REPORT.json [UNIT_PREFIX]
import { readFileSync } from 'node:fs';

const [file, prefix = ''] = process.argv.slice(2);
const { units, findings } = JSON.parse(readFileSync(file, 'utf8'));
const missing = new Set(findings.filter(({ kind }) => kind.endsWith('-missing')).map(({ id }) => id));
const controls = units
  .filter(({ id }) => id.startsWith(prefix))
  .flatMap(({ checks }) => checks)
  .filter(({ check, id }) => check === 'inventory' && !id.endsWith('/inventory/screen'));
const unmatched = controls.filter(
  (check) => !['pass', 'fail'].includes(check.verdict) || check.findings.some((id) => missing.has(id)),
);

for (const { id, verdict } of unmatched) console.log(`${verdict} ${id}`);
console.log(`${controls.length - unmatched.length} of ${controls.length} controls matched`);
