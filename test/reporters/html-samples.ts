import type { CheckName, Finding } from '../../src/schema/finding';
import type { Report, ReportCheck, ReportUnit } from '../../src/schema/report';

export const RAN_AT = '2025-03-01T09:00:00.000Z';
const coverage = { verified: 0, total: 1 };

export const check = (name: CheckName, changes: Partial<ReportCheck> = {}): ReportCheck => ({
  id: `orders/${name}/page`,
  check: name,
  title: 'The page',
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
  coverage,
  checks: [check('layout')],
  ...changes,
});

export const finding = (changes: Partial<Finding> = {}): Finding => ({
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
  tokens: { input: 0, output: 0 },
  findings: [],
  notes: [],
  limits: [],
  domains: [{ id: 'sales', title: 'Sales', verdict: changes.verdict ?? 'not-ready', coverage, blockers: [] }],
  units: [unit()],
  ...changes,
});
