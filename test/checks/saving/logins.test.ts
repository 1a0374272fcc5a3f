import { expect, test } from 'vitest';
import { judgePair } from '../../support/judge-pair';
import type { Handler } from '../../support/site';
import { edited } from '../../support/tool-shop';

const PASSWORD = 'tidy-anvil-41';

const SCRIPT = `<script>
  const post = (url, form) => fetch(url, { method: 'POST', body: JSON.stringify(form ? Object.fromEntries(new FormData(form)) : {}) });
  const sends = (url) => async (event) => {
    event.preventDefault();
    const answer = await post(url, event.target);
    if (answer.ok) location = '/';
    else document.querySelector('[role=alert]').textContent = (await answer.json()).message;
  };</script>`;
const form = (title: string, url: string, more = '') => `${SCRIPT}<main><h1>${title}</h1>
  <form onsubmit="sends('${url}')(event)"><label>Username <input name="user"></label><label>Password <input name="password" type="password"></label>${more}
  <button>${title}</button></form><p role="alert"></p></main>`;
const PAGES = {
  home: `${SCRIPT}<main><h1>Orders</h1><p>Nothing is due today.</p><button onclick="post('/api/bye').then(() => (location = '/login'))">Sign out</button></main>`,
  login: `${form('Sign in', '/api/session')}<a href="/join">Join</a>`,
  join: form('Create account', '/api/users', '<label>Town <input name="town"></label><label>Shop <input name="shop"></label>'),
};

interface Faults {
  pages?: Partial<typeof PAGES>;
  takesAnyPassword?: boolean;
  keepsSession?: boolean;
  refusesNewUsers?: boolean;
}

/** Its sessions are part of its data, so a reset ends them. */
function judge(only: string, faults: Faults = {}) {
  const [users, sessions] = [new Map([['ada', PASSWORD]]), new Set<string>()];
  const app =
    (build: string, { pages, takesAnyPassword, keepsSession, refusesNewUsers }: Faults): Handler =>
    (request, response, body) => {
      const own = { ...PAGES, ...pages };
      const token = /sid=(\w+)/.exec(request.headers.cookie ?? '')?.[1] ?? '';
      const page = (html: string) =>
        response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(`<!doctype html><title>Shop</title><!-- ${build} -->${html}`);
      if (request.method === 'GET' && request.url !== '/') return page(request.url === '/join' ? own.join : own.login);
      if (request.method === 'GET')
        return sessions.has(token) ? page(own.home) : response.writeHead(302, { location: '/login' }).end();
      const { user, password } = JSON.parse(body);
      if (request.url === '/api/bye') {
        if (!keepsSession) sessions.delete(token);
        return response.writeHead(200, { 'set-cookie': 'sid=; Max-Age=0; Path=/' }).end('{}');
      }
      if (request.url === '/api/users' && !refusesNewUsers) users.set(user, password);
      if (!takesAnyPassword && users.get(user) !== password)
        return response.writeHead(401).end('{"message":"That name or password is wrong."}');
      const fresh = crypto.randomUUID().replaceAll('-', '');
      sessions.add(fresh);
      return response.writeHead(200, { 'set-cookie': `sid=${fresh}; Path=/` }).end('{}');
    };
  const reset = async () => {
    sessions.clear();
    for (const name of users.keys()) if (name !== 'ada') users.delete(name);
  };
  const login = { username: 'ada', password: PASSWORD };
  // A test of one form leaves the other alone, which spares the search behind it.
  const ignore = { controls: only === '' ? [] : [only.includes('join') ? 'Sign in' : 'Join'] };
  return judgePair(
    { '*': app('old', {}) },
    { '*': app('new', faults) },
    { login, reset, only, ignore, checks: ['behaviour', 'consistency'] },
  );
}

const [WRONG, RIGHT] = ['signed-out+fill+button:sign-in', 'own-login+fill+button:sign-in'];
const JOIN = 'signed-out+link:join+fill+button:create-account';

test(
  'a login with the right and a wrong password, a sign-up and a sign-out pass on a healthy rewrite',
  { timeout: 180_000 },
  async () => {
    const { outcome, checks, report } = await judge('');
    expect(outcome).toEqual([]);
    expect(checks.flatMap(({ id }) => /^home\/behaviour\/(.*)\/then$/.exec(id)?.[1] ?? []).sort()).toEqual([
      'button:sign-out',
      RIGHT,
      WRONG,
      JOIN,
    ]);
    expect(JSON.stringify(report)).not.toContain(PASSWORD);
  },
);

test.for<[string, Faults, string, string]>([
  ['any password gets in', { takesAnyPassword: true }, `${WRONG}/then`, `refusal-lost home/behaviour/${WRONG}/then`],
  [
    'a wrong password gets no message',
    { pages: { login: edited(PAGES.login, ['(await answer.json()).message', "''"]) } },
    `${WRONG}/then`,
    `reason-lost home/behaviour/${WRONG}/then`,
  ],
  ['a sign-up is refused', { refusesNewUsers: true }, `${JOIN}/then`, `save-refused home/behaviour/${JOIN}/then`],
  [
    'a sign-out leaves the session alive',
    { keepsSession: true },
    'button:sign-out',
    'still-signed-in home/consistency/button:sign-out',
  ],
])('%s', async ([, faults, only, finding]) => {
  const { outcome } = await judge(only.replace('/then', ''), faults);
  expect(outcome).toEqual([`error ${finding}`]);
});
