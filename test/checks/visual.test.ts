import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';

const PARTS = [
  '<h1>Orders</h1>',
  '<p>Open orders are listed first.</p>',
  '<p class="due">Payment is due on Friday.</p>',
  '<p>Prices include tax.</p>',
  '<p>Returns are free.</p>',
  '<p class="terms">Our terms apply.</p>',
];
const DARK = 'body { background: #111; color: #eee; font: 22px sans-serif }';
const restyled = (more = '') => `<style>${DARK} ${more}</style>${PARTS.toReversed().join('')}`;

test('points at what changed much more than the redesign did, and still passes', async () => {
  const { outcome, report, checks } = await judgePair(
    PARTS.join(''),
    restyled('.due { color: #333 } .terms { font-size: 80px }'),
    { checks: ['visual'] },
  );
  expect(outcome).toEqual([]);
  expect(checks.map(({ verdict }) => verdict)).toEqual(['pass']);
  expect(report.notes.map(({ severity, message }) => `${severity} ${message}`).sort()).toEqual([
    'info The text "Our terms apply." became much larger than the rest of the screen did.',
    'info The text "Payment is due on Friday." became much fainter than the rest of the screen did.',
  ]);
});

test('stays quiet when everything is restyled and moved', async () => {
  const { outcome, notes, checks } = await judgePair(PARTS.join(''), restyled(), { checks: ['visual'] });
  expect([...outcome, ...notes]).toEqual([]);
  expect(checks.map(({ verdict }) => verdict)).toEqual(['pass']);
});
