import { HOVER } from '../../driver/probes/menus';
import { phraseOf } from '../../language/likeness';
import { conventionsOf, valuesIn } from '../../language/values';
import { relate as relateValues, type Read } from '../../language/values/compare';
import type { Match } from '../../match/controls';
import { relate } from '../../match/match-evidence';
import { titleOf } from '../../match/subjects';
import { SIDES, type Both, type Severity } from '../../model/finding';
import type { Observation, Subject } from '../../model/observation';
import { bestRoute, isInApp } from '../../model/route-patterns';
import { listOf, quote } from '../../text/words';
import type { Difference } from '../outcome';
import type { Scene } from '../scene';

type Change = [kind: string, severity: Severity, words: string, before?: string, after?: string];
type Comparison = (old: Subject, rewritten: Subject, scene: Scene) => Change | undefined;

/** A list this short is not a page of a longer one, so a row that is gone is lost. */
const SHORTEST_PAGE = 10;

/** How a control differs from its counterpart. Only a loss, or other data, is an error. */
export function differencesBetween(old: Subject, match: Match & { outcome: 'matched' }, scene: Scene): Difference[] {
  const { counterpart } = match;
  const comparisons = match.merged
    ? [merged]
    : [place, wording, role, required, formatting, focus, access, checked, value, destination, rows];
  return comparisons.flatMap((compare) => {
    const change = compare(old, counterpart, scene);
    if (!change) return [];
    const [kind, severity, words, before = old.name, after = counterpart.name] = change;
    return [
      {
        subject: `${old.key}/${kind}`,
        kind,
        severity,
        message: `The ${titleOf(old)} ${words}.`,
        reference: { value: before, box: old.box },
        candidate: { value: after, box: counterpart.via === undefined ? counterpart.box : undefined },
      },
    ];
  });
}

const merged: Comparison = (_old, rewritten) => [
  'control-merged',
  'info',
  `has no counterpart of its own, but ${titleOf(rewritten)} does its job`,
];

const place: Comparison = (_old, { via }, scene) => {
  if (via === undefined) return undefined;
  const opener = scene.pair().candidate.subjects.find(({ key }) => key === via);
  return [
    'control-moved',
    'info',
    via === HOVER || !opener ? 'now appears under the pointer' : `moved behind ${titleOf(opener)}`,
  ];
};

const wording: Comparison = (old, rewritten) => {
  // A character of an icon font is no name.
  if (/\P{Co}/u.test(old.name) && rewritten.name === '')
    return ['name-lost', 'warning', 'has no accessible name in the candidate'];
  const differs = old.label !== '' && rewritten.label !== '' && phraseOf(old.label).letters !== phraseOf(rewritten.label).letters;
  return differs ? ['wording-changed', 'info', `is now called ${quote(rewritten.label)}`] : undefined;
};

const role: Comparison = (old, rewritten) =>
  old.role === rewritten.role
    ? undefined
    : ['role-changed', 'info', `has the role ${rewritten.role} in the candidate`, old.role, rewritten.role];

// Whether the rule itself still holds is for `validation` to find.
const required: Comparison = (old, rewritten) =>
  old.state.required && !rewritten.state.required ? ['required-unmarked', 'info', 'is no longer marked as required'] : undefined;

const formatting: Comparison = (old, rewritten) =>
  old.widget === 'rich-text' && rewritten.widget === undefined
    ? ['formatting-lost', 'error', 'has tools to format its text in the reference, and none in the candidate']
    : undefined;

const focus: Comparison = (old, rewritten) =>
  old.state.focused && !rewritten.state.focused ? ['focus-moved', 'info', 'no longer has the focus at first'] : undefined;

const access: Comparison = (old, rewritten, scene) => {
  const isLocked = ({ state, role, opens }: Subject): boolean =>
    state.disabled || (state.readonly === true && role !== 'combobox' && !opens);
  if (isLocked(old) === isLocked(rewritten)) return undefined;
  if (isLocked(old))
    return ['enabled', 'warning', 'is disabled in the reference and enabled in the candidate', 'disabled', 'enabled'];
  // Apps differ on whether these are disabled or just do nothing: an untouched form's Save, a pager's ends, the current tab.
  const { verbs } = phraseOf(old.label);
  const idle =
    scene.unit.idle?.includes(old.key) ||
    rewritten.type === 'submit' ||
    ['save', 'reset', 'previous', 'next', 'first', 'last'].some((verb) => verbs.has(verb)) ||
    old.key.includes(':number') ||
    (old.pager !== undefined && old.pager !== 'size') ||
    rewritten.state.selected === true ||
    rewritten.destination === scene.pair().candidate.landed;
  const picker = !rewritten.state.disabled && /date|time/.test(old.type);
  return [
    'disabled',
    idle || picker ? 'warning' : 'error',
    'is enabled in the reference and disabled in the candidate',
    'enabled',
    'disabled',
  ];
};

const checked: Comparison = (old, rewritten) => {
  const isUnique = (name: string): boolean => old.instances.filter((instance) => instance.name === name).length === 1;
  for (const [row, { name, checked: before }] of old.instances.entries()) {
    // Rows are paired by their names. Nameless ones can only be taken in order, when there are as many.
    const other =
      old.repeated && name !== '' && isUnique(name)
        ? rewritten.instances.find((instance) => instance.name === name)
        : old.count === rewritten.count
          ? rewritten.instances[row]
          : undefined;
    if (before === undefined || other?.checked === undefined || before === other.checked) continue;
    const [was, is] = before ? ['on', 'off'] : ['off', 'on'];
    const which = old.repeated ? `, for ${name ? quote(name) : `row ${row + 1}`}` : '';
    return ['value-changed', 'error', `starts ${was} in the reference and ${is} in the candidate${which}`, was, is];
  }
  return undefined;
};

const value: Comparison = (old, rewritten, scene) => {
  const earlier = scene.earlier?.subjects.find(({ key }) => key === old.key);
  const [before, after] = [old.state.value, rewritten.state.value];
  if (before === undefined || after === undefined || before === after || (earlier && earlier.state.value !== before))
    return undefined;
  const isSame =
    (old.pager === 'size' && before.replace(/\D/g, '') === after.replace(/\D/g, '')) ||
    choicesOf(old).some((choice) => choicesOf(rewritten).includes(choice)) ||
    holdsSameValue({ reference: before, candidate: after }, scene.pair());
  const words = `starts as ${before ? quote(before) : 'empty'} in the reference and as ${after ? quote(after) : 'empty'} in the candidate`;
  if (isSame) return ['format-changed', 'info', words, before, after];
  // A custom select often shows its choice beside an input that stays empty.
  const beside = [old, rewritten].some(({ role, type, state }) => role === 'combobox' && type !== 'select' && state.value === '');
  return ['value-changed', beside ? 'warning' : 'error', words, before, after];
};

/** A prompt is no choice, and an option is itself under another label. */
function choicesOf({ state: { value = '' }, options }: Subject): string[] {
  const option = options?.find(({ label }) => label === value);
  if (option) return option.value === '' ? [''] : [phraseOf(value).letters, `option ${option.value}`];
  return /\d/.test(value) ? [] : [phraseOf(value).letters];
}

/** 10 is 10.00, and a date is itself in any order. A field may leave its unit to its label. */
function holdsSameValue(texts: Both<string>, views: Both<Observation>): boolean {
  const [old = [], rewritten = []] = SIDES.map((side) => {
    const { content, handle } = views[side];
    const conventions = conventionsOf(texts[side], { language: '', zone: 'UTC', at: 0, ...content, locale: handle.locale });
    return valuesIn(texts[side], conventions).map((value) => ({ value, now: conventions.now }));
  });
  const wordsOf = (text: string): string => phraseOf(text).letters;
  const areAllOf = (reads: Read[], text: string): boolean =>
    reads.length > 0 && wordsOf(reads.map((read) => read.value.text).join(' ')) === wordsOf(text);
  if (old.length !== rewritten.length || !areAllOf(old, texts.reference) || !areAllOf(rewritten, texts.candidate))
    return wordsOf(texts.reference) === wordsOf(texts.candidate);
  return old.every((one, at) => !['other', 'precision-lost'].includes(relateValues(one, rewritten[at] ?? one)));
}

const destination: Comparison = (old, rewritten, { renames: { routes } }) => {
  if (relate(old.destination, rewritten.destination, routes) !== 'other') return undefined;
  // Only when both are screens of the plan is it certain that they are different ones: either could be a redirect.
  const known =
    isInApp(old.destination) &&
    isInApp(rewritten.destination) &&
    bestRoute(Object.keys(routes), old.destination) !== undefined &&
    bestRoute(Object.values(routes), rewritten.destination) !== undefined;
  const words = `leads to ${old.destination} in the reference and to ${rewritten.destination} in the candidate`;
  return ['destination-changed', known ? 'error' : 'warning', words, old.destination, rewritten.destination];
};

const rows: Comparison = (old, rewritten) => {
  if (!old.repeated || rewritten.via !== undefined || rewritten.count >= old.count) return undefined;
  const namesOf = ({ instances }: Subject): string[] => instances.map(({ name }) => name);
  const gone = namesOf(old).filter((name) => !namesOf(rewritten).includes(name));
  const lost = old.count < SHORTEST_PAGE && gone.length > 0 && namesOf(rewritten).every((name) => namesOf(old).includes(name));
  const words = `is in ${old.count} rows of the reference and ${rewritten.count} of the candidate${lost ? `, which lacks ${listOf(gone.map(quote))}` : ''}`;
  return ['rows-fewer', lost ? 'error' : 'warning', words, String(old.count), String(rewritten.count)];
};
