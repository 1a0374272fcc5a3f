import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, onTestFinished, test } from 'vitest';
import { resolveConfig } from '../../src/config/define';
import { isDisposableHost } from '../../src/config/disposable';
import { judgePair } from '../support/judge-pair';
import { screen, writesAmong } from '../support/small-apps';

const reset = async () => undefined;
const judge = (script: string, options = {}) => {
  const app = {
    '/': screen(`<button onclick="act()">Pin</button>`, script),
    '/onward': (request, response) =>
      response.writeHead(307, { location: `http://${request.headers.host.replace('127.0.0.1', 'stats.localhost')}/count` }).end(),
    '*': { data: { pin: true } },
  };
  return judgePair(app, app, { checks: ['behaviour'], only: 'button:pin', reset, ...options });
};

test.for([
  [
    'a GraphQL mutation',
    "const act = () => send('POST', '/graphql', { query: 'mutation Pin { pin }' }).then(() => say('Pinned'));",
    'POST /graphql',
  ],
  [
    'a socket message',
    "const socket = new WebSocket(location.href.replace('http', 'ws')); socket.onmessage = () => say('Pinned'); const act = () => socket.send('pin');",
    'SEND pin',
  ],
  [
    'an upload',
    "const body = new FormData(); body.append('file', new Blob(['a']), 'a.txt'); const act = () => fetch('/files', { method: 'POST', body }).then(() => say('Pinned'));",
    'POST /files',
  ],
] as const)('%s goes through once, in the check that follows it', async ([, script, write]) => {
  const { outcome, checks, requests } = await judge(script);
  expect([outcome, checks.length, writesAmong(requests.reference), writesAmong(requests.candidate)]).toEqual([
    [],
    2,
    [write],
    [write],
  ]);
});

test('a write to another site is still held, also when it is redirected there, and so is one that a screen sends as it loads', async () => {
  // The same server stands in for the other site, under another name.
  const script = `const post = (url) => fetch(url, { method: 'POST', mode: 'no-cors' });
    post('/seen');
    const act = () => Promise.allSettled(['http://stats.localhost:' + location.port + '/count', '/onward', '/pin'].map(post)).then(() => say('Pinned'));`;
  const outDir = mkdtempSync(path.join(tmpdir(), 'parity-test-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const { requests } = await judge(script, { outDir });
  const [file = ''] = globSync('evidence/**/reference/save-*/observation.json', { cwd: outDir, absolute: true });
  const { calls } = JSON.parse(readFileSync(file, 'utf8')).writes[0].trial.moves[0].view;
  expect(new Set(writesAmong(requests.reference))).toEqual(new Set(['POST /onward', 'POST /pin']));
  expect(calls.filter(({ origin }) => origin !== '').map(({ outcome }) => outcome)).toEqual(['held', 'held']);
});

const configWith = (options: object) =>
  resolveConfig(
    { reference: { url: 'http://localhost:1' }, candidate: { url: 'http://localhost:2' }, ...options },
    '.',
    'The config',
  );

test.for([
  ['http://localhost:8', true],
  ['http://stats.localhost:8', false],
  ['http://[::1]:8', true],
  ['http://localhost.example.com', false],
  ['http://127.0.0.1.example.com', false],
  ['https://preview.example.com:8443', true],
  ['https://api.preview.example.com', false],
  ['https://db.example.com:1', true],
  ['https://db.example.com:2', false],
] as const)('%s is disposable: %s', ([url, is]) => {
  expect(isDisposableHost(configWith({ disposable: ['https://Preview.example.com/', 'db.example.com:1'] }), new URL(url))).toBe(
    is,
  );
});

test.for([
  [
    { reset: 'true', candidate: { url: 'https://staging.example.com' } },
    /staging\.example\.com is not a local host[^]*"disposable"/,
  ],
  [{ reference: { url: 'http://localhost:1', reset: 'true' } }, /the candidate has no "reset"/],
  [{ reset: 'true', writeWorkers: 1 }, /"writeWorkers".*"start"/],
  [{ reset: 7 }, /reset.*must be a shell command or a function/],
] as const)('a config with %j is refused', ([options, message]) => {
  expect(() => configWith(options)).toThrow(message);
});
