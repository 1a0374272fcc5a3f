import { z } from 'zod';
import { both, checkNameSchema } from './finding';
import { sourceFindingSchema } from './source-report';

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
});
export type Version = z.infer<typeof versionSchema>;

export const reportCheckSchema = z.object({
  id: z.string(),
  check: checkNameSchema,
  title: z.string(),
  verdict: verdictSchema,
  /** The result is from another version of the source, plan or config. A stale pass is not verified. */
  stale: z.boolean(),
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
  /** Set when the candidate serves this screen at another route. */
  candidateRoute: z.string().optional(),
  coverage: coverageSchema,
  /** The versions and desktop screenshots of its newest result. */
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

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  mode: z.enum(['run', 'compare']),
  composedAt: z.string(),
  apps: both(z.object({ url: z.string() })),
  verdict: readinessSchema,
  blockers: z.array(z.string()),
  coverage: coverageSchema,
  tokens: z.object({ input: z.number().int(), output: z.number().int() }),
  /** Errors, then warnings: one for each cause. */
  findings: z.array(sourceFindingSchema),
  /** Differences of severity `info`: other wording, role or route, and what the candidate adds. */
  notes: z.array(sourceFindingSchema),
  /** What the verdict does not cover, a sentence each. */
  limits: z.array(z.string()),
  domains: z.array(reportDomainSchema),
  units: z.array(reportUnitSchema),
});
export type Report = z.infer<typeof reportSchema>;
