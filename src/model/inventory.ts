import { z } from 'zod';
import { formulaSchema } from './gate';

/** A place in an app's source. `file` is relative to the app's root, with forward slashes. */
export const placeSchema = z.object({ file: z.string(), line: z.number().int() });
export type Place = z.infer<typeof placeSchema>;

const gated = {
  /** Who can reach it, from the route down. Absent when everyone can. */
  gate: formulaSchema.optional(),
  /** The gate also hangs on a run-time condition that can stand in for a permission. */
  conditional: z.boolean().optional(),
};

export const sourceRouteSchema = placeSchema.extend({
  ...gated,
  /** The full path, with parameters spelled `:name`. */
  path: z.string(),
  /** A layout that only holds children is no route of its own. */
  kind: z.enum(['page', 'redirect', 'catch-all']),
  redirectTo: z.string().optional(),
  name: z.string().optional(),
  /** The file of the page's component. */
  component: z.string().optional(),
  /** Parameters that a URL may leave out. */
  optional: z.array(z.string()).optional(),
  /** Declared by a menu row of the back end, in whose folder `file` lies. */
  seeded: z.boolean().optional(),
  /** A menu that the server sends gives its address, so `path` is only made from the name of its file. */
  unaddressed: z.boolean().optional(),
  /** Whoever it does not admit gets the next route with this path. */
  fallsThrough: z.boolean().optional(),
  /** It has a library's dialog, which draws a button of its own to close it. */
  hasDialog: z.boolean().optional(),
  /** Library components on the page that draw controls of their own. */
  widgets: z.array(z.string()).optional(),
});
export type SourceRoute = z.infer<typeof sourceRouteSchema>;

export const sourceControlSchema = placeSchema.extend({
  ...gated,
  kind: z.enum(['button', 'link', 'field', 'option', 'column']),
  /** Absent when the text is only known at run time. */
  label: z.string().optional(),
  /** A field's name or model key. */
  field: z.string().optional(),
  /** Where it leads, with parameters spelled `:name`. */
  to: z.string().optional(),
  /** Its other texts: a placeholder, a tooltip, the label in another state, the fixed part of a computed one. */
  aliases: z.array(z.string()).optional(),
  testId: z.string().optional(),
  handler: z.string().optional(),
  icon: z.string().optional(),
  /** The requests that its handler makes, as `METHOD /path`. */
  calls: z.array(z.string()).optional(),
  /** It is drawn once for each row of data. */
  repeated: z.boolean().optional(),
  /** It only opens a menu or closes a dialog. */
  auxiliary: z.boolean().optional(),
  /** It stands in a dialog, and does no more than close it. */
  closes: z.boolean().optional(),
  /** Its place in the shared component that draws and names it. */
  definedAt: placeSchema.optional(),
  /** A select with no blank choice, which cannot be left empty. */
  preselected: z.boolean().optional(),
  sortable: z.boolean().optional(),
  /** The paths of the routes that reach it. Empty for the app's shell. */
  routes: z.array(z.string()),
});
export type SourceControl = z.infer<typeof sourceControlSchema>;

const routes = z.array(z.string());

export const sourceGateSchema = placeSchema.extend({
  /** The route or control behind it. */
  subject: z.string(),
  formula: formulaSchema,
  /** Every permission, role and module that the formula names. */
  permissions: z.array(z.string()),
  routes,
});
export type SourceGate = z.infer<typeof sourceGateSchema>;

const RULES = [
  'required',
  'minLength',
  'maxLength',
  'min',
  'max',
  'pattern',
  'email',
  'url',
  'number',
  'integer',
  'custom',
] as const;
export const sourceValidationSchema = placeSchema.extend({
  field: z.string(),
  rule: z.enum(RULES),
  /** A limit or a pattern. Absent when there is none, or it is only known at run time. */
  value: z.union([z.string(), z.number()]).optional(),
  routes,
});
export type SourceValidation = z.infer<typeof sourceValidationSchema>;

export const sourceEndpointSchema = placeSchema.extend({
  method: z.string(),
  /** Without origin and query, with parameters spelled `:name`. */
  path: z.string(),
  /** False when it is declared and no screen was seen to call it. */
  called: z.boolean().default(true),
  /** `form` posts to the app's own server. `server` is sent by that server, so no browser sees it. */
  sentBy: z.enum(['form', 'server']).optional(),
  routes,
});
export type SourceEndpoint = z.infer<typeof sourceEndpointSchema>;

export const unresolvedSchema = placeSchema.extend({
  reason: z.string(),
  /** The paths of the routes that reach it. Empty when that is unknown, or for the app's shell. */
  routes: z.array(z.string()),
  /** A hash of the file's text, when the file could not be parsed or is not read at all. */
  hash: z.string().optional(),
  /** It may hide a gate, and casts no doubt on the routes, controls and rules that were found. */
  onlyGates: z.boolean().optional(),
  /** It may hide routes. */
  hidesRoutes: z.boolean().optional(),
});
export type Unresolved = z.infer<typeof unresolvedSchema>;

/** Which files only some pages depend on. Every unit depends on all the others. */
export const traceSchema = z.object({
  /** A page's path, and the files that it depends on beside those that all pages share. */
  pages: z.record(z.string(), z.array(z.string())),
  /** A hash of the styles in a component's file that are not scoped to it. */
  globalStyles: z.record(z.string(), z.string()).default({}),
  /** Files and packages outside the source folder that it imports. */
  outside: z.array(z.string()).default([]),
});
export type Trace = z.infer<typeof traceSchema>;

export const inventorySchema = z.object({
  /** The readers that understood this source. Empty when there is none for it. */
  frameworks: z.array(z.string()),
  routes: z.array(sourceRouteSchema),
  controls: z.array(sourceControlSchema),
  gates: z.array(sourceGateSchema).default([]),
  validations: z.array(sourceValidationSchema).default([]),
  endpoints: z.array(sourceEndpointSchema).default([]),
  unresolved: z.array(unresolvedSchema),
  /** View files that no route was seen to reach, with a hash of their text. Each is a gap. */
  unreached: z.array(z.object({ file: z.string(), hash: z.string() })).default([]),
  /** Names that a template uses and nothing defines. `certain` is false where a plug-in or a mixin may. */
  undefinedNames: z.array(placeSchema.extend({ name: z.string(), certain: z.boolean(), routes })).default([]),
  /** Comments that speak of access. `line` is their last line. */
  accessComments: z.array(placeSchema.extend({ text: z.string() })).default([]),
  /** Permissions such as `*` that open every gate. */
  wildcards: z.array(z.string()).default([]),
  /** Files left out on purpose, such as minified bundles. */
  skipped: z.array(z.object({ file: z.string(), reason: z.string() })).default([]),
  trace: traceSchema.optional(),
});
export type Inventory = z.infer<typeof inventorySchema>;
