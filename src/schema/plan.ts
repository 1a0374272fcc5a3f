import { z } from 'zod';
import { checkNameSchema } from './finding';
import { sourceValidationSchema } from './inventory';
import { plannedAccessSchema } from './permissions';

const idSchema = z.string().regex(/^[\p{L}\p{M}\p{N}]+(-[\p{L}\p{M}\p{N}]+)*$/u, 'must be words joined by hyphens');

const screenSchema = z.strictObject({
  route: z.string(),
  /** What to open: the route with a record filled in. Absent when no record was found. */
  path: z.string().optional(),
  /** Where source declares the route, as `file:line`. */
  source: z.string().optional(),
});
export type PlannedScreen = z.infer<typeof screenSchema>;

const declaredSchema = z.strictObject({
  kind: z.string(),
  label: z.string(),
  /** `file:line` in each app. */
  reference: z.string(),
  candidate: z.string().optional(),
  /** The subject that confirmed it in the running reference. Absent when no action brought it up. */
  subject: z.string().optional(),
});
export type DeclaredControl = z.infer<typeof declaredSchema>;

/** For each checklist item, its subjects with their titles. */
const checksSchema = z.partialRecord(checkNameSchema, z.record(z.string(), z.string()));

const ruleSchema = sourceValidationSchema.pick({ field: true, rule: true, value: true });
export type DeclaredRule = z.infer<typeof ruleSchema>;

export const unitSchema = z.strictObject({
  id: idSchema,
  title: z.string(),
  reference: screenSchema,
  candidate: screenSchema,
  /** The evidence that these two screens are counterparts, when their routes differ. */
  pairedBy: z.string().optional(),
  /** Why this unit could not be surveyed. Its checks still count. */
  gap: z.string().optional(),
  /** The checks that a run carries out. */
  checks: checksSchema,
  /** Part of the denominator: what source declares and no action reached. */
  sourceOnly: checksSchema.default({}),
  /** Part of the denominator: what the config's ceiling cut. */
  beyondCeiling: checksSchema.default({}),
  /** Controls that are never operated, each with the reason. */
  untouched: z.record(z.string(), z.string()).default({}),
  /** The request that each writing action sends in the reference. */
  writes: z.record(z.string(), z.string()).default({}),
  /** The rules that the reference's source has for this screen's fields. */
  rules: z.array(ruleSchema).default([]),
  /** The sets of rights that its `gates`, `permissions` and `security` checks use. */
  access: plannedAccessSchema.prefault({}),
  /** The controls that the reference's source declares for this screen. */
  declared: z.array(declaredSchema).default([]),
});
export type PlannedUnit = z.infer<typeof unitSchema>;

export const containerSchema = z.strictObject({
  id: idSchema,
  title: z.string(),
  units: z.array(unitSchema).default([]),
  get containers(): z.ZodOptional<z.ZodArray<typeof containerSchema>> {
    return z.array(containerSchema).optional();
  },
});
export type Container = z.infer<typeof containerSchema>;

/** One file of `parity/plan/`: a domain, which is the outermost container. */
export const domainPlanSchema = z.strictObject({
  schemaVersion: z.literal(1),
  ...containerSchema.shape,
  /** Routes that are no unit, each with the reason. */
  leftOut: z.record(z.string(), z.string()).default({}),
});
export type DomainPlan = z.infer<typeof domainPlanSchema>;

/** A unit with its place in the tree. */
export type Unit = PlannedUnit & { domain: string; containers: string[] };
