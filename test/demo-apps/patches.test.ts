import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { allDefects, patchedCopy } from '../../bench/patched-copy.mjs';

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

test.each(allDefects().map((patch) => [path.basename(patch), patch]))('%s applies alone', (_name, patch) => {
  expect(changedFiles(patchedCopy(copy, [patch]))).toEqual(filesNamedBy(patch));
});

test('the patches apply together, and the next copy replaces the last', () => {
  expect(changedFiles(patchedCopy(copy))).toEqual([...new Set(allDefects().flatMap(filesNamedBy))].sort());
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
  expect(() => patchedCopy(folder)).toThrow('Choose an empty folder');
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});
