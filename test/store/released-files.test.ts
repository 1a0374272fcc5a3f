// What release 0.1.0 wrote still opens, and loses nothing.
import { cpSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readGoals } from '../../src/agent/goals-file';
import { resolveConfig } from '../../src/config/define';
import { readProfile } from '../../src/config/profile';
import { foldersOf, readFlows, readWorld } from '../../src/map/files';
import { observationSchema } from '../../src/model/observation';
import type { Report } from '../../src/model/report';
import { trialSchema } from '../../src/model/trial';
import { readPlanFiles } from '../../src/plan/plan-files';
import { readSurvey } from '../../src/plan/survey-file';
import { readRecording } from '../../src/runner/stored';
import { readDecisions } from '../../src/store/decisions-file';
import { readResultFile, resultFiles } from '../../src/store/results';
import { project } from '../support/project';
import { freePort } from '../support/site';
import { checksIn } from '../support/static-shop';

const RELEASED = path.join(__dirname, 'fixtures/release-0.1.0');
const GOALS = 'parity/goals/users-954d.yaml';
const [FINDING, GAP] = ['users/network/button:invite', 'users/consistency/button:invite'];

const apps = { reference: { url: 'http://old.test' }, candidate: { url: 'http://new.test' } };
const config = resolveConfig({ ...apps, outDir: 'output' }, RELEASED, 'The test config');

/** JSON is YAML too. A reader checks the version and the checksums, and does not hand them on. */
const written = (name: string) =>
  parse(readFileSync(path.join(RELEASED, name), 'utf8'), (key, value) =>
    key === 'schemaVersion' || key === 'sum' ? undefined : value,
  ) as object;

function upgraded() {
  const shop = project();
  cpSync(RELEASED, shop.at('.'), { recursive: true });
  renameSync(shop.at('output'), shop.at('.parity'));
  return shop;
}

test.each<[string, () => unknown]>([
  ['parity/plan/users.yaml', () => readPlanFiles(config)[0]?.value],
  ['parity/survey.json', () => readSurvey(config)],
  ['parity/profile.yaml', () => readProfile(config)],
  ['parity/decisions.yaml', () => ({ decisions: readDecisions(config) })],
  [GOALS, () => readGoals(path.join(RELEASED, GOALS)).value],
  ['parity/map/flows.json', () => readFlows(foldersOf(config))],
  ['parity/map/world.json', () => readWorld(foldersOf(config))],
])('%s opens whole', (name, open) => expect(open()).toMatchObject(written(name)));

test('each result and each recording opens whole', () => {
  const results = resultFiles(config.outDir);
  expect(results).toHaveLength(5);
  for (const name of results) expect(readResultFile(config.outDir, name)).toMatchObject({ result: written(`output/${name}`) });

  const recordings = globSync('evidence/**/manifest.json', { cwd: config.outDir }).map((name) => path.posix.dirname(name));
  expect(recordings).toHaveLength(8);
  for (const folder of recordings)
    expect(
      readRecording<unknown>(config.outDir, folder, folder.endsWith('desktop') ? observationSchema : trialSchema),
    ).toMatchObject({ ...written(`output/${folder}/manifest.json`), seen: written(`output/${folder}/observation.json`) });
});

test('the report lists the old results, decisions and history, and "flows" the old map', async () => {
  const shop = upgraded();
  const [reported, flows] = await Promise.all([shop.parity(['report', '--json']), shop.parity(['flows'])]);
  const report = JSON.parse(reported.stdout) as Report;
  // One more than it counted, since the content of its screen is still to be planned.
  expect(report.coverage.total).toBe(23);
  // A pass is "unobserved" unless its evidence reads back.
  expect(Object.fromEntries(checksIn(report).flatMap(({ id, verdict, at }) => (at ? [[id, verdict]] : [])))).toEqual({
    'users/completeness/route': 'pass',
    'users/behaviour/button:invite': 'fail',
    'users/behaviour/button:invite/then': 'unobserved',
    [FINDING]: 'fail',
    [GAP]: 'unobserved',
  });
  expect(report.decisions.map(({ id, by }) => `${id} ${by}`)).toEqual([
    `${FINDING} Ada Sample`,
    'users/consistency/* Ada Sample',
  ]);
  expect(report.changes?.since).toBe('2026-12-31T23:04:16.126Z');
  expect(flows).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/published +high +Invite a user +\(create-users-760795\)/),
  });
});

test("the old decisions accept what today's run finds in the same apps", async () => {
  const shop = upgraded();
  for (const port of [/47311/g, /47312/g]) shop.edit('parity.config.ts', port, String(await freePort()));
  const report = JSON.parse((await shop.parity(['run', FINDING, GAP, '--json'])).stdout) as Report;
  expect(report.decisions.map(({ status, accepts }) => [status, ...accepts])).toEqual([
    ['in-force', FINDING],
    ['in-force', GAP],
  ]);
  expect(shop.read('parity/decisions.yaml')).toBe(readFileSync(path.join(RELEASED, 'parity/decisions.yaml'), 'utf8'));
});
