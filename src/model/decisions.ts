import { z } from 'zod';

const saidSchema = z.strictObject({ message: z.string(), details: z.array(z.string()).optional() });
export type Said = z.infer<typeof saidSchema>;

export const decisionSchema = z.strictObject({
  id: z.string().trim().min(1).describe('The id or pattern that was accepted.'),
  reason: z.string().trim().min(1, 'must say why'),
  by: z.string().optional(),
  at: z.string().optional(),
  covers: z
    .record(z.string(), z.string())
    .default({})
    .describe('Written by `parity accept`: each finding or gap that it accepts, with hashes of what that said.'),
  said: z
    .record(z.string(), saidSchema)
    .optional()
    .describe('Written by `parity accept`: what each of them said, to be shown when the decision lapses.'),
});
export type Decision = z.infer<typeof decisionSchema>;

/** `parity/decisions.yaml`. */
export const decisionsSchema = z.strictObject({ schemaVersion: z.literal(1), decisions: z.array(decisionSchema).default([]) });
