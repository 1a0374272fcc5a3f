// Runs the healthy demo pair several times, and says whether every run gave the same ids and verdicts.
// Usage: npm run build && node bench/repeat.mjs [RUNS]
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const outcomes = new Set();
let findings = 0;

for (let run = 1; run <= Number(process.argv[2] ?? 5); run++) {
  const startedAt = Date.now();
  const { stdout, stderr, status } = spawnSync(process.execPath, ['dist/src/cli/main.js', 'run', '--all', '--json', '--no-model'], {
    cwd: root,
    encoding: 'utf8',
  });
  if (status === 2) throw new Error(stderr);
  const report = JSON.parse(stdout);
  const checks = report.units.flatMap((unit) => unit.checks).map(({ id, verdict }) => `${id} ${verdict}`);
  outcomes.add([...checks, ...report.notes.map(({ id }) => id)].join('\n'));
  findings += report.findings.length;
  const { verified, total } = report.coverage;
  const seconds = Math.round((Date.now() - startedAt) / 1000);
  console.log(
    `Run ${run}: ${report.verdict}, ${verified} of ${total} verified, ${report.findings.length} findings, ${report.notes.length} notes, ${seconds} s`,
  );
}
console.log(
  outcomes.size === 1 ? 'Every run gave the same ids and verdicts.' : `The runs gave ${outcomes.size} different outcomes.`,
);
process.exitCode = outcomes.size === 1 && findings === 0 ? 0 : 1;
