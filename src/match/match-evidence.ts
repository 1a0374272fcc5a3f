import { likeness, opposes, phraseOf, type Phrase } from '../language/likeness';
import type { Subject } from '../model/observation';
import { bestRoute, fitsRoute, guessRoute, isInApp, parametersOf, segmentsOf } from '../model/route-patterns';
import { unique } from '../text/collections';
import { familyOf } from './labels';

/** What is already known about the rewrite: reference name to candidate name. */
export interface Renames {
  routes: Record<string, string>;
  controls: Record<string, string>;
  /** The keys of one screen's controls that were seen to do the same. */
  keys?: Record<string, string>;
}

export interface Features {
  subject: Subject;
  /** The first of its names, as written. */
  title: string | undefined;
  names: Phrase[];
  data: Set<string>;
  /** For each of the first rows of a control that only data names, the words that no other row has. */
  rows: string[][];
  column: Phrase;
  section: Phrase;
}

/** What counts against a pair such as a checkbox and a button. */
export const OTHER_FAMILY = -0.25;
const FIRST_ROWS = 10;
const TELLING_TYPES = ['submit', 'password', 'email', 'search', 'file', 'date', 'textarea'];

export function featuresOf(subject: Subject, renamed: Record<string, string> = {}): Features {
  const own = unique([subject.label, ...(subject.repeated && subject.label ? [] : [subject.name, ...subject.aliases])]).filter(
    Boolean,
  );
  const given = own.flatMap((name) => (Object.hasOwn(renamed, name) ? (renamed[name] ?? []) : []));
  return {
    subject,
    title: given[0] ?? own[0],
    names: [...given, ...own].map(phraseOf),
    data: new Set(subject.instances.map(({ name }) => phraseOf(name).letters).filter(Boolean)),
    rows: subject.repeated && subject.label === '' ? tellingWords(subject) : [],
    column: phraseOf(subject.column),
    section: phraseOf(subject.section),
  };
}

function tellingWords({ instances }: Subject): string[][] {
  const rows = instances
    .slice(0, FIRST_ROWS)
    .map(({ name }) => [...phraseOf(name).words].filter((word) => /\p{L}{3}/u.test(word)));
  return rows.map((own) => own.filter((word) => rows.every((other) => other === own || !other.includes(word))));
}

/** Two lists of the same records, though each says other things about them. */
const listSameRecords = (a: Features, b: Features): boolean =>
  a.rows.filter((words, row) => words.some((word) => b.rows[row]?.includes(word))).length > Math.max(1, a.rows.length / 2);

type Relation = 'same' | 'near' | 'other' | 'unknown';

/** Whether two links lead to counterparts. `near` is one route with a segment more or less, as rewrites often do. */
export function relate(reference: string, candidate: string, routes: Renames['routes']): Relation {
  if (reference === '' || candidate === '') return 'unknown';
  if (!isInApp(reference) || !isInApp(candidate))
    return reference.replace(/\/$/, '') === candidate.replace(/\/$/, '') ? 'same' : 'other';
  const route = bestRoute(Object.keys(routes), reference);
  const paired = route === undefined ? undefined : routes[route];
  if (
    route !== undefined &&
    paired !== undefined &&
    fitsRoute(paired, candidate) &&
    bestRoute(Object.values(routes), candidate) === paired
  )
    return 'same';
  const [a, b] = [segmentsOf(guessRoute(reference)), segmentsOf(guessRoute(candidate))];
  if (a.join() === b.join()) return 'same';
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const hasRecord = (segments: string[]): boolean => segments.includes(':id');
  const sameRecords =
    hasRecord(a) === hasRecord(b) &&
    (route === undefined || parametersOf(route, reference).every((id) => candidate.includes(id)));
  return shorter.length > 0 &&
    longer.length - shorter.length === 1 &&
    sameRecords &&
    shorter.every((part) => longer.includes(part))
    ? 'near'
    : 'other';
}

export const nameLikeness = (a: Features, b: Features): number =>
  Math.max(0, ...a.names.flatMap((first) => b.names.map((second) => likeness(first, second))));

export const areOpposed = (a: Features, b: Features): boolean =>
  a.names.length > 0 && b.names.length > 0 && a.names.every((first) => b.names.every((second) => opposes(first, second)));

/** The share of the first one's choices that the second offers too, which tells selects without names apart. */
function sharedOptions({ options: first = [] }: Subject, { options: second = [] }: Subject): number {
  return first.filter(({ label }) => second.some((other) => other.label === label)).length / Math.max(first.length, 1);
}

/** Weighted evidence that two controls are counterparts. Position, classes and selectors are no part of it. */
export function score(reference: Features, candidate: Features, routes: Renames['routes']): number {
  const [a, b] = [reference.subject, candidate.subject];
  const same = (first: string, second: string): boolean => first !== '' && first === second;
  const unnamed = a.label === '' || b.label === '';
  const bare = (a.label === '' && b.label === '') || (unnamed && a.repeated && familyOf(a) === 'toggle');
  const numbers = [a, b].every(({ key }) => key.includes(':number'));
  const sharesData = unnamed && [...reference.data].some((text) => candidate.data.has(text));
  const name = Math.max(
    nameLikeness(reference, candidate),
    sharesData || numbers ? 0.8 : 0,
    listSameRecords(reference, candidate) ? 0.7 : 0,
  );
  const families = [familyOf(a), familyOf(b)];
  const fields = [a.field, b.field].map((field) => field.toLowerCase().replace(/[^\p{L}]|id$/gu, ''));
  const weights = [
    name,
    { same: areOpposed(reference, candidate) ? 0.2 : 0.45, near: 0.15, other: name === 1 ? -0.3 : -0.45, unknown: 0 }[
      relate(a.destination, b.destination, routes)
    ],
    same(a.field, b.field) ? (a.role === 'radio' ? 0.15 : 0.6) : same(fields[0] ?? '', fields[1] ?? '') ? 0.3 : 0,
    same(a.testId, b.testId) ? 0.4 : 0,
    a.pager && b.pager ? (a.pager === b.pager ? 0.6 : -0.6) : 0,
    same(a.type, b.type) && TELLING_TYPES.includes(a.type) ? 0.25 : 0,
    likeness(reference.column, candidate.column) * (a.label === '' && b.label === '' ? 0.45 : 0.1),
    likeness(reference.section, candidate.section) * 0.1,
    a.ticking && b.ticking ? 0.4 : 0,
    a.icon && b.icon && (a.icon.shape === b.icon.shape || same(a.icon.name, b.icon.name)) ? 0.15 : 0,
    unnamed ? 0.5 * sharedOptions(a, b) : 0,
    // An icon that leads to the same place, as in a menu that is folded to a rail.
    !a.repeated && b.name === '' && b.aliases.length === 0 && relate(a.destination, b.destination, routes) === 'same' ? 0.2 : 0,
    // The box in a table's header ticks every row, whether or not it has a name.
    a.label === '' && b.label !== '' && [a, b].every(({ inHeader, role }) => inHeader && role === 'checkbox') ? 0.4 : 0,
    // Two bare controls of one role, such as a row's checkbox, have only their kind to go by.
    bare && a.repeated === b.repeated && a.column === b.column && a.opens === b.opens && a.role === b.role ? 0.4 : 0,
    a.role === b.role ? 0.05 : 0,
    families[0] === families[1] || numbers ? 0 : families.includes('field') && !(a.opens || b.opens) ? -0.6 : OTHER_FAMILY,
    (a.landmark === undefined) === (b.landmark === undefined) ? 0.08 : -0.1,
    a.repeated === b.repeated ? 0.02 : -0.2,
  ];
  return weights.reduce((sum, weight) => sum + weight, 0);
}
