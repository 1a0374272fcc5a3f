import type { Severity } from '../src/model/finding';
import type { Readiness, Report, ReportCheck } from '../src/model/report';

/** How an outcome is shown. The symbol says what the colour says, for those who cannot see it. */
export interface Status {
  label: string;
  symbol: string;
  tone: 'good' | 'bad' | 'warn' | 'held' | 'info' | 'plain';
}

/** Worst first. */
export const CHECK_STATUS = {
  fail: { label: 'Failed', symbol: '✕', tone: 'bad' },
  blocked: { label: 'Blocked', symbol: '⊘', tone: 'held' },
  unobserved: { label: 'Unobserved', symbol: '?', tone: 'warn' },
  stale: { label: 'Stale', symbol: '↻', tone: 'plain' },
  accepted: { label: 'Accepted', symbol: '≈', tone: 'plain' },
  pass: { label: 'Passed', symbol: '✓', tone: 'good' },
} as const satisfies Record<string, Status>;

/** A check's verdict, unless that is out of date or a person has accepted it. */
export type Standing = keyof typeof CHECK_STATUS;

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

export function standingOf({ verdict, stale, acceptedBy }: ReportCheck): Standing {
  return stale ? 'stale' : acceptedBy === undefined ? verdict : 'accepted';
}

/** ISO times in one format sort as text. */
export function oldestResult(checks: Iterable<ReportCheck>): string | undefined {
  let oldest: string | undefined;
  for (const { at } of checks) if (at !== undefined && (oldest === undefined || at < oldest)) oldest = at;
  return oldest;
}
