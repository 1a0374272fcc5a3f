import { z } from 'zod';
import { observationSchema, subjectSchema } from './observation';

export const promptSchema = z.object({ type: z.string(), text: z.string() });
export type Prompt = z.infer<typeof promptSchema>;

export const downloadSchema = z.object({
  name: z.string(),
  /** Told from its first bytes, else from its name. */
  type: z.string(),
  size: z.number().int(),
  /** A hash of its bytes. */
  digest: z.string().optional(),
  /** The content of a CSV or JSON file. */
  text: z.string().optional(),
});
export type Download = z.infer<typeof downloadSchema>;

/** A table, or a run of look-alike items. Each row is the pieces of text in it. */
export const listSchema = z.object({
  name: z.string(),
  declared: z.boolean(),
  rows: z.array(z.array(z.string())),
  /** How many rows it has, when that is more than were read. */
  total: z.number().int().optional(),
});
export type List = z.infer<typeof listSchema>;

const messagesSchema = z.object({
  /** Alerts, status lines and toasts. */
  messages: z.array(z.string()),
  /** Those that are transparent. Their words are still in the screen's text. */
  faded: z.array(z.string()).optional(),
});
export type Messages = z.infer<typeof messagesSchema>;

/** What a user takes in apart from the controls and messages. */
export const glanceSchema = z.object({
  /** The topmost dialog that was not there when the page had loaded. */
  dialog: z.object({ title: z.string(), text: z.string() }).optional(),
  lists: z.array(listSchema),
  /** Texts that listen for a double click. */
  editable: z.array(z.string()),
  /** It shows a spinner or a loading message, or nothing at all. */
  busy: z.boolean(),
  /** The page's colours, which a theme switch changes. */
  tone: z.string(),
});
export type Glance = z.infer<typeof glanceSchema>;

/** One moment of a trial. Its calls, console entries, prompts and outputs are those since the moment before. */
export const viewSchema = observationSchema.extend({
  ...glanceSchema.shape,
  ...messagesSchema.shape,
  /** The key of the subject that has the focus. */
  focus: z.string().optional(),
  prompts: z.array(promptSchema),
  downloads: z.array(downloadSchema),
  /** What left the page in other ways: `print`, `copy TEXT`, `open PATH`. */
  outputs: z.array(z.string()),
});
export type View = z.infer<typeof viewSchema>;

/** One thing that a hand does. The reference decides on it, and the candidate repeats it. */
export const actSchema = z.object({
  do: z.enum([
    'press',
    'type',
    'choose',
    'set',
    'double-press',
    'key',
    'back',
    'reload',
    'open',
    'visit',
    'scroll',
    'narrow',
    'forget-login',
  ]),
  /** The subject's key in the reference. */
  on: z.string().optional(),
  /** The words of the row, or of the one of several alike controls, that is meant. */
  row: z.array(z.string()).optional(),
  /** The text, option, key, query, path or direction; `on` or `off` for `set`; for `reload`, the path of a request that is to fail. */
  value: z.string().optional(),
});
export type Act = z.infer<typeof actSchema>;

export const actFailureSchema = z.object({
  /** `not-taken`: the control was operated, and does not hold the value afterwards. */
  kind: z.enum(['missing', 'ambiguous', 'disabled', 'no-option', 'unreachable', 'not-taken']),
  /** The key of the act's subject. */
  on: z.string().optional(),
  reason: z.string(),
});
export type ActFailure = z.infer<typeof actFailureSchema>;

/** Acts that belong together, such as typing and Enter, and what followed. */
export const moveSchema = z.object({
  /** Which of the trial's steps it carries out. */
  step: z.number().int(),
  acts: z.array(actSchema),
  /** This app's control for the last act that had one. */
  target: subjectSchema.optional(),
  /** The options that a list offered. */
  offered: z.array(z.string()).optional(),
  /** For a filling, the whole list of each widget that shows its options only once it is open, by the reference's key. */
  lists: z.record(z.string(), z.array(z.string())).optional(),
  /** This app needs no such move: its menu is flattened, or the browser's own dialog stood in. */
  needless: z.boolean().optional(),
  /** Why it could not be made. The trial ends here. */
  hitch: actFailureSchema.optional(),
  /** The fields of a form that could not be filled. The rest were. */
  unfilled: z.array(actFailureSchema).optional(),
  /** Set when a menu had to be opened first. */
  before: viewSchema.optional(),
  view: viewSchema,
});
export type Move = z.infer<typeof moveSchema>;

/** A page load and the moves made from it. */
export const trialSchema = z.object({
  schemaVersion: z.literal(1),
  start: viewSchema,
  moves: z.array(moveSchema),
  /** The keys of local and session storage that a condition asks about, before the first move and after the last. */
  stored: z.object({ before: z.record(z.string(), z.string()), after: z.record(z.string(), z.string()) }).optional(),
});
export type Trial = z.infer<typeof trialSchema>;
