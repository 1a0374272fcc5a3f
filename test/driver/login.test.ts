import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { logIn } from '../../src/environment/logins/login';
import { findBrowser } from '../../src/config/find-browser';
import type { SignIn } from '../../src/model/login';
import { judgePair } from '../support/judge-pair';
import { appAt, lookAt } from '../support/look-at';
import { freePort, serve, type Handler, type Pages } from '../support/site';

const PASSWORD = 'c0rrect "horse" &co';
const TOKEN = 'tok-4f9a8b7c6d5e4f3a2b1c0d9e';
const FIELDS = '<label>Email <input name="who" type="text"></label><label>Password <input name="secret" type="password"></label>';
const html =
  (body: string): Handler =>
  (_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(body);

const cookieApp: Pages = {
  '/': ((request, response, body) =>
    request.headers.cookie?.includes(TOKEN)
      ? html('<h1>Orders</h1><script>fetch("/audit", { method: "POST" }).catch(() => {})</script>')(request, response, body)
      : response.writeHead(302, { location: '/enter' }).end()) as Handler,
  '/enter': ((request, response, body) =>
    new URLSearchParams(body).get('secret') === PASSWORD
      ? response.writeHead(302, { location: '/', 'set-cookie': `sid=${TOKEN}` }).end()
      : html(
          `<input type="search" aria-label="Search"><h1>Sign in</h1>${body && '<p>No such account.</p>'}<form method="post">${FIELDS}<button>Go</button></form>`,
        )(request, response, body)) as Handler,
};

const dialogApp: Pages = {
  '/': `<h1></h1><button aria-haspopup="menu" onclick="menu.hidden = false">Account</button><div id="menu" hidden><a onclick="box.showModal()">Sign in</a></div>
    <dialog id="box"><form>${FIELDS}<button>Sign in</button></form></dialog>
    <script>
      document.querySelector('h1').textContent = sessionStorage.token ? 'Orders' : 'Welcome';
      if (sessionStorage.token) fetch('/api/orders?access_token=' + sessionStorage.token, { headers: { authorization: 'Bearer ' + sessionStorage.token } });
      if (sessionStorage.token) console.error('Stale ' + sessionStorage.token + ' for ' + ${JSON.stringify(PASSWORD)});
      document.forms[0].onsubmit = async (event) => {
        event.preventDefault();
        sessionStorage.token = await (await fetch('/api/enter', { method: 'POST', body: JSON.stringify({ secret: event.target.secret.value }) })).text();
        box.close();
      };
    </script>`,
  '/api/enter': ((_request, response, body) => response.end(JSON.parse(body).secret === PASSWORD ? TOKEN : '')) as Handler,
  '/api/orders': [],
};

const twoStepApp: Pages = {
  ...cookieApp,
  '/enter': ((request, response, body) =>
    body.includes('secret')
      ? (cookieApp['/enter'] as Handler)(request, response, body)
      : html(`<h1>Log in</h1><form method="post">${body ? '<input type="password" name="secret" aria-label="Password">' : '<input name="who" aria-label="Email">'}
        <button>Next</button></form>`)(request, response, body)) as Handler,
};

async function enter(pages: Pages, login?: object) {
  const site = await serve(pages);
  onTestFinished(site.close);
  const app = await appAt(site.url, { login });
  const session = await logIn(app.browser, app.config, 'reference');
  return { site, session, ...(await lookAt({ ...app, session })) };
}
const login = { username: 'ops@example.com', password: PASSWORD };

test.each([
  ['on a page', cookieApp],
  ['in a dialog behind a menu', dialogApp],
  ['in two steps', twoStepApp],
])('finds and fills a form %s', async (_name, pages) => {
  const { observation, site } = await enter(pages, login);
  expect(observation.screen.headings).toEqual(['Orders']);
  expect(site.requests).not.toContain('POST /audit');
});

test("keeps the app's own Authorization header for an adapter", async () => {
  const app = { ...dialogApp, '/': (dialogApp['/'] as string).replace('box.close();', 'location.reload();') };
  expect((await enter(app, login)).session.authorization).toBe(`Bearer ${TOKEN}`);
  expect((await enter(cookieApp, login)).session.authorization).toBeUndefined();
});

test('neither the password nor the token reaches a recording', async () => {
  const { observation, files, site } = await enter(dialogApp, login);
  expect(site.requests).toContain(`GET /api/orders?access_token=${TOKEN}`);
  expect(observation.console[0]?.text).toBe('Stale [redacted] for [redacted]');
  expect([JSON.stringify(observation), ...Object.values(files)].join()).not.toMatch(/tok-4f9a|c0rrect/);
});

test('a wrong password is refused with what the app said', async () => {
  await expect(enter(cookieApp, { ...login, password: 'wr0ng-one' })).rejects.toThrow(
    /Logging in as "ops@example.com" failed.*No such account/,
  );
});

test('an app with no form says so', async () => {
  await expect(enter({ '/': '<h1>Orders</h1>' }, login)).rejects.toThrow(/No login form was found/);
});

test('takes a Playwright storage state in place of the form', async () => {
  const storageState = path.join(mkdtempSync(path.join(tmpdir(), 'parity-test-')), 'state.json');
  const cookie = {
    name: 'sid',
    value: TOKEN,
    domain: '127.0.0.1',
    path: '/',
    expires: -1,
    httpOnly: true,
    secure: false,
    sameSite: 'Lax',
  };
  writeFileSync(storageState, JSON.stringify({ cookies: [cookie], origins: [] }));
  expect((await enter(cookieApp, { storageState })).observation.screen.headings).toEqual(['Orders']);
  writeFileSync(storageState, `{ "cookies": [${TOKEN}`);
  await expect(enter(cookieApp, { storageState })).rejects.toThrow(/cannot be read: it is not JSON\.\n/);
});

test("takes the user's own function, and keeps a session that lives in IndexedDB", async () => {
  const store = (work: string) => `new Promise((resolve) => {
    const opening = Object.assign(indexedDB.open('app'), { onupgradeneeded: () => opening.result.createObjectStore('keys') });
    opening.onsuccess = () => { const asking = opening.result.transaction('keys', 'readwrite').objectStore('keys').${work}; asking.transaction.oncomplete = () => resolve(asking.result); };
  })`;
  const pages = {
    '/': `<h1>Loading…</h1><script>${store("get('who')")}.then((who) => (document.querySelector('h1').textContent = 'Hello ' + who))</script>`,
  };
  const signIn: SignIn = async ({ page, url, username }) => {
    await page.goto(url);
    await page.evaluate(store(`put('${username}', 'who')`));
  };
  expect((await enter(pages, { username: 'ada', signIn })).observation.screen.headings).toEqual(['Hello ada']);
  await expect(enter(pages, { password: PASSWORD, signIn: () => Promise.reject(new Error(`No ${PASSWORD}`)) })).rejects.toThrow(
    'The signIn function of the login "default" failed in the reference: No [redacted]',
  );
});

test('borrows the session of a browser that someone has logged in to, and leaves their tabs and other sites alone', async () => {
  const [port, folder] = [await freePort(), mkdtempSync(path.join(tmpdir(), 'parity-test-'))];
  const theirs = await chromium.launchPersistentContext(folder, {
    executablePath: findBrowser(undefined, { headless: true }),
    args: [`--remote-debugging-port=${port}`],
  });
  onTestFinished(() => theirs.close().then(() => rmSync(folder, { recursive: true, force: true })));
  await theirs.addCookies([
    { name: 'sid', value: TOKEN, domain: '127.0.0.1', path: '/' },
    { name: 'bank', value: 'theirs', domain: 'bank.example', path: '/' },
  ]);
  const tab = await theirs.newPage();
  await tab.setContent('<input value="half typed">');
  const tabs = theirs.pages().length;

  const { observation, session, site } = await enter(cookieApp, { attach: `http://127.0.0.1:${port}` });
  expect([observation.screen.headings, session.storageState?.cookies.map(({ name }) => name)]).toEqual([['Orders'], ['sid']]);
  expect([theirs.pages().length, await tab.inputValue('input'), site.requests.includes('POST /audit')]).toEqual([
    tabs,
    'half typed',
    false,
  ]);
});

/** An app that ends a session after so many pages. */
function expiring(pages: number, name = login.username): Pages {
  let left = 0;
  return {
    '/': ((request, response, body) =>
      left-- > 0
        ? html(`<main><h1>Orders</h1><p>None yet.</p></main><script>fetch('/api/me')</script><!-- ${randomUUID()} -->`)(
            request,
            response,
            body,
          )
        : response.writeHead(302, { location: '/enter' }).end()) as Handler,
    '/enter': ((request, response, body) => {
      if (body) left = pages;
      (cookieApp['/enter'] as Handler)(request, response, body);
    }) as Handler,
    '/api/me': { email: name },
  };
}

test('an expired session is renewed once, and is then blocked', async () => {
  const options = { login, only: 'completeness/route' };
  const logins = (requests: string[]) => requests.filter((request) => request === 'POST /enter').length;
  // The login's own redirect and the survey each use up a page.
  const renewed = await judgePair(expiring(9), expiring(2), options);
  expect([renewed.checks.map(({ verdict }) => verdict), logins(renewed.requests.candidate)]).toEqual([['pass'], 2]);
  const dead = await judgePair(expiring(9), expiring(1), { ...options, only: '' });
  expect([[...new Set(dead.checks.map(({ verdict }) => verdict))], logins(dead.requests.candidate)]).toEqual([['blocked'], 2]);
});

test('two apps that are signed in as different people are not compared', async () => {
  const { checks } = await judgePair(expiring(9), expiring(9, 'guest@example.com'), { login, only: 'completeness/route' });
  expect(checks).toMatchObject([{ verdict: 'blocked', reason: expect.stringContaining('the candidate as "guest@example.com"') }]);
});

test('a screenshot is the same whatever a password field holds', async () => {
  const shot = async (value: string, name: string) =>
    (await enter({ '/': `<h1>Mail</h1><input name="${name}" value="${value}">` })).files['screenshot.png'];
  expect(await shot('one', 'smtp_password')).toEqual(await shot('another', 'smtp_password'));
  expect(await shot('one', 'host')).not.toEqual(await shot('another', 'host'));
});
