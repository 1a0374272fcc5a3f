import { expect, test } from 'vitest';
import { Tab } from '../../src/driver/tab/tab';
import { judgePair } from '../support/judge-pair';
import { appAt } from '../support/look-at';
import { serve } from '../support/site';
import { screen } from '../support/small-apps';

const files = 'navigator.storage.getDirectory()';

test.concurrent.for([
  ['local storage', 'localStorage.seen = 1', `'seen' in localStorage`, true],
  ['session storage', 'sessionStorage.seen = 1', `'seen' in sessionStorage`, true],
  ["the window's name", `window.name = 'seen'`, `window.name === 'seen'`, true],
  ['the history', `for (const at of [1, 2, 3]) history.pushState({}, '', '/?' + at)`, 'history.length > 3', true],
  ['a cookie', `document.cookie = 'seen=1'`, `document.cookie.includes('seen')`, false],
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
      Tab.using(
        app,
        'desktop',
        async (tab) => {
          await tab.load('/');
          const before = await tab.page.evaluate(isLeft);
          await tab.page.evaluate(leave);
          return { page: tab.page, left: [before, await tab.page.evaluate(isLeft)] };
        },
        { warm: true },
      );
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
    for (const locale of ['de', 'en', 'es', 'fr', 'it', 'nl'])
      pages.push(await Tab.using(app, 'desktop', (tab) => tab.load('/').then(() => tab.page), { warm: true, locale }));
    await expect.poll(() => pages.map((page) => page.isClosed()), { timeout: 10_000 }).toEqual([true, ...Array(5).fill(false)]);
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

test('a page that refuses downloads is not given to a trial that needs them', async () => {
  const site = await serve({ '/': '<h1>Orders</h1>' });
  try {
    const app = await appAt(site.url);
    const pageFor = (acceptDownloads: boolean) =>
      Tab.using(app, 'desktop', (tab) => tab.load('/').then(() => tab.page), { warm: true, acceptDownloads });
    const [refusing, accepting, again] = [await pageFor(false), await pageFor(true), await pageFor(true)];
    expect([accepting === refusing, accepting === again]).toEqual([false, true]);
  } finally {
    await site.close();
  }
});
