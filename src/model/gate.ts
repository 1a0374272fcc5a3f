import { z } from 'zod';

/** An atom is `permission:NAME`, `role:NAME`, `module:NAME`, `signed-in`, `own-record` or `condition:KEY`. */
export type Formula = boolean | string | { not: Formula } | { and: Formula[] } | { or: Formula[] };

export const formulaSchema: z.ZodType<Formula> = z.lazy(() =>
  z.union([
    z.boolean(),
    z.string(),
    z.object({ not: formulaSchema }),
    z.object({ and: z.array(formulaSchema) }),
    z.object({ or: z.array(formulaSchema) }),
  ]),
);

/** Someone for whom two gates disagree: they hold these atoms and no others. */
export const witnessSchema = z.object({ holds: z.array(z.string()), admittedBy: z.enum(['reference', 'candidate']) });
export type Witness = z.infer<typeof witnessSchema>;
