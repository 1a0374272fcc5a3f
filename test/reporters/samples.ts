import type { CheckName } from '../../src/model/finding';
import type { Report, ReportCheck, ReportFinding, ReportUnit } from '../../src/model/report';

export const RAN_AT = '2025-03-01T09:00:00.000Z';

/** Names that an app may give a control. Each would run or break something if it were taken for code. */
export const HOSTILE = {
  markup: '</script><img src=x onerror=window.hacked=true>',
  quotes: 'Say "hi", it\'s `true` ${window.hacked=true} \\ $(echo no)',
};

const coverage = { verified: 0, total: 1 };
const tokens = { input: 0, output: 0 };

export const check = (name: CheckName, changes: Partial<ReportCheck> = {}): ReportCheck => ({
  id: `orders/${name}/page`,
  check: name,
  title: 'the page',
  verdict: 'pass',
  stale: false,
  at: RAN_AT,
  findings: [],
  ...changes,
});

export const unit = (changes: Partial<ReportUnit> = {}): ReportUnit => ({
  id: 'orders',
  title: 'Orders',
  domain: 'sales',
  containers: [],
  route: '/orders',
  liveOnly: [],
  coverage,
  milliseconds: 0,
  tokens,
  checks: [check('layout')],
  ...changes,
});

export const finding = (changes: Partial<ReportFinding> = {}): ReportFinding => ({
  id: 'orders/layout/button:save',
  unit: 'orders',
  route: '/orders',
  check: 'layout',
  kind: 'clipped',
  severity: 'error',
  message: '"Save" is cut in half.',
  shared: false,
  reference: {},
  candidate: {},
  evidence: [],
  ...changes,
});

export const report = (changes: Partial<Report> = {}): Report => ({
  schemaVersion: 1,
  mode: 'run',
  composedAt: RAN_AT,
  apps: { reference: { url: 'https://old.example.com' }, candidate: { url: 'https://new.example.com' } },
  verdict: 'not-ready',
  blockers: [],
  coverage,
  tokens,
  findings: [],
  notes: [],
  limits: [],
  decisions: [],
  gates: [],
  domains: [{ id: 'sales', title: 'Sales', verdict: changes.verdict ?? 'not-ready', coverage, blockers: [] }],
  units: [unit()],
  ...changes,
});
