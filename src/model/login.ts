import type { Page } from '@playwright/test';
import { z } from 'zod';
import type { Side } from './finding';

export const functionSchema = <F>(): z.ZodType<F, F> => z.custom<F>((value) => typeof value === 'function', 'must be a function');

/** Logs in on a blank page, and returns once the app has let it in. */
export type SignIn = (context: { page: Page; url: string; side: Side; username?: string; password: string }) => Promise<unknown>;

export const loginSchema = z
  .strictObject({
    /** What plans and reports call it. Defaults to `username`. */
    name: z.string().min(1).optional(),
    username: z.string().optional(),
    /** Defaults to PARITY_PASSWORD. */
    password: z.string().optional(),
    /** The page with the form, when it cannot be found from the start page. */
    path: z.string().regex(/^[/#]/, 'must start with "/"').optional(),
    /** A Playwright storage state file, in place of the form. */
    storageState: z.string().optional(),
    signIn: functionSchema<SignIn>().optional(),
    /** The debugging address of a browser in which someone has logged in. */
    attach: z.url({ protocol: /^(http|ws)s?$/, error: 'must be a full URL, such as http://localhost:9222' }).optional(),
  })
  .refine(
    ({ username, signIn, storageState, attach }) => [signIn ?? username, storageState, attach].filter(Boolean).length === 1,
    { error: 'needs exactly one of username, signIn, storageState and attach' },
  );
export type Login = z.infer<typeof loginSchema>;

export const nameOfLogin = ({ name, username }: Login): string => name ?? username ?? 'default';

const httpCredentialsSchema = z.strictObject({
  username: z.string(),
  password: z.string(),
  origin: z.string().optional(),
  send: z.enum(['unauthorized', 'always']).optional(),
});

/** The options of Playwright's `use` that decide whether an app can be reached at all. */
export const useSchema = z.strictObject({
  httpCredentials: z.union([httpCredentialsSchema, z.array(httpCredentialsSchema)]).optional(),
  extraHTTPHeaders: z.record(z.string(), z.string()).optional(),
  ignoreHTTPSErrors: z.boolean().optional(),
  proxy: z
    .strictObject({
      server: z.string(),
      bypass: z.string().optional(),
      username: z.string().optional(),
      password: z.string().optional(),
    })
    .optional(),
  clientCertificates: z
    .array(
      z.strictObject({
        origin: z.string(),
        certPath: z.string().optional(),
        keyPath: z.string().optional(),
        pfxPath: z.string().optional(),
        passphrase: z.string().optional(),
      }),
    )
    .optional(),
});
