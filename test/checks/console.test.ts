import { describe, expect, test } from 'vitest';
import { isSame, messageOf, signatureOf } from '../../src/checks/console/messages';
import { judgePair } from '../support/judge-pair';

const page = (...scripts: string[]) =>
  `<main><h1>Orders</h1><p>None yet</p></main>${scripts.map((script) => `<script>${script}</script>`).join('')}`;

async function logged(reference: string, candidate: string, options = {}) {
  const { outcome, checks } = await judgePair(reference, candidate, { only: '/console/', ...options });
  return { verdict: checks[0]!.verdict, findings: outcome.map((line) => line.replace('home/console/', '')).sort() };
}

describe('console', () => {
  test('catches each kind of new error, also after a flood and at one width only', async () => {
    expect(
      await logged(
        page(`console.error('Request failed with status code 404'); console.warn('Prices are stale')`),
        page(
          `if (innerWidth < 600) for (let n = 0; n < 510; n++) console.warn('Row ' + n + ' has no key')`,
          `console.error('Request failed with status code 500'); console.error('Prices are stale')`,
          `throw new Error('No basket')`,
          `Promise.reject(new Error('No session'))`,
          `if (innerWidth < 600) console.error('Failed to load resources for the drawer')`,
        ),
      ),
    ).toEqual({
      verdict: 'fail',
      findings: [
        'error console-error error:failed-to-load-resources-for-the-drawer',
        'error console-error error:no-basket',
        'error console-error error:no-session',
        'error console-error error:prices-are-stale',
        'error console-error error:request-failed-with-status-code-500',
        'warning console-warning warning:row-has-no-key',
      ],
    });
  });

  test('knows a home-made error by its message, whatever the minifier called its class', async () => {
    const fault = (name: string, text: string) =>
      `function ${name}(message) { this.message = message } ${name}.prototype = Object.create(Error.prototype, { constructor: { value: ${name} } });
       console.error(new ${name}('${text}'))`;
    const { findings } = await logged(
      page(fault('ParseFault', 'No schema')),
      page(fault('gn', 'No schema'), fault('hn', 'No totals')),
    );
    expect(findings).toEqual(['error console-error error:no-totals', 'shared console-error error:no-schema']);
  });

  test('passes with new warnings, shared errors, and messages that are benign, ignored or caused by a held write', async () => {
    const shared = `
      const letters = Array.from({ length: 12 }, () => 'abcdefghij'[crypto.getRandomValues(new Uint8Array(1))[0] % 10]).join('');
      console.error('Widget ' + letters + ' has no owner');
      console.error('Job ' + crypto.randomUUID() + ' at ' + new Date().toISOString() + ' timed out on ' + location.href);
      console.warn('Old API');`;
    expect(
      await logged(
        page(shared),
        page(
          shared,
          `console.warn('Slow render'); console.log('Error: none'); console.error('[chat] widget is offline')`,
          `console.error('ResizeObserver loop limit exceeded'); throw new Error('ResizeObserver loop completed with undelivered notifications.')`,
          `fetch('/api/seen', { method: 'POST' })`,
        ),
        { ignore: { console: ['[chat]'] } },
      ),
    ).toEqual({
      verdict: 'pass',
      findings: [
        'shared console-error error:job-at-timed-out-on',
        'shared console-error error:widget-has-no-owner',
        'warning console-warning warning:slow-render',
      ],
    });
  });
});

describe('two messages', () => {
  const message = (text: string) => messageOf({ level: 'error', uncaught: false, text, url: '' });

  test.for([
    ['Order 404 was not saved after 512 ms', 'Order 17 was not saved after 9 ms'],
    ['Sync failed at Mon Jan 05 2026 10:00:01', 'Sync failed at Tue Jan 06 2026 09:12:44'],
    [
      'TypeError: e.map is not a function\n    at http://old/a.js:1:2',
      'Uncaught TypeError: Xt.map is not a function\n    at b.js:3:4',
    ],
    ['No answer from http://localhost:3000/api/users/7?_=1', 'No answer from http://127.0.0.1:4000/api/users/12?_=2'],
    ['Request req_8f3a2c failed', 'Request req_11b0e9 failed'],
  ])('are one error: %j and %j', ([one, other]) => {
    expect(isSame(message(one!), message(other!))).toBe(true);
    expect(signatureOf(message(one!))).toBe(signatureOf(message(other!)));
  });

  test.for([
    ['HTTP 401', 'HTTP 500'],
    ['Could not load users: 403 Forbidden', 'Could not load users: 404 Forbidden'],
    ['Could not load users (404)', 'Could not load users (500)'],
    ['Minified React error #418; visit the docs', 'Minified React error #185; visit the docs'],
    ['NG0100', 'NG0200'],
    ["Cannot read properties of null (reading 'address1')", "Cannot read properties of null (reading 'address2')"],
    ['Could not load /api/v1/users', 'Could not load /api/v2/users'],
    ['Render failed:\nno such column', 'Render failed:\nno such table'],
  ])('are two errors: %j and %j', ([one, other]) => {
    expect(isSame(message(one!), message(other!))).toBe(false);
    expect(signatureOf(message(one!))).not.toBe(signatureOf(message(other!)));
  });
});
