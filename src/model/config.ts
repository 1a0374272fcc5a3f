import { z } from 'zod';
import { loginSchema, nameOfLogin, useSchema } from './login';
import { modelSchema } from './model';
import { accessSchema } from './permissions';
import { resetSchema } from './reset';
import { sourceOptionsSchema } from './source-options';
import { widgetSchema } from './widgets';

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
  /** Use a server that is already up at `url` and skip `start`. It is bound only by a build stamp or source maps. */
  reuse: z.boolean().default(false),
  /** Restores the seeded data of this app's back end, in place of the top-level `reset`. */
  reset: resetSchema.optional(),
});

const requestSchema = z.strictObject({
  method: z.enum(['POST', 'PUT', 'PATCH', 'DELETE']).default('POST'),
  /** `{id}` is the record's id. */
  path: z.string().regex(/^\/.*\{id\}/, 'must be a path that holds "{id}"'),
  body: z.json().optional(),
  /** The name of a form field in which to send a small file, in place of `body`. */
  upload: z.string().optional(),
});

const recordKindSchema = z.strictObject({
  /** Where a POST creates one. Writes to `path/<its id>` and below are writes to it. */
  path: z.string().regex(/^\/.*[^/]$/, 'must start with "/" and not end with one'),
  /** What to send there. */
  body: z.json().refine((body) => JSON.stringify(body).includes('{mark}'), 'must hold "{mark}" in a field that its screens show'),
  /** Where the answer has the id, as a dotted path. */
  id: z.string().default('id'),
  /** Requests that follow, to give it children or another state. */
  then: z.array(requestSchema).default([]),
  /** The request that removes it. Without one it is left, marked. */
  remove: requestSchema.optional(),
});
export type RecordKind = z.infer<typeof recordKindSchema>;
export type RecordRequest = z.infer<typeof requestSchema>;

const isTimeZone = (timeZone: string): boolean => {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
};
const localeSchema = z.string().regex(/^[a-z]{2,3}(-[a-z\d]{2,8})*$/i, 'must be a language tag, such as de-DE');

const isPattern = (source: string): boolean => {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
};
const patternSchema = z
  .union([
    z.string(),
    z
      .instanceof(RegExp)
      .refine(({ flags }) => /^g?$/.test(flags), 'must have no flags')
      .transform(({ source }) => source),
  ])
  .refine(isPattern, 'must be a regular expression');

export const configSchema = z.strictObject({
  reference: appSchema,
  candidate: appSchema,
  /** Folders of back-end source. */
  backend: z.array(z.string()).default([]),
  /** Further files and folders that every result depends on. */
  dependsOn: z.array(z.string()).default([]),
  /** The login that checks run as. Without it, `parity plan` chooses among `logins`. */
  login: loginSchema.optional(),
  logins: z
    .array(loginSchema)
    .refine((logins) => new Set(logins.map(nameOfLogin)).size === logins.length, 'two have the same name, so give each a "name"')
    .default([]),
  access: accessSchema.prefault({}),
  use: useSchema.default({}),
  /** Further text to keep out of all output. */
  redact: z.array(patternSchema).default([]),
  /** Record Playwright traces. They hold raw traffic, with its credentials. */
  trace: z.boolean().default(false),
  /** Domain id to route patterns. Other routes fall into the domain of their first segment. */
  domains: z.record(z.string(), z.array(pathSchema)).default({}),
  /** Reference route to candidate route, for renames that the survey cannot tell. */
  renamedRoutes: z.record(pathSchema, pathSchema).default({}),
  /** Reference control name to candidate control name, for rewordings that share no word. */
  renamedControls: z.record(z.string(), z.string()).default({}),
  /** A field's label or name, and a valid value for it. */
  values: z.record(z.string(), z.string()).default({}),
  /** Controls of the apps' own making, each with the way to operate it. */
  widgets: z.array(widgetSchema).default([]),
  /** Reference request path to candidate request path. */
  renamedEndpoints: z.record(pathSchema, pathSchema).default({}),
  /** How the API refuses a write. `{reason}` in any text of the body stands for the reason. */
  refusal: z.strictObject({ status: z.number().int().min(200).max(599).default(400), body: z.json() }).optional(),
  /** Patterns of request paths that only read, though they are sent by POST. */
  reads: z.array(z.string()).default([]),
  /** A shell command or a function that restores the seeded data. With it, writes to the apps' own back ends go through. */
  reset: resetSchema.optional(),
  /** The hosts that are not local, and whose data `reset` restores too. */
  disposable: z.array(z.string().trim().min(1)).default([]),
  /** How many further copies of both apps are started for the checks that write, each with a back end of its own. */
  writeWorkers: z.number().int().nonnegative().max(16).default(0),
  /** The kinds of record that a run may create, by name. Writes get through to those records alone. */
  records: z.record(z.string(), recordKindSchema).default({}),
  /** How far each unit is exercised. What is cut still counts, as unobserved. */
  ceiling: z
    .strictObject({
      /** Controls operated one after another: a row's menu, its Delete and the confirmation are three. */
      depth: z.number().int().nonnegative().default(4),
      controls: z.number().int().nonnegative().default(150),
      time: milliseconds.default(900_000),
    })
    .prefault({}),
  /** Give every trial a browser context of its own, as every rerun of a failure has. It takes about twice as long. */
  isolate: z.boolean().default(false),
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
      /** Patterns of the names of query parameters that are not compared. */
      parameters: z.array(z.string()).default([]),
      /** Patterns of the keys under which one app puts a whole request body, as in `{ user: … }`. */
      wrappers: z.array(z.string()).default([]),
      /** Parts of console messages. */
      console: z.array(z.string()).default([]),
      /** Patterns of the names of controls that are never touched. */
      controls: z.array(z.string()).default([]),
    })
    .prefault({}),
  viewports: z
    .strictObject({
      desktop: viewportSchema.default({ width: 1280, height: 800 }),
      phone: viewportSchema.default({ width: 390, height: 844 }),
    })
    .prefault({}),
  locale: z.string().default('en-US'),
  /** Further browser locales, in which each screen is checked for untranslated text. */
  locales: z.array(localeSchema).default([]),
  /** The browser's. In UTC, an app that mixes up local time and UTC looks right. */
  timezone: z.string().refine(isTimeZone, 'must be a time zone, such as Europe/Berlin').default('America/New_York'),
  timeouts: z
    .strictObject({
      load: milliseconds.default(20_000),
      start: milliseconds.default(180_000),
      reset: milliseconds.default(60_000),
    })
    .prefault({}),
  browser: z.strictObject({ executablePath: z.string().optional() }).prefault({}),
  source: sourceOptionsSchema.prefault({}),
  /** The model that can be asked what code cannot judge. */
  model: modelSchema.prefault({}),
  /** How many repairs `parity verify` sees fail before it reports a blocker. */
  repairRounds: z.number().int().positive().default(3),
  /** A module whose extended `test` the generated specs take their fixtures from too. */
  testFile: z.string().optional(),
  /** What relative paths start from. Defaults to the folder of the config file. */
  root: z.string().optional(),
  planDir: z.string().default('parity'),
  specsDir: z.string().default('generated-specs'),
  outDir: z.string().default('.parity'),
});

/** A config as people write it. */
export type ParityOptions = z.input<typeof configSchema>;
/** A checked config, with defaults filled in and every path absolute. */
export type ParityConfig = z.output<typeof configSchema> & {
  root: string;
  /** The file that it was loaded from. */
  file?: string;
  /** The selector of the region that is the unit at hand. */
  panel?: string;
  /** The paths of that unit's other records in the reference, by the step that opens each. */
  otherRecords?: Record<string, string>;
  /** The index of the write worker whose apps the URLs name. */
  worker?: number;
};
export type AppConfig = ParityConfig['reference'];
