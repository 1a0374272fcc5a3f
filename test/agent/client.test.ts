import { Anthropic } from '@anthropic-ai/sdk';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { calls, inOrder, says, type Reply } from '../support/model-server';
import { scripted } from '../support/scripted-model';

const QUESTION = { unit: 'orders', role: 'judge', system: 'Answer.' } as const;
const answerSchema = z.object({ yes: z.boolean() });
const YES = says({ yes: true });
const failure = (status: number, type: string, more = {}): Reply => ({
  status,
  error: { type, message: 'No.', ...more },
  headers: { 'retry-after': '0' },
});

async function asking(replies: Reply[], model = {}) {
  const made = await scripted(inOrder(...replies), { model });
  const ask = (unit = 'orders', client = made.client) => client.ask({ ...QUESTION, unit }, answerSchema, 'Is it?');
  return { ...made, ask };
}

test('asks each role its own model with caching, and counts both cache figures as input', async () => {
  const { client, log, ask } = await asking([YES], { planner: 'claude-small', judge: 'claude-large' });
  await ask();
  await client.ask({ ...QUESTION, role: 'planner' }, answerSchema, 'Is it?');
  expect(log.asked.map(({ model, system }) => [model, system?.[0]?.cache_control?.type])).toEqual([
    ['claude-large', 'ephemeral'],
    ['claude-small', 'ephemeral'],
  ]);
  expect(client.budget.spent()).toEqual({ input: log.billed, output: 80 });
});

test.each<[string, Reply[]]>([
  ['a stop sequence', [{ ...YES, stop_reason: 'stop_sequence' }]],
  ['a paused turn', [{ ...says('{"yes":'), stop_reason: 'pause_turn' }, says('true}')]],
  ['an answer that was cut short', [{ ...says('{"yes":false}'), stop_reason: 'max_tokens' }, YES]],
  ['an answer that failed its schema', [{ ...says('{"yes":false}'), stop_reason: 'schema_enforcement_failed' }, YES]],
  ['an answer of another shape', [says({ yes: 'no' }), YES]],
  [
    'a refusal that the server says to try again',
    [{ ...failure(400, 'invalid_request_error'), headers: { 'retry-after': '0', 'x-should-retry': 'true' } }, YES],
  ],
  ['429 and 529', [failure(429, 'rate_limit_error'), failure(529, 'overloaded_error'), YES]],
])('gets its answer past %s, and pays only for what was answered', async (_name, replies) => {
  const { ask, log, client } = await asking(replies);
  expect([await ask(), log.asked.length, log.refused]).toEqual([{ yes: true }, replies.length, []]);
  expect(client.budget.spent().input).toBe(log.billed);
});

test.each<[Reply, number, string, string]>([
  [{ ...YES, stop_reason: 'refusal' }, 1, 'question', 'The model refused'],
  [{ ...YES, stop_reason: 'model_context_window_exceeded' }, 1, 'question', 'did not fit'],
  [{ ...YES, stop_reason: 'max_tokens' }, 2, 'question', 'unusable twice'],
  [{ ...YES, stop_reason: 'pause_turn' }, 4, 'question', 'kept pausing'],
  [{ ...YES, stop_reason: 'something_new' }, 1, 'question', 'unknown reason'],
  [says('Certainly!'), 2, 'question', 'not valid twice'],
  [failure(529, 'overloaded_error'), 5, 'run', 'answered 529'],
  [failure(429, 'rate_limit_error', { details: { error_code: 'enforced_spend_limit_reached' } }), 1, 'run', 'spend limit'],
  [{ ...failure(500, 'api_error'), headers: { 'x-should-retry': 'false' } }, 1, 'run', 'answered 500'],
  [failure(402, 'billing_error'), 1, 'run', 'spend limit'],
  [failure(404, 'not_found_error'), 1, 'run', 'Check the names'],
])('gives up on %j', async (reply, tries, ends, words) => {
  const { ask, log } = await asking([reply]);
  await expect(ask()).rejects.toMatchObject({ ends, message: expect.stringContaining(words) });
  if (ends === 'run') await expect(ask('staff')).rejects.toThrow(words);
  expect(log.asked.length).toBe(tries);
});

test('behind a gateway that cannot count tokens, it still answers and still keeps to the budget', async () => {
  const [roomy, tight] = [await asking([YES]), await asking([YES], { budget: { unit: 20 } })];
  const counting = vi
    .spyOn(Anthropic.Messages.prototype, 'countTokens')
    .mockRejectedValue(Anthropic.APIError.generate(404, {}, 'No.', new Headers()));
  await expect(tight.ask()).rejects.toThrow(/budget/);

  expect([await roomy.ask(), roomy.client.budget.spent().input, tight.log.asked]).toEqual([{ yes: true }, roomy.log.billed, []]);
  counting.mockRestore();
});

test('a call that times out stays charged', async () => {
  const { ask, client, log } = await asking([{ hangs: true }], { timeout: 1500 });
  await expect(ask()).rejects.toThrow('did not answer in time');
  expect([log.asked.length, client.budget.spent().input > 0]).toEqual([2, true]);
});

test('a wrong key is named, and not shown', async () => {
  const { another, ask } = await asking([YES]);
  vi.stubEnv('ANTHROPIC_API_KEY', 'sk-wrong-0123456789');
  await expect(ask('orders', another())).rejects.toThrow(/^The API answered 401: Invalid API key\. Check ANTHROPIC_API_KEY\.$/);
});

test("workers that share a budget never pass a unit's or the run's", async () => {
  const { ask, another, log, client } = await asking([YES], { budget: { unit: 150, run: 250 } });
  const asked = await Promise.allSettled(
    ['orders', 'staff', 'stock'].flatMap((unit) => [1, 2, 3, 4, 5].map(() => ask(unit, another()))),
  );
  const each = log.billed / log.asked.length;
  expect(asked.filter(({ status }) => status === 'fulfilled').length).toBe(Math.floor(250 / each));
  expect(log.billed).toBeLessThanOrEqual(250);
  for (const unit of ['orders', 'staff', 'stock']) expect(client.budget.spent(unit).input).toBeLessThanOrEqual(150);
});

test('a call that took more than was counted is the last', async () => {
  const { ask, log } = await asking([{ ...YES, usage: { input_tokens: 1, cache_read_input_tokens: 900, output_tokens: 1 } }], {
    budget: { unit: 500 },
  });
  await expect(ask()).rejects.toThrow('The token budget of orders ran out: 901 of 500 are spent.');
  await expect(ask()).rejects.toMatchObject({ ends: 'unit' });
  expect(log.asked.length).toBe(1);
});

const asUser = (...content: object[]) => ({ role: 'user', content });
const HELLO = asUser({ type: 'text', text: 'Hello' });
test.each([
  ['an unanswered tool_use', { messages: [HELLO, { role: 'assistant', content: calls('wait').content }, HELLO] }],
  [
    'a bad image',
    { messages: [asUser({ type: 'image', source: { type: 'base64', media_type: 'image/jpeg', data: 'iVBORw0K' } })] },
  ],
  ['an unknown field', { messages: [HELLO], temperature: 0 }],
])('the test server refuses %s', async (_name, body) => {
  await scripted(inOrder(YES));
  await expect(new Anthropic().messages.create({ model: 'claude-any', max_tokens: 9, ...body } as never)).rejects.toMatchObject({
    status: 400,
  });
});
