import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { source } from '../../src/cli/source';
import { sourceReportSchema } from '../../src/model/source-report';
import { analyseSource } from '../../src/source';
import { folderOf, outline } from './apps';

const [reference, candidate] = [path.resolve('reference-app'), path.resolve('candidate-app')];
const backend = [path.join(reference, 'api')];

afterEach(() => vi.restoreAllMocks());

async function run(flags: Parameters<typeof source>[0]): Promise<{ code: number; output: string }> {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const code = await source({ reference, backend, ...flags });
  return { code, output: write.mock.calls.map(([text]) => text).join('') };
}

test('the healthy pair has notes only, and no gap', async () => {
  const { code, output } = await run({ candidate, json: true });
  const report = sourceReportSchema.parse(JSON.parse(output));
  expect([
    code,
    report.findings.filter(({ severity }) => severity !== 'info'),
    report.reference.unresolved,
    report.candidate.unresolved,
  ]).toEqual([0, [], [], []]);
  expect(report.routePairs.filter((pair) => pair.reference !== pair.candidate)).toMatchObject([
    { reference: '/settings/locations', candidate: '/settings/sites' },
  ]);
});

test.each([reference, candidate])('%s against itself gives nothing', async (app) => {
  expect(outline(await analyseSource({ reference: app, candidate: app, backend }))).toEqual([]);
});

test('a route removed with its menu link is one error', async () => {
  const copy = folderOf({});
  cpSync(path.join(candidate, 'src'), path.join(copy, 'src'), { recursive: true });
  for (const file of ['src/AppRoutes.tsx', 'src/shell/Frame.tsx'].map((name) => path.join(copy, name))) {
    writeFileSync(
      file,
      readFileSync(file, 'utf8')
        .split('\n')
        .filter((line) => !/\/settings\/roles|RolesPage/.test(line))
        .join('\n'),
    );
  }
  const { code, output } = await run({ candidate: copy });
  expect(code).toBe(1);
  expect(output).toContain('error route-missing /settings/roles');
  expect(output).toMatch(/1 error, 0 warnings, \d+ notes, 1 gap/);
  expect(output).toContain('so not compared\n  candidate src/features/admin/RolesPage.tsx\n');
});
