import type { Surveyed } from '../checks/check';
import { columnKey } from '../checks/completeness/column-key';
import { textLikeness } from '../language/likeness';
import { isField } from '../match/forms';
import { CONTROLS } from '../match/thresholds';
import type { Place, SourceControl } from '../model/inventory';
import { fitsRoute, isInApp } from '../model/route-patterns';
import { forBoth } from '../model/sides';
import type { SourceReport } from '../model/source-report';
import type { DeclaredControl } from '../model/survey';
import { unique } from '../text/collections';
import { byText } from '../text/words';
import type { Draft } from './drafts';

export const spellPlace = ({ file, line }: Place): string => `${file}:${line}`;

export function parsePlace(place: string | undefined): Partial<Place> {
  const [, file, line] = /^(.*):(\d+)$/.exec(place ?? '') ?? [];
  return file === undefined ? {} : { file, line: Number(line) };
}

function mostLike<T>(words: string, options: readonly T[], wordsOf: (option: T) => (string | undefined)[]): T | undefined {
  const scored = options.map((option) => ({
    option,
    score: Math.max(0, ...wordsOf(option).map((other) => textLikeness(words, other ?? ''))),
  }));
  return scored.filter(({ score }) => score >= CONTROLS.declared).sort((a, b) => b.score - a.score)[0]?.option;
}

/** The source's controls of one screen, each with the live control or column that confirms it, if one does. */
export function declaredIn(draft: Draft, source: SourceReport | undefined): DeclaredControl[] {
  const { reference, candidate } = forBoth((side) => source?.[side].controls.filter(draft.owns[side]) ?? []);
  const surveyed = { ...draft.surveyed, subjects: [...draft.surveyed.subjects, ...(draft.exploration?.passedThrough ?? [])] };
  const declared = reference.flatMap((control): DeclaredControl[] => {
    const label = control.label ?? control.field ?? control.to;
    // A row's field may be named by its data alone. It counts only if it is found, for the sake of its gate.
    const unnamed = label === undefined && control.kind === 'field' ? liveSubjectOf(control, '', surveyed) : undefined;
    if (unnamed !== undefined) return [{ kind: control.kind, label: unnamed, reference: spellPlace(control), subject: unnamed }];
    if (label === undefined || control.kind === 'option') return [];
    const alike = candidate.filter(({ kind }) => (kind === 'field') === (control.kind === 'field'));
    const counterpart = mostLike(label, alike, (other) => [other.label, other.field, other.to]);
    const places = { reference: spellPlace(control), candidate: counterpart && spellPlace(counterpart) };
    return [{ kind: control.kind, label, ...places, subject: liveSubjectOf(control, label, surveyed) }];
  });
  return declared.sort((a, b) => byText(a.label, b.label) || byText(a.reference, b.reference));
}

function liveSubjectOf(control: SourceControl, label: string, { observation, subjects }: Surveyed): string | undefined {
  const { kind, to } = control;
  if (kind === 'column') {
    const column = mostLike(label, observation?.screen.columns ?? [], ({ name }) => [name]);
    return column && columnKey(column);
  }
  // A link that is named by data is known by where it leads.
  if (label === to) return subjects.find(({ destination }) => isInApp(destination) && fitsRoute(to, destination))?.key;
  const alike = subjects.filter((subject) => (kind === 'field') === isField(subject));
  // A row's field is named by its data, in source as on the screen.
  const inRows =
    kind === 'field' && control.label === undefined ? unique(alike.filter(({ repeated }) => repeated).map(({ key }) => key)) : [];
  return (
    mostLike(label, alike, (subject) => [subject.label, subject.field, ...subject.aliases])?.key ??
    (inRows.length === 1 ? inRows[0] : undefined)
  );
}
