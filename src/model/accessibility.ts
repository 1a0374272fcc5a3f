import { z } from 'zod';
import { boxSchema } from './finding';
import { landmarkSchema } from './observation';

/** One element that breaks one rule of axe-core. */
export const violationSchema = z.object({
  rule: z.string(),
  help: z.string(),
  /** Serious or critical. */
  grave: z.boolean(),
  text: z.string(),
  /** Equal for the elements that one mistake affects: their tag and classes, or their two colours. */
  make: z.string(),
  /** axe-core could not tell whether the rule is kept, as for a text on a picture. */
  undecided: z.boolean().optional(),
  landmark: landmarkSchema.optional(),
  /** Absent when it is about the document as a whole. */
  box: boxSchema.optional(),
});
export type Violation = z.infer<typeof violationSchema>;

/** What the keyboard can do with one subject. */
export const keyedSchema = z.object({
  reached: z.boolean(),
  /** It shows that it has the focus. Absent when the focus never rested on it. */
  showsFocus: z.boolean().optional(),
  /** What works on a control that is not one of the browser's own. Absent when it was not tried. */
  worksBy: z.enum(['keys', 'mouse', 'nothing']).optional(),
  make: z.string(),
});
export type Keyed = z.infer<typeof keyedSchema>;

/** The keyboard's way through a screen, a dialog or a menu. */
export const tourSchema = z.object({
  /** By subject key. */
  controls: z.record(z.string(), keyedSchema),
  /** It was given up before it came round. */
  cutShort: z.boolean(),
  /** What Tab came to behind an open dialog. */
  leaksTo: z.string().optional(),
});
export type Tour = z.infer<typeof tourSchema>;
