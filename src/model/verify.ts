import { z } from 'zod';
import { both } from './finding';

const causeSchema = z.enum(['code', 'data', 'fixture', 'environment']);

/** `blocker`: it still reproduces, and the repair rounds are used up. `inconclusive`: it could not be seen either way. */
const verifyStatusSchema = z.enum(['reproduces', 'fixed', 'blocker', 'inconclusive']);

const handleSchema = z.object({
  /** The check that shows it. Absent when only source does. */
  check: z.string().optional(),
  paths: both(z.string()),
  login: z.string(),
  locale: z.string(),
  steps: z.string().optional(),
  /** Hashes of the unit's plan and of the config, which hold the viewports, permissions and mocks. */
  plan: z.string(),
  config: z.string(),
});

/** `.parity/verify/<id>/bundle.json`. */
export const bundleSchema = z.object({
  schemaVersion: z.literal(1),
  id: z.string(),
  unit: z.string(),
  handle: handleSchema,
  /** `source` is a hash of the candidate's. */
  rounds: z.array(z.object({ at: z.string(), source: z.string(), status: verifyStatusSchema, says: z.string() })),
});
export type Bundle = z.infer<typeof bundleSchema>;

export const verificationSchema = z.object({
  schemaVersion: z.literal(1),
  id: z.string(),
  status: verifyStatusSchema,
  says: z.string(),
  cause: z.object({ kind: causeSchema, because: z.string() }).optional(),
  handle: handleSchema.omit({ plan: true, config: true }),
  /** The repairs that have failed, and how many may. */
  repairs: z.object({ failed: z.number().int(), limit: z.number().int() }),
  /** The likely lines, the candidate's first. Files are relative to the config. */
  source: z.array(
    z.object({ app: z.enum(['reference', 'candidate']), file: z.string(), line: z.number().int(), code: z.string() }),
  ),
  /** The folder with the handle, and each round's evidence. */
  bundle: z.string(),
});
export type Verification = z.infer<typeof verificationSchema>;
