import { z } from 'zod';
import { renameSchema } from './decisions';
import { both, checkNameSchema } from './finding';
import { tokensSchema } from './model';
import { profileSchema } from './profile';
import { gatePairSchema, sourceFindingSchema } from './source-report';

export const verdictSchema = z.enum(['pass', 'fail', 'unobserved', 'blocked']);
export type Verdict = z.infer<typeof verdictSchema>;

/** `parity compare` has no source to count against, so it says `no-errors` or `inconclusive` and never `ready`. */
export const readinessSchema = z.enum(['ready', 'ready-with-exceptions', 'not-ready', 'no-errors', 'inconclusive']);
export type Readiness = z.infer<typeof readinessSchema>;

const coverageSchema = z.object({ verified: z.number().int(), total: z.number().int() });
export type Coverage = z.infer<typeof coverageSchema>;

/** The version of one app that a result ran against. */
export const versionSchema = z.object({
  url: z.string(),
  commit: z.string().optional(),
  /** A hash of the source folder. */
  source: z.string().optional(),
  /** The server is proven to run that source. */
  bound: z.boolean(),
  /** What proves that, or why nothing does. */
  binding: z.string().optional(),
  /** Its server is known to run another build than its source gives, or may well. */
  otherBuild: z.boolean().optional(),
});
export type Version = z.infer<typeof versionSchema>;

/**
 * What kind of thing kept a check from a verdict: the machine or a server, the reference's data, a plan that is behind,
 * a control with several likely counterparts, a form that no values were found for, a write that was held, something that only
 * the source declares, a ceiling, a check that was deleted from the plan, or source that was not read.
 */
export const doubtSchema = z.enum([
  'environment',
  'data',
  'plan',
  'match',
  'form',
  'held',
  'unreached',
  'ceiling',
  'deleted',
  'unread',
]);
export type Doubt = z.infer<typeof doubtSchema>;

export const reportCheckSchema = z.object({
  id: z.string(),
  check: checkNameSchema,
  title: z.string(),
  verdict: verdictSchema,
  /** The result is from another version of the source, plan or config. A stale pass is not verified. */
  stale: z.boolean(),
  staleBecause: z.string().optional(),
  /** The id of the decision that accepts it. It is still not verified. */
  acceptedBy: z.string().optional(),
  /** It has not run, or its result is lost or void, so there is nothing to accept. */
  pending: z.boolean().optional(),
  doubt: doubtSchema.optional(),
  /** Why it is `unobserved` or `blocked`. */
  reason: z.string().optional(),
  /** ISO time of the result. Absent when the check has not run. */
  at: z.string().optional(),
  /** Ids of the findings and notes that concern it. */
  findings: z.array(z.string()),
  /** Its `verdict.json`, relative to the output folder, which lists its evidence. */
  result: z.string().optional(),
});
export type ReportCheck = z.infer<typeof reportCheckSchema>;

export const reportUnitSchema = z.object({
  id: z.string(),
  title: z.string(),
  domain: z.string(),
  /** Titles of the containers between the domain and the unit, outermost first. */
  containers: z.array(z.string()),
  route: z.string(),
  /** What is opened in the reference: the route with a record filled in. */
  path: z.string().optional(),
  /** Set when the candidate serves this screen at another route. */
  candidateRoute: z.string().optional(),
  pairedBy: z.string().optional(),
  /** The tabs that lead to it from that route. */
  tabs: z.array(z.string()).optional(),
  /** The ids of the units that the plan merges into it. Their checks are among its own. */
  merged: z.array(z.string()).optional(),
  /** The file of its page's component, relative to each app's root. */
  pages: both(z.string().optional()).optional(),
  /** Set when its route is in the source and could not be opened, or was opened and is not in the source. */
  foundOnly: z.enum(['in-source', 'live']).optional(),
  /** The controls that it shows and the source was not seen to declare. */
  liveOnly: z.array(z.string()),
  coverage: coverageSchema,
  /** The time that the browser spent on its results. A recording that was reused cost none. */
  milliseconds: z.number(),
  tokens: tokensSchema,
  /** The versions of its newest result, and the desktop screenshots of the screen as it loads. */
  versions: both(versionSchema).optional(),
  screenshots: both(z.string().optional()).optional(),
  checks: z.array(reportCheckSchema),
});
export type ReportUnit = z.infer<typeof reportUnitSchema>;

export const reportDomainSchema = z.object({
  id: z.string(),
  title: z.string(),
  verdict: readinessSchema,
  coverage: coverageSchema,
  /** What stands between this domain and `ready`, a sentence each. */
  blockers: z.array(z.string()),
});
export type ReportDomain = z.infer<typeof reportDomainSchema>;

export const reportFindingSchema = sourceFindingSchema.extend({
  /** The id of the check that `parity run` takes to see it again. Absent when only source shows it. */
  rerun: z.string().optional(),
  /** The decision that accepts it. */
  accepted: z.object({ id: z.string(), reason: z.string() }).optional(),
});
export type ReportFinding = z.infer<typeof reportFindingSchema>;

/** One thing that a decision accepted, then and now. */
export const lapseSchema = z.object({
  id: z.string(),
  /** Absent when the decision did not keep the words. `added` then holds every detail. */
  accepted: z.string().optional(),
  now: z.string(),
  /** The details that only the accepted finding had, and those that only the present one has. */
  gone: z.array(z.string()),
  added: z.array(z.string()),
});
export type Lapse = z.infer<typeof lapseSchema>;

export const reportDecisionSchema = z.object({
  id: z.string(),
  reason: z.string(),
  by: z.string().optional(),
  at: z.string().optional(),
  /** `lapsed`: something that it accepted has changed. `unused`: all of it is gone. `waiting`: its units have checks to run. */
  status: z.enum(['in-force', 'lapsed', 'unused', 'waiting']),
  /** The ids that it covers, by where each stands. */
  accepts: z.array(z.string()),
  lapsed: z.array(z.string()),
  unused: z.array(z.string()),
  /** For each id under `lapsed`, what was accepted beside what is there now. */
  lapses: z.array(lapseSchema).optional(),
});
export type ReportDecision = z.infer<typeof reportDecisionSchema>;

export const progressSchema = z.object({
  run: z.string(),
  at: z.string(),
  domains: z.record(z.string(), coverageSchema.extend({ errors: z.number().int() })),
});

export const pastErrorSchema = z.object({ id: z.string(), unit: z.string(), message: z.string() });

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  mode: z.enum(['run', 'compare']),
  composedAt: z.string(),
  /** The run of its newest result. */
  run: z.string().optional(),
  apps: both(z.object({ url: z.string() })),
  verdict: readinessSchema,
  /** The ids of the domains that the verdict speaks of, apart from the shell, and of those that it does not. */
  scope: z
    .object({
      covered: z.array(z.string()),
      /** In the plan, and not in this report. */
      leftOut: z.array(z.string()),
      /** Seen in the reference or its source, and not in the plan. */
      unplanned: z.array(z.string()),
    })
    .optional(),
  blockers: z.array(z.string()),
  coverage: coverageSchema,
  tokens: tokensSchema,
  /** Errors, then warnings: one for each cause. */
  findings: z.array(reportFindingSchema),
  /** Differences of severity `info`: other wording, role or route, and what the candidate adds. */
  notes: z.array(reportFindingSchema),
  /** What the verdict does not cover, a sentence each. */
  limits: z.array(z.string()),
  decisions: z.array(reportDecisionSchema),
  /** The open errors and gaps that a person has marked to be fixed, and the renames that were recorded. */
  toFix: z.array(z.object({ id: z.string(), reason: z.string() })).optional(),
  renames: z.array(renameSchema).optional(),
  /** Where each domain stood after each of the latest runs, the oldest first. */
  progress: z.array(progressSchema).optional(),
  /** The errors' ids, beside those of the run before. Absent until there has been one. */
  changes: z
    .object({ since: z.string(), new: z.array(z.string()), still: z.array(z.string()), fixed: z.array(pastErrorSchema) })
    .optional(),
  gates: z.array(gatePairSchema),
  /** What each login can exercise. */
  profile: profileSchema.optional(),
  domains: z.array(reportDomainSchema),
  units: z.array(reportUnitSchema),
});
export type Report = z.infer<typeof reportSchema>;
