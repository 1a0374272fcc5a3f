import { z } from 'zod';
import { sourceOptionsSchema } from './source-options';

const URL_HINT = 'must be a full URL, such as http://localhost:3000';
const urlSchema = z
  .url({ protocol: /^https?$/, error: URL_HINT })
  .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'must not hold a username or password, since reports show it');
const pathSchema = z.string().regex(/^[/#]/, 'must start with "/"');
const viewportSchema = z.strictObject({ width: z.number().int().positive(), height: z.number().int().positive() });
const milliseconds = z.number().int().positive();

const appSchema = z.strictObject({
  /** Where the app is served. It may have a path prefix. */
  url: urlSchema,
  /** The folder of the front end's source. */
  source: z.string().optional(),
  /** A shell command that builds and serves that source. */
  start: z.string().optional(),
  /** Use a server that is already up at `url` and skip `start`. Such a run cannot be `ready`. */
  reuse: z.boolean().default(false),
});

const loginSchema = z
  .strictObject({
    username: z.string().optional(),
    /** Defaults to PARITY_PASSWORD. */
    password: z.string().optional(),
    /** The page with the form, when it cannot be found from the start page. */
    path: pathSchema.optional(),
    /** A Playwright storage state file, in place of the form. */
    storageState: z.string().optional(),
  })
  .refine((login) => (login.username === undefined) !== (login.storageState === undefined), {
    error: 'needs either username or storageState',
  });

export const configSchema = z.strictObject({
  reference: appSchema,
  candidate: appSchema,
  /** Folders of back-end source. */
  backend: z.array(z.string()).default([]),
  login: loginSchema.optional(),
  /** Domain id to route patterns. Other routes fall into the domain of their first segment. */
  domains: z.record(z.string(), z.array(pathSchema)).default({}),
  /** Reference route to candidate route, for renames that the survey cannot tell. */
  renamedRoutes: z.record(pathSchema, pathSchema).default({}),
  /** Reference control name to candidate control name, for rewordings that share no word. */
  renamedControls: z.record(z.string(), z.string()).default({}),
  /** Reference request path to candidate request path. */
  renamedEndpoints: z.record(pathSchema, pathSchema).default({}),
  /** Patterns of request paths that only read, though they are sent by POST. */
  reads: z.array(z.string()).default([]),
  survey: z
    .strictObject({
      /** Paths to visit first: screens that nothing links to, or the record to use for a route. */
      paths: z.array(pathSchema).default([]),
      maxScreens: z.number().int().positive().default(200),
    })
    .prefault({}),
  ignore: z
    .strictObject({
      routes: z.array(pathSchema).default([]),
      /** CSS selectors. */
      regions: z.array(z.string()).default([]),
      requests: z.array(z.string()).default([]),
      /** Parts of console messages. */
      console: z.array(z.string()).default([]),
    })
    .prefault({}),
  viewports: z
    .strictObject({
      desktop: viewportSchema.default({ width: 1280, height: 800 }),
      phone: viewportSchema.default({ width: 390, height: 844 }),
    })
    .prefault({}),
  locale: z.string().default('en-US'),
  timeouts: z.strictObject({ load: milliseconds.default(20_000), start: milliseconds.default(180_000) }).prefault({}),
  browser: z.strictObject({ executablePath: z.string().optional() }).prefault({}),
  source: sourceOptionsSchema.prefault({}),
  /** What relative paths start from. Defaults to the folder of the config file. */
  root: z.string().optional(),
  planDir: z.string().default('parity'),
  specsDir: z.string().default('generated-specs'),
  outDir: z.string().default('.parity'),
});

/** A config as people write it. */
export type ParityOptions = z.input<typeof configSchema>;
/** A checked config, with defaults filled in and every path absolute. */
export type ParityConfig = z.output<typeof configSchema> & { root: string };
export type AppConfig = ParityConfig['reference'];
