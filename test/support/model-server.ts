// A local server that speaks the Messages API, refuses what the real one would, and answers from a script.
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { z } from 'zod';

const API_KEY = 'sk-test-0123456789abcdef';

const cacheControl = z.strictObject({ type: z.literal('ephemeral'), ttl: z.enum(['5m', '1h']).optional() }).optional();
const text = z.strictObject({
  type: z.literal('text'),
  text: z.string().trim().min(1),
  cache_control: cacheControl,
  citations: z.null().optional(),
});
const isJpeg = (data: string) => /^ffd8ff.*ffd9$/.test(Buffer.from(data, 'base64').toString('hex'));
const image = z.strictObject({
  type: z.literal('image'),
  source: z.strictObject({
    type: z.literal('base64'),
    media_type: z.literal('image/jpeg'),
    data: z
      .base64()
      .max(5 << 20)
      .refine(isJpeg, 'is no JPEG'),
  }),
});
const toolResult = z.strictObject({
  type: z.literal('tool_result'),
  tool_use_id: z.string(),
  content: z.string(),
  is_error: z.boolean().optional(),
});
const toolUse = z.strictObject({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: z.looseObject({}) });
const thinking = z.strictObject({ type: z.literal('thinking'), thinking: z.string(), signature: z.literal('signed') });
const message = z.discriminatedUnion('role', [
  z.strictObject({ role: z.literal('user'), content: z.array(z.discriminatedUnion('type', [text, image, toolResult])).min(1) }),
  z.strictObject({
    role: z.literal('assistant'),
    content: z.array(z.discriminatedUnion('type', [text, toolUse, thinking])).min(1),
  }),
]);
const counting = z.strictObject({
  model: z.string().startsWith('claude-'),
  messages: z.array(message).min(1),
  system: z.array(text).optional(),
  cache_control: cacheControl,
  tools: z
    .array(
      z.strictObject({
        name: z.string().regex(/^[\w-]{1,64}$/),
        description: z.string(),
        input_schema: z.looseObject({ type: z.literal('object') }),
      }),
    )
    .optional(),
  tool_choice: z.strictObject({ type: z.enum(['auto', 'any']), disable_parallel_tool_use: z.boolean().optional() }).optional(),
  output_config: z
    .strictObject({
      format: z.strictObject({
        type: z.literal('json_schema'),
        schema: z.looseObject({ additionalProperties: z.literal(false) }),
      }),
    })
    .optional(),
});
const creating = counting.extend({ max_tokens: z.number().int().positive() });
export type Asked = z.infer<typeof creating>;

function faultIn(body: unknown, schema: typeof counting) {
  const parsed = schema.safeParse(body);
  if (!parsed.success) return z.prettifyError(parsed.error);
  const { messages } = parsed.data;
  if (messages[0]?.role !== 'user') return "messages: the first must be the user's";
  for (let at = 0; at <= messages.length; at++) {
    const uses = messages[at - 1]?.content.flatMap((block) => (block.type === 'tool_use' ? block.id : [])) ?? [];
    const results = messages[at]?.content.flatMap((block) => (block.type === 'tool_result' ? block.tool_use_id : [])) ?? [];
    if (uses.join() !== results.join())
      return `messages.${at}: tool_use ids were found without tool_result blocks, or the other way round`;
  }
  return undefined;
}

/** An estimate: a token for every three bytes of text, and a thousand for a picture. */
const tokensIn = ({ system, tools, messages }: Pick<Asked, 'system' | 'tools' | 'messages'>) =>
  Math.ceil(JSON.stringify([system, tools, messages], (key, value) => (key === 'data' ? 'x'.repeat(3000) : value)).length / 3);

export interface Reply {
  content?: object[];
  stop_reason?: string;
  usage?: object;
  /** An error in place of a message. */
  status?: number;
  error?: object;
  headers?: Record<string, string>;
  hangs?: boolean;
}

let ids = 0;
export const calls = (name: string, input: object = {}): Reply => ({
  stop_reason: 'tool_use',
  content: [
    { type: 'thinking', thinking: `I will ${name}.`, signature: 'signed' },
    { type: 'tool_use', id: `toolu_${++ids}`, name, input },
  ],
});
export const says = (words: string | object): Reply => ({
  content: [{ type: 'text', text: typeof words === 'string' ? words : JSON.stringify(words) }],
});

/** All the text that the model has been given in this conversation. */
export const textOf = ({ messages }: Asked) =>
  messages
    .flatMap(({ content }) =>
      content.map((block) => (block.type === 'text' ? block.text : block.type === 'tool_result' ? block.content : '')),
    )
    .join('\n');

/** The ref under which the page lists the control with this name. */
export const refOf = (asked: Asked, name: string) =>
  textOf(asked)
    .split('\n')
    .findLast((line) => /^(\+ |new: )?e\d+ /.test(line) && line.includes(`"${name}"`))
    ?.match(/e\d+/)?.[0] ?? 'none';

export type Script = (asked: Asked, turn: number) => Reply;

/** Gives these replies in order, and the last for ever. */
export const inOrder =
  (...replies: (Reply | ((asked: Asked) => Reply))[]): Script =>
  (asked, turn) => {
    const reply = replies[Math.min(turn, replies.length - 1)]!;
    return typeof reply === 'function' ? reply(asked) : reply;
  };

export async function modelServer(script: Script) {
  const log = { asked: [] as Asked[], refused: [] as string[], billed: 0, bytes: { messages: 0, counting: 0 } };
  const server = http.createServer(async (request, response) => {
    const bytes = Buffer.concat(await request.toArray());
    const send = (status: number, body: object, headers = {}) =>
      void response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    const refuse = (status: number, type: string, words: string) => {
      log.refused.push(words);
      send(status, { type: 'error', error: { type, message: words } });
    };
    const isCount = request.url === '/v1/messages/count_tokens';
    if (!isCount && request.url !== '/v1/messages') return refuse(404, 'not_found_error', `There is no ${request.url}`);
    if (request.headers.authorization !== `Bearer ${API_KEY}`) return refuse(401, 'authentication_error', 'Invalid API key.');
    const body = JSON.parse(bytes.toString());
    const fault = faultIn(body, isCount ? counting : creating);
    if (fault) return refuse(400, 'invalid_request_error', fault);
    log.bytes[isCount ? 'counting' : 'messages'] += bytes.length;
    const tokens = tokensIn(body);
    if (isCount) return send(200, { input_tokens: tokens });

    const { status, error, headers, hangs, ...reply } = script(body, log.asked.push(body) - 1);
    if (hangs) return;
    if (status) return send(status, { type: 'error', error }, headers);
    log.billed += tokens;
    const [written, read] = [Math.floor(tokens / 4), Math.floor(tokens / 2)];
    const usage = {
      input_tokens: tokens - written - read,
      cache_creation_input_tokens: written,
      cache_read_input_tokens: read,
      output_tokens: 40,
    };
    send(200, {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model: body.model,
      content: [],
      stop_reason: 'end_turn',
      usage,
      ...reply,
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    log,
    url,
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: API_KEY },
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
