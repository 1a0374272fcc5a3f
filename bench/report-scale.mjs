// Times `parity report` on 500 units and 50,000 stored checks, and the opening of the report that it writes.
// Usage: npm run build && node bench/report-scale.mjs [UNITS] [--keep]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { launchBrowser } from '../dist/src/driver/tab/launch.js';
import { writeProject } from './report-scale-project.mjs';

const LIMITS = { composing: 10, megabytes: 1024, opening: 2 };
const ROUNDS = 3;
const CLI = fileURLToPath(new URL('../dist/src/cli/main.js', import.meta.url));
const TELL_USAGE = 'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

const { values, positionals } = parseArgs({ options: { keep: { type: 'boolean' } }, allowPositionals: true });
const size = { units: Number(positionals[0] ?? 500), checksPerUnit: 100 };
const folder = mkdtempSync(path.join(tmpdir(), 'parity-report-scale-'));
const inOutput = (...names) => path.join(folder, '.parity', ...names);

const secondsSince = (start) => (performance.now() - start) / 1000;

async function medianOf(measure) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await measure());
  return rounds.sort((a, b) => a.seconds - b.seconds)[Math.floor(ROUNDS / 2)];
}

function compose({ isFirst }) {
  if (isFirst) for (const name of ['cache', 'report']) rmSync(inOutput(name), { recursive: true, force: true });
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', TELL_USAGE, CLI, 'report', '--no-open'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const seconds = secondsSince(start);
  if (status !== 1) throw new Error(`"parity report" ended with ${status}: ${stderr}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split('\n').at(-1));
  return { seconds, megabytes: maxRSS / 1024, processor: (userCPUTime + systemCPUTime) / 1e6 };
}

async function open(browser) {
  const page = await browser.newPage();
  const painted = () => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const start = performance.now();
  await page.goto(pathToFileURL(inOutput('report', 'index.html')).href, { waitUntil: 'commit' });
  await page.locator('table[aria-label=Coverage]').waitFor();
  await painted();
  const seconds = secondsSince(start);
  const searchStart = performance.now();
  await page.locator('input[type=search]').fill('refund invoice');
  await page.locator('[aria-label="Checks that fit"]').waitFor();
  await painted();
  const searching = secondsSince(searchStart);
  await page.close();
  return { seconds, searching };
}

const browser = await launchBrowser();
try {
  console.error(`Writing the project to ${folder}`);
  const evidenceFiles = await writeProject(folder, size, browser);
  const first = await medianOf(() => compose({ isFirst: true }));
  const again = await medianOf(() => compose({ isFirst: false }));
  const opened = await medianOf(() => open(browser));

  const { units, coverage, findings, notes } = JSON.parse(readFileSync(inOutput('report', 'report.json'), 'utf8'));
  if (coverage.total !== size.units * size.checksPerUnit || coverage.verified < 0.95 * coverage.total)
    throw new Error(
      `The report verifies ${coverage.verified} of ${coverage.total} checks, so it did not take the stored results.`,
    );
  const spell = ({ seconds, processor, megabytes }) =>
    `${seconds.toFixed(1)} s (${processor.toFixed(1)} s of processor time), ${Math.round(megabytes)} MB`;
  const megabytes = statSync(inOutput('report', 'index.html')).size / 2 ** 20;
  console.log(
    `${units.length} units, ${coverage.total} checks, ${findings.length + notes.length} findings and notes, ${evidenceFiles} evidence files`,
  );
  console.log(`Composed with no cache: ${spell(first)}\nComposed again: ${spell(again)}`);
  console.log(
    `Opened in ${opened.seconds.toFixed(2)} s (${megabytes.toFixed(1)} MB), searched in ${opened.searching.toFixed(2)} s`,
  );
  const isWithin = [first, again].every((each) => each.seconds < LIMITS.composing && each.megabytes < LIMITS.megabytes);
  process.exitCode = isWithin && opened.seconds < LIMITS.opening ? 0 : 1;
} finally {
  await browser.close();
  if (!values.keep) rmSync(folder, { recursive: true, force: true });
}
