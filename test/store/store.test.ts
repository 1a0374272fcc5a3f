import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { claimRun, prune } from '../../src/store/prune';
import { resultFile } from '../../src/store/results';
import { findingException } from '../../src/store/exceptions';
import { byRootCause } from '../../src/store/root-causes';
import { finding as sampleFinding } from '../reporters/samples';
import { counted, workspace } from '../support/counted';

const [SAVE, PRINT] = ['orders/behaviour/button:save', 'orders/behaviour/button:print'];
const FILE = `.parity/${resultFile(SAVE)}`;
const inHours = (hours: number) => Date.now() + hours * 3_600_000;

async function passed() {
  const shop = workspace();
  shop.plan([counted('/orders', ['save', 'print'])]);
  await shop.store(SAVE);
  await shop.store(PRINT);
  return shop;
}

test.each([
  ['cut short', (text: string) => text.slice(0, 90), 'it is not JSON'],
  ['empty', () => '', 'it is not JSON'],
  ['of another shape', () => '{ "schemaVersion": 1 }', 'it is not valid'],
  ['of another check', (text: string) => text.replace(SAVE, PRINT), 'holds the result of another check'],
])('a result that is %s is named and unobserved, and the others stand', async (_name, spoil, cause) => {
  const shop = await passed();
  shop.write(FILE, spoil(shop.read(FILE)));
  const { verdict, units } = await shop.report();
  const [save, print] = units[0]!.checks;
  expect([verdict, save?.verdict, print?.verdict]).toEqual(['not-ready', 'unobserved', 'pass']);
  expect(save?.reason).toMatch(new RegExp(`^${resultFile(SAVE)} .*${cause}`));
});

test('a result of a later release is refused, and never written over', async () => {
  const shop = await passed();
  shop.edit(FILE, '"schemaVersion": 1', '"schemaVersion": 2');
  const newer = shop.read(FILE);
  await expect(shop.report()).rejects.toThrow('has schemaVersion 2');
  await expect(shop.store(SAVE)).rejects.toThrow('has schemaVersion 2');
  expect(shop.read(FILE)).toBe(newer);
});

test('evidence that changed under a pass takes the pass away, also at the same size', async () => {
  const shop = await passed();
  shop.write('.parity/evidence/first/orders/candidate/desktop/screenshot.png', 'CANDIDATE');
  expect((await shop.report()).coverage.verified).toBe(0);
});

// A limit on the size of files cuts a write short, as a disk does when it fills up.
test.runIf(existsSync('/bin/sh'))('a write that does not fit leaves the earlier result, and no part of its own', async () => {
  const shop = await passed();
  const earlier = shop.read(FILE);
  const script = `require('./dist/src/store/results').writeResult(process.argv[1], { ...${earlier}, reason: 'x'.repeat(1e5) })`;
  const limited = ['-c', 'trap "" XFSZ; ulimit -f 8; exec "$@"', 'sh', process.execPath, '-e', script, shop.config.outDir];
  expect(spawnSync('/bin/sh', limited, { encoding: 'utf8' }).stderr).toContain('verdict.json could not be written: EFBIG');
  expect([shop.read(FILE), readdirSync(shop.at(`${FILE}/..`))]).toEqual([earlier, ['verdict.json']]);
});

test('pruning takes only evidence that is old, that no result rests on, and whose run has ended', async () => {
  const shop = await passed();
  const runsAfter = (hours: number) => {
    prune(shop.config, new Set(['orders']), inHours(hours));
    return readdirSync(shop.at('.parity/evidence'));
  };
  await shop.store(SAVE, undefined, {}, 'second');
  expect(runsAfter(9000)).toEqual(['first', 'second']);
  await shop.store(PRINT, undefined, {}, 'second');
  expect(runsAfter(0.5)).toEqual(['first', 'second']);
  const end = claimRun(shop.config.outDir, 'first');
  expect(runsAfter(2)).toEqual(['first', 'second']);
  end();
  expect(runsAfter(2)).toEqual(['second']);
  expect((await shop.report()).verdict).toBe('ready');
});

test('the results of a unit that left the plan are kept for 30 days', async () => {
  const shop = await passed();
  const isKept = (days: number) => {
    prune(shop.config, new Set(), inHours(24 * days));
    return existsSync(shop.at(FILE));
  };
  expect([isKept(29), isKept(31)]).toEqual([true, false]);
});

test('a control that is clipped on load and after a step is one finding, and another fault of it is another', () => {
  const causesOf = (...met: [subject: string, message: string][]) =>
    byRootCause(
      met.map(([subject, message]) => {
        const each = sampleFinding({ id: `orders/layout/${subject}`, message, evidence: ['a.png'] });
        return { finding: each, check: each.id, exception: findingException(each) };
      }),
    ).causes.length;
  expect(causesOf(['button:save', 'Cut.'], ['outage+button:retry+button:save', 'Cut.'])).toBe(1);
  expect(causesOf(['button:save', 'Cut.'], ['outage+button:retry+button:save', 'Covered.'])).toBe(2);
});
