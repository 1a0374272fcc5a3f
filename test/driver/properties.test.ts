import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { slug } from '../../src/model/ids';
import { matchSubjects } from '../../src/match/controls';
import { Redactor } from '../../src/secrets/redact';
import { noteSecrets, scrubFile } from '../../src/secrets/known';
import { subjectsOf } from '../../src/match/subjects';
import { phraseOf } from '../../src/language/likeness';
import type { Control, Subject } from '../../src/model/observation';

fc.configureGlobal({ seed: 20_261, numRuns: 150 });

const control = (fields: Partial<Control>): Control => ({
  role: 'button',
  name: '',
  aliases: [],
  field: '',
  type: '',
  testId: '',
  destination: '',
  section: '',
  column: '',
  presence: 'shown',
  ticking: false,
  opens: false,
  state: { disabled: false },
  box: { x: 0, y: 0, width: 10, height: 10 },
  faults: [],
  ref: [0, 0],
  ...fields,
});
const name = fc
  .tuple(
    fc.constantFrom('Edit', 'Delete', 'Export', 'Print', 'Archive'),
    fc.constantFrom('', 'order', 'invoice', 'customer note'),
  )
  .map((words) => words.join(' ').trim());
const controls = fc
  .uniqueArray(fc.record({ name, role: fc.constantFrom('button', 'link'), section: fc.constantFrom('Billing', 'Shipping') }), {
    minLength: 1,
    maxLength: 12,
    selector: (each) => each.name + each.section,
  })
  .map((all) => all.map(control));
const shuffled = controls.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
const subjects = (all: Control[]) => subjectsOf(all, new Set());
const what = ({ name, section }: Subject | Control) => `${name} in ${section}`;

function pairs(reference: Control[], candidate: Control[]) {
  const { matches } = matchSubjects(subjects(reference), subjects(candidate));
  return Object.fromEntries(
    [...matches].map(([subject, match]) => [
      what(subject),
      match.outcome === 'matched' ? what(match.counterpart) : match.outcome,
    ]),
  );
}

describe('identity', () => {
  test('keys are unique, and do not depend on order or position', () => {
    fc.assert(
      fc.property(shuffled, ([all, reordered]) => {
        const keyed = (some: Control[]) => subjects(some).map((subject) => `${subject.key}: ${what(subject)}`);
        expect(new Set(subjects(all).map(({ key }) => key)).size).toBe(all.length);
        expect(keyed(reordered.map((each, y) => ({ ...each, box: { ...each.box, y } })))).toEqual(keyed(all));
      }),
    );
  });

  test('a slug is safe in a path, whatever the text', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 200 }), (text) => {
        expect(slug(text)).toMatch(/^[\p{L}\p{M}\p{N}-]{0,60}$/u);
      }),
    );
  });
});

describe('matching', () => {
  test('reordering controls and swapping their roles changes no pair', () => {
    fc.assert(
      fc.property(shuffled, ([all, reordered]) => {
        const swapped = reordered.map((each) => ({ ...each, role: each.role === 'link' ? 'button' : 'link' }));
        expect(pairs(all, swapped)).toEqual(Object.fromEntries(all.map((each) => [what(each), what(each)])));
      }),
    );
  });

  test('controls that keep their names are told apart, whatever icons they share', () => {
    const icons = fc.array(fc.constantFrom('«', '‹', '»', '›', 'Row action'), { minLength: 12, maxLength: 12 });
    fc.assert(
      fc.property(shuffled, icons, ([all, reordered], icon) => {
        const drawn = (each: Control) => ({ ...each, aliases: [icon[all.indexOf(each)]!] });
        expect(pairs(all.map(drawn), reordered.map(drawn))).toEqual(
          Object.fromEntries(all.map((each) => [what(each), what(each)])),
        );
      }),
    );
  });

  test("a pager's arrows match themselves, and one arrow that became two is in doubt", () => {
    const arrows = (...names: string[]) => names.map((each) => control({ name: each, section: 'Orders' }));
    expect(Object.values(pairs(arrows('«', '‹'), arrows('‹', '«'))).sort()).toEqual(['« in Orders', '‹ in Orders']);
    expect(pairs(arrows('«'), arrows('«', '‹'))).toEqual({ '« in Orders': 'ambiguous' });
  });

  test('a control that is taken away is missing, and no other is', () => {
    fc.assert(
      fc.property(controls, ([lost, ...kept]) => {
        expect(pairs([lost!, ...kept], kept)).toEqual({
          ...Object.fromEntries(kept.map((each) => [what(each), what(each)])),
          [what(lost!)]: 'missing',
        });
      }),
    );
  });
});

describe('redaction', () => {
  const secret = fc.string({ minLength: 6, maxLength: 20 }).map((text) => `9${text}Z`);

  test('a secret is gone from any text, plain, in a URL, in JSON or in Base64', () => {
    fc.assert(
      fc.property(secret, fc.string(), fc.string(), (value, before, after) => {
        for (const spelling of [value, encodeURIComponent(value), JSON.stringify(value).slice(1, -1)]) {
          expect(new Redactor([value]).text(before + spelling + after)).not.toContain(spelling);
        }
        const long = `${value}-of-some-length`;
        expect(new Redactor([long]).text(btoa(before + long + after))).toContain('[redacted]');
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  test('a file of JSON is still JSON, also when the secret is a number in it', () => {
    noteSecrets(['20240315']);
    expect(JSON.parse(scrubFile('a.json', '{"at":20240315,"pin":"is 20240315"}'))).toEqual({
      at: 20240315,
      pin: 'is [redacted]',
    });
  });

  test('a password that is a plain word leaves routes alone, and is still hidden in logs and by name', () => {
    const redactor = new Redactor(['admin']);
    expect(redactor.text('/admin/users?password=admin&page=2')).toBe('/admin/users?password=[redacted]&page=2');
    expect(redactor.log('Signing in with admin')).toBe('Signing in with [redacted]');
  });
});

test('a verb that ends like a plural is still that verb', () => {
  expect(['Previous', '«', 'Plus'].map((name) => [...phraseOf(name).verbs])).toEqual([['previous'], ['previous'], ['add']]);
});
