import { asIfInMenu } from '../match/in-action';
import { formsAmong } from '../match/forms';
import { matchSubjects, type Match } from '../match/controls';
import type { Renames } from '../match/match-evidence';
import { phraseOf } from '../language/likeness';
import type { Both } from '../model/finding';
import type { Observation, Subject } from '../model/observation';

export interface Counterparts {
  /** For each control that the reference shows. A counterpart may be in a menu (`via`) or out of sight (`stowed`). */
  of(subject: Subject): Match;
  added: Subject[];
}

const HAS_PICKER = /date|time|month|week|color|select/;
const HAS_BUTTONS = /date|time|month|week|color|number|search/;
const MISSING: Match = { outcome: 'missing' };

/** Looks on the screen first, then in the menus, then among what is laid out but cannot be seen. */
export function findCounterparts({ reference, candidate }: Both<Observation>, renames: Renames): Counterparts {
  const { matches, added } = matchSubjects(reference.subjects, candidate.subjects, renames);
  const lookIn = (pool: Subject[], alreadyThere: Subject[]): void => {
    const lost = reference.subjects.filter((subject) => matches.get(subject)?.outcome !== 'matched');
    if (lost.length === 0 || pool.length === 0) return;
    // What the reference has in the same place competes, so that its counterpart cannot stand in for a lost control.
    const found = matchSubjects([...lost.map(asIfInMenu), ...alreadyThere], pool.map(asIfInMenu), renames).matches;
    [...found.values()].slice(0, lost.length).forEach((match, index) => {
      const subject = lost[index];
      const counterpart =
        match.outcome === 'matched'
          ? pool.find(({ key, via }) => key === match.counterpart.key && via === match.counterpart.via)
          : undefined;
      if (subject && counterpart) matches.set(subject, { outcome: 'matched', counterpart, merged: false });
    });
  };
  const stowed = ({ unseen }: Observation): Subject[] => unseen.filter(({ presence }) => presence === 'stowed');
  const inMenus = ({ revealed }: Observation): Subject[] => [
    ...new Map(revealed.filter(({ key, via }) => key !== via).map((each) => [each.key, each])).values(),
  ];
  lookIn(inMenus(candidate), inMenus(reference).map(asIfInMenu));
  lookIn(stowed(candidate), stowed(reference).map(asIfInMenu));

  // A menu that was flattened into buttons loses its trigger and no action.
  for (const trigger of reference.subjects.filter((subject) => matches.get(subject)?.outcome !== 'matched')) {
    const items = inMenus(reference)
      .filter(({ via }) => via === trigger.key)
      .map(asIfInMenu);
    const found = [...matchSubjects(items, [...added, ...inMenus(candidate)].map(asIfInMenu), renames).matches.values()];
    const [first] = found;
    if (first?.outcome === 'matched' && found.every(({ outcome }) => outcome === 'matched'))
      matches.set(trigger, { ...first, merged: true });
  }
  // The browser draws the picker, stepper or clear button of its own kinds of field.
  for (const button of reference.subjects.filter(
    (subject) => subject.serves !== undefined && matches.get(subject)?.outcome !== 'matched',
  )) {
    const field = reference.subjects.find(({ name, aliases, field }) => [name, field, ...aliases].includes(button.serves ?? ''));
    const match = field && matches.get(field);
    if (match?.outcome !== 'matched') continue;
    const { verbs } = phraseOf(button.label);
    const builtIn = button.opens
      ? HAS_PICKER.test(match.counterpart.type) || match.counterpart.opens
      : HAS_BUTTONS.test(match.counterpart.type);
    const typingDoesIt = ['increase', 'decrease', 'reset'].some((verb) => verbs.has(verb));
    if (typingDoesIt || (builtIn && !verbs.has('search'))) matches.set(button, { ...match, merged: true });
  }
  // A search may need no button. Whether typing and Enter still do it is for `behaviour` to see.
  for (const { searches, submit, fields } of formsAmong(reference.subjects)) {
    const match = fields[0] && matches.get(fields[0]);
    if (searches && fields.length === 1 && match?.outcome === 'matched' && matches.get(submit)?.outcome === 'missing')
      matches.set(submit, { ...match, merged: true });
  }
  return { of: (subject) => matches.get(subject) ?? MISSING, added };
}
