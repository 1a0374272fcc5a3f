import { z } from 'zod';
import { conditionSchema, faultSchema } from './condition';
import { journeyStepSchema, MOST_STEPS } from './journey';
import { tokensSchema } from './model';
import { verdictSchema } from './report';

export const prioritySchema = z.enum(['high', 'medium', 'low']);

/** One without steps has been planned and not yet reached. */
export const goalSchema = z
  .strictObject({
    title: z.string().trim().min(1),
    priority: prioritySchema.optional(),
    steps: z.array(journeyStepSchema).max(MOST_STEPS).optional(),
    expect: z.array(conditionSchema).min(1).optional(),
  })
  .refine(({ steps, expect }) => !steps === !expect, '"steps" and "expect" go together');
export type Goal = z.infer<typeof goalSchema>;

/** `parity/goals/<page>.yaml`, and any file that `parity verify` is given. */
export const goalsSchema = z.strictObject({
  schemaVersion: z.literal(1),
  path: z.string().regex(/^\//, 'must start with "/"').describe('Where each goal starts.'),
  goals: z.array(goalSchema).default([]),
});

const stepRecordSchema = z.object({
  step: journeyStepSchema,
  /** Where it ended, and what it did, as code saw it. */
  path: z.string(),
  effect: z.array(z.string()),
  /** Why it could not be taken. */
  hitch: z.string().optional(),
  /** Relative to the report. */
  screenshot: z.string().optional(),
});
export type StepRecord = z.infer<typeof stepRecordSchema>;

const goalResultSchema = z.object({
  title: z.string(),
  priority: prioritySchema.optional(),
  verdict: z.enum([...verdictSchema.options, 'skipped']),
  reason: z.string().optional(),
  /** It was replayed from its record, with no model. */
  replayed: z.boolean(),
  steps: z.array(stepRecordSchema),
  conditions: z.array(z.object({ condition: conditionSchema, holds: z.boolean(), says: z.string() })),
  /** The faults that the referee saw for itself, in its words. */
  findings: z.array(z.object({ kind: faultSchema, message: z.string(), steps: z.array(journeyStepSchema) })),
  /** What the model said, and the referee could not confirm. */
  advisories: z.array(z.string()),
  /** The files that show the end state, with their hashes. Relative to the report. */
  evidence: z.array(z.object({ path: z.string(), sha256: z.string() })),
  /** The file with every call that the model made, and its reasoning. */
  transcript: z.string().optional(),
  tokens: tokensSchema,
});
export type GoalResult = z.infer<typeof goalResultSchema>;

export const goalReportSchema = z.object({
  schemaVersion: z.literal(1),
  url: z.string(),
  verdict: verdictSchema,
  tokens: tokensSchema,
  goals: z.array(goalResultSchema),
});
export type GoalReport = z.infer<typeof goalReportSchema>;
