import { expect, test } from 'vitest';
import { callsOn } from '../../src/driver/tab/app';
import { Tab } from '../../src/driver/tab/tab';
import { judgePair } from '../support/judge-pair';
import { appAt, lookAt } from '../support/look-at';
import { reply } from '../support/replies';
import { serve, type Handler } from '../support/site';
import { screen } from '../support/small-apps';

const files = 'navigator.storage.getDirectory()';

test.concurrent.for([
  ['local storage', 'localStorage.seen = 1', `'seen' in localStorage`, true],
  ['session storage', 'sessionStorage.seen = 1', `'seen' in sessionStorage`, true],
  ["the window's name", `window.name = 'seen'`, `window.name === 'seen'`, true],
  ['the history', `for (const at of [1, 2, 3]) history.pushState({}, '', '/?' + at)`, 'history.length > 3', true],
  ['a cookie', `document.cookie = 'seen=1'`, `document.cookie.includes('seen')`, true],
  [
    'a database',
    `new Promise((done) => (indexedDB.open('seen').onsuccess = () => done()))`,
    'indexedDB.databases().then((all) => all.length > 0)',
    false,
  ],
  ['a cache', `caches.open('seen')`, `caches.has('seen')`, false],
  [
    'a file',
    `${files}.then((folder) => folder.getFileHandle('seen', { create: true }))`,
    `${files}.then((folder) => folder.keys().next()).then(({ done }) => !done)`,
    false,
  ],
] as const)('what a trial leaves in %s does not reach the next', async ([, leave, isLeft, isReused]) => {
  const site = await serve({ '/': '<h1>Orders</h1>' });
  try {
    const app = await appAt(site.url);
    const trial = () =>
      Tab.using(app, 'desktop', async (tab) => {
        await tab.load('/');
        const before = await tab.page.evaluate(isLeft);
        await tab.page.evaluate(leave);
        return { page: tab.page, left: [before, await tab.page.evaluate(isLeft)] };
      });
    const [first, second] = [await trial(), await trial()];
    expect([first.left, second.left]).toEqual([
      [false, true],
      [false, true],
    ]);
    expect(second.page === first.page).toBe(isReused);
  } finally {
    await site.close();
  }
});

test('a screen that is opened again always has the blank page behind it', async () => {
  const site = await serve({ '/': '<h1>Orders</h1>' });
  try {
    const app = await appAt(site.url);
    const reopen = () =>
      Tab.using(app, 'desktop', async (tab) => {
        await tab.page.goto(site.url);
        for (let round = 0; round < 10; round++) {
          await tab.leave();
          await tab.page.goto(site.url);
        }
        return tab.page.evaluate(() => history.length);
      });
    expect(await Promise.all([reopen(), reopen(), reopen(), reopen()])).toEqual([22, 22, 22, 22]);
  } finally {
    await site.close();
  }
});

test('only the pages that were used last are kept', async () => {
  const site = await serve({ '/': '<h1>Orders</h1>' });
  try {
    const app = await appAt(site.url);
    const pages = [];
    for (const locale of ['de', 'en', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'sv', 'tr'])
      pages.push(await Tab.using(app, 'desktop', (tab) => tab.load('/').then(() => tab.page), { locale }));
    await expect.poll(() => pages.map((page) => page.isClosed()), { timeout: 10_000 }).toEqual([true, ...Array(9).fill(false)]);
  } finally {
    await site.close();
  }
});

test('pages that are used again give the verdicts of full isolation', async () => {
  const once = (key: string, act: string) =>
    `<button onclick="if (!localStorage.busy) { localStorage.busy = 1; ${act} }">${key}</button>`;
  const app = (ship: string) => screen(once('Remind', `say('Reminder set')`) + once('Pin', `say('Pinned')`) + once('Ship', ship));
  const verdicts = async (isolate: boolean) => {
    const { checks, outcome } = await judgePair(app(`say('Shipped')`), app(''), { checks: ['behaviour'], isolate });
    return { outcome, verdicts: checks.map(({ id, verdict }) => `${verdict} ${id}`).sort() };
  };
  const warm = await verdicts(false);
  expect(warm).toEqual({
    outcome: ['error silent home/behaviour/button:ship'],
    verdicts: ['fail home/behaviour/button:ship', 'pass home/behaviour/button:pin', 'pass home/behaviour/button:remind'],
  });
  expect(await verdicts(true)).toEqual(warm);
});

test.concurrent.for([
  ['as it is left', `addEventListener('pagehide', () => (localStorage.late = 1))`],
  ['on a timer', `setInterval(() => (localStorage.late = 1), 5)`],
  ['on every frame', `(function draw() { localStorage.late = 1; requestAnimationFrame(draw); })()`],
  ['from a worker', `new Worker('/worker.js').onmessage = () => (localStorage.late = 1)`],
])('what a page stores %s does not reach the next trial', async ([, script]) => {
  const site = await serve({
    '/': `<h1>Orders</h1><script>${script}</script>`,
    '/other': '<h1>Users</h1>',
    '/worker.js': reply('setInterval(() => postMessage(0), 5)', { type: 'text/javascript' }),
  });
  try {
    const app = await appAt(site.url);
    await Tab.using(app, 'desktop', (tab) => tab.load('/'));
    const stored = await Tab.using(app, 'desktop', (tab) =>
      tab.load('/other').then(() => tab.page.evaluate('localStorage.length')),
    );
    expect(stored).toBe(0);
  } finally {
    await site.close();
  }
});

test.concurrent.for([
  ['code stays in the cache', 'no-cache', 1],
  ['data does not', 'max-age=600', undefined],
] as const)('between two trials, %s', async ([, control, scripts]) => {
  const cached =
    (body: string, type: string, control: string): Handler =>
    (_request, response) =>
      void response.writeHead(200, { 'content-type': type, 'cache-control': control }).end(body);
  const site = await serve({
    '/': '<h1>Orders</h1><script src="/app.js"></script>',
    '/app.js': cached(`fetch('/api/me').then((answer) => answer.json())`, 'text/javascript', 'max-age=600'),
    '/api/me': cached('{}', 'application/json', control),
  });
  try {
    const app = await appAt(site.url);
    for (let trials = 0; trials < 2; trials++) await Tab.using(app, 'desktop', (tab) => tab.load('/'));
    const timesAsked = (path: string) => site.requests.filter((line) => line.includes(path)).length;
    expect([timesAsked('/api/me'), timesAsked('/app.js')]).toEqual([2, scripts ?? expect.any(Number)]);
  } finally {
    await site.close();
  }
});

test('a plain load in a page that has been used gives the same build, and the same failed style sheet', async () => {
  const revalidated =
    (body: string, type: string): Handler =>
    ({ headers }, response) =>
      void (headers['if-none-match']
        ? response.writeHead(304).end()
        : response.writeHead(200, { 'content-type': type, etag: '"1"', 'cache-control': 'max-age=0' }).end(body));
  const site = await serve({
    '/': '<h1>Orders</h1><link rel="stylesheet" href="/gone.css"><script src="/app.js"></script>',
    '/app.js': revalidated('window.started = true', 'text/javascript'),
    '/gone.css': revalidated('<h1>Orders</h1>', 'text/html'),
  });
  try {
    const app = await appAt(site.url);
    const load = async () => {
      const { build, calls } = (await lookAt(app)).observation;
      return { build, failed: calls.flatMap(({ outcome, path }) => (outcome === 'failed' ? path : [])) };
    };
    const first = await load();
    expect([first.failed, await load()]).toEqual([['/gone.css'], first]);
    const inTrial = await Tab.using(app, 'desktop', (tab) => tab.load('/').then(() => callsOn(tab, tab.traffic.exchanges)));
    expect(inTrial.find(({ path }) => path === '/gone.css')?.outcome).toBe('failed');
  } finally {
    await site.close();
  }
});
