import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { sarifOf } from '../../reporters/sarif';
import type { ReportFinding } from '../../src/model/report';
import { finding } from './samples';

const repository = mkdtempSync(path.join(tmpdir(), 'parity-sarif-'));
const root = path.join(repository, 'e2e');
mkdirSync(root);
execFileSync('git', ['init', '-q'], { cwd: repository });
afterAll(() => rmSync(repository, { recursive: true, force: true }));

const runOf = (...findings: ReportFinding[]) =>
  sarifOf(findings, { reference: path.join(repository, 'old app'), candidate: path.join(repository, 'new') }, root).runs[0]!;
const place = (uri: string, startLine: number, side: string) => ({
  physicalLocation: { artifactLocation: { uri }, region: { startLine } },
  message: { text: `In the ${side}` },
});

test("a finding is placed in the candidate from the repository's top, with the reference beside it", () => {
  const { tool, results } = runOf(
    finding({
      kind: 'gate-broader',
      message: '[Archive](1) needs less.',
      reference: { file: 'src/Users.vue', line: 12 },
      candidate: { file: 'src/[id].tsx', line: 40 },
    }),
  );
  expect(tool.driver.rules).toEqual([{ id: 'gate-broader', shortDescription: { text: 'Gate broader' } }]);
  expect(results).toEqual([
    {
      ruleId: 'gate-broader',
      level: 'error',
      message: { text: '\\[Archive\\](1) needs less.' },
      locations: [place('new/src/%5Bid%5D.tsx', 40, 'candidate')],
      relatedLocations: [place('old%20app/src/Users.vue', 12, 'reference')],
      partialFingerprints: { 'parityFinding/v1': 'orders/layout/button:save' },
    },
  ]);
});

test('what the candidate lacks is placed in the reference, and what has no place at the candidate as a whole', () => {
  const { results } = runOf(finding({ reference: { file: 'Users.vue', line: 3 } }), finding({ severity: 'info' }));
  expect(results).toMatchObject([
    { level: 'error', locations: [place('old%20app/Users.vue', 3, 'reference')] },
    { level: 'note', locations: [{ physicalLocation: { artifactLocation: { uri: 'new' } } }] },
  ]);
});

test('an accepted finding stays out, since code scanning would show it', () => {
  expect(runOf(finding({ accepted: { id: 'orders/*', reason: 'Retired.' } })).results).toEqual([]);
});

test('braces are no placeholders, and no path leaves the repository', () => {
  const [result] =
    runOf(finding({ message: 'It calls /api/{0}.', reference: { file: '../'.repeat(9) + 'old/a.vue' } })).results ?? [];
  expect(result?.message.text).toBe('It calls /api/{{0}}.');
  expect(JSON.stringify(result)).not.toContain('../');
});

test('no findings are an empty list, which closes the alerts of the run before', () => {
  expect(runOf().results).toEqual([]);
});
