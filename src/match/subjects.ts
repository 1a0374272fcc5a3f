import { slug } from '../model/ids';
import type { Control, Subject } from '../model/observation';
import { guessRoute, isInApp } from '../model/route-patterns';
import { groupBy, unique } from '../text/collections';
import { byText, quote } from '../text/words';
import { familyOf, isNumber, isWholeRow, Labeller, spokenName } from './labels';

const MOST_INSTANCES = 50;

interface Named {
  control: Control;
  label: string;
  repeated: boolean;
  /** What the key is made of, then what is added when that is not enough to tell two controls apart. */
  stem: string;
  qualifiers: string[];
  /** What tells it from a control beside it, when neither has words. */
  looks: string[];
}

export interface Folded {
  subject: Subject;
  controls: Control[];
}

export const subjectsOf = (controls: readonly Control[], data: ReadonlySet<string>): Subject[] =>
  foldControls(controls, data).map(({ subject }) => subject);

/** Gives each control a key from what it is, and folds the controls that repeat into one subject. */
export function foldControls(controls: readonly Control[], data: ReadonlySet<string>): Folded[] {
  const labeller = new Labeller(controls, data);
  const pressable = new Set(controls.filter(isWholeRow).map(({ row }) => row?.list));
  // In a row that opens its record, a tag or a value that listens for a press is more of that row.
  const isOfRow = ({ control, label }: Named): boolean =>
    control.unmarked === true && label === '' && control.name !== '' && !isWholeRow(control) && pressable.has(control.row?.list);
  const named = controls.map((control) => nameOf(control, labeller)).filter((each) => !isOfRow(each));
  return [...groupBy(named, ({ stem }) => stem)]
    .flatMap(([stem, group]) => split(stem, group, 0))
    .sort((a, b) => byText(a.subject.key, b.subject.key));
}

function nameOf(control: Control, labeller: Labeller): Named {
  const label = labeller.labelOf(control);
  const repeated = labeller.isRepeated(control);
  const name = spokenName(control);
  const numbered = isNumber(control) && !repeated;
  const route = isInApp(control.destination) ? guessRoute(control.destination) : control.destination.replace(/[?#].*/, '');
  const leadsTo = /^(mailto|tel):/.exec(route)?.[1] ?? (route && `to ${route === '/' ? 'home' : route}`);
  const section = labeller.sectionOf(control);
  const symbol =
    name !== '' && label === name && slug(name) === ''
      ? `symbol ${[...name].map((mark) => mark.codePointAt(0)?.toString(16)).join(' ')}`
      : '';
  const field = control.field.replace(/\d+/g, '');
  const base = [
    label,
    numbered ? 'number' : '',
    control.pager ? `${control.pager} page` : '',
    control.column,
    field,
    // An id that cannot be told by its look is no part of a key either.
    repeated && label === '' && !route.includes(':id') && control.row?.texts.length === 0 ? '' : leadsTo,
    symbol,
    control.testId.replace(/\d+/g, ''),
    repeated ? 'item' : 'unnamed',
  ];
  const stem = `${control.role}:${base.map(slug).find(Boolean)}${control.landmark ? `@${control.landmark}` : ''}`;
  const qualifiers = numbered
    ? []
    : [repeated ? 'row' : '', control.column, section, ...(repeated ? [] : [control.field, leadsTo, label && name])];
  return {
    control,
    label,
    repeated,
    stem,
    qualifiers: qualifiers.map(slug),
    looks: slug(label) === '' ? looksOf(control, symbol).map(slug) : [],
  };
}

function looksOf({ icon, options = [] }: Control, symbol: string): string[] {
  if (icon) return [icon.name, `icon ${icon.shape.toString(36)}`];
  return [symbol || (options.find(({ label }) => slug(label) !== '')?.label ?? '')];
}

/** One control may look different in each row, as a star does. Two that stand in one row are two controls. */
function splitByLook(key: string, group: [Named, ...Named[]], depth = 0): Folded[] {
  if (group.every(({ looks }) => depth >= looks.length))
    return [{ subject: fold(key, group), controls: group.map(({ control }) => control) }];
  const lookOf = ({ looks }: Named): string => looks[depth] ?? '';
  const rows = groupBy(group, ({ repeated, control: { row } }) => (repeated ? `${row?.list} ${row?.index}` : ''));
  if ([...rows.values()].every((row) => unique(row.map(lookOf)).length === 1)) return splitByLook(key, group, depth + 1);
  return [...groupBy(group, lookOf)].flatMap(([look, part]) => splitByLook(look ? `${key}~${look}` : key, part, depth + 1));
}

function split(key: string, group: [Named, ...Named[]], depth: number): Folded[] {
  if (group.every(({ qualifiers }) => depth >= qualifiers.length)) return splitByLook(key, group);
  const parts = groupBy(group, ({ qualifiers }) => qualifiers[depth] ?? '');
  return [...parts]
    .flatMap(([qualifier, part]) => split(parts.size > 1 && qualifier ? `${key}~${qualifier}` : key, part, depth + 1))
    .reduce<Folded[]>((all, { subject, controls }) => {
      const clashes = all.some((other) => other.subject.key === subject.key);
      return [...all, { controls, subject: clashes ? { ...subject, key: `${subject.key}~${depth}` } : subject }];
    }, []);
}

function fold(key: string, group: [Named, ...Named[]]): Subject {
  const { control, label, repeated } = group[0];
  const controls = group.map((named) => named.control);
  const faults = [
    ...groupBy(
      controls.flatMap((each) => each.faults),
      (fault) => fault.kind,
    ).values(),
  ].map(([first]) => first);
  const single: Control = { ...control };
  delete single.row;
  return {
    ...single,
    key,
    label,
    repeated,
    faults,
    state: { ...control.state, disabled: controls.every((each) => each.state.disabled) },
    count: controls.length,
    instances: controls
      .slice(0, MOST_INSTANCES)
      .map((each) => ({ name: spokenName(each), destination: each.destination, checked: each.state.checked })),
  };
}

/** `button "Invite user"`, or `link "Category" in each row`: free of data, so that test names are stable. */
export function titleOf(subject: Subject): string {
  const words = subject.label || subject.column;
  const [stem = '', ...qualifiers] = subject.key
    .slice(subject.role.length + 1)
    .replace(/@\w+/, '')
    .split('~');
  const where = [...qualifiers.filter((part) => part !== 'row'), subject.landmark].filter(Boolean).join(', ');
  const noun = familyOf(subject) === 'field' && subject.role !== 'combobox' ? 'field' : subject.role;
  return `${noun} ${words ? quote(words) : `(${stem.replaceAll('-', ' ')})`}${subject.repeated ? ' in each row' : ''}${where ? ` (${where})` : ''}`;
}
