import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import type { Handler } from '../support/site';

const NAV = '<nav><a href="/">Start</a> <a href="/orders">Orders</a></nav>';

/** `after` says where the login leads, given the address that was asked for. */
function app(after: (asked: string) => string) {
  const closed =
    (title: string): Handler =>
    (request, response) =>
      request.headers.cookie
        ? response.writeHead(200, { 'content-type': 'text/html' }).end(`<!-- ${after} -->${NAV}<main><h1>${title}</h1></main>`)
        : response.writeHead(302, { location: `/login?next=${request.url}` }).end();
  const login: Handler = (request, response, body) =>
    body.includes('secret=open-sesame')
      ? response.writeHead(302, { location: after(request.url!.split('=')[1]), 'set-cookie': 'sid=1' }).end()
      : response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(
            '<h1>Sign in</h1><form method="post"><input name="user"><input name="secret" type="password"><button>Sign in</button></form>',
          );
  return { '/': closed('Start'), '/orders': closed('Orders'), '/login': login };
}

const options = {
  paths: ['/', '/orders'],
  checks: ['behaviour'],
  only: 'deep-link',
  login: { username: 'ann', password: 'open-sesame' },
};
const returns = app((asked) => asked);
const forgets = app(() => '/');

test.concurrent('catches a login that forgets the link that led to it', async () => {
  const { outcome } = await judgePair(returns, forgets, options);
  expect(outcome).toEqual(['error deep-link-lost shell/behaviour/deep-link']);
});

test.concurrent('only notes a login that has learnt to return to the link', async () => {
  const { outcome, notes } = await judgePair(forgets, returns, options);
  expect([outcome, notes]).toEqual([[], ['deep-link-kept shell/behaviour/deep-link']]);
});
