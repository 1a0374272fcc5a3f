// `parity/plan/<domain>.yaml`: the tree of units, as people edit it. The descriptions are what an editor shows.
import { z } from 'zod';
import type { Both } from './finding';
import { journeySchema, type Journey } from './journey';
import { checksSchema, type Checks, type CountedScreen } from './survey';

const idSchema = z
  .string()
  .max(120)
  .regex(/^[^\s!-,./:-@[-`{-~-]+(-[^\s!-,./:-@[-`{-~-]+)*$/, 'must be words joined by hyphens')
  .refine((id) => id === id.toLowerCase(), 'must be in lower case');
const pathSchema = z.string().trim().regex(/^\//, 'must start with "/"');
const words = z.string().trim().min(1);

const addressSchema = z.strictObject({
  route: pathSchema.describe('The screen, with parameters spelled :name.'),
  path: pathSchema.optional().describe('What to open: the route with a record filled in.'),
  tabs: z.array(words).optional().describe('The tabs to press after it loads.'),
});
export type PlanAddress = z.infer<typeof addressSchema>;

export const planEntrySchema = z.strictObject({
  id: idSchema.describe('Starts the id of each of its checks, and names its Playwright project.'),
  title: words,
  reference: addressSchema,
  candidate: addressSchema.optional().describe('Its counterpart. Correct the route to pair it with another screen.'),
  pairedBy: z.string().optional().describe('Why the survey took these for counterparts.'),
  gap: z.string().optional().describe('Why it could not be surveyed.'),
  gone: z.string().optional().describe('The survey no longer finds it. It is kept for your edits, and does not run.'),
  mergeInto: idSchema.optional().describe('The id of the unit with which it runs and is reported.'),
  panel: z
    .union([words, z.strictObject({ reference: words, candidate: words })], 'must be a CSS selector, or one for each app')
    .optional()
    .describe('A CSS selector of the region that is this unit.'),
  controls: z.record(z.string(), words).optional().describe("A control's name in the reference, and its name in the candidate."),
  values: z.record(z.string(), z.string()).optional().describe("A field's label or name, and a valid value for it."),
  journeys: z.record(idSchema, journeySchema).optional().describe('Steps to take in both apps. Each is one more check.'),
  checks: checksSchema.optional().describe('One that is deleted here still counts, as unobserved.'),
});
export type PlanEntry = z.infer<typeof planEntrySchema>;

export const containerSchema = z.strictObject({
  id: idSchema,
  title: words,
  units: z.array(planEntrySchema).default([]),
  get containers(): z.ZodOptional<z.ZodArray<typeof containerSchema>> {
    return z.array(containerSchema).optional();
  },
});
export type Container = z.infer<typeof containerSchema>;

/** A domain is the outermost container. */
export const domainPlanSchema = z.strictObject({ schemaVersion: z.literal(1), ...containerSchema.shape });
export type DomainPlan = z.infer<typeof domainPlanSchema>;

/** What a person has said about how to read and operate one unit. */
export interface Look {
  panel?: Both<string>;
  /** The panels of the screen's other units, which this one leaves to them. */
  besides: Both<string>[];
  controls: Record<string, string>;
  values: Record<string, string>;
  otherRecords?: Record<string, string>;
}

/** A plan's entry, laid over what the survey counted for it. */
export interface Unit extends CountedScreen, Look {
  containers: string[];
  mergeInto?: string;
  journeys: Record<string, Journey>;
  /** Every check of its screen, whichever unit runs it. Probes and judges go by these. */
  known: Checks;
  /** Part of the denominator: what the survey counted and the plan no longer lists. */
  removed: Checks;
  /** Part of the denominator when the survey has not seen this unit, so that nobody knows what it should have. */
  unsurveyed: Checks;
}
