import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueChanges } from '../../../src/checks/network/posted-values';
import type { Call } from '../../../src/model/observation';
import { flatten } from '../../../src/text/json';

const call = (params: Record<string, string>) => ({ params }) as Call;
const NAMES = [
  ['first_name', 'firstName'],
  ['unit_price', 'unitPrice'],
  ['is_active', 'isActive'],
  ['note', 'note'],
] as const;
const values = fc.tuple(
  fc.stringMatching(/^[a-z]{4,9}$/),
  fc.integer({ min: 2, max: 9999 }),
  fc.boolean(),
  fc.stringMatching(/^[A-Z]{4,9}$/),
);

/** As a browser posts them: with a token, and without a box that is not ticked. */
const posted = (own: unknown[]) =>
  call({
    'body.csrf_token': 'k3j4',
    ...Object.fromEntries(
      own.flatMap((value, at) =>
        value === false ? [] : [[`body.tool[${NAMES[at]![0]}]`, value === true ? 'on' : String(value)]],
      ),
    ),
  });
const json = (own: unknown[]) =>
  call(flatten({ tool: Object.fromEntries(own.map((value, at) => [NAMES[at]![1], value])) }, 'body'));

test('the same values are alike in either shape, and a changed, lost or swapped one never is', () => {
  fc.assert(
    fc.property(values, ([name, price, isActive, note]) => {
      const differs = (...own: unknown[]) => valueChanges(posted([name, price, isActive, note]), json(own)).length > 0;
      expect(valueChanges(json([name, price, isActive, note]), posted([name, price, isActive, note]))).toEqual([]);
      expect([
        differs(name, price, isActive, note),
        differs(name, price + 1, isActive, note),
        differs(name, price, isActive, null),
        differs(note, price, isActive, name),
      ]).toEqual([false, true, true, true]);
    }),
    { seed: 21 },
  );
});

test.for([
  ['2024-03-15T10:30', '"2024-03-15T14:30:00.000Z"', true],
  ['2024-03-15T10:30', '"2024-03-17T10:30:00.000Z"', false],
  ['2024-03-15T10:30', '"2024-03-15T11:30"', false],
  ['12.50', '12.5', true],
  ['on', 'false', false],
] as const)('%s and %s are alike: %s', ([old, rewritten, isAlike]) => {
  expect(valueChanges(call({ 'body.due': old }), call({ 'body.due': rewritten })).length === 0).toBe(isAlike);
});
