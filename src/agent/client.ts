// The one place that speaks to a model.
import { setTimeout as pause } from 'node:timers/promises';
import { Anthropic, APIConnectionError, APIConnectionTimeoutError, APIError } from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import { z } from 'zod';
import { modelKeys } from '../config/model-key';
import { firstLine } from '../model/errors';
import type { ModelConfig } from '../model/model';
import { noteSecrets, scrub } from '../secrets/known';
import { NO_TOKENS } from '../store/spending';
import { parseJson } from '../text/json';
import type { Budget } from './budget';
import { NoAnswer } from './no-answer';

interface Question {
  /** Whose budget it is. */
  unit: string;
  role: 'planner' | 'judge';
  system: string;
}

type Request = Pick<Anthropic.MessageCreateParams, 'messages' | 'tools' | 'tool_choice' | 'output_config'>;

const OUTPUT_TOKENS = [4096, 16_000];
const MOST_TRIES = 5;
const MOST_PAUSES = 3;
const LONGEST_WAIT_MS = 60_000;
const BYTES_IN_TOKEN = 2;
const TOKENS_OF_PICTURE = 1600;

export const textBlock = (text: string): Anthropic.TextBlockParam => ({ type: 'text', text: scrub(text).toWellFormed() });
export const imageBlock = (jpeg: Buffer): Anthropic.ImageBlockParam => ({
  type: 'image',
  source: { type: 'base64', media_type: 'image/jpeg', data: jpeg.toString('base64') },
});

export class ModelClient {
  private readonly api: Anthropic;
  /** Once the run's budget or the account has given out, nothing more is sent. */
  private halt: NoAnswer | undefined;
  private canCount = true;

  constructor(
    private readonly config: ModelConfig,
    readonly budget: Budget,
  ) {
    noteSecrets(modelKeys());
    // The SDK's own retries would pass the budget by.
    this.api = new Anthropic({ timeout: config.timeout, maxRetries: 0 });
  }

  /** One whole turn of the model. An answer that was cut short or spoiled is asked for once more. */
  async turn(question: Question, request: Request): Promise<Anthropic.ContentBlock[]> {
    let paused: Anthropic.ContentBlock[] = [];
    for (let [tries, pauses] = [0, 0]; ;) {
      const messages =
        paused.length > 0 ? [...request.messages, { role: 'assistant' as const, content: paused }] : request.messages;
      const {
        content,
        stop_reason: reason,
        stop_details: details,
      } = await this.call(question, { ...request, messages }, OUTPUT_TOKENS[tries] ?? 0);
      switch (reason) {
        case 'end_turn':
        case 'stop_sequence':
        case 'tool_use':
          return [...paused, ...content];
        case 'pause_turn':
          if (++pauses > MOST_PAUSES) throw new NoAnswer('The model kept pausing its turn.');
          paused = [...paused, ...content];
          break;
        case 'max_tokens':
        case 'schema_enforcement_failed':
          if (++tries === OUTPUT_TOKENS.length) throw new NoAnswer(`The model's answer was unusable twice (${reason}).`);
          break;
        case 'refusal':
          throw new NoAnswer(`The model refused. ${details?.explanation ?? ''}`.trim());
        case 'model_context_window_exceeded':
          throw new NoAnswer("The question did not fit into the model's context.");
        default:
          throw new NoAnswer(`The model stopped for an unknown reason (${reason satisfies null}).`);
      }
    }
  }

  /** A question that starts clean, with an answer of this shape. */
  async ask<S extends z.ZodType>(question: Question, schema: S, text: string, jpeg?: Buffer): Promise<z.output<S>> {
    const format = { type: 'json_schema' as const, schema: zodOutputFormat(schema).schema };
    let fault = '';
    for (let tries = 0; tries < 2; tries++) {
      const content = [
        ...(jpeg ? [imageBlock(jpeg)] : []),
        textBlock(fault ? `${text}\n\nAn earlier answer was not valid:\n${fault}` : text),
      ];
      const blocks = await this.turn(question, { messages: [{ role: 'user', content }], output_config: { format } });
      const parsed = schema.safeParse(parseJson(blocks.map((block) => (block.type === 'text' ? block.text : '')).join('')));
      if (parsed.success) return parsed.data;
      fault = z.prettifyError(parsed.error);
    }
    throw new NoAnswer(`The model's answer was not valid twice: ${firstLine(fault)}`);
  }

  private async call({ unit, role, system }: Question, request: Request, outputTokens: number): Promise<Anthropic.Message> {
    const cached = { type: 'ephemeral' } as const;
    const body = {
      ...request,
      model: this.config[role],
      // Every question of a kind shares the tools and the system prompt, and each turn the turns before it.
      system: [{ ...textBlock(system), cache_control: cached }],
      ...(request.tools && { cache_control: cached }),
    };
    const counted = await this.retrying(() => this.count(body));
    return this.retrying(async () => {
      await this.budget.reserve(unit, counted);
      const message = await this.api.messages.create({ ...body, max_tokens: outputTokens }).catch(async (error: unknown) => {
        // A call that timed out may be billed all the same.
        if (!(error instanceof APIConnectionTimeoutError)) await this.budget.settle(unit, counted, NO_TOKENS);
        throw error;
      });
      const {
        input_tokens: fresh,
        cache_creation_input_tokens: written,
        cache_read_input_tokens: read,
        output_tokens: output,
      } = message.usage;
      await this.budget.settle(unit, counted, { input: fresh + (written ?? 0) + (read ?? 0), output });
      return message;
    });
  }

  /** A gateway may not pass on the request to count. The estimate is then on the high side, and the answer's usage corrects it. */
  private async count(body: Anthropic.MessageCountTokensParams): Promise<number> {
    try {
      if (this.canCount) return (await this.api.messages.countTokens(body)).input_tokens;
    } catch (error) {
      if (!(error instanceof APIError) || ![404, 405, 501].includes(error.status ?? 0)) throw error;
      this.canCount = false;
    }
    const text = JSON.stringify(body, (key, value: unknown) =>
      key === 'data' ? ' '.repeat(TOKENS_OF_PICTURE * BYTES_IN_TOKEN) : value,
    );
    return Math.ceil(Buffer.byteLength(text) / BYTES_IN_TOKEN);
  }

  private async retrying<T>(send: () => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      if (this.halt) throw this.halt;
      try {
        return await send();
      } catch (error) {
        const wait = error instanceof APIError ? waitAfter(error, tries) : undefined;
        if (wait !== undefined) {
          await pause(wait);
          continue;
        }
        const failure = error instanceof APIError ? noAnswerFrom(error) : error;
        if (failure instanceof NoAnswer && failure.ends === 'run') this.halt = failure;
        throw failure;
      }
    }
  }
}

const isSpendLimit = ({ status, type, errorCode, message }: APIError): boolean =>
  status === 402 ||
  type === 'billing_error' ||
  /spend_limit/.test(errorCode ?? '') ||
  /usage limits?|credit balance/i.test(message);

/** How long to wait before trying again. Undefined when that is of no use. */
function waitAfter(error: APIError, tries: number): number | undefined {
  const advice = error.headers?.get('x-should-retry');
  const isPassing =
    error instanceof APIConnectionError || [408, 409, 429].includes(error.status ?? 0) || (error.status ?? 0) >= 500;
  const mayPass = advice ? advice === 'true' : isPassing;
  if (!mayPass || isSpendLimit(error) || tries >= (error instanceof APIConnectionError ? 2 : MOST_TRIES)) return undefined;
  const asked = 1000 * Number.parseFloat(error.headers?.get('retry-after') ?? '');
  return asked > LONGEST_WAIT_MS ? undefined : asked >= 0 ? asked : 500 * 2 ** tries * (1 - Math.random() / 4);
}

function noAnswerFrom(error: APIError): NoAnswer {
  const said = scrub(error.apiMessage ?? firstLine(error));
  if (isSpendLimit(error)) return new NoAnswer(`The account's spend limit is reached: ${said}`, 'run');
  if (error instanceof APIConnectionTimeoutError)
    return new NoAnswer('The model did not answer in time. Raise "model.timeout" in the config.');
  if (error instanceof APIConnectionError)
    return new NoAnswer("The model's API cannot be reached. Check the network and ANTHROPIC_BASE_URL.", 'run');
  if ([400, 413, 422].includes(error.status ?? 0)) return new NoAnswer(`The API refused the request: ${said}`);
  const nextStep =
    error.status === 404
      ? 'Check the names under "model" in the config.'
      : error.status === 401 || error.status === 403
        ? 'Check ANTHROPIC_API_KEY.'
        : 'Try again later.';
  return new NoAnswer(`The API answered ${error.status}: ${said} ${nextStep}`, 'run');
}
