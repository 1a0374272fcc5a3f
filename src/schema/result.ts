import { z } from 'zod';
import { both, findingSchema } from './finding';
import { verdictSchema, versionSchema } from './report';

/** A file that a run wrote, relative to the output folder. */
export const evidenceFileSchema = z.object({ path: z.string(), sha256: z.string() });
export type EvidenceFile = z.infer<typeof evidenceFileSchema>;

export const stampSchema = z.object({
  run: z.string(),
  at: z.string(),
  versions: both(versionSchema),
  /** A hash of all that the result depends on. The result is stale once it differs. */
  fingerprint: z.string(),
});
export type Stamp = z.infer<typeof stampSchema>;

/** A check's `verdict.json`. */
export const resultSchema = z.object({
  schemaVersion: z.literal(1),
  id: z.string(),
  verdict: verdictSchema,
  /** Why it is `unobserved` or `blocked`. */
  reason: z.string().optional(),
  /** Its own findings, or the one of another check that failed or blocked it. */
  findings: z.array(findingSchema),
  evidence: both(z.array(evidenceFileSchema)),
  stamp: stampSchema,
});
export type Result = z.infer<typeof resultSchema>;
