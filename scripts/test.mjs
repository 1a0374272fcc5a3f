// Runs every test, real-browser ones included, and ends with one line of totals. Arguments go to Vitest.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { installPackages, root, setUp } from './set-up.mjs';

setUp();
installPackages('test/conformance/apps');
const totals = path.join(root, '.parity/test-totals.json');
rmSync(totals, { force: true });
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--reporter=default', '--reporter=json', `--outputFile.json=${totals}`];
const { status } = spawnSync(process.execPath, [...vitest, ...process.argv.slice(2)], { cwd: root, stdio: 'inherit' });

const { numPassedTests = 0, numFailedTests = 0 } = existsSync(totals) ? JSON.parse(readFileSync(totals, 'utf8')) : {};
// A file that does not load, or a crash, fails the run without failing a test.
const failed = status === 0 ? numFailedTests : Math.max(1, numFailedTests);
console.log(`${numPassedTests} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
