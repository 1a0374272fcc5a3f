import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import type { Handler } from '../support/site';

const screen = '<main><h1>Orders</h1><button>Export</button></main>';
const wall =
  '<h1>Sign in</h1><form><input aria-label="Email"><input aria-label="Password" type="password"><button>Continue</button></form>';
const answer =
  (status: number, html: string): Handler =>
  (_request, response) =>
    response.writeHead(status, { 'content-type': 'text/html' }).end(html);

test.each([
  ['login walls', wall, wall, /Both apps show a login page/],
  ['error pages', answer(500, '<h1>Oops</h1>'), answer(500, '<h1>Sorry</h1>'), /Both apps show an error page/],
  [
    'error pages with status 200',
    '<h1>Something went wrong</h1>',
    '<p>An error has occurred.</p>',
    /Both apps show an error page/,
  ],
  [
    'blank pages',
    '<nav><a href="/">Home</a></nav><main></main>',
    '<nav><a href="/">Home</a></nav>',
    /Both apps show a blank page/,
  ],
  [
    'screens that never stop loading',
    '<h1>Orders</h1><p>Loading…</p>',
    '<h1>Orders</h1>Please wait',
    /Both apps show a blank page/,
  ],
  ['servers of one build', answer(200, screen), answer(200, screen), /same build/],
])('two %s are blocked', async (_name, reference, candidate, reason) => {
  const { checks, report } = await judgePair({ '/': reference }, { '/': candidate });
  expect(new Set(checks.map(({ verdict }) => verdict))).toEqual(new Set(['blocked']));
  expect(checks[0]?.reason).toMatch(reason);
  expect(report).toMatchObject({ verdict: 'inconclusive', findings: [], coverage: { verified: 0 } });
});

test('a form that sets a password, and a screen that lists errors, are screens', async () => {
  const app = {
    '/password':
      '<h1>Your login</h1><input type="password" aria-label="Current"><input type="password" aria-label="New"><button>Save</button>',
    '/jobs':
      '<h1>Jobs</h1><table><tr><th>Job</th><th>Result</th></tr><tr><td>Import</td><td>Internal server error</td></tr></table>',
  };
  const { outcome, checks } = await judgePair(app, app, { paths: Object.keys(app), only: '/completeness/route' });
  expect(outcome).toEqual([]);
  expect(checks.map(({ verdict }) => verdict)).toEqual(['pass', 'pass']);
});

/** Says one thing while it waits, and then what `shows` makes of the answer, or `fails`. */
const asking = (
  fails: string,
  shows = 'body.items.length + " Aufträge"',
  method = 'GET',
) => `<main><h1>Aufträge</h1><p></p></main><script>
  fetch('/api/orders', { method: '${method}' })
    .then(async (answer) => { if (!answer.ok) throw new Error(answer.status); const body = await answer.json(); return ${shows}; })
    .catch((error) => '${fails}: ' + error.message)
    .then((text) => (document.querySelector('p').textContent = text));
</script>`;
const ROUTE = { only: '/completeness/route' };

test.concurrent.each([
  ['a server that is down', answer(503, ''), 'GET', /error page at \/\. The reference says the same when its requests/],
  ['an error in an envelope', { code: 500, data: null }, 'GET', /Both apps show an error page/],
  ['a read that was held', { items: [1] }, 'POST', /POST \/api\/orders was held as a write/],
])('two error pages in other languages are blocked, after %s', async (_name, orders, method, reason) => {
  const app = (fails: string) => ({ '/': asking(fails, undefined, method), '/api/orders': orders });
  const { checks } = await judgePair(app('Das hat nicht geklappt'), app('Coś poszło nie tak'), ROUTE);
  expect(checks).toMatchObject([{ verdict: 'blocked', reason: expect.stringMatching(reason) }]);
});

test.concurrent('an error page in another language is a broken screen, and a short screen is not', async () => {
  const app = (shows?: string) => ({ '/': asking('Das hat nicht geklappt', shows), '/api/orders': { items: [1, 2] } });
  expect((await judgePair(app(), app('body.rows.length'), ROUTE)).outcome).toEqual([
    'error screen-broken home/completeness/route',
  ]);
  const { checks } = await judgePair(app(), app('"Anzahl: " + body.items.length'), ROUTE);
  expect(checks.map(({ verdict }) => verdict)).toEqual(['pass']);
});

test.concurrent.each(['body.title', '"Anzahl: " + body.count'])(
  'a short screen that ignores the status and shows %s is a screen',
  async (shows) => {
    const app = {
      '/': asking('Offline', shows).replace(/if \(!answer\.ok\)[^;]*;/, ''),
      '/api/orders': { title: 'Acme', count: 3 },
    };
    expect((await judgePair(app, app, ROUTE)).checks.map(({ verdict }) => verdict)).toEqual(['pass']);
  },
);

test.concurrent('a page that the app also shows at an address that it lacks is no screen', async () => {
  const frame = (content: string) => `<nav><a href="/info">Info</a></nav><div id="app"></div><script>
    fetch('/api/me').finally(() => (app.innerHTML = '${content}'));</script>`;
  const app = {
    '/': frame('<h1>Witaj</h1>'),
    // It waits for a request that every page makes, and says the same when that fails.
    '/info': frame('<h1>O nas</h1><p>Sprzedajemy kowadła.</p>'),
    '/api/me': { theme: 'dark' },
    '*': frame('<h1>Nie ma takiej strony</h1>'),
  };
  const { checks } = await judgePair(app, app, { ...ROUTE, paths: ['/', '/info', '/orders'] });
  expect(Object.fromEntries(checks.map(({ id, verdict }) => [id.split('/')[0], verdict]))).toEqual({
    home: 'pass',
    info: 'pass',
    orders: 'blocked',
  });
});

test.concurrent.each([
  ['an error page', '<h1>Przerwa techniczna</h1>', '*'],
  ['a login page', '<input aria-label="Użytkownik"><input aria-label="Hasło" type="password"><button>Dalej</button>', '*'],
  ['a blank page', '<h1>Zamówienia</h1><p>Wczytywanie…</p>', '/'],
  ['a blank page', '<h1>Zamówienia</h1><progress></progress>', '/'],
])('%s in another language is known by its form', async (kind, page, at) => {
  const { checks } = await judgePair({ [at]: page }, { [at]: page }, { ...ROUTE, timeouts: { load: 4000 } });
  expect(checks).toMatchObject([{ verdict: 'blocked', reason: expect.stringContaining(`Both apps show ${kind}`) }]);
});

test('a failure that does not come again is unobserved, as unstable', async () => {
  let loads = 0;
  // The survey makes the first load, the check the second, and the rerun the third.
  const flaky: Handler = (request, response, body) =>
    answer(200, ++loads === 2 ? screen.replace('<button>Export</button>', '') : screen)(request, response, body);
  const { outcome, checks } = await judgePair(screen, { '/': flaky }, { only: '/completeness/controls' });
  expect(outcome).toEqual(['unobserved home/completeness/controls']);
  expect(checks[0]?.reason).toMatch(/^Unstable/);
});
