import { chromium } from '@playwright/test';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { record } from '../../src/driver/probes/load';
import { resolveConfig } from '../../src/config/define';
import { findBrowser } from '../../src/config/find-browser';
import { judgePair } from '../support/judge-pair';
import { reply } from '../support/replies';
import { serve } from '../support/site';

const TOKEN = 'c2VjcmV0LXRva2VuLTEyMzQ1';
const SIGNED = { authorization: `Bearer ${TOKEN}` };
const WRITING = { ...SIGNED, 'x-csrf-token': 'a1b2c3d4e5', 'content-type': 'application/json' };

/** A screen that reads once for each entry of `reads`, and has a button for each entry of `writes`. */
const screen = (reads: object, writes: object, api = '', first = '') => ({
  '/': `<h1>Orders</h1><p>Open</p><script>${first}
    for (const [name, headers] of Object.entries(${JSON.stringify(reads)})) fetch('${api}/api/' + name, { headers }).catch(() => {});
    for (const [name, headers] of Object.entries(${JSON.stringify(writes)})) {
      const button = document.body.appendChild(Object.assign(document.createElement('button'), { textContent: name }));
      button.onclick = () => fetch('${api}/api/' + name, { method: 'PUT', headers, body: '{"a":1}' }).catch(() => {});
    }</script>`,
  '*': reply({}),
});

test('a read that lost its credential is one error, and another token or a lost CSRF header is none', async () => {
  const { outcome, report } = await judgePair(
    screen({ lost: SIGNED, blank: SIGNED, kept: WRITING }, {}),
    screen({ lost: {}, blank: { authorization: 'Bearer undefined' }, kept: { Authorization: 'Bearer another-token-67890' } }, {}),
    { checks: ['network'] },
  );
  expect(outcome).toEqual(['error request-changed home/network/get:/api/lost']);
  expect(report.units[0]?.checks.filter(({ verdict }) => verdict === 'fail').map(({ id }) => id)).toEqual([
    'home/network/get:/api/lost',
    'home/network/get:/api/blank',
  ]);
  expect(JSON.stringify(report)).not.toContain(TOKEN);
});

test('a write that lost its credential, CSRF token or JSON type is an error, and another spelling is none', async () => {
  const { checks, report } = await judgePair(
    screen({}, { csrf: WRITING, plain: WRITING, anonymous: WRITING, same: WRITING }),
    screen(
      {},
      {
        csrf: { ...SIGNED, 'content-type': 'application/json' },
        plain: { ...SIGNED, 'x-csrf-token': 'a1b2c3d4e5' },
        anonymous: { ...WRITING, authorization: undefined },
        same: { ...SIGNED, 'x-xsrf-token': 'f6a7b8c9d0', 'content-type': 'application/json; charset=utf-8' },
      },
    ),
    { checks: ['network', 'behaviour'], only: 'button:' },
  );
  expect(
    checks
      .filter(({ check, verdict }) => check === 'network' && verdict !== 'pass')
      .map(({ id }) => id.split(':')[1])
      .sort(),
  ).toEqual(['anonymous', 'csrf', 'plain']);
  expect(report.findings.map(({ message }) => message).sort()).toEqual([
    'The candidate\'s PUT /api/anonymous is sent without the reference\'s "authorization: bearer" header, so the server does not know who asks.',
    'The candidate\'s PUT /api/csrf is sent without the reference\'s CSRF token, "x-csrf-token".',
    "The candidate's PUT /api/plain sends its body as text/plain in place of application/json.",
  ]);
});

test('a login that moved from a header to a cookie is a warning', async () => {
  const { outcome } = await judgePair(
    screen({ a: SIGNED }, {}),
    screen({ a: {} }, {}, '', "document.cookie = 'session=abcdef123456';"),
    { checks: ['network'] },
  );
  expect(outcome).toEqual(['warning request-changed home/network/get:/api/a']);
});

test('a preflight that the server refuses fails reads and writes, and one that it allows passes', async () => {
  const api = await serve({
    '*': (request, response) => {
      const allowed = { 'access-control-allow-headers': 'x-old', 'access-control-allow-methods': 'PUT' };
      response.writeHead(200, { 'access-control-allow-origin': '*', ...allowed }).end('{}');
    },
  });
  onTestFinished(api.close);
  const [old, fresh] = [{ 'x-old': '1' }, { 'x-new': '1' }];
  const { checks, report } = await judgePair(
    screen({ refused: old, allowed: old }, { stopped: old, sent: old }, api.url),
    screen({ refused: fresh, allowed: old }, { stopped: fresh, sent: old }, api.url),
    { checks: ['network', 'behaviour'] },
  );
  expect(
    checks
      .filter(({ check, verdict }) => check === 'network' && verdict !== 'pass')
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['home/network/button:stopped', 'home/network/get:/api/refused']);
  expect(report.findings.map(({ message }) => message)).toEqual(Array(2).fill(expect.stringContaining('CORS')));
  expect(api.requests.filter((request) => request.startsWith('PUT'))).toEqual([]);
});

test("a host on another site is the app's own when its answer is shown", async () => {
  const site = await serve({
    '/': `<h1>Orders</h1><script>const at = (host) => fetch('http://' + host + ':' + location.port + '/data').then((answer) => answer.json());
      at('api.backend.test').then(({ name }) => document.body.append(name));
      fetch('http://stats.tracker.test:' + location.port + '/settings')</script>`,
    '/data': reply({ name: 'Anvil order' }),
    '/settings': reply({ mode: 'sampled' }),
  });
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--host-resolver-rules=MAP *.test 127.0.0.1'] });
  onTestFinished(async () => void (await Promise.all([browser.close(), site.close()])));
  const config = resolveConfig({ reference: { url: site.url }, candidate: { url: site.url } }, tmpdir(), 'The config');
  const handle = { path: '/', viewport: 'desktop' as const, locale: 'en-US', openMenus: false };
  const { observation } = await record({ browser, config, side: 'reference', session: {} }, handle, { evidence: false });
  expect(Object.fromEntries(observation.calls.map(({ path, thirdParty }) => [path, thirdParty]))).toMatchObject({
    '/data': false,
    '/settings': true,
  });
});
