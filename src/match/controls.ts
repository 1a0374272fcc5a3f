import { munkres } from 'munkres';
import { phraseOf } from '../language/likeness';
import type { Subject } from '../model/observation';
import { isInApp } from '../model/route-patterns';
import { unique } from '../text/collections';
import { familyOf } from './labels';
import { areOpposed, featuresOf, nameLikeness, OTHER_FAMILY, relate, score, type Features, type Renames } from './match-evidence';
import { CONTROLS } from './thresholds';

export type Match =
  | {
      outcome: 'matched';
      counterpart: Subject;
      /** It has no counterpart of its own, but this one does its job. */ merged: boolean;
    }
  | { outcome: 'ambiguous'; candidates: Subject[] }
  | { outcome: 'missing' };

interface Matching {
  /** By the reference subject. */
  matches: Map<Subject, Match>;
  added: Subject[];
}

const TIE_BREAK = 1e-6;
/** Outweighs all that can speak against a pair. */
const SAME_EFFECT = 2;
export const NO_RENAMES: Renames = { routes: {}, controls: {} };

/** Pairs the controls of two screens as one assignment, so that no control is claimed twice. */
export function matchSubjects(
  references: readonly Subject[],
  candidates: readonly Subject[],
  renames: Renames = NO_RENAMES,
): Matching {
  const rows = references.map((subject) => featuresOf(subject, renames.controls));
  const columns = candidates.map((subject) => featuresOf(subject));
  // One that has a namesake keeps it, and does the other's job besides.
  const doSame = (row: Features, column: Features): boolean =>
    renames.keys?.[row.subject.key] === column.subject.key &&
    !rows.some(
      (other) => other !== row && other.title !== undefined && other.title === column.title && !renames.keys?.[other.subject.key],
    );
  const scores = rows.map((row) =>
    columns.map((column) => score(row, column, renames.routes) + (doSame(row, column) ? SAME_EFFECT : 0)),
  );
  const gain = (row: number | undefined, column: number | undefined): number => {
    const value = scores[row ?? -1]?.[column ?? -1] ?? 0;
    return value < CONTROLS.match ? 0 : value;
  };
  const areNamesakes = (row: number | undefined, column: number | undefined): boolean =>
    gain(row, column) > 0 && rows[row ?? -1]?.title !== undefined && rows[row ?? -1]?.title === columns[column ?? -1]?.title;
  // Squared, so that one sure pair is never broken up to make two doubtful ones.
  const costs = rows.map((_, row) =>
    columns.map((__, column) => -(gain(row, column) ** 2) - (areNamesakes(row, column) ? TIE_BREAK : 0)),
  );
  const pairs = rows.length > 0 && columns.length > 0 ? munkres(costs).filter(([row, column]) => gain(row, column) > 0) : [];
  const columnOf = new Map(pairs);
  const rowOf = new Map(pairs.map(([row, column]) => [column, row]));
  const spare = columns.filter((_, column) => !rowOf.has(column));

  const matches = new Map(
    rows.map((features, row): [Subject, Match] => {
      const own = columnOf.get(row);
      // A rival is a control that this one could take in exchange, for the same total evidence.
      const rivals = candidates.filter((_, column) => {
        const holder = rowOf.get(column);
        // Two that kept their own names are not in doubt for sharing an icon or a tooltip.
        if (areNamesakes(row, own) && areNamesakes(holder, column) && !areNamesakes(row, column)) return false;
        const swapped = gain(row, column) + gain(holder, own);
        return column !== own && gain(row, column) > 0 && swapped >= gain(row, own) + gain(holder, column) - CONTROLS.margin;
      });
      const counterpart = candidates[own ?? -1];
      if (!counterpart) return [features.subject, withoutPair(features, rivals, columns, spare, renames)];
      const others = rivals.filter((rival) => !leadAlike(rival, counterpart));
      const contested = references.some(
        (other, index) =>
          !columnOf.has(index) && gain(index, own) >= gain(row, own) - CONTROLS.margin && !leadAlike(other, features.subject),
      );
      const sure = others.length === 0 && !contested;
      return [
        features.subject,
        sure
          ? { outcome: 'matched', counterpart, merged: false }
          : { outcome: 'ambiguous', candidates: [counterpart, ...others] },
      ];
    }),
  );

  // The only toggle without a counterpart on each side is one toggle, when the candidate's has lost its name or both stand in each row.
  const doubtful = [...matches].flatMap(([subject, match]) => (match.outcome === 'ambiguous' ? [{ subject, ...match }] : []));
  for (const {
    subject,
    candidates: [only, ...others],
  } of doubtful) {
    if (only?.role !== subject.role || familyOf(only) !== 'toggle') continue;
    const isNameless = only.name === '' && only.aliases.length === 0;
    const standsAlike = only.repeated && subject.repeated && only.column === subject.column;
    if (
      (isNameless || standsAlike) &&
      others.length === 0 &&
      doubtful.filter(({ candidates: own }) => own.includes(only)).length === 1
    )
      matches.set(subject, { outcome: 'matched', counterpart: only, merged: false });
  }

  // So is the only button on each side that sends a form, whatever it says.
  const sends = ({ type }: Subject): boolean => type === 'submit';
  const [[lone, ...further], doubted] = [
    doubtful.filter(({ subject }) => sends(subject)),
    doubtful.flatMap(({ candidates: own }) => own),
  ];
  const [sender, ...otherSenders] = unique(doubted.filter(sends));
  if (lone && sender && lone.candidates.includes(sender) && further.length + otherSenders.length === 0)
    matches.set(lone.subject, { outcome: 'matched', counterpart: sender, merged: false });
  const claimed = new Set(
    [...matches.values()].flatMap((match) =>
      match.outcome === 'matched' ? [match.counterpart] : match.outcome === 'ambiguous' ? match.candidates : [],
    ),
  );
  const isFoldedInReference = (candidate: Features): boolean => rows.some((row) => holds(row, candidate));
  return {
    matches,
    added: spare
      .filter((candidate) => !claimed.has(candidate.subject) && !isFoldedInReference(candidate))
      .map(({ subject }) => subject),
  };
}

const leadAlike = (a: Subject, b: Subject): boolean => a.destination !== '' && a.destination === b.destination;

/** One side folded into a list or a select what the other side shows one by one. */
function holds(group: Features, single: Features): boolean {
  if (single.subject.repeated || familyOf(single.subject) === 'field') return false;
  const options = (group.subject.options ?? []).map(({ label }) => phraseOf(label).letters);
  const members =
    group.subject.repeated && familyOf(group.subject) === familyOf(single.subject) && group.data.size > 1 ? [...group.data] : [];
  const choice = single.subject.role === 'radio' || single.subject.role === 'tab' || single.subject.state.selected !== undefined;
  return [...single.data].some((name) => members.includes(name) || (choice && options.includes(name)));
}

/** One side folded into a column the links that the other side shows as a control each. */
function isRowOf(group: Subject, { count, name, destination }: Subject): boolean {
  const isIt = (row: Subject['instances'][number]): boolean => row.name === name && row.destination === destination;
  return group.repeated && count === 1 && destination !== '' && group.instances.some(isIt);
}

function withoutPair(lost: Features, rivals: Subject[], all: Features[], spare: Features[], renames: Renames): Match {
  const { subject } = lost;
  const samePlace = (other: Subject): boolean => (other.landmark === undefined) === (subject.landmark === undefined);
  const standIn = all.find(
    (other) =>
      renames.keys?.[subject.key] === other.subject.key ||
      holds(other, lost) ||
      (samePlace(other.subject) && isRowOf(other.subject, subject)) ||
      // It moved into a landmark that had its like, and the two were folded.
      (other.subject.count > 1 &&
        !other.subject.repeated &&
        other.subject.label === subject.label &&
        leadsToSameRecord(subject, other.subject, renames)) ||
      (samePlace(other.subject) &&
        other.subject.repeated === subject.repeated &&
        leadsToSameRecord(subject, other.subject, renames)),
  );
  const pieces = spare.filter((other) => holds(lost, other));
  const whole = subject.options ? subject.options.filter(({ value }) => value !== '').length : lost.data.size;
  // Every page can still be reached one step at a time.
  const steps = { page: 'next', last: 'next', first: 'previous', next: 'page', previous: 'page', size: undefined };
  const pager = all.find((other) => subject.pager && other.subject.pager && other.subject.pager === steps[subject.pager]);
  const counterpart = standIn ?? pager ?? (pieces.length >= whole ? pieces[0] : undefined);
  if (counterpart) return { outcome: 'matched', counterpart: counterpart.subject, merged: true };
  if (rivals.length > 0) return { outcome: 'ambiguous', candidates: rivals };

  // One that has moved into the app's frame, or out of it, has to keep some of its words.
  const reworded = spare.filter(
    (other) => (samePlace(other.subject) || nameLikeness(lost, other) > 0) && mayBeReworded(lost, other, renames),
  );
  return reworded.length > 0
    ? { outcome: 'ambiguous', candidates: reworded.map((other) => other.subject) }
    : { outcome: 'missing' };
}

/** A new control of the same kind may be the lost one in other words, which code cannot tell. */
function mayBeReworded(lost: Features, spare: Features, renames: Renames): boolean {
  const [a, b] = [lost.subject, spare.subject];
  // A checkbox may have become a button that is drawn as a switch.
  const [from, to] = [familyOf(a), familyOf(b)];
  const isRedrawn = from !== to && from !== 'field' && to !== 'field' && nameLikeness(lost, spare) >= CONTROLS.halfAlike;
  const sameKind =
    (from === to || isRedrawn) &&
    a.repeated === b.repeated &&
    a.opens === b.opens &&
    (a.serves === undefined) === (b.serves === undefined);
  // A link that is named by its data keeps that name, so only a label can have been reworded.
  const sameSlot = b.label === '' ? a.column === b.column : a.label !== '' || a.name === '';
  const sameField = a.field === '' || b.field === '' || a.type === b.type;
  const evidence = score(lost, spare, renames.routes) - (isRedrawn ? OTHER_FAMILY : 0);
  const leavesApp = ({ destination }: Subject): boolean => destination !== '' && !isInApp(destination);
  const isElsewhere = [a, b].some(leavesApp) && nameLikeness(lost, spare) === 0 && a.destination !== b.destination;
  return !isElsewhere && sameKind && sameSlot && sameField && !areOpposed(lost, spare) && evidence > 0.05;
}

function leadsToSameRecord(reference: Subject, candidate: Subject, renames: Renames): boolean {
  const extras = (path: string): string =>
    [...new URLSearchParams(path.split('?')[1] ?? '')].sort().join() + (path.match(/\d+/g) ?? []).join();
  return (
    relate(reference.destination, candidate.destination, renames.routes) === 'same' &&
    extras(reference.destination) === extras(candidate.destination)
  );
}
