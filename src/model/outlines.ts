import { z } from 'zod';
import { boxSchema } from './finding';

export const OUTLINES = 'outlines.json';
/** The window as it was before a recording's last step. */
export const BEFORE_STEP = 'before.png';

/** Where things stood when a recording's pictures were taken. */
export const outlinesSchema = z.object({
  schemaVersion: z.literal(1),
  /** By key, in the screenshot. */
  controls: z.record(z.string(), boxSchema),
  /** The control of the last step, in the picture from before it. */
  pressed: boxSchema.optional(),
});
