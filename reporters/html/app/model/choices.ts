// What the reader has selected and chosen. It is kept in the browser until a command has recorded it.
import { useEffect, useState } from 'preact/hooks';
import type { Choice, Rename } from '../../../../src/model/decisions';
import type { Report } from '../../../../src/model/report';
import { isOpenError, isOpenGap, type Model } from './index';
import { withStorage } from './storage';

/** The choice that is being written, for what is selected. */
export interface Draft extends Rename {
  as: Choice['as'];
  ids: string[];
}

interface Triage {
  draft: Draft;
  choices: Choice[];
}

const BLANK: Draft = { as: 'intended', ids: [], reason: '', of: 'control', from: '', to: '' };
export const CHOICE_WORDS: Record<Choice['as'], string> = { intended: 'Intended', renamed: 'Renamed', 'to-fix': 'To be fixed' };

let triage: Triage = { draft: BLANK, choices: [] };
let storageKey = '';
const listeners = new Set<(now: Triage) => void>();

function change(next: Triage): void {
  triage = next;
  withStorage((storage) => storage.setItem(storageKey, JSON.stringify(next)));
  for (const listener of listeners) listener(next);
}

function isRecorded({ toFix = [], renames = [] }: Report, choice: Choice, id: string): boolean {
  if (choice.as === 'renamed')
    return renames.some(({ of, from, to }) => of === choice.of && from === choice.from && to === choice.to);
  return choice.as === 'to-fix' && toFix.some((each) => each.id === id && each.reason === choice.reason);
}

const keeping = (choices: Choice[], keeps: (id: string, choice: Choice) => boolean): Choice[] =>
  choices.map((choice) => ({ ...choice, ids: choice.ids.filter((id) => keeps(id, choice)) })).filter(({ ids }) => ids.length > 0);

/** Takes up what was chosen in an earlier report of these apps, as far as it is still to be recorded. */
export function resumeTriage({ report, findings, checks }: Model): void {
  storageKey = `parity-choices ${report.apps.reference.url} ${report.apps.candidate.url}`;
  const { draft, choices } =
    withStorage((storage) => JSON.parse(storage.getItem(storageKey) ?? 'null') as Triage | null) ?? triage;
  const open = new Set([...findings.filter(isOpenError), ...checks.filter(isOpenGap)].map(({ id }) => id));
  triage = {
    draft: { ...draft, ids: draft.ids.filter((id) => open.has(id)) },
    choices: keeping(choices, (id, choice) => open.has(id) && !isRecorded(report, choice, id)),
  };
}

export function useTriage(): Triage {
  const [, redraw] = useState(triage);
  useEffect(() => {
    listeners.add(redraw);
    redraw(triage);
    return () => listeners.delete(redraw);
  }, []);
  return triage;
}

export const editDraft = (changes: Partial<Draft>): void => change({ ...triage, draft: { ...triage.draft, ...changes } });

export function setSelected(ids: string[], isSelected: boolean): void {
  const others = triage.draft.ids.filter((id) => !ids.includes(id));
  editDraft({ ids: isSelected ? [...others, ...ids] : others });
}

/** Makes the draft a choice, in place of any earlier one on the same ids. */
export function keepDraft(draft: Draft): void {
  const { as, ids, of, from, to } = draft;
  const reason = draft.reason.trim();
  const choice: Choice = as === 'renamed' ? { as, reason, of, from: from.trim(), to: to.trim(), ids } : { as, reason, ids };
  change({ draft: BLANK, choices: [...keeping(triage.choices, (id) => !ids.includes(id)), choice] });
}

export const dropChoice = (choice: Choice): void =>
  change({ ...triage, choices: triage.choices.filter((each) => each !== choice) });
