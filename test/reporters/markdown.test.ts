import { expect, test } from 'vitest';
import { markdownOf } from '../../reporters/markdown';
import { finding, RAN_AT, report } from './samples';

test('the summary gives the verdict, what blocks it, what changed and what was accepted', () => {
  const clipped = finding({ candidate: { file: 'src/Orders.tsx', line: 40 } });
  const summary = markdownOf(
    report({
      composedAt: '2025-03-03T10:00:00.000Z',
      blockers: ['1 check failed.'],
      findings: [
        clipped,
        finding({ id: 'orders/layout/total', accepted: { id: 'orders/layout/total', reason: 'It is legible.' } }),
      ],
      changes: {
        since: RAN_AT,
        new: [clipped.id],
        still: [],
        fixed: [{ id: 'orders/console/load', unit: 'orders', message: 'It threw.' }],
      },
      decisions: [
        { id: 'orders/layout/total', reason: 'It is legible.', status: 'in-force', accepts: [], lapsed: [], unused: [] },
      ],
    }),
  );
  expect(summary.split('\n').filter(Boolean)).toEqual([
    '<!-- playwright-parity -->',
    '## Parity: ✕ Not ready',
    '**0 of 1 check verified.** Oldest result: 2 days ago. Tokens: 0.',
    'Since the last run: 1 new, 1 fixed, 0 still failing.',
    '- 1 check failed.',
    '| Domain | Verdict | Verified | Open errors |',
    '|---|---|--:|--:|',
    '| `sales` | ✕ Not ready | 0 of 1 | 1 |',
    '### Errors (1)',
    '- **New:** `"Save" is cut in half.`\\',
    '  `orders/layout/button:save` at `src/Orders.tsx:40`',
    '### Fixed (1)',
    '- `It threw.`',
    '### Exceptions (1)',
    '- `orders/layout/total`: `It is legible.`',
  ]);
});

test('a comparison never speaks of readiness', () => {
  for (const verdict of ['not-ready', 'no-errors', 'inconclusive'] as const)
    expect(markdownOf(report({ mode: 'compare', verdict }))).not.toMatch(/ready/i);
});

test.each([
  ['@team [see](https://example.com)', '- `@team [see](https://example.com)`\\'],
  ['`a`` b', '- ``` `a`` b ```\\'],
  ['one\n\n# two', '- `one # two`\\'],
])('the message %j stays in one code span', (message, line) => {
  expect(markdownOf(report({ findings: [finding({ message })] })).split('\n')).toContain(line);
});

test('thousands of long findings fit a GitHub comment', () => {
  const long = 'x'.repeat(5000);
  const findings = Array.from({ length: 2000 }, (_, at) =>
    finding({ id: long + at, message: long, severity: at % 2 ? 'error' : 'warning', candidate: { file: long, line: 1 } }),
  );
  const ids = { accepts: [], lapsed: [], unused: [] };
  const decisions = findings.map((_, at) => ({
    id: long,
    reason: long,
    status: (['in-force', 'lapsed', 'unused'] as const)[at % 3]!,
    ...ids,
  }));
  const summary = markdownOf(report({ findings, decisions, changes: { since: RAN_AT, new: [], still: [], fixed: findings } }));
  expect(summary).toContain('- and 980 more, in the HTML report');
  expect(summary.length).toBeLessThan(65_536);
});
