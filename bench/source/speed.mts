// Times a cold analysis against parsing alone and against a rerun after one edit, at two sizes.
// Usage: npm run build && npx jiti bench/source/speed.mts [PAGES] [BUILT_MODULE]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { generatePair } from './generate.mts';

interface Measurement {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
  findings?: number;
  gaps?: number;
}

const pages = Number(process.argv[2] ?? 140);
const build = path.resolve(process.argv[3] ?? 'dist/src/source/index.js');

function measure(mode: string, folder: string): Measurement {
  const folders = ['reference', 'candidate', 'cache'].map((name) => path.join(folder, name));
  // The heap limit makes "fits in 2 GB" a fact and not a matter of when the collector chose to run.
  const args = ['--max-old-space-size=1700', 'bench/source/measure.cjs', build, mode, ...folders];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Measurement;
}

const show = ({ seconds, cpuSeconds, megabytes }: Measurement): string =>
  `${seconds.toFixed(1)} s (${cpuSeconds.toFixed(1)} s of CPU), ${Math.round(megabytes)} MB`;
const ratio = (a: Measurement, b: Measurement): string =>
  `${(a.seconds / b.seconds).toFixed(2)} (${(a.cpuSeconds / b.cpuSeconds).toFixed(2)} by CPU)`;

const [small, large] = [pages, pages * 10].map((size) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'parity-speed-'));
  try {
    const lines = generatePair(folder, size);
    const [parsing, cold] = [measure('parse', folder), measure('analyse', folder)];
    const edited = path.join(folder, 'candidate', 'thing3', 'Page.jsx');
    writeFileSync(edited, readFileSync(edited, 'utf8').replace('maxLength={40}', 'maxLength={41}'));
    const rerun = measure('analyse', folder);
    if (cold.findings !== 0 || cold.gaps !== 0 || rerun.findings !== 1) throw new Error('The analysis gave the wrong answer.');
    console.log(`${lines} lines\n  parsing ${show(parsing)}\n  cold    ${show(cold)}\n  rerun   ${show(rerun)}`);
    console.log(`  cold over parsing ${ratio(cold, parsing)}; rerun over cold ${ratio(rerun, cold)}`);
    return cold;
  } finally {
    rmSync(folder, { recursive: true });
  }
});
if (small && large)
  console.log(`At ten times the size: time ${ratio(large, small)}, memory ${(large.megabytes / small.megabytes).toFixed(2)}`);
