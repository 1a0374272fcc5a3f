import { z } from 'zod';

const perSide = z.strictObject({ reference: z.string().optional(), candidate: z.string().optional() });

export const gateHelperSchema = z.strictObject({
  /** A function, directive (without `v-` or `*`), pipe, component or route-data key. */
  name: z.string().min(1),
  of: z.enum(['permission', 'role', 'module']).default('permission'),
  /** How several values combine. */
  mode: z.enum(['any', 'all']).default('any'),
});
export type GateHelper = z.infer<typeof gateHelperSchema>;

/** A renamed permission, or the candidate's permissions that together stand for it. */
const replacementSchema = z.union([
  z.string(),
  z.strictObject({ anyOf: z.array(z.string()).min(1) }),
  z.strictObject({ allOf: z.array(z.string()).min(1) }),
]);

/** Relative paths start at the config file's folder. */
export const sourceOptionsSchema = z.strictObject({
  /** Helpers whose definitions cannot be read, such as those of a library. */
  gateHelpers: z.array(gateHelperSchema).optional(),
  /** From a permission or role of the reference to what replaces it in the candidate. */
  permissions: z.record(z.string(), replacementSchema).optional(),
  /** Permissions and roles that exist, beside those found in the back end's source. */
  issued: z.array(z.string()).optional(),
  /** Modules whose default export is a `SourceReader`. */
  readers: z.array(z.string()).optional(),
  /** JSON files that stand in for reading that side's source. */
  inventory: perSide.optional(),
  /** Globs, relative to each app's folder, of files that are not part of the app. */
  ignore: z.array(z.string()).optional(),
  /** The language of the labels, when an app has several. English, or else the first, by default. */
  locale: z.string().optional(),
});
export type SourceOptions = z.infer<typeof sourceOptionsSchema>;
