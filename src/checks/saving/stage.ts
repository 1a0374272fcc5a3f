import { z } from 'zod';
import { trialSchema, viewSchema } from '../../model/trial';

// What is recorded of a write that went through to a disposable back end: the write, and each look and write that followed it.
/** `held` is a write to a host that is not disposable, and `unsent` none at all. */
const fateSchema = z.enum(['saved', 'refused', 'held', 'unsent']);
export type Fate = z.infer<typeof fateSchema>;

const stageSchema = z.object({ unit: z.string(), steps: z.array(z.string()), trial: trialSchema });

const writeSchema = stageSchema.extend({
  /** `save` is the check's own write. A `refusal` or a `creation` may come before it, and the rest of a record's life after it. */
  role: z.enum(['refusal', 'creation', 'save', 'edit', 'removal', 'repeat']),
  row: z.enum(['last', 'first', 'own']),
  fate: fateSchema,
  /** The texts of the server's refusal that the screen shows. */
  reasons: z.array(z.string()),
  /** How the screen that it led to read before any write. */
  seeded: viewSchema.optional(),
});
export type Write = z.infer<typeof writeSchema>;

const lookSchema = stageSchema.extend({
  seeded: viewSchema.optional(),
  /** The screen's texts as the app that wrote showed them, before any reload. */
  running: z.array(z.string()).optional(),
  /** The same look through the reference, after the candidate's write. */
  inReference: trialSchema.optional(),
});
export type Look = z.infer<typeof lookSchema>;

export const savingSchema = z.object({
  schemaVersion: z.literal(1),
  writes: z.array(writeSchema),
  /** The page that saved, loaded anew. After a login or a sign-out, the unit's screen in that page. */
  reload: lookSchema.optional(),
  /** The screens that the save changed, each in a new page. */
  looks: z.array(lookSchema),
  /** The save logged in or signed out. */
  changesLogin: z.boolean().optional(),
  /** The other app's data changed too, so both have one back end. */
  isShared: z.boolean().optional(),
});
export type Saving = z.infer<typeof savingSchema>;

export const saveIn = ({ writes }: Saving): Write | undefined => writes.find(({ role }) => role === 'save');
