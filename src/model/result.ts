import { z } from 'zod';
import { both, boxSchema, findingSchema } from './finding';
import { doubtSchema, verdictSchema, versionSchema } from './report';

/** A file that a run wrote, relative to the output folder. */
export const evidenceFileSchema = z.object({
  path: z.string(),
  sha256: z.string(),
  /** Its size and change time when it was read back. While they hold, it need not be hashed again. */
  state: z.string().optional(),
});
export type EvidenceFile = z.infer<typeof evidenceFileSchema>;

export const stampSchema = z.object({
  run: z.string(),
  at: z.string(),
  versions: both(versionSchema),
  /** A hash of `parts`. The result is stale once it differs. */
  fingerprint: z.string(),
  /** A hash of each thing that the result depends on. */
  parts: z.object({
    reference: z.string(),
    candidate: z.string(),
    backend: z.string(),
    plan: z.string(),
    config: z.string(),
    judges: z.string(),
  }),
});
export type Stamp = z.infer<typeof stampSchema>;

/** The check of a unit whose result also says where the controls are in its screenshots. */
export const WHOLE_SCREEN = 'inventory/screen';

export const placedControlSchema = z.object({
  /** The subject of its checks. Absent on a control that the candidate adds. */
  key: z.string().optional(),
  title: z.string(),
  box: boxSchema,
});
export type PlacedControl = z.infer<typeof placedControlSchema>;

/** A check's `verdict.json`. */
export const resultSchema = z.object({
  schemaVersion: z.literal(1),
  id: z.string(),
  verdict: verdictSchema,
  /** Why it is `unobserved` or `blocked`. */
  reason: z.string().optional(),
  doubt: doubtSchema.optional(),
  /**
   * `standing` follows from the plan and the config alone, so another run would say the same.
   * `void` says nothing of the apps: the source changed under it, or the check could not be carried out.
   */
  nature: z.enum(['standing', 'void']).optional(),
  /** Its own findings, or the one of another check that failed or blocked it. */
  findings: z.array(findingSchema),
  evidence: both(z.array(evidenceFileSchema)),
  controls: both(z.array(placedControlSchema)).optional(),
  /** The folder of each recording that it was judged from, first attempts included, with the milliseconds that this run spent on it. */
  recordings: z.record(z.string(), z.number()),
  stamp: stampSchema,
  /** The routes of the other screens that it rests on, each with a hash of its source. It is stale once one of them differs. */
  visited: both(z.record(z.string(), z.string())).optional(),
});
export type Result = z.infer<typeof resultSchema>;

/** Beside the files of one page load or trial. It is written last. */
export const manifestSchema = z.object({
  schemaVersion: z.literal(1),
  files: z.array(evidenceFileSchema),
  /** When it began and ended, in milliseconds since 1970. */
  from: z.number(),
  to: z.number(),
  /** The run that made it. */
  run: z.string(),
  /** It met a login wall, also with its session renewed. */
  wall: z.boolean().optional(),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** `parity-stamp.json`, which a build puts beside its `index.html`. */
export const buildStampSchema = z.object({ schemaVersion: z.literal(1), files: z.record(z.string(), z.string()) });
export type BuildStamp = z.infer<typeof buildStampSchema>;
