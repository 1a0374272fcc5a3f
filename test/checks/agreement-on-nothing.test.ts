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

test('a failure that does not come again is unobserved, as unstable', async () => {
  let loads = 0;
  // The survey makes the first load, the check the second, and the rerun the third.
  const flaky: Handler = (request, response, body) =>
    answer(200, ++loads === 2 ? screen.replace('<button>Export</button>', '') : screen)(request, response, body);
  const { outcome, checks } = await judgePair(screen, { '/': flaky }, { only: '/completeness/controls' });
  expect(outcome).toEqual(['unobserved home/completeness/controls']);
  expect(checks[0]?.reason).toMatch(/^Unstable/);
});
