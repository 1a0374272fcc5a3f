import { SIDES, type Both } from '../../model/finding';
import type { Observation, ShownText } from '../../model/observation';
import { forBoth } from '../../model/sides';
import { unique } from '../../text/collections';
import { listOf, quote } from '../../text/words';
import { judged, unobserved, type Difference, type Outcome } from '../outcome';
import { newRawKeys, newRawValues } from '../raw-text';
import type { Scene } from '../scene';
import { ownerIn } from './ownership';
import type { Reading } from './reading';

const namesOf = ({ subjects }: Observation): ShownText[] =>
  subjects.flatMap(({ label, name, aliases, landmark, box }) =>
    label === '' ? [] : unique([name, ...aliases]).map((text) => ({ text, landmark, box })),
  );
const allOf = ({ texts, view }: Reading): ShownText[] => [...texts, ...namesOf(view)];
const onLoad = (load: Observation): ShownText[] => [...load.screen.text.split('\n').map((text) => ({ text })), ...namesOf(load)];
const joined = (texts: ShownText[]): string => texts.map(({ text }) => text).join('\n');

/** The keys, templates and program values among the candidate's texts. */
export function rawTexts(shown: ShownText[], old: ShownText[], subject: string, when = 'The'): Difference[] {
  const keys = newRawKeys(joined(shown), joined(old));
  return [...keys, ...newRawValues(joined(shown), joined(old))].map((raw) => {
    const kind = keys.includes(raw) ? 'raw-key' : 'raw-value';
    const { text = raw, box } = shown.find((each) => each.text.includes(raw)) ?? {};
    return {
      subject: `${subject}:${raw}`,
      kind,
      severity: 'error',
      message: `${when} candidate shows ${quote(text.slice(0, 120))}, ${kind === 'raw-key' ? 'a key or template in place of its text' : 'a value of the program'}.`,
      cause: kind === 'raw-key' ? `raw-key:${raw}` : undefined,
      candidate: { value: text, box },
    };
  });
}

export function judgeText(readings: Both<Reading>, scene: Scene): Outcome {
  const own = allOf(readings.candidate).filter(ownerIn(scene, 'candidate'));
  const { title } = readings.candidate.view.screen;
  const old = [...allOf(readings.reference), { text: readings.reference.view.screen.title }];
  return judged(rawTexts(scene.isShell ? own : [...own, { text: title }], old, 'text'));
}

/** Compares a load in another locale with the unit's plain loads. */
export function judgeLocale(locale: string, readings: Both<Reading>, scene: Scene): Outcome {
  const plain = forBoth((side) => onLoad(scene.pair()[side]));
  const there = forBoth((side) => new Set(allOf(readings[side]).map(({ text }) => text.toLowerCase())));
  const isData = (text: string): boolean => SIDES.some((side) => readings[side].data.includes(text));
  // Numbers, dates and data may change from load to load.
  const isWording = (text: string): boolean => /\p{L}{2}/u.test(text) && !/\d/.test(text) && !isData(text);
  const isTranslated = (text: string): boolean => isWording(text) && !there.reference.has(text.toLowerCase());
  const translated = plain.reference.map(({ text }) => text).filter(isTranslated);
  const own = allOf(readings.candidate).filter(ownerIn(scene, 'candidate'));
  const subject = `text:${locale}`;
  const raw = rawTexts(own, [...allOf(readings.reference), ...plain.candidate], subject, `In ${locale} the`);
  if (translated.length === 0 && raw.length === 0)
    return unobserved(
      `The reference reads the same in ${locale} as in ${scene.pair().reference.handle.locale}, so it does not take its language from the browser. Remove the locale from "locales" in the config.`,
    );

  const reworded = scene.pair().reference.subjects.flatMap((control) => {
    const match = scene.counterparts().of(control);
    return match.outcome === 'matched' && translated.includes(control.name) ? match.counterpart.name : [];
  });
  const expected = new Set([...translated, ...reworded.filter(isTranslated)].map((text) => text.toLowerCase()));
  const left = own.filter(({ text }) => expected.has(text.toLowerCase()));
  const texts = unique(left.map(({ text }) => text));
  if (texts.length === 0) return judged(raw);
  // One word among translated ones may be a loanword, as "Dashboard" is in German.
  const mayBeMeant =
    texts.length === 1 && !texts[0]?.includes(' ') && translated.some((text) => !there.candidate.has(text.toLowerCase()));
  return judged([
    ...raw,
    {
      kind: 'untranslated',
      severity: mayBeMeant ? 'warning' : 'error',
      message: `In ${locale} the candidate still shows ${listOf(texts.map(quote))}, which the reference translates.`,
      cause: `untranslated:${locale}:${texts.join()}`,
      candidate: { value: texts.join('\n'), box: left[0]?.box },
    },
  ]);
}
