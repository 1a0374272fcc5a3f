import { expect, test } from 'vitest';
import { readTime, spellingsOf } from '../../src/language/time-of-day';

test('every time of day reads back from each of its spellings', () => {
  for (let hours = 0; hours < 24; hours++)
    for (const minutes of ['00', '07', '59']) {
      const time = `${String(hours).padStart(2, '0')}:${minutes}`;
      expect(new Set(spellingsOf(time, '01:00:00 PM').map(readTime))).toEqual(new Set([time]));
    }
});

test("the field's own spelling is tried first", () => {
  expect(['07:15', '07:15:00', '7:15 a.m.'].map((sample) => spellingsOf('14:30', sample)[0])).toEqual([
    '14:30',
    '14:30:00',
    '02:30 PM',
  ]);
});
