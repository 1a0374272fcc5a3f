import { expect, test } from 'vitest';
import { successOf } from '../../src/network/answers/made-up-answers';
import { emptied, nullableFields } from '../../src/network/answers/odd-data';
import { judgePair } from '../support/judge-pair';
import type { Handler } from '../support/site';

const ORDERS = { items: [{ id: 1, name: 'Anvil', note: 'Ring first', phone: '555 0100' }], total: 1 };
// Half of it is how long a spinner is waited for.
const options = { checks: ['states'], timeouts: { load: 5000 } };

const SOUND = {
  ask: `fetch('/api/orders')`,
  waiting: 'Loading…',
  row: '`<p><span>${o.name} ${o.note ?? ""} ${o.phone ?? ""}</span> <a href="/orders/1">Open</a></p>`',
  empty: 'No orders yet.',
  failed: `show('Could not load: ' + reason)`,
  style: '',
};

function list(changes: Partial<typeof SOUND> = {}) {
  const { ask, waiting, row, empty, failed, style } = { ...SOUND, ...changes };
  return {
    '/': `<style>${style}</style><main><h1>Orders</h1><p>All of them.</p><div id="list">${waiting}</div></main><script>
      const show = (html) => (document.querySelector('#list').innerHTML = html);
      ${ask}.then(async (answer) => {
        const body = await answer.json();
        if (!answer.ok || body.errors) throw Object.assign(new Error(body.errors[0].message), { status: answer.status });
        return body.data ?? body;
      }).then(
        ({ items }) => {
          try { show(items.map((o) => ${row}).join('') || '${empty}'); }
          catch (error) { document.body.innerHTML = ''; throw error; }
        },
        ({ message: reason, status }) => { ${failed} });
    </script>`,
    '/api/orders': ORDERS,
    '/v2/orders': ORDERS,
    '/graphql': { data: ORDERS },
  };
}

test.concurrent('catches what each fault of a request brings out', async () => {
  // The reference breaks on a null phone, which must not hide the note.
  const reference = list({ row: SOUND.row.replace('o.phone ?? ""', 'o.phone.trim()') });
  const candidate = list({
    row: SOUND.row.replace('o.note ?? ""', 'o.note?.trim()'),
    empty: '',
    failed: `if (status) show(status === 500 ? 'That did not work.' : 'No access.')`,
    style: 'p { overflow: hidden; white-space: pre }',
  });
  const { outcome, report } = await judgePair(reference, candidate, options);
  expect(outcome.sort()).toEqual([
    'error empty-state-lost home/states/get:/api/orders/empty',
    'error endless-spinner home/states/get:/api/orders/dropped',
    'error pushed-out home/states/get:/api/orders/long-text',
    'error raw-value home/states/get:/api/orders/nulls',
    'error reason-lost home/states/get:/api/orders/server-error',
  ]);
  expect(report.findings.find(({ kind }) => kind === 'raw-value')?.message).toContain('has null for "note"');
});

test.concurrent('catches a crash, an exception and a failure shown as an empty list, in GraphQL too', async () => {
  const ask = `fetch('/graphql', { method: 'POST', body: JSON.stringify({ query: 'query Orders { items { id } }' }) })`;
  const row = SOUND.row
    .replace('o.phone ?? ""', 'o.phone.trim()')
    .replace('o.name', 'o.name.length > 50 ? (reportError(new Error("Too long")), o.name) : o.name');
  const candidate = list({ ask, row, waiting: '', failed: `show('No orders yet.')` });
  const { report, checks } = await judgePair(list({ ask }), candidate, options);
  // The three failures have one cause, and so one finding.
  expect(report.findings.map(({ kind }) => kind).sort()).toEqual(['crash', 'error-swallowed', 'exception', 'loading-lost']);
  expect(checks.map(({ verdict }) => verdict).join(' ')).toBe('pass pass fail pass fail fail fail');
});

test.concurrent('stays quiet when each state is only reworded, at a renamed endpoint', async () => {
  const candidate = list({
    ask: `fetch('/v2/orders')`,
    waiting: '<progress></progress>',
    empty: 'Nothing here.',
    failed: `show((status === 403 ? 'Ask your manager for access.' : '<b>Oh dear</b> ' + reason) + '<progress aria-label="Toast timer"></progress>')`,
    style: 'p { display: flex } span { overflow: hidden; white-space: pre; text-overflow: ellipsis }',
  });
  const { outcome, checks } = await judgePair(list(), candidate, {
    ...options,
    renamedEndpoints: { '/api/orders': '/v2/orders' },
  });
  expect(outcome).toEqual([]);
  expect(checks).toHaveLength(7);
});

// Only the loading state is left with its request open, and the load with no records comes next.
const throwsAsItEnds = {
  ask: `onbeforeunload = () => { if (!window.answered) throw new TypeError('No answer'); };
    fetch('/api/orders').then((answer) => (window.answered = answer))`,
};

test.concurrent('does not blame one fault for what the page of another throws as it ends', async () => {
  const { outcome, checks } = await judgePair(list(), list(throwsAsItEnds), options);
  expect(outcome).toEqual([]);
  expect(checks).toHaveLength(7);
});

test.concurrent('catches an exception though the reference threw as the load before it ended', async () => {
  const ask = `fetch('/api/orders').then((answer) => {
    answer.clone().json().then(({ items }) => items?.length === 0 && items[0].id);
    return answer;
  })`;
  const { outcome } = await judgePair(list(throwsAsItEnds), list({ ask }), options);
  expect(outcome).toEqual(['warning exception home/states/get:/api/orders/empty']);
});

const loading = { checks: ['states'], only: 'loading' };
const askingWhen = (moment: string, waiting = 'Loading…') =>
  list({ waiting: '', ask: `new Promise((ask) => { ${moment} }).then(() => (show('${waiting}'), fetch('/api/orders')))` });

test.concurrent('judges the loading state of an app that is slow to start', async () => {
  const late = 'setTimeout(() => setTimeout(ask, 1900), 1800)';
  const [sound, silent] = await Promise.all([
    judgePair(list(), askingWhen(late), loading),
    judgePair(list(), askingWhen(late, ''), loading),
  ]);
  expect([sound.outcome, sound.checks.length]).toEqual([[], 1]);
  expect(silent.outcome).toEqual(['warning loading-lost home/states/get:/api/orders/loading']);
});

test.concurrent('takes no screen for the loading state that was read before the request was made', async () => {
  // The history tells the fault's load from the plain one before it.
  const onceRead = `if (history.length < 3) return ask();
    const { readState } = __parity;
    __parity.readState = (...given) => (ask(), readState(...given));`;
  const { outcome, checks } = await judgePair(list(), askingWhen(onceRead, '<progress></progress>'), loading);
  expect(outcome).toEqual(['unobserved home/states/get:/api/orders/loading']);
  expect(checks[0]?.reason).toContain('The candidate did not ask for');
});

test.concurrent('drops a warning that does not come again on a rerun', async () => {
  let wasSilent = false;
  let loads = 0;
  const silentOnce: Handler = (_request, response) => {
    // The survey, the plain load and the probe's own plain load come before the fault's.
    const isSilent = ++loads === 4;
    wasSilent ||= isSilent;
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<!doctype html><title>Shop</title>${list(isSilent ? { waiting: '' } : {})['/']}`);
  };
  const { outcome, checks } = await judgePair(list(), { ...list(), '/': silentOnce }, loading);
  expect([wasSilent, outcome, checks.map(({ verdict }) => verdict)]).toEqual([true, [], ['pass']]);
});

test.concurrent('passes nothing where the fault cannot reach the candidate', async () => {
  const ask = `Promise.resolve(Response.json(${JSON.stringify(ORDERS)}))`;
  const { outcome } = await judgePair(list(), list({ ask }), { ...options, only: 'dropped' });
  expect(outcome).toEqual(['unobserved home/states/get:/api/orders/dropped']);
});

const ACTIONS = ['Archive', 'Publish', 'Approve', 'Flag', 'Pinned', 'Save'];
const writer = (reactions: Record<string, string>) => `<main><h1>Order</h1>
  ${ACTIONS.slice(0, 4)
    .map((name) => `<button onclick="write_('${name}', this)">${name}</button>`)
    .join('')}
  <label><input type="checkbox" onchange="write_('Pinned', this)">Pinned</label>
  <form onsubmit="event.preventDefault(); write_('Save', this)"><label>Note <input name="note" required></label><button>Save</button></form>
  <p role="alert"></p></main><script>
    const say = (text) => (document.querySelector('[role=alert]').textContent = text);
    async function write_(name, control) {
      const { message } = await (await fetch('/api/' + name, { method: 'POST' })).json();
      ({ ${ACTIONS.map((name) => `${name}() { ${reactions[name] ?? reactions.others} }`).join()} })[name]();
    }</script>`;
const careful = writer({ others: 'say(message); control.checked = false' });

test.concurrent('catches what a refused write brings out', async () => {
  const candidate = writer({
    Archive: '',
    Publish: `say('Saved.')`,
    Approve: `say(message ? 'That did not work.' : 'Approved.')`,
    Flag: 'control.disabled = true',
    Pinned: 'say(message)',
    Save: 'say(message); control.reset()',
  });
  const { outcome } = await judgePair(careful, candidate, options);
  expect(outcome.sort()).toEqual([
    'error change-kept home/states/checkbox:pinned/refused',
    'error error-swallowed home/states/button:archive/refused',
    'error input-lost home/states/fill+button:save/refused',
    'error reason-lost home/states/button:approve/refused',
    'error stuck-busy home/states/button:flag/refused',
    'error success-claimed home/states/button:publish/refused',
  ]);
});

test.concurrent('stays quiet when a refusal is told in another way', async () => {
  const candidate = writer({ others: `alert('Not saved: ' + message); control.checked = false` });
  const { outcome, checks } = await judgePair(careful, candidate, options);
  expect(outcome).toEqual([]);
  expect(checks).toHaveLength(6);
});

/** Each button sends a write, and reacts to `answer`, which is undefined when the connection drops. */
const reacting = (reactions: Record<string, string>) => `<main><h1>Kunde</h1>
  ${Object.entries(reactions)
    .map(([name, reaction]) => `<button onclick="send('${name}').then((answer) => { ${reaction} })">${name}</button>`)
    .join('')}
  <p></p></main><script>
    const say = (text) => (document.querySelector('p').textContent = text);
    const send = (name) => fetch('/api/' + name, { method: 'POST', body: '{}' }).catch(() => undefined);
  </script>`;

test.concurrent('tells a claim of success from a told refusal by their effect, in any language', async () => {
  const honest = `say(answer?.ok ? 'Erfolgreich gespeichert' : 'Speichern fehlgeschlagen')`;
  const candidate = {
    Sichern: `say('Erfolgreich gespeichert')`,
    Buchen: `say(answer ? 'Alles erledigt' : 'Keine Verbindung')`,
    Melden: `if (answer?.ok) say('Alles erledigt')`,
    // It turns down the made-up success, or claims one whatever happens.
    Prüfen: `say('Das war es')`,
    // The healthy look-alikes: other words, also ones that the reference uses for its success.
    Planen: `say(answer?.ok ? 'Gespeichert' : 'Nicht erfolgreich gespeichert')`,
    Merken: honest,
  };
  const reference = Object.fromEntries(Object.keys(candidate).map((name) => [name, honest]));
  const { outcome, checks, requests } = await judgePair(reacting(reference), reacting(candidate), options);
  expect(outcome.sort()).toEqual([
    'error error-swallowed home/states/button:melden/refused',
    'error success-claimed home/states/button:buchen/refused',
    'error success-claimed home/states/button:sichern/refused',
    expect.stringMatching(/^unobserved home\/states\/button:pr.fen\/refused$/),
  ]);
  expect(checks).toHaveLength(6);
  expect([...requests.reference, ...requests.candidate].filter((request) => request.startsWith('POST'))).toEqual([]);
});

test.concurrent('catches a swallowed failure that the reference tells of in another language', async () => {
  const reference = list({ failed: `show('Nie udało się wczytać')` });
  const { outcome } = await judgePair(reference, list({ failed: `show('')` }), { ...options, only: 'dropped' });
  expect(outcome).toEqual(['error error-swallowed home/states/get:/api/orders/dropped']);
});

test('makes up a success in the shape that the app asked for', () => {
  expect(successOf('{"name":"Anvil"}', { code: 0, data: [] })).toMatchObject({ code: 0, name: 'Anvil', data: { id: 1 } });
  const query = 'mutation { saved: save { ...Parts userErrors { message } } } fragment Parts on Order { id }';
  expect(successOf(JSON.stringify({ query }))).toEqual({ data: { saved: { id: '1', userErrors: [] } } });
  expect(successOf('{"query":"anvil"}')).toMatchObject({ query: 'anvil', id: 1 });
});

test('makes data odd only as a server could', () => {
  const record = {
    id: 1,
    ownerId: 2,
    name: 'Anvil',
    status: 'open',
    createdAt: '2024',
    paid: true,
    tags: ['a'],
    price: 3,
    owner: { id: 2 },
  };
  expect(nullableFields({ items: [record], meta: { page: 1 } })).toEqual(['owner', 'price']);
  expect(emptied({ items: [record], total: 9, pageSize: 20 })).toEqual({ items: [], total: 0, pageSize: 20 });
  expect(emptied({ id: 1, roles: [{ id: 2 }] })).toEqual({ id: 1, roles: [{ id: 2 }] });
});

test.concurrent('catches an unknown record that is shown as an empty one, and stays quiet on other words for it', async () => {
  const order = (missing: string) => ({
    '/orders/7': `<main><h1>Order</h1><div id="box"></div></main><script>
      const record = (name) => '<p>Name: ' + name + '</p><button>Edit</button>';
      fetch('/api/orders/7').then(async (answer) => (box.innerHTML = answer.ok ? record((await answer.json()).name) : ${missing}));
    </script>`,
    '/api/orders/7': ORDERS.items[0],
  });
  const unknown = { ...options, paths: ['/orders/7'], only: 'not-found' };
  const reference = order(`'Order not found.'`);
  expect((await judgePair(reference, order(`'It failed.' + record('')`), unknown)).outcome).toEqual([
    'warning phantom-record orders-id/states/get:/api/orders/:id/not-found',
  ]);
  const { outcome, checks } = await judgePair(reference, order(`'There is no such order.'`), unknown);
  expect([outcome, checks.length]).toEqual([[], 1]);
});
