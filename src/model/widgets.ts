import type { Locator } from '@playwright/test';
import { z } from 'zod';
import { functionSchema } from './login';

export const widgetSchema = z.strictObject({
  /** A CSS selector for the element that holds the whole widget. */
  selector: z.string().trim().min(1),
  /** A CSS selector for what shows its value. Without it, that is its input or else all of its text. */
  value: z.string().trim().min(1).optional(),
  /** Gives it a value, as a person would. */
  fill: functionSchema<(widget: Locator, value: string) => Promise<unknown>>(),
});
