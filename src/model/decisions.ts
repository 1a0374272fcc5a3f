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

const reasonSchema = decisionSchema.shape.reason;

/** A note that an error or a gap is to be fixed. It accepts nothing. */
const toFixSchema = decisionSchema.pick({ id: true, reason: true, by: true, at: true });
export type ToFix = z.infer<typeof toFixSchema>;

/** `parity/decisions.yaml`. */
export const decisionsSchema = z.strictObject({
  schemaVersion: z.literal(1),
  decisions: z.array(decisionSchema).default([]),
  toFix: z.array(toFixSchema).default([]),
});

export const renameSchema = z
  .strictObject({
    of: z.enum(['control', 'route', 'endpoint']),
    from: z.string().trim().min(1),
    to: z.string().trim().min(1),
    reason: reasonSchema,
  })
  .refine(
    ({ of, from, to }) => of === 'control' || [from, to].every((path) => path.startsWith('/')),
    'must name two paths that start with "/"',
  );
export type Rename = z.infer<typeof renameSchema>;

/** `parity/renames.yaml`, which adds to the renames of the config. */
export const renamesSchema = z.strictObject({ schemaVersion: z.literal(1), renames: z.array(renameSchema).default([]) });

const ids = z.array(z.string()).min(1);

/** What a person chose in the report, as `parity decide` takes it. */
export const choicesSchema = z
  .array(
    z.discriminatedUnion('as', [
      z.strictObject({ as: z.enum(['intended', 'to-fix']), reason: reasonSchema, ids }),
      renameSchema.safeExtend({ as: z.literal('renamed'), ids }),
    ]),
  )
  .min(1);
export type Choice = z.infer<typeof choicesSchema>[number];
