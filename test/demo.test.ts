import { expect, test } from 'vitest';
import type { Report } from '../src/model/report';
import { defect, demo } from './support/demo';
import { filesUnder } from './support/project';

const LIMIT = { timeout: 600_000 };
const DEFECTS = ['clipped-button', 'dropped-route', 'console-error', 'changed-request', 'dead-archive'].map(defect);

const CHECKS = [
  'customers-dashboard/layout',
  'customers-id/behaviour/button:archive-customer',
  'customers-id-notes/console',
  'settings-modules',
  'settings-users/network',
];

test('five planted defects are reported, and nothing else', LIMIT, async () => {
  const shop = await demo(DEFECTS);
  const { code, stdout, stderr } = await shop.parity(['run', '--json', ...CHECKS]);
  const report: Report = JSON.parse(stdout);
  expect([code, report.verdict]).toEqual([1, 'not-ready']);
  expect(report.findings.map(({ unit, kind }) => `${unit} ${kind}`).sort()).toEqual([
    'customers-dashboard clipped',
    'customers-id silent',
    'customers-id-notes console-error',
    'settings-modules route-missing',
    'settings-users request-changed',
  ]);
  expect(
    report.units
      .flatMap(({ checks }) => checks)
      .filter(({ at, verdict, findings }) => at && verdict !== 'pass' && findings.length === 0),
  ).toEqual([]);
  expect([stderr, ...Object.values(filesUnder(shop.at('.parity')))].filter((text) => text.includes('demo-admin-7431'))).toEqual(
    [],
  );
});

test('the healthy demo is ready, with no decision', { timeout: 1_500_000 }, async () => {
  const shop = await demo([]);
  const { code, stdout } = await shop.parity(['run', '--json']);
  const { verdict, findings, units }: Report = JSON.parse(stdout);
  const open = units.flatMap(({ checks }) => checks).filter((check) => check.verdict !== 'pass');
  expect([findings, open, verdict, code]).toEqual([[], [], 'ready', 0]);
  expect(Object.values(filesUnder(shop.at('.parity'))).filter((text) => text.includes('demo-admin-7431'))).toEqual([]);
});
