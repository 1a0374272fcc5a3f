import { z } from 'zod';
import { findingSchema, findingSideSchema } from './finding';
import { witnessSchema } from './gate';
import { inventorySchema, placeSchema } from './inventory';

export const backendSchema = z.object({
  /** Permissions and roles that someone can hold. */
  issued: z.array(z.string()),
  /** Permissions and roles that a handler or a URL rule asks for. */
  enforced: z.array(z.string()),
  /** Where each was seen. */
  sightings: z.array(placeSchema.extend({ name: z.string(), as: z.enum(['issued', 'enforced']) })),
  /** The paths under which one handler is served, where there are several. */
  aliases: z.array(z.array(z.string())).default([]),
  /** Files that could not be read. While there are any, a permission that seems never to be issued is only a suspicion. */
  unresolved: z.array(placeSchema.extend({ reason: z.string() })),
});
export type Backend = z.infer<typeof backendSchema>;

export const routePairSchema = z.object({ reference: z.string(), candidate: z.string().nullable(), evidence: z.string() });
export type RoutePair = z.infer<typeof routePairSchema>;

/** A route or control that one app gates, with what each asks for. `route` is absent in the shell. */
export const gatePairSchema = z.object({
  route: z.string().optional(),
  subject: z.string(),
  reference: findingSideSchema,
  candidate: findingSideSchema,
  relation: z.enum(['same', 'broader', 'narrower', 'changed', 'dropped', 'invented', 'undecided']),
});
export type GatePair = z.infer<typeof gatePairSchema>;

export const sourceFindingSchema = findingSchema.extend({
  /** What went with a dropped feature, at its place in the reference. */
  includes: z
    .array(placeSchema.extend({ kind: z.enum(['route', 'control', 'endpoint', 'validation']), value: z.string() }))
    .optional(),
  witnesses: z.array(witnessSchema).optional(),
  /** Whether a run saw the two apps differ for a witness. Absent when none was tried. */
  confirmed: z.boolean().optional(),
});
export type SourceFinding = z.infer<typeof sourceFindingSchema>;

export const sourceReportSchema = z.object({
  schemaVersion: z.literal(1),
  findings: z.array(sourceFindingSchema),
  reference: inventorySchema,
  candidate: inventorySchema,
  backend: backendSchema,
  /** One entry for every page of the reference. */
  routePairs: z.array(routePairSchema),
  gatePairs: z.array(gatePairSchema),
  /** Files that were not read, and that differ (`both`) or have no twin in the other app. `.` is an app that shows no route. */
  uncompared: z.array(z.object({ file: z.string(), in: z.enum(['both', 'reference', 'candidate']) })).default([]),
});
export type SourceReport = z.infer<typeof sourceReportSchema>;
