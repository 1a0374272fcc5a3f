import { z } from 'zod';

export const decisionSchema = z.strictObject({
  id: z.string().trim().min(1).describe('The id or pattern that was accepted.'),
  reason: z.string().trim().min(1, 'must say why'),
  by: z.string().optional(),
  at: z.string().optional(),
  covers: z
    .record(z.string(), z.string())
    .default({})
    .describe('Written by `parity accept`: each finding or gap that it accepts, with hashes of what that said.'),
});
export type Decision = z.infer<typeof decisionSchema>;

/** `parity/decisions.yaml`. */
export const decisionsSchema = z.strictObject({ schemaVersion: z.literal(1), decisions: z.array(decisionSchema).default([]) });
