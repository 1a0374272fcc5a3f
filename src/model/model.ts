import { z } from 'zod';
import { checkNameSchema } from './finding';
import { MOST_STEPS } from './journey';

const amount = z.number().int().positive();

export const personaSchema = z.strictObject({ name: z.string().trim().min(1), about: z.string().trim().min(1) });
export type Persona = z.infer<typeof personaSchema>;

const PERSONAS: Persona[] = [
  { name: 'First-time visitor', about: 'Has never seen this product, and knows none of its terms.' },
  { name: 'Hurried regular', about: 'Comes every day for one task, and skims.' },
  { name: 'Cautious newcomer', about: 'Is unsure with software, reads every word, and fears a step that cannot be undone.' },
];

export const modelSchema = z.strictObject({
  /** `true` has `run` and `map` ask a model, and `false` forbids it to every command. Left out, a command or a flag must ask. */
  enabled: z.boolean().optional(),
  /** The cheaper one, which proposes cases and field values. */
  planner: z.string().min(1).default('claude-haiku-5-5'),
  /** The stronger one, which operates the app and gives opinions. */
  judge: z.string().min(1).default('claude-sonnet-5-6'),
  /** In input tokens, with those of the cache. */
  budget: z.strictObject({ unit: amount.default(1_000_000), run: amount.default(5_000_000) }).prefault({}),
  /** Calls for one goal. */
  steps: amount.max(MOST_STEPS).default(30),
  /** Milliseconds for one call. */
  timeout: amount.default(120_000),
  personas: z.array(personaSchema).min(1).max(10).default(PERSONAS),
});
export type ModelConfig = z.infer<typeof modelSchema>;

export const tokensSchema = z.object({ input: z.number().int(), output: z.number().int() });
export type Tokens = z.infer<typeof tokensSchema>;

/** What a run has spent, by unit. */
export const spendingSchema = z.object({ schemaVersion: z.literal(1), units: z.record(z.string(), tokensSchema) });

/** What a model has been asked about one unit, so that it is not asked again while the unit's source stands. */
export const answersSchema = z.object({
  schemaVersion: z.literal(1),
  basis: z.string(),
  /** By the id of the check or finding. */
  answers: z.record(z.string(), z.object({ check: checkNameSchema, opinion: z.string().optional() })),
});
export type Answers = z.infer<typeof answersSchema>['answers'];
