// `parity/map/flows.json`, which people commit, and what `parity map` prints.
import { z } from 'zod';
import { tokensSchema } from './model';

const pathSchema = z.string().regex(/^\//, 'must start with "/"');
const requestSchema = z.string().regex(/^[A-Z]+ \/\S*$/, 'must be a method and a route, such as POST /api/orders');

/** A control, and the locator that was seen to find it. */
export const targetSchema = z.strictObject({
  /** The route of the page that it is on. */
  page: pathSchema,
  /** Its subject's key, as in a plan. */
  key: z.string(),
  /** Its name without data. */
  label: z.string(),
  role: z.string(),
  by: z.enum(['role', 'label', 'placeholder', 'text', 'test-id', 'field']),
  /** What `by` looks for. A role may do without. */
  name: z.string().optional(),
  /** The name is only a part of what the control is called. */
  partly: z.boolean().optional(),
  inDialog: z.boolean().optional(),
  row: z.strictObject({ role: z.enum(['row', 'listitem']), text: z.string() }).optional(),
  onHover: z.boolean().optional(),
  /** Which of several matches, from 0. */
  nth: z.number().int().nonnegative().optional(),
});
export type Target = z.infer<typeof targetSchema>;

const valuesSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
export type Values = z.infer<typeof valuesSchema>;

/** Something that was observed after a step, and must hold again. */
export const expectationSchema = z.discriminatedUnion('that', [
  z.strictObject({ that: z.literal('writes'), request: requestSchema, with: valuesSchema, times: z.number().int().positive() }),
  z.strictObject({ that: z.literal('reads'), request: requestSchema, with: valuesSchema }),
  /** The server accepted a write to a record of the flow's own. */
  z.strictObject({ that: z.literal('saves'), request: requestSchema }),
  z.strictObject({ that: z.literal('writes-nothing') }),
  z.strictObject({ that: z.enum(['shows', 'hides']), text: z.string().min(1) }),
  /** A text of each of a list's first rows, in order. */
  z.strictObject({ that: z.literal('lists'), rows: z.array(z.string()).min(1) }),
  z.strictObject({ that: z.enum(['disabled', 'invalid']), on: targetSchema }),
  z.strictObject({ that: z.literal('downloads'), type: z.string(), lines: z.array(z.string()) }),
  /** This key of local storage changed. */
  z.strictObject({ that: z.literal('stores'), key: z.string() }),
]);
export type Expectation = z.infer<typeof expectationSchema>;

/** What must hold on the way, in a flow that does several things. */
const onTheWay = { expect: z.array(expectationSchema).optional() };

export const stepSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('open'), path: pathSchema, ...onTheWay }),
  z.strictObject({ do: z.enum(['press', 'check', 'uncheck']), on: targetSchema, ...onTheWay }),
  z.strictObject({ do: z.enum(['type', 'choose']), on: targetSchema, value: z.string(), ...onTheWay }),
  z.strictObject({ do: z.literal('key'), value: z.string(), ...onTheWay }),
]);
export type Step = z.infer<typeof stepSchema>;

export const FLOW_STATUSES = ['draft', 'published', 'rejected'] as const;
export type FlowStatus = (typeof FLOW_STATUSES)[number];

export const flowKindSchema = z.enum([
  ...(['create', 'edit', 'delete', 'change', 'refuse'] as const),
  ...(['search', 'filter', 'sort', 'page', 'download'] as const),
  ...(['lifecycle', 'combined'] as const),
]);
export type FlowKind = z.infer<typeof flowKindSchema>;

/** What a flow tests. It holds no data, no order and nothing that a model said. */
export const identitySchema = z.strictObject({
  /** Equal for two ways of doing one thing. */
  key: z.string(),
  /** Only flows of one scope can be the same flow: those of one form, or of one list. */
  scope: z.string(),
  /** What outlasts a new label: the request, a field's `name`, a test id. */
  anchors: z.array(z.string()),
  label: z.string(),
});
export type Identity = z.infer<typeof identitySchema>;

const scriptShape = {
  arrange: z.array(stepSchema).min(1),
  act: z.array(stepSchema).min(1),
  assert: z.array(expectationSchema).min(1),
};

const waySchema = z.strictObject({ page: pathSchema, ...scriptShape });
export type Way = z.infer<typeof waySchema>;

export const flowSchema = z.strictObject({
  id: z.string().regex(/^[\p{L}\p{M}\p{N}]+(-[\p{L}\p{M}\p{N}]+)*$/u, 'must be words joined by hyphens'),
  name: z.string().trim().min(1),
  namedBy: z.literal('model').optional(),
  status: z.enum(FLOW_STATUSES),
  /** Why it was rejected. */
  reason: z.string().optional(),
  /** Why the app no longer has it. */
  missing: z.string().optional(),
  priority: z.enum(['high', 'medium', 'low']),
  folder: z.string(),
  kind: flowKindSchema,
  /** What it is about, in the singular. */
  object: z.string(),
  page: pathSchema,
  /** The login that it runs as. Empty for someone who is signed out. */
  login: z.string(),
  /** The logins that are offered it. */
  who: z.array(z.string()),
  identity: identitySchema,
  /** The request that creates its own record. Writes get through to that record alone. */
  creates: requestSchema.optional(),
  ...scriptShape,
  /** The same flow from other pages. */
  also: z.array(waySchema).optional(),
  history: z.array(
    z.strictObject({
      at: z.string(),
      event: z.enum(['found', 'changed', 'missing', 'returned', ...FLOW_STATUSES]),
      note: z.string().optional(),
    }),
  ),
});
export type Flow = z.infer<typeof flowSchema>;

export const flowsFileSchema = z.strictObject({
  schemaVersion: z.literal(1),
  /** The origin of the app that was mapped last. */
  url: z.string(),
  flows: z.array(flowSchema).refine((flows) => new Set(flows.map(({ id }) => id)).size === flows.length, 'two have one id'),
});
export type FlowsFile = z.infer<typeof flowsFileSchema>;

export const mappedPageSchema = z.object({
  route: z.string(),
  path: z.string(),
  title: z.string(),
  kind: z.enum(['content', 'login-wall', 'not-found', 'refused', 'error-page', 'blank', 'unreachable']),
  /** The logins that see its content. */
  who: z.array(z.string()),
  /** The records that it lists or shows. */
  objects: z.array(z.object({ name: z.string(), fields: z.array(z.string()) })),
  actions: z.array(z.object({ id: z.string(), title: z.string(), who: z.array(z.string()), target: targetSchema.optional() })),
});
export type MappedPage = z.infer<typeof mappedPageSchema>;

export const worldSchema = z.object({
  pages: z.array(mappedPageSchema),
  links: z.array(z.object({ from: z.string(), to: z.string(), label: z.string() })),
});
export type World = z.infer<typeof worldSchema>;

export const planRowSchema = z.object({
  line: z.number().int(),
  id: z.string().optional(),
  title: z.string(),
  outcome: z.enum(['matched', 'not-found']),
  flows: z.array(z.string()),
  reason: z.string().optional(),
});
export type PlanRow = z.infer<typeof planRowSchema>;

export const mapReportSchema = z.object({
  schemaVersion: z.literal(1),
  url: z.string(),
  /** Anything but `complete` leaves work for `--resume`. */
  ended: z.enum(['complete', 'stopped', 'out-of-time', 'stalled']),
  seconds: z.number(),
  /** How many flows this map replayed. */
  replayed: z.number().int(),
  flows: z.array(flowSchema),
  /** The ids of the published flows that this map had to rewrite, for a person to review. */
  changed: z.array(z.string()),
  /** What looked like a flow, and did not replay. */
  dropped: z.array(z.object({ name: z.string(), reason: z.string() })),
  /** What was not explored, and why. */
  gaps: z.array(z.string()),
  plan: z.array(planRowSchema).optional(),
  tokens: tokensSchema,
  ...worldSchema.shape,
});
export type MapReport = z.infer<typeof mapReportSchema>;
