import { expect, test } from 'vitest';
import { judgePair } from '../../support/judge-pair';
import type { Handler } from '../../support/site';
import { edited, FETCHING, SEEDED, toolShop } from '../../support/tool-shop';

/** A test of one button leaves the others alone, which spares the search behind them. */
const allBut = (only: string) => ({
  controls: only ? ['Add', 'Edit', 'Delete'].filter((name) => !only.startsWith(`button:${name.toLowerCase()}`)) : [],
});

async function judge(page: string, only: string, checks = ['behaviour', 'consistency'], own?: (api: Handler) => Handler) {
  const { state, api, reset } = toolShop();
  const result = await judgePair(
    { '/': FETCHING, '*': api },
    { '/': page, '*': own?.(api) ?? api },
    { checks, only, reset, ignore: allBut(only) },
  );
  expect(state.tools).toEqual(SEEDED);
  return { ...result, messages: result.report.findings.map(({ message }) => message) };
}

const [ADD, EDIT, DELETE] = ['button:add+fill+button:save', 'button:edit+fill+button:save', 'button:delete'];

test('a healthy rewrite in other words passes every check of its writes, and the data ends as it began', async () => {
  const page = edited(
    FETCHING,
    ['The tool is saved.', 'Saved!'],
    [
      "textContent = 'The tool is gone.'; await load();",
      "textContent = 'Removed'; tools = tools.filter((each) => each.id !== id); draw();",
    ],
  );
  const { outcome, messages, checks, requests } = await judge(page, '');
  expect([messages, outcome]).toEqual([[], []]);
  expect(checks.filter(({ id }) => /\/then$|\/consistency\//.test(id)).map(({ verdict }) => verdict)).toEqual(
    Array(6).fill('pass'),
  );
  // The record that a form made is edited and removed in turn.
  expect(requests.candidate).toEqual(
    expect.arrayContaining(['POST /api/tools', 'PUT /api/tools/4', 'DELETE /api/tools/4', 'DELETE /api/tools/3']),
  );
});

test('a wrong value that the rewrite reads back as right is seen through the reference', async () => {
  // Its own layer turns prices into cents on the way in, and back on the way out.
  const inCents =
    (api: Handler): Handler =>
    (request, response, body) =>
      api(request, response, body && JSON.stringify({ ...JSON.parse(body), price: JSON.parse(body).price * 100 }));
  const page = edited(FETCHING, ['tool ? tool.price', 'tool ? (tool.price >= 100 ? tool.price / 100 : tool.price)']);
  const { outcome, messages } = await judge(page, EDIT, undefined, inCents);
  expect(outcome).toEqual([`error stored-differs home/consistency/${EDIT}`]);
  expect(messages[0]).toMatch(/shows "13" for "Price" when the reference has saved, and "1300" when the candidate has/);
});

test('the wrong record is deleted', async () => {
  const first =
    (api: Handler): Handler =>
    (request, response, body) =>
      api(Object.assign(request, request.method === 'DELETE' && { url: '/api/tools/1' }), response, body);
  const { outcome } = await judge(FETCHING, DELETE, ['consistency'], first);
  expect(outcome).toEqual([`error stored-differs home/consistency/${DELETE}`]);
});

test('a list that is not refreshed', async () => {
  const { outcome } = await judge(edited(FETCHING, ["'The tool is saved.'; await load();", "'The tool is saved.';"]), EDIT, [
    'consistency',
  ]);
  expect(outcome).toEqual([`error stale-view home/consistency/${EDIT}`]);
});

test('a save that is sent again once it has succeeded', async () => {
  const page = edited(FETCHING, ["$('dialog').close();", "await send('PUT', id, { name: name.value }); $('dialog').close();"]);
  const { outcome } = await judge(page, EDIT, ['behaviour']);
  expect(outcome).toEqual([`error request-doubled home/behaviour/${EDIT}/then`]);
});

test('a real refusal whose reason is lost, which shows when the form of a record that nothing edits is sent twice', async () => {
  const page = edited(FETCHING, [
    '(await answer.json()).message',
    "answer.status === 409 ? 'That did not work.' : (await answer.json()).message",
  ]);
  const { outcome, messages } = await judge(page, ADD, ['behaviour']);
  expect(outcome).toEqual([`error reason-lost home/behaviour/${ADD}/then`]);
  expect(messages[0]).toContain('"Another tool has that name."');
});

test("a save that only the rewrite's server refuses is one finding", async () => {
  const refusing =
    (api: Handler): Handler =>
    (request, response, body) =>
      request.method === 'PUT' ? response.writeHead(422).end('{"message":"Prices are frozen."}') : api(request, response, body);
  const { outcome } = await judge(FETCHING, EDIT, undefined, refusing);
  expect(outcome).toEqual([`error save-refused home/behaviour/${EDIT}/then`]);
});

test('two back ends with random ids and times are each read through their own app', async () => {
  const shops = [toolShop(), toolShop()];
  const page = edited(
    FETCHING,
    [
      "'<tr><td>' + name + '</td>",
      "'<tr><td>' + name + '</td><td>' + (tools.find((each) => each.id === id).stamp ?? '') + '</td>",
    ],
    ['<th>Name</th>', '<th>Name</th><th>Stamp</th>'],
  );
  const [old, rewritten] = shops.map(({ api, state }) => {
    const stamping: Handler = (request, response, body) => {
      for (const tool of state.tools.filter(({ name }) => name.startsWith('0parity')))
        Object.assign(tool, { stamp: String(Math.random()).slice(2, 9), ...tool });
      return api(request, response, body);
    };
    return { '/': page, '*': stamping };
  });
  const reset = async ({ side }: { side: string }) => shops[side === 'reference' ? 0 : 1]!.reset();
  const { outcome, checks } = await judgePair(old!, rewritten!, {
    checks: ['behaviour', 'consistency'],
    only: EDIT,
    reset,
    ignore: allBut(EDIT),
  });
  expect([outcome, checks.length, ...shops.map(({ state }) => state.tools)]).toEqual([[], 3, SEEDED, SEEDED]);
});

test('a record that the server will not delete is refused for real, and one that a form makes is deleted in its place', async () => {
  const { api, reset } = toolShop();
  const inUse: Handler = (request, response, body) =>
    request.method === 'DELETE' && /[123]$/.test(request.url!)
      ? response.writeHead(409).end('{"message":"That tool is in use."}')
      : api(request, response, body);
  const app = { '/': FETCHING, '*': inUse };
  const { outcome, checks, requests } = await judgePair(app, app, { checks: ['behaviour', 'consistency'], only: DELETE, reset });
  expect([outcome, checks.length, requests.candidate.filter((each) => each.startsWith('DELETE'))]).toEqual([
    [],
    3,
    ['DELETE /api/tools/3', 'DELETE /api/tools/4'],
  ]);
});

test('a form that the server refuses in both apps is no pass', async () => {
  const { api, reset } = toolShop();
  const refusing: Handler = (request, response, body) =>
    request.method === 'POST' ? response.writeHead(422).end('{"message":"The shop is full."}') : api(request, response, body);
  const app = { '/': FETCHING, '*': refusing };
  const { checks } = await judgePair(app, app, { checks: ['consistency'], only: ADD, reset, ignore: allBut(ADD) });
  expect(checks).toMatchObject([
    { verdict: 'unobserved', reason: expect.stringContaining('with 422, and says "The shop is full."') },
  ]);
});

test("the writes of a person's journey go through, so its later steps count", async () => {
  const { api, reset, state } = toolShop();
  const steps = [
    { press: 'Delete', row: 'Anvil' },
    { press: 'Delete', row: 'Bellows' },
  ];
  const edits = [{ id: 'home', title: 'Home', reference: { route: '/' }, journeys: { two: { steps } } }];
  const once = edited(FETCHING, [
    "'The tool is gone.'; await load();",
    "'The tool is gone.'; if (tools.length === 3) await load();",
  ]);
  const outcomeOf = async (page: string) =>
    (
      await judgePair(
        { '/': FETCHING, '*': api },
        { '/': page, '*': api },
        { checks: ['behaviour'], only: 'journey', reset, edits, ceiling: { depth: 0 } },
      )
    ).outcome;
  expect([await outcomeOf(FETCHING), await outcomeOf(once), state.tools]).toEqual([
    [],
    [expect.stringMatching(/^error .* home\/behaviour\/journey:two$/)],
    SEEDED,
  ]);
});
