import type { APIRequestContext } from '@playwright/test';
import { z } from 'zod';
import type { Side } from './finding';
import { functionSchema, loginSchema } from './login';

/** What one login may do. Roles count as permissions. */
export const rightsSchema = z.object({ permissions: z.array(z.string()), modules: z.array(z.string()).default([]) });
export type Rights = z.infer<typeof rightsSchema>;

export interface AdapterContext {
  side: Side;
  /** That app's URL. */
  url: string;
  /** The login whose rights are meant. */
  login: string;
  /** Has the cookies of the run's main login, and `url` as its base. */
  request: APIRequestContext;
  /** The main login's Authorization header, if the app sent one while logging in. `request` sends it only when given it. */
  headers?: Record<string, string>;
}

/** Reads and sets one login's rights in the back end. */
export interface AccessAdapter {
  read(context: AdapterContext): Promise<z.input<typeof rightsSchema>>;
  write(rights: Rights, context: AdapterContext): Promise<unknown>;
}

export const accessSchema = z.strictObject({
  adapter: z
    .strictObject({ read: functionSchema<AccessAdapter['read']>(), write: functionSchema<AccessAdapter['write']>() })
    .optional(),
  /** The login whose rights the adapter changes. Defaults to the main one. */
  login: loginSchema.optional(),
  /** Rights are fixed when one logs in, as in a token. */
  relogin: z.boolean().default(false),
  /** How many sets of rights are tried on each unit. */
  cap: z.number().int().nonnegative().default(12),
  /** Origins besides the apps' own to which a recorded request may be sent again. */
  origins: z.array(z.url({ protocol: /^https?$/, error: 'must be a full URL, such as https://api.example.com' })).default([]),
});

/**
 * Someone with fewer rights than the main login. A grant is a permission's name, or `NAME@module`.
 * With none of `without`, `only` and `login`, it is a visitor who is not signed in.
 */
export const denialSchema = z.strictObject({
  without: z.array(z.string()).optional(),
  only: z.array(z.string()).optional(),
  login: z.string().optional(),
  /** The id of that login's own record, on a screen that shows one. */
  record: z.string().optional(),
  /** The steps to gated controls that are neither on the screen nor in one of its menus. */
  ways: z.array(z.string()).default([]),
  /** The reference was seen to withhold something when this was planned. */
  withholds: z.boolean().optional(),
});
export type Denial = z.infer<typeof denialSchema>;

export const plannedAccessSchema = z.strictObject({
  /** By the subject of their `permissions` check. */
  denials: z.record(z.string(), denialSchema).default({}),
  /** By the subject of their `gates` check. One without a `control` guards the screen. */
  gates: z
    .record(
      z.string(),
      z.strictObject({ rule: z.string(), place: z.string(), shutBy: z.string(), control: z.string().optional() }),
    )
    .default({}),
  /** By login: a record of its own, one that is not, and the field that says whose it is. */
  bounds: z
    .record(z.string(), z.strictObject({ own: z.string(), foreign: z.string(), scope: z.string().optional() }))
    .default({}),
});
export type PlannedAccess = z.infer<typeof plannedAccessSchema>;
export type Bound = PlannedAccess['bounds'][string];
