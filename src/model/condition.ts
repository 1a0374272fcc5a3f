import { z } from 'zod';

const words = z.string().trim().min(1);

/** What code can tell is wrong in one app, with nothing to compare it to. */
export const faultSchema = z.enum(['silent', 'console-error', 'request-failed', 'raw-text', 'layout']);
export type Fault = z.infer<typeof faultSchema>;

const KINDS = ['shows', 'hides', 'url', 'request', 'noRequest', 'control', 'field', 'stored', 'noFault'] as const;
const requestSchema = z.string().regex(/^[A-Z]+ \/\S*$/, 'must be a method and a path, such as GET /api/orders');

/** Something about an app that code can check once the steps are taken. */
export const conditionSchema = z
  .strictObject({
    shows: words.optional().describe('A text that the page shows.'),
    hides: words.optional().describe('A text that it does not show.'),
    url: words.optional().describe('The path that it is at. * is any text.'),
    request: requestSchema.optional().describe('A request that the steps sent. * is any text.'),
    with: words.optional().describe('A text in a parameter of that request.'),
    noRequest: requestSchema.optional(),
    control: words.optional().describe("A control's name."),
    is: z.enum(['shown', 'absent', 'enabled', 'disabled', 'checked', 'unchecked']).optional(),
    field: words.optional().describe("A field's name."),
    stored: words.optional().describe('A key of local or session storage.'),
    holds: z.string().optional().describe("The field's value, or a text in what is stored."),
    noFault: faultSchema.optional(),
  })
  .refine((given) => KINDS.filter((kind) => given[kind] !== undefined).length === 1, `needs exactly one of ${KINDS.join(', ')}`)
  .refine((given) => (given.control === undefined) === (given.is === undefined), '"control" and "is" go together')
  .refine(
    (given) => ((given.field ?? given.stored) === undefined) === (given.holds === undefined),
    '"holds" goes with "field" or "stored"',
  )
  .refine((given) => given.with === undefined || given.request !== undefined, '"with" goes with "request"');
export type Condition = z.infer<typeof conditionSchema>;
