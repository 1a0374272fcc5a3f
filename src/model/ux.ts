import { z } from 'zod';
import { boxSchema } from './finding';
import { personaSchema, tokensSchema } from './model';

const score = z.number().int().min(1).max(5);
export const scoresSchema = z.object({ callToAction: score, copy: score, flow: score });

const passSchema = z.object({
  /** The index of its view. */
  view: z.number().int(),
  scores: scoresSchema,
  summary: z.string(),
  friction: z.array(z.object({ element: z.string(), box: boxSchema, problem: z.string(), recommendation: z.string() })),
  /** Points that were left out, since they named no element of that view. */
  dropped: z.number().int(),
});
export type UxPass = z.infer<typeof passSchema>;

export const uxReportSchema = z.object({
  schemaVersion: z.literal(1),
  /** Always true: nothing here was measured. */
  opinion: z.literal(true),
  url: z.string(),
  title: z.string(),
  at: z.string(),
  model: z.string(),
  /** What the personas were shown: the first screen, then what is below the fold. */
  views: z.array(z.object({ title: z.string(), image: z.string(), box: boxSchema })),
  personas: z.array(
    personaSchema.extend({ passes: z.array(passSchema), /** Why a pass is missing. */ reason: z.string().optional() }),
  ),
  tokens: tokensSchema,
});
export type UxReport = z.infer<typeof uxReportSchema>;
