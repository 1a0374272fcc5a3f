// Runs the tests, real-browser ones included, and ends with one line of totals. --all adds the slow ones, and other arguments go to Vitest.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { root, setUp } from './set-up.mjs';

setUp();
const totals = path.join(root, '.parity/test-totals.json');
rmSync(totals, { force: true });
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--reporter=default', '--reporter=json', `--outputFile.json=${totals}`];
const given = process.argv.slice(2);
const env = { ...process.env, ...(given.includes('--all') && { PARITY_SLOW_TESTS: '1' }) };
const { status } = spawnSync(process.execPath, [...vitest, ...given.filter((each) => each !== '--all')], {
  cwd: root,
  env,
  stdio: 'inherit',
});

const { numPassedTests = 0, numFailedTests = 0 } = existsSync(totals) ? JSON.parse(readFileSync(totals, 'utf8')) : {};
// A file that does not load, or a crash, fails the run without failing a test.
const failed = status === 0 ? numFailedTests : Math.max(1, numFailedTests);
console.log(`${numPassedTests} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
