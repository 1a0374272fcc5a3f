import { z } from 'zod';
import type { Side } from './finding';
import { functionSchema } from './login';

export interface ResetContext {
  /** The app whose data is to be put back. */
  side: Side;
  /** That app's URL, and its port. */
  url: string;
  port: number;
  /** 0 for the apps at the config's URLs, and from 1 for the copies of `writeWorkers`. */
  worker: number;
}

/** Restores the seeded data, and resolves once it has. */
export type Reset = (context: ResetContext) => Promise<unknown>;

export const resetSchema = z.union([z.string().trim().min(1), functionSchema<Reset>()], 'must be a shell command or a function');
