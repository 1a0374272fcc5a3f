import { z } from 'zod';

export const SIDES = ['reference', 'candidate'] as const;
export type Side = (typeof SIDES)[number];
export type Both<T> = Record<Side, T>;
export const both = <T extends z.ZodType>(schema: T): z.ZodObject<{ reference: T; candidate: T }> =>
  z.object({ reference: schema, candidate: schema });

/** The checklist, in the order of the report's columns. */
export const CHECKLIST = [
  'inventory',
  'completeness',
  'content',
  'layout',
  'console',
  'network',
  'gates',
  'behaviour',
  'validation',
  'states',
  'permissions',
  'security',
  'consistency',
  'accessibility',
  'visual',
] as const;
export const checkNameSchema = z.enum(CHECKLIST);
export type CheckName = z.infer<typeof checkNameSchema>;

export const severitySchema = z.enum(['error', 'warning', 'info']);
export type Severity = z.infer<typeof severitySchema>;

/** Sorts the gravest first. */
export const bySeverity = (a: { severity: Severity }, b: { severity: Severity }): number =>
  severitySchema.options.indexOf(a.severity) - severitySchema.options.indexOf(b.severity);

/** CSS pixels from the top left corner of the screenshot. */
export const boxSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
export type Box = z.infer<typeof boxSchema>;

/** What one app showed or declared. */
export const findingSideSchema = z.object({
  /** Relative to that app's root, with forward slashes. */
  file: z.string().optional(),
  line: z.number().int().optional(),
  value: z.string().optional(),
  /** Relative to the output folder. */
  screenshot: z.string().optional(),
  box: boxSchema.optional(),
  /** The moment before the last step, and the control that the step operated. */
  before: z.object({ screenshot: z.string(), box: boxSchema.optional() }).optional(),
});
export type FindingSide = z.infer<typeof findingSideSchema>;

export const findingSchema = z.object({
  /** `unit/check/subject`, made from what is tested. */
  id: z.string(),
  unit: z.string(),
  route: z.string(),
  check: checkNameSchema,
  kind: z.string(),
  severity: severitySchema,
  message: z.string(),
  /** Each thing that the message sums up, where it may end in "and 6 more". */
  details: z.array(z.string()).optional(),
  /** The reference has the same fault. */
  shared: z.boolean(),
  reference: findingSideSchema,
  candidate: findingSideSchema,
  /** What was done, from a fresh load, to see it. */
  steps: z.string().optional(),
  /** Files relative to the output folder. */
  evidence: z.array(z.string()),
  /** Findings with the same cause are reported as one: `route:/users/:id`, `request:GET /api/users`. */
  cause: z.string().optional(),
  /** The other checks that the same cause failed or blocked. */
  also: z.array(z.string()).optional(),
});
export type Finding = z.infer<typeof findingSchema>;
