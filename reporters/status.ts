import type { Severity } from '../src/schema/finding';
import type { Readiness, Report, ReportCheck } from '../src/schema/report';

/** How an outcome is shown. The symbol says what the colour says, for those who cannot see it. */
export interface Status {
  label: string;
  symbol: string;
  tone: 'good' | 'bad' | 'warn' | 'held' | 'plain';
}

/** Worst first. */
export const CHECK_STATUS = {
  fail: { label: 'Failed', symbol: '✕', tone: 'bad' },
  blocked: { label: 'Blocked', symbol: '⊘', tone: 'held' },
  unobserved: { label: 'Unobserved', symbol: '?', tone: 'warn' },
  stale: { label: 'Stale', symbol: '↻', tone: 'plain' },
  pass: { label: 'Passed', symbol: '✓', tone: 'good' },
} as const satisfies Record<string, Status>;

export const SEVERITY_STATUS: Record<Severity, Status> = {
  error: { label: 'Error', symbol: '✕', tone: 'bad' },
  warning: { label: 'Warning', symbol: '!', tone: 'warn' },
  info: { label: 'Note', symbol: 'i', tone: 'plain' },
};

const NO_ERRORS: Status = { label: 'No errors found', symbol: '✓', tone: 'good' };

const RUN_STATUS: Record<Readiness, Status> = {
  ready: { label: 'Ready', symbol: '✓', tone: 'good' },
  'ready-with-exceptions': { label: 'Ready with exceptions', symbol: '!', tone: 'warn' },
  'not-ready': { label: 'Not ready', symbol: '✕', tone: 'bad' },
  'no-errors': NO_ERRORS,
  inconclusive: { label: 'Inconclusive', symbol: '?', tone: 'warn' },
};

/** A comparison has no source to count against, so it cannot speak of readiness either way. */
const COMPARE_STATUS: Record<Readiness, Status> = {
  ...RUN_STATUS,
  ready: NO_ERRORS,
  'ready-with-exceptions': { label: 'Accepted exceptions only', symbol: '!', tone: 'warn' },
  'not-ready': { label: 'Errors found', symbol: '✕', tone: 'bad' },
};

export const verdictStatus = (verdict: Readiness, mode: Report['mode']): Status =>
  (mode === 'compare' ? COMPARE_STATUS : RUN_STATUS)[verdict];

export const checkStatus = (check: ReportCheck): Status =>
  check.verdict === 'pass' && check.stale ? CHECK_STATUS.stale : CHECK_STATUS[check.verdict];

export const isVerified = (check: ReportCheck): boolean => checkStatus(check) === CHECK_STATUS.pass;

export interface StatusGroup {
  status: Status;
  checks: ReportCheck[];
}

/** The statuses that occur, worst first. */
export const byStatus = (checks: ReportCheck[]): StatusGroup[] =>
  Object.values(CHECK_STATUS)
    .map((status) => ({ status, checks: checks.filter((check) => checkStatus(check) === status) }))
    .filter((group) => group.checks.length > 0);

export const oldestResult = (checks: ReportCheck[]): string | undefined =>
  checks.flatMap((check) => check.at ?? []).sort((a, b) => Date.parse(a) - Date.parse(b))[0];
