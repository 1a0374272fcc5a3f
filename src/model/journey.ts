import { z } from 'zod';
import { conditionSchema } from './condition';

const name = z.string().trim().min(1);

export const MOST_STEPS = 50;

const VERBS = ['press', 'type', 'choose', 'check', 'uncheck', 'key', 'go', 'open', 'scroll'] as const;

/** One thing that a person does. Controls go by the names that the reference shows. */
export const journeyStepSchema = z
  .strictObject({
    press: name.optional().describe('The name of a button, link, tab or menu item.'),
    type: z.string().optional().describe('The text to put into the field named by "into".'),
    into: name.optional(),
    choose: name.optional().describe('The option to choose in the list named by "in".'),
    in: name.optional(),
    check: name.optional(),
    uncheck: name.optional(),
    key: name.optional().describe('A key, as Playwright spells it: Enter, Escape, Control+A.'),
    go: z.enum(['back', 'reload']).optional(),
    open: z.string().regex(/^\//, 'must start with "/"').optional().describe('A path of the app to load.'),
    scroll: z.enum(['down', 'up']).optional(),
    row: name.optional().describe('A text of the row whose control is meant.'),
  })
  .refine((step) => VERBS.filter((verb) => step[verb] !== undefined).length === 1, `needs exactly one of ${VERBS.join(', ')}`)
  .refine((step) => (step.type === undefined) === (step.into === undefined), '"type" and "into" go together')
  .refine((step) => (step.choose === undefined) === (step.in === undefined), '"choose" and "in" go together');
export type JourneyStep = z.infer<typeof journeyStepSchema>;

export const journeySchema = z
  .strictObject({
    title: name.optional(),
    only: z
      .literal('candidate')
      .optional()
      .describe('For what the reference does not have. It is then judged by "expect" alone.'),
    steps: z.array(journeyStepSchema).min(1).max(MOST_STEPS),
    expect: z.array(conditionSchema).min(1).optional().describe('What must hold after the last step.'),
  })
  .refine(({ only, expect }) => !only || expect, '"only" needs "expect"');
export type Journey = z.infer<typeof journeySchema>;
