import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { parse } from 'yaml';
import { catchesOf, passesLost } from '../../bench/patch-scores.mjs';
import { defects, harmless, packDefects, packHarmless } from '../../bench/patch-rounds.mjs';
import { applyTogether, patchedCopy } from '../../bench/patched-copy.mjs';
import { CHECKLIST } from '../../src/model/finding';

interface Patch {
  name: string;
  description: string;
  file: string;
  affects: string[] | 'all';
  units?: string[];
  checks?: string[];
}
interface PlanNode {
  units?: { id: string }[];
  containers?: PlanNode[];
}

const patches: Patch[] = [...defects, ...harmless];
const namesOf = (list: Patch[]): string[] => list.map(({ name }) => name).sort();
const leavesOf = ({ units = [], containers = [] }: PlanNode): string[] => [
  ...units.map(({ id }) => id),
  ...containers.flatMap(leavesOf),
];

const read = (...parts: string[]): string => readFileSync(path.join(...parts), 'utf8').replaceAll('\r\n', '\n');
const changedFiles = (copy: string): string[] =>
  globSync('**', { cwd: copy })
    .filter((file) => read(copy, file) !== read('candidate-app', file))
    .sort();
const filesNamedBy = (patch: string): string[] =>
  [...read(patch).matchAll(/^\+\+\+ b\/candidate-app\/(\S+)/gm)].map((match) => match[1]!).sort();

let folder: string;
let copy: string;
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'parity-patches-'));
  copy = path.join(folder, 'copy');
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

test.each(patches)('$name applies alone, and opens with its description', ({ file, description }) => {
  expect(applyTogether([file])).toBe(true);
  expect(read(file).split('\n')[0]).toBe(description);
});

test('the manifest and the folders agree', () => {
  expect(patches.map(({ file }) => file).sort()).toEqual(
    globSync('bench/{defects,harmless}/*')
      .map((file) => path.resolve(file))
      .sort(),
  );
  expect(new Set(namesOf(patches)).size).toBe(patches.length);
});

test('the manifest names only units of the plan and items of the checklist', () => {
  const planned = globSync('parity/plan/*.yaml').flatMap((file) => leavesOf(parse(read(file))));
  for (const { name, affects, units = [], checks = [] } of patches) {
    const affected = affects === 'all' ? planned : affects;
    expect(planned, name).toEqual(expect.arrayContaining(affected));
    expect(affected, name).toEqual(expect.arrayContaining(units));
    expect(CHECKLIST, name).toEqual(expect.arrayContaining(checks));
  }
  expect(defects.filter(({ units, checks }: Patch) => !units?.length || !checks?.length)).toEqual([]);
});

test('every patch is in one round, where no other affects the unit of a defect', () => {
  const rounds: Patch[][] = packDefects(defects);
  expect(namesOf([...rounds, ...packHarmless(harmless)].flat())).toEqual(namesOf(patches));
  for (const round of rounds) {
    for (const unit of round.flatMap(({ units }) => units!)) {
      expect(round.filter(({ affects }) => affects === 'all' || affects.includes(unit))).toHaveLength(1);
    }
  }
});

test('a defect is caught only by a new error of one of its checks in its unit', () => {
  const error = { id: 'a/network/x', unit: 'a', check: 'network', severity: 'error' };
  const caught = (finding: object, healthy: object[] = []): boolean =>
    catchesOf({ units: ['a'], checks: ['network'] }, { findings: [finding] }, { findings: healthy }).length > 0;
  expect(caught(error)).toBe(true);
  expect(caught({ ...error, unit: 'b', also: ['a/network/y'] })).toBe(true);
  expect(caught({ ...error, unit: 'b', also: ['a/layout/y', 'a-b/network/y'] })).toBe(false);
  expect(caught({ ...error, check: 'layout' })).toBe(false);
  expect(caught({ ...error, severity: 'warning' })).toBe(false);
  expect(caught(error, [error])).toBe(false);
  expect(catchesOf({ units: ['a'], checks: ['network'], confirmed: true }, { findings: [error] }, { findings: [] })).toEqual([]);
});

test('a pass that became something else, or went, is listed', () => {
  const report = (verdicts: Record<string, string>) => ({
    units: [{ id: 'a', checks: Object.entries(verdicts).map(([id, verdict]) => ({ id, verdict })) }],
  });
  expect(
    passesLost(
      report({ w: 'pass', x: 'unobserved', z: 'unobserved' }),
      report({ w: 'pass', x: 'pass', y: 'pass', z: 'unobserved' }),
    ),
  ).toEqual([
    { id: 'x', verdict: 'unobserved' },
    { id: 'y', verdict: 'absent' },
  ]);
});

test('a copy differs in the patched files alone, and the next copy replaces the last', () => {
  const files = ['bench/defects/dropped-route.patch', 'bench/defects/clipped-button.patch'];
  expect(changedFiles(patchedCopy(copy, files))).toEqual(files.flatMap(filesNamedBy).sort());
  expect(changedFiles(patchedCopy(copy, []))).toEqual([]);
});

test('a patch with CRLF line endings applies', () => {
  const patch = path.join(folder, 'crlf.patch');
  writeFileSync(patch, read('bench/defects/dropped-route.patch').replaceAll('\n', '\r\n'));
  expect(read(patchedCopy(copy, [patch]), 'src/AppRoutes.tsx')).not.toContain('/settings/modules');
});

test('a patch that does not apply is named, and nothing is written', () => {
  const patch = 'bench/defects/changed-request.patch';
  expect(() => patchedCopy(copy, [patch, patch])).toThrow(
    `${patch} does not apply to candidate-app/src/features/admin/TeamPage.tsx`,
  );
  expect(existsSync(copy)).toBe(false);
});

test('a folder with other files in it is not emptied', () => {
  writeFileSync(path.join(folder, 'notes.txt'), 'mine');
  expect(() => patchedCopy(folder, [])).toThrow('Choose an empty folder');
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});
