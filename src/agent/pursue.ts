// The loop in which a model works towards one goal.
import type { Anthropic } from '@anthropic-ai/sdk';
import { within } from '../system/deadline';
import type { Driver } from '../driver/driver';
import { spellStep } from '../driver/steps/journey';
import { imageBlock, textBlock, type ModelClient } from './client';
import { NoAnswer } from './no-answer';
import { Operator, type Claims, type ToolResult } from './operator';
import { asData, DATA_NOT_ORDERS } from './page-list';
import { parseCall, TOOL_LIMITS, TOOLS } from './tools';

const SYSTEM = `You test a web app for one goal, one tool call at a time. A result lists what changed: + new, - gone.
${DATA_NOT_ORDERS}
Writes are held and answered with a refusal, which is no fault: a held request is proof enough.
End with finish. A referee replays your steps and checks your conditions, of which one at least must be false at the start.`;

/** After this many calls, the conversation starts again from the steps so far and the page as it is. */
const TURNS_PER_CONVERSATION = 5;
const MOST_REPEATS = 3;
const MOST_IDLE = 6;

export interface Pursuit extends Claims {
  /** Why it ended without the model finishing. */
  cutBy?: NoAnswer;
  /** Each call with its result, and the model's own words. No verdict rests on it. */
  transcript: { reasoning: string; tool?: string; input?: unknown; error?: string }[];
}

/** The driver has the goal's page open. */
export async function pursue(client: ModelClient, driver: Driver, unit: string, goal: string): Promise<Pursuit> {
  const operator = new Operator(driver);
  const transcript: Pursuit['transcript'] = [];
  try {
    await converse(client, operator, { unit, goal, transcript });
    return { ...operator.claims, transcript };
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    return { ...operator.claims, transcript, cutBy: error };
  }
}

async function converse(
  client: ModelClient,
  operator: Operator,
  { unit, goal, transcript }: { unit: string; goal: string; transcript: Pursuit['transcript'] },
): Promise<void> {
  const { driver, list, claims } = operator;
  const { steps: limit } = driver.tab.app.config.model;
  const bearings = (call: number): string => `Goal: ${goal}\nURL: ${driver.view.landed}\nCalls left: ${limit - call}`;
  const opening = (call: number, { error, lines = [], jpeg }: ToolResult = {}): Anthropic.MessageParam[] => {
    const page = list.whole(driver.view);
    const news = lines.filter((line) => !/^[+-] |^\(the whole/.test(line) && !page.includes(line));
    const past = claims.steps.length > 0 ? [`steps taken: ${claims.steps.map(spellStep).join('; ')}`] : [];
    const noted = claims.findings.map(({ summary }) => `noted: ${summary}`);
    const text = [error, asData([...past, ...noted, ...news, ...page]), bearings(call)].filter(Boolean).join('\n');
    return [{ role: 'user', content: [...(jpeg ? [imageBlock(jpeg)] : []), textBlock(text)] }];
  };
  const stall = new Stall();
  let messages = opening(0);

  for (let call = 1; call <= limit; call++) {
    const request = { messages, tools: TOOLS, tool_choice: { type: 'auto', disable_parallel_tool_use: true } } as const;
    const content = await client.turn({ unit, role: 'judge', system: SYSTEM }, request);
    const [use, ...surplus] = content.filter((block) => block.type === 'tool_use');
    const reasoning = content
      .map((block) => (block.type === 'text' ? block.text : block.type === 'thinking' ? block.thinking : ''))
      .join('\n')
      .trim();
    const result = use ? await used(operator, use) : { error: 'Words settle nothing. Call a tool, and end with finish.' };
    transcript.push({ reasoning, tool: use?.name, input: use?.input, error: result.error });
    if (claims.end) return;
    const { load, landed, screen, subjects } = driver.view;
    if (load.outcome !== 'settled') throw new NoAnswer(`The page did not settle: ${load.reason}.`);
    stall.note(
      JSON.stringify([use?.name, use?.input]),
      JSON.stringify([landed, screen.text, subjects.map(({ key, state }) => [key, { ...state, focused: 0 }])]),
    );

    // A screenshot starts a conversation, so that no earlier one is sent with it.
    if (!use || result.jpeg || messages.length >= 2 * TURNS_PER_CONVERSATION - 1 || result.lines?.includes('(the whole page)')) {
      messages = opening(call, result);
      continue;
    }
    const { error, lines } = result;
    const text = [error, lines && (lines.length > 0 ? asData(lines) : 'Nothing changed.'), bearings(call)]
      .filter(Boolean)
      .join('\n');
    const answerTo = ({ id }: Anthropic.ToolUseBlock, words: string, isError: boolean): Anthropic.ToolResultBlockParam => ({
      type: 'tool_result',
      tool_use_id: id,
      content: textBlock(words).text,
      ...(isError && { is_error: true }),
    });
    const answers = [
      answerTo(use, text, error !== undefined),
      ...surplus.map((each) => answerTo(each, 'Not done: one call at a time.', true)),
    ];
    messages = [...messages, { role: 'assistant', content }, { role: 'user', content: answers }];
  }
  throw new NoAnswer(`The model did not finish in ${limit} calls. Raise "model.steps" in the config, or give a smaller goal.`);
}

async function used(operator: Operator, use: Anthropic.ToolUseBlock): Promise<ToolResult> {
  const call = parseCall(use);
  if (typeof call === 'string') return { error: call };
  const limit = TOOL_LIMITS[call.name] * operator.driver.tab.app.config.timeouts.load;
  const result = await within(limit, operator.use(call), undefined);
  // Nobody knows what state the page is in, so there is no going on.
  if (!result) throw new NoAnswer(`${call.name} did not end in ${limit / 1000} s.`);
  return result;
}

/** Notices the same call on the same page, and calls that bring up no page that is new. */
class Stall {
  private readonly calls: string[] = [];
  private readonly pages = new Set<string>();
  private idle = 0;

  note(call: string, page: string): void {
    this.calls.push(call + page);
    this.idle = this.pages.has(page) ? this.idle + 1 : 0;
    this.pages.add(page);
    if (this.calls.filter((each) => each === call + page).length >= MOST_REPEATS)
      throw new NoAnswer('The model stalled: it repeated one call on one page.');
    if (this.idle >= MOST_IDLE) throw new NoAnswer(`The model stalled: ${MOST_IDLE} calls brought up nothing new.`);
  }
}
