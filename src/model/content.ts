// One state of a screen, read as facts. docs/content.md says how two of them are compared.
import { z } from 'zod';
import { boxSchema } from './finding';

/** A piece of text or a picture. */
export const factSchema = z.object({
  /** Empty for a picture, and for a field that holds nothing. */
  text: z.string(),
  /** `look` is equal for pictures that are drawn alike. */
  picture: z.object({ kind: z.enum(['icon', 'image', 'chart']), look: z.string() }).optional(),
  /** `value` is the value of a term, and `field` what a field holds. */
  role: z.enum(['title', 'heading', 'label', 'value', 'control', 'field', 'message']).optional(),
  /** Absent in the screen's own part. A `folded` fact is in a closed tab or section. */
  layer: z.enum(['frame', 'footer', 'dialog', 'folded']).optional(),
  /** Its tooltip or text alternative. */
  hint: z.string().optional(),
  /** The depth of the innermost element that holds both it and the fact before it. */
  depth: z.number().int(),
  /** It goes on from the fact before it, on the same line. */
  joins: z.boolean().optional(),
  /** The number of lines that it wraps to, when that is more than one. */
  lines: z.number().int().optional(),
  /** It stands in the bar of a pager, and is none of its buttons. */
  paging: z.boolean().optional(),
  /** A timer draws it anew, as it does a clock. */
  ticks: z.boolean().optional(),
  /** For a control among others of its kind: their number, a digest of its style, and whether it says that it is the current one. */
  choice: z.object({ group: z.number().int(), look: z.number(), current: z.boolean() }).optional(),
  /** The numbers of its list, its row and its column. */
  cell: z.tuple([z.number(), z.number(), z.number()]).optional(),
  box: boxSchema,
});
export type Fact = z.infer<typeof factSchema>;

/** A table, or a run of look-alike items. The columns of such a run are the places within an item, and have no names. */
export const recordListSchema = z.object({
  table: z.boolean(),
  /** `look` is a digest of the marks that a header draws beside its name. */
  columns: z.array(z.object({ name: z.string(), look: z.number(), box: boxSchema })),
  /** How many rows it has. */
  rows: z.number().int(),
  /** A digest of the rows that were not read. */
  rest: z.number().optional(),
  /** It draws only the rows that are in view. */
  windowed: z.boolean().optional(),
  /** The number of facts before it. */
  after: z.number().int(),
  /** Around its rows. */
  box: boxSchema,
});
export type RecordList = z.infer<typeof recordListSchema>;

/** A value of an answer that can be found on the screen. No other value is stored. */
export const sourceSchema = z.object({
  request: z.string(),
  /** `items[].cents`. */
  field: z.string(),
  value: z.union([z.string(), z.number()]),
});
export type Source = z.infer<typeof sourceSchema>;

export const contentSchema = z.object({
  facts: z.array(factSchema),
  lists: z.array(recordListSchema),
  /** A digest of the facts past the limit, if there are any. */
  rest: z.number().optional(),
  sources: z.array(sourceSchema),
  /** By request, and then by field: the type of its values, and a hash of them. */
  answers: z.record(z.string(), z.record(z.string(), z.tuple([z.enum(['text', 'number', 'date']), z.string()]))),
  /** The language that the page declares. */
  language: z.string(),
  /** The browser's time zone, and when the page was read. */
  zone: z.string(),
  at: z.number(),
  windowHeight: z.number(),
  /** The text of an overlay, such as a request for consent, that was answered before this load. */
  overlay: z.string().optional(),
  /** How the page is kept up to date, if it is. */
  updates: z.enum(['pushed', 'polled']).optional(),
});
export type Content = z.infer<typeof contentSchema>;
