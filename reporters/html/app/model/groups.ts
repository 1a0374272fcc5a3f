// The lists that the views show, which their tabs count.
import type { ReportCheck, ReportFinding } from '../../../../src/model/report';
import { groupBy } from '../../../../src/text/collections';
import { standingOf } from '../../../status';
import { isOpenError, isOpinion } from '.';
import { Address } from './address';
import { isOpenGap, type Model } from './index';
import type { Selection } from './selection';

export const FINDING_GROUPS = {
  errors: { title: 'Errors', about: 'Each blocks the release until it is fixed or accepted.' },
  warnings: { title: 'Warnings', about: 'Differences that lose nothing, and block nothing.' },
  shared: { title: 'Shared faults', about: 'The old app has these too, so the rewrite did not cause them.' },
  advisories: { title: 'Advisories', about: 'What pixels or a model suggest. No check has confirmed them.' },
  accepted: { title: 'Accepted', about: 'A person has decided to ship with these.' },
  notes: { title: 'Notes', about: 'Other wording, role or route, and what the new app adds.' },
};
type FindingGroup = keyof typeof FINDING_GROUPS;

export function groupOf(finding: ReportFinding): FindingGroup {
  if (isOpenError(finding)) return 'errors';
  if (finding.accepted) return 'accepted';
  if (finding.shared) return 'shared';
  return finding.check === 'visual' || isOpinion(finding) ? 'advisories' : finding.severity === 'warning' ? 'warnings' : 'notes';
}

/** What the old app has and the new one lacks. */
export const lossesOf = ({ findings }: Selection): ReportFinding[] =>
  findings.filter(({ kind, severity }) => severity !== 'info' && /-(missing|lost)$/.test(kind));

/** The checks with no fresh verdict and no finding to explain that. */
export const gapsOf = ({ checks }: Pick<Selection, 'checks'>): ReportCheck[] =>
  checks.filter(
    ({ verdict, stale, findings }) => stale || verdict === 'unobserved' || (verdict === 'blocked' && findings.length === 0),
  );

/** The gaps that a person could accept as they stand. */
export const undecidedGapsOf = (selection: Selection): ReportCheck[] => selection.checks.filter(isOpenGap);

/** What the Findings view lists, in its order. */
export function listedFindings({ changeOf }: Model, { findings }: Selection, { show }: Address): ReportFinding[] {
  const shown = findings.filter((finding) => !show || [groupOf(finding), changeOf.get(finding.id)].some((own) => own === show));
  return Object.keys(FINDING_GROUPS).flatMap((name) => shown.filter((finding) => groupOf(finding) === name));
}

export const reasonOf = ({ reason, stale, staleBecause }: ReportCheck): string | undefined =>
  stale ? `Since it ran, ${staleBecause ?? 'something changed'}.` : reason;

/** The commonest reason first. */
export const byReason = (checks: ReportCheck[]): [ReportCheck, ...ReportCheck[]][] =>
  [...groupBy(checks, (check) => `${standingOf(check)} ${reasonOf(check)}`).values()].sort((a, b) => b.length - a.length);
