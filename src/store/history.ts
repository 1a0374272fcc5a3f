import path from 'node:path';
import { z } from 'zod';
import { errorsBlocking } from '../model/blocking';
import { readSpare, writeAtomic } from '../system/files';
import { pastErrorSchema, type Report, progressSchema } from '../model/report';
import { isVerified } from './unit-status';

const errorsSchema = z.array(pastErrorSchema.extend({ checks: z.array(z.string()) }));
const momentSchema = z.object({ run: z.string(), at: z.string(), errors: errorsSchema });
const historySchema = z.object({
  schemaVersion: z.literal(1),
  current: momentSchema,
  previous: momentSchema.optional(),
  progress: z.array(progressSchema).default([]),
});
const RUNS_KEPT = 30;

/** A report that is composed again without a new run, as after a decision, corrects that run's entry. */
function progressWith(report: Report, run: string, earlier: NonNullable<Report['progress']>): NonNullable<Report['progress']> {
  const domains = Object.fromEntries(
    report.domains.map(({ id, coverage }) => [id, { ...coverage, errors: errorsBlocking(report, id).length }]),
  );
  const known = earlier.find((each) => each.run === run);
  const entry = { run, at: known?.at ?? report.composedAt, domains: { ...known?.domains, ...domains } };
  return [...earlier.filter((each) => each !== known), entry].slice(-RUNS_KEPT);
}
type PastError = z.infer<typeof errorsSchema>[number];

/** Adds what is new, fixed and still failing since the run before the report's latest, and notes the report for the next. */
export function withChanges(report: Report, outDir: string): Report {
  const { run, composedAt, findings, units } = report;
  if (run === undefined) return report;
  const file = path.join(outDir, 'history.json');
  const history = readSpare(historySchema, file);
  // A report on one domain may hold no result of the latest run. Run ids sort by their time.
  const isNewRun = history !== undefined && run.slice(0, -7) >= history.current.run.slice(0, -7) && run !== history.current.run;
  const previous = isNewRun ? history.current : history?.previous;

  const checks = new Map(units.flatMap((unit) => unit.checks).map((check) => [check.id, check]));
  const inScope = new Set(units.flatMap(({ id, merged = [] }) => [id, ...merged]));
  const errors = findings
    .filter(({ severity }) => severity === 'error')
    .map(({ id, unit, message, rerun = id, also = [] }): PastError => ({ id, unit, message, checks: [rerun, ...also] }));
  const failing = new Set(errors.flatMap((error) => [error.id, ...error.checks.slice(0, 1)]));
  const isPresent = (error: PastError): boolean => failing.has(error.id);
  // An error whose checks are stale or unobserved is not known to be fixed. One that source proved goes with its check.
  const isFixed = (error: PastError): boolean =>
    inScope.has(error.unit) &&
    error.checks.slice(0, 1).every((id) => {
      const check = checks.get(id);
      return check ? isVerified(check) || (check.verdict === 'fail' && !check.stale) : id.includes('/source:');
    });
  const undecided = history?.current.errors.filter((error) => !isPresent(error) && !isFixed(error)) ?? [];
  const current = { ...(history && !isNewRun ? history.current : { run, at: composedAt }), errors: [...errors, ...undecided] };
  const progress = progressWith(report, current.run, history?.progress ?? []);
  writeAtomic(file, JSON.stringify({ schemaVersion: 1, current, previous, progress }));
  if (!previous) return { ...report, progress };

  const before = new Set(previous.errors.map(({ id }) => id));
  const ids = errors.map(({ id }) => id);
  const fixed = previous.errors
    .filter((error) => !isPresent(error) && isFixed(error))
    .map((error) => pastErrorSchema.parse(error));
  return {
    ...report,
    progress,
    changes: { since: previous.at, new: ids.filter((id) => !before.has(id)), still: ids.filter((id) => before.has(id)), fixed },
  };
}
