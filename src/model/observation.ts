import { z } from 'zod';
import { contentSchema } from './content';
import { boxSchema } from './finding';

export const VIEWPORTS = ['desktop', 'phone'] as const;
export type ViewportName = (typeof VIEWPORTS)[number];

/** Everything that decides what a probe sees. A failure is rerun with the same handle. */
export const handleSchema = z.object({
  /** Under the app's URL, with the record filled in: `/customers/12`. */
  path: z.string(),
  viewport: z.enum(VIEWPORTS),
  locale: z.string(),
  login: z.string().optional(),
  /** Also open each menu and tab, to find controls that only moved. */
  openMenus: z.boolean(),
});
export type Handle = z.infer<typeof handleSchema>;

export const layoutFaultSchema = z.object({
  kind: z.enum(['clipped', 'overlapped', 'off-screen', 'zero-size', 'invisible', 'text-cut']),
  detail: z.string(),
  box: boxSchema,
});
export type LayoutFault = z.infer<typeof layoutFaultSchema>;

export const landmarkSchema = z.enum(['header', 'nav', 'aside', 'footer']);
export type Landmark = z.infer<typeof landmarkSchema>;

/** One element that a user can operate, as the page shows it. Empty strings stand for "has none". */
export const controlSchema = z.object({
  role: z.string(),
  /** The accessible name. */
  name: z.string(),
  /** Other words that a user may know it by: label, placeholder, tooltip, visible text. */
  aliases: z.array(z.string()),
  /** A field's `name` attribute. */
  field: z.string(),
  type: z.string(),
  testId: z.string(),
  /** Where a link leads: a path under the app's URL, or a full URL outside it. */
  destination: z.string(),
  /** The heading or legend above it. */
  section: z.string(),
  /** The header of its table column, or the term that it is the value of. */
  column: z.string(),
  /** The label of the field that this button is attached to, as a date picker's is. */
  serves: z.string().optional(),
  /** The part of the app's frame that holds it. Absent in the panel. */
  landmark: landmarkSchema.optional(),
  /**
   * `on-hover` appears under the pointer. `stowed` is laid out but wholly out of sight, as in a closed drawer.
   * `hidden` is not laid out.
   */
  presence: z.enum(['shown', 'on-hover', 'stowed', 'hidden']),
  /** Its text kept changing while the page was idle. */
  ticking: z.boolean(),
  /** It says that it opens a menu, a tab or a section. */
  opens: z.boolean(),
  /** It offers a list of options to choose from. */
  chooses: z.boolean().optional(),
  /** It is one of these widgets of a component library, or one that the config describes. */
  widget: z.enum(['select', 'date', 'range', 'time', 'rich-text', 'custom']).optional(),
  /** The part that it plays in a pager. `size` chooses how many rows a page has. */
  pager: z.enum(['first', 'previous', 'page', 'next', 'last', 'size']).optional(),
  /** Neither its markup nor its look says that it can be pressed. It is a control only if a press does something. */
  unmarked: z.boolean().optional(),
  /** What a control without words shows instead. */
  icon: z.object({ name: z.string(), shape: z.number() }).optional(),
  /** A link that says it leads to a file. */
  downloads: z.boolean().optional(),
  /** What its markup says about whether pressing it changes data. */
  signs: z.array(z.enum(['method', 'confirm', 'token', 'removal-icon', 'exit-icon', 'danger', 'way-back'])).optional(),
  /** The language that its page declares, unless that is English. */
  language: z.string().optional(),
  /** It stands in a table's header row. */
  inHeader: z.boolean().optional(),
  /** The number of the column that it heads. */
  heads: z.number().optional(),
  /** It is in a dialog that an action opened. */
  inDialog: z.boolean().optional(),
  /** It stands in the page's main part, or belongs to a form outside the app's frame. */
  ofContent: z.boolean().optional(),
  /** Equal for the controls of one form or dialog, within one page load. */
  form: z.number().optional(),
  /** A field's rules, as its attributes spell them. */
  rules: z.partialRecord(z.enum(['minLength', 'maxLength', 'min', 'max', 'step', 'pattern']), z.string()).optional(),
  state: z.object({
    disabled: z.boolean(),
    readonly: z.boolean().optional(),
    required: z.boolean().optional(),
    checked: z.boolean().optional(),
    selected: z.boolean().optional(),
    expanded: z.boolean().optional(),
    /** It stands for the page that is on show. */
    current: z.boolean().optional(),
    focused: z.boolean().optional(),
    value: z.string().optional(),
  }),
  options: z.array(z.object({ label: z.string(), value: z.string() })).optional(),
  box: boxSchema,
  faults: z.array(layoutFaultSchema),
  /** Set inside a table row or one of several look-alike items. `texts` is what else the row says. A `whole` row is the control itself. */
  row: z
    .object({
      list: z.string(),
      index: z.number(),
      table: z.boolean(),
      texts: z.array(z.string()),
      whole: z.boolean().optional(),
    })
    .optional(),
  /** Finds the element again in the same page load: frame number, then element number. */
  ref: z.tuple([z.number(), z.number()]),
});
export type Control = z.infer<typeof controlSchema>;

/** What a check is about: one control, or the same control in every row of a list. */
export const subjectSchema = controlSchema.omit({ row: true }).extend({
  /** `button:invite-user`: free of order, data and time. */
  key: z.string(),
  /** The name without the data in it. Empty when the name is only data. */
  label: z.string(),
  /** It stands in the rows of a list. */
  repeated: z.boolean(),
  count: z.number().int(),
  /** The first few elements that it stands for. */
  instances: z.array(z.object({ name: z.string(), destination: z.string(), checked: z.boolean().optional() })),
  /** The key of the menu or tab that had to be opened to show it, or `hover`. */
  via: z.string().optional(),
});
export type Subject = z.infer<typeof subjectSchema>;

/** A table's column, or a term in a list of terms and values. */
export const columnSchema = z.object({
  kind: z.enum(['column', 'term']),
  name: z.string(),
  values: z.array(z.string()),
  box: boxSchema,
});
export type Column = z.infer<typeof columnSchema>;

export const cutTextSchema = z.object({ text: z.string(), ellipsis: z.boolean(), box: boxSchema });
export type CutText = z.infer<typeof cutTextSchema>;

export const screenSchema = z.object({
  title: z.string(),
  /** Headings and visible text outside the app's frame. */
  headings: z.array(z.string()),
  text: z.string(),
  /** A digest of the text past the limit, if there is any. */
  rest: z.number().optional(),
  /** The lines of `text` that a timer has changed, as it does a clock. */
  clocks: z.array(z.string()).optional(),
  /** Images, canvases and videos outside the app's frame. */
  pictures: z.number().int(),
  columns: z.array(columnSchema),
  cutTexts: z.array(cutTextSchema),
  /** How far the page scrolls sideways, in pixels. */
  overflowX: z.number(),
  /** Some text listens for a double click. */
  editable: z.boolean().optional(),
  /** Some frame is partly cut off by what is around it. */
  clipsFrame: z.boolean().optional(),
  /** It has more elements than `LIMITS.elements`. */
  large: z.boolean().optional(),
  /** Regions whose content could not be read. */
  unreadable: z.array(z.string()),
});
export type Screen = z.infer<typeof screenSchema>;

export const consoleEntrySchema = z.object({
  level: z.enum(['error', 'warning']),
  /** An exception or rejection that nothing caught. */
  uncaught: z.boolean(),
  text: z.string(),
  url: z.string(),
});
export type ConsoleEntry = z.infer<typeof consoleEntrySchema>;

/** Who a request was sent as. It holds kinds, names and hashes, and never a credential. */
export const senderSchema = z.object({
  /** The header that carries a credential, with its scheme: `Authorization: Bearer`, `x-api-key`. */
  header: z.string().optional(),
  /** Hashes of who issued that credential and whom it names, where it says so. */
  names: z.object({ issuer: z.string(), user: z.string() }).optional(),
  /** The header or field that carries a CSRF token. */
  csrf: z.string().optional(),
  /** The names of the cookies that look like a session's. */
  cookies: z.array(z.string()).optional(),
  /** It carries a cookie that the login gave. */
  loginCookie: z.boolean().optional(),
});
export type Sender = z.infer<typeof senderSchema>;

export const callSchema = z.object({
  method: z.string(),
  /** Without the app's own path prefix. */
  path: z.string(),
  /** Empty for the app's own origin. */
  origin: z.string(),
  /** `data` is asked for by the app's code, a `document` by the browser, `stream` stays open by design, and the rest are `asset`s. */
  kind: z.enum(['data', 'document', 'asset', 'stream']),
  /** For a document: what the screen shows was in it, as the server sent it. */
  rendered: z.boolean().optional(),
  thirdParty: z.boolean(),
  /** The GraphQL operation. */
  operation: z.string().optional(),
  write: z.boolean(),
  /** Query and body, flattened: `{ "page": "1", "body.filter.archived": "false" }`. */
  params: z.record(z.string(), z.string()),
  /** `held` is a write that was stopped in the browser. `open` had no answer when the probe ended. */
  outcome: z.enum(['answered', 'failed', 'cancelled', 'held', 'open']),
  status: z.number().int().optional(),
  /** The parameters of a write that only hand back what a response held. */
  echoes: z.array(z.string()).optional(),
  /** The ways in which its answer can be made odd. */
  oddities: z.array(z.enum(['empty', 'nulls', 'long-text'])).optional(),
  /** The browser sent it for a form, so no code of the app sees its answer. */
  navigates: z.boolean().optional(),
  /** For a held GET or socket message: why it was taken for a write, and the entry of `reads` that would let it through. */
  held: z.object({ because: z.string(), entry: z.string() }).optional(),
  /** The browser would not send it, or show its answer, under the server's CORS headers. */
  refusedByCors: z.boolean().optional(),
  sender: senderSchema.optional(),
  /** The media type of its body. Empty when it has a body and names no type. */
  type: z.string().optional(),
  /** A hash of the response, with times masked. */
  digest: z.string().optional(),
});
export type Call = z.infer<typeof callSchema>;

/** What one page load of one app showed. Plain and redacted, so that it can be stored and judged again. */
export const observationSchema = z.object({
  schemaVersion: z.literal(1),
  handle: handleSchema,
  load: z.discriminatedUnion('outcome', [
    z.object({ outcome: z.literal('settled') }),
    z.object({ outcome: z.enum(['timed-out', 'unreachable']), reason: z.string() }),
  ]),
  /** Where the app ended up: a path under its URL, or a full URL outside it. */
  landed: z.string(),
  status: z.number().int().optional(),
  /** What a load that says little proved to be, when the app was made to show that it has no screen. */
  provenKind: z.enum(['error-page', 'not-found', 'login-wall', 'blank']).optional(),
  /** A hash of the documents, scripts and styles that were served. */
  build: z.string(),
  /** Who the app was told that it is signed in as, by field. */
  identity: z.record(z.string(), z.string()).optional(),
  screen: screenSchema,
  /** All that it shows, as facts. Only the loads and trials whose content is judged read it. */
  content: contentSchema.optional(),
  /** The controls that a user can see or bring into view. */
  subjects: z.array(subjectSchema),
  /** Controls that are laid out but out of sight, and links that are in closed menus. */
  unseen: z.array(subjectSchema),
  /** Controls that appeared when a menu or tab was opened. */
  revealed: z.array(subjectSchema),
  console: z.array(consoleEntrySchema),
  calls: z.array(callSchema),
});
export type Observation = z.infer<typeof observationSchema>;

export const shownTextSchema = z.object({ text: z.string(), landmark: landmarkSchema.optional(), box: boxSchema.optional() });

export type ShownText = z.infer<typeof shownTextSchema>;
