// `parity/survey.json`: what `parity plan` counted. It is the denominator, and the base from which a person's edits are told.
import { z } from 'zod';
import { both, checkNameSchema } from './finding';
import { sourceValidationSchema } from './inventory';
import { plannedAccessSchema } from './permissions';

const addressSchema = z.object({
  route: z.string(),
  /** What to open: the route with a record filled in, then any tabs. Absent when no record was found. */
  path: z.string().optional(),
  /** Where source declares the route, as `file:line`. */
  source: z.string().optional(),
});
export type ScreenAddress = z.infer<typeof addressSchema>;

const declaredSchema = z.object({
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
export const checksSchema = z.partialRecord(checkNameSchema, z.record(z.string(), z.string()).optional());
export type Checks = z.infer<typeof checksSchema>;

const ruleSchema = sourceValidationSchema.pick({ field: true, rule: true, value: true });
export type DeclaredRule = z.infer<typeof ruleSchema>;

/** A screen, a tab of one, or a panel of either. Its id, title, domain and addresses are what the survey proposes. */
export const countedScreenSchema = z.object({
  id: z.string(),
  title: z.string(),
  domain: z.string(),
  reference: addressSchema,
  candidate: addressSchema,
  panel: both(z.string()).optional(),
  /** The evidence that these two screens are counterparts, when their routes differ. */
  pairedBy: z.string().optional(),
  /** Why it could not be surveyed. Its checks still count. */
  gap: z.string().optional(),
  /** Set when the route is in the source and could not be opened, or was opened and is not in the source. */
  foundOnly: z.enum(['in-source', 'live']).optional(),
  /** The checks that a run carries out. */
  checks: checksSchema,
  /** Part of the denominator: what source declares and no action reached. */
  sourceOnly: checksSchema,
  /** Part of the denominator: what the config's ceiling cut. */
  beyondCeiling: checksSchema,
  /** The titles of the controls that the screen shows and the source was not seen to declare. */
  liveOnly: z.array(z.string()),
  /** Controls that are never operated, each with the reason. */
  untouched: z.record(z.string(), z.string()),
  /** The keys of the controls that the loaded screen leaves enabled, though pressing them does nothing. */
  idle: z.array(z.string()).optional(),
  /** The keys of the elements that only a listener made look like controls, and whose press does nothing. */
  inert: z.array(z.string()).optional(),
  /** Controls whose names do not pair them, and that do the same: the reference's key to the candidate's. */
  sameEffect: z.record(z.string(), z.string()).optional(),
  /** The request that each writing action sends in the reference. */
  writes: z.record(z.string(), z.string()),
  /** The paths of the records that show other controls, by the step that opens each. */
  otherRecords: z.record(z.string(), z.string()).optional(),
  /** Those of `sourceOnly` that a journey of the plan reaches, by a hash of its steps. */
  reachedByJourneys: z.record(z.string(), checksSchema).optional(),
  /** The rules that the reference's source has for this screen's fields. */
  rules: z.array(ruleSchema),
  /** The sets of rights that its `gates`, `permissions` and `security` checks use. */
  access: plannedAccessSchema,
  /** The controls that the reference's source declares for this screen. */
  declared: z.array(declaredSchema),
});
export type CountedScreen = z.infer<typeof countedScreenSchema>;

export const surveySchema = z.object({
  schemaVersion: z.literal(1),
  /** Routes that are no unit, each with the reason. */
  leftOut: z.record(z.string(), z.string()),
  /** Domains that the survey met, and was not asked to plan. */
  unplanned: z.array(z.string()).optional(),
  screens: z.array(countedScreenSchema),
});
export type Count = Omit<z.infer<typeof surveySchema>, 'schemaVersion'>;
