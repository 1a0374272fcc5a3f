import { isInApp } from '../base/route-patterns';
import { isOffLimits } from '../browser/custody';
import { familyOf } from '../browser/labels';
import { matchSubjects } from '../browser/match';
import { isOpener, pressEach } from '../browser/menus';
import type { Recording } from '../browser/probe';
import { titleOf } from '../browser/subjects';
import type { App } from '../browser/tab';
import { phraseOf } from '../browser/wording';
import type { Both } from '../schema/finding';
import type { Observation, Subject } from '../schema/observation';

/** A screen of the reference to visit, and where its counterpart may be. */
export interface Lead {
  path: string;
  guesses: Guess[];
  /** A person or the source named it, so it counts even when it does not load. */
  expected: boolean;
}

export interface Guess {
  path: string;
  because: string;
}

const NOT_A_SCREEN = /\.(?!html?$|php$|aspx?$|jsp$)[a-z]\w{1,4}$|^\/api\//i;
const STAYS_ON_SCREEN = [
  'save',
  'cancel',
  'export',
  'import',
  'search',
  'refresh',
  'reset',
  'previous',
  'next',
  'first',
  'last',
  'print',
  'copy',
];
const MOST_PRESSES = 24;

export const leadsToScreen = ({ destination }: Subject): boolean =>
  isInApp(destination) && !NOT_A_SCREEN.test(destination.replace(/[?#].*/, ''));
const leadVia = (subject: Subject, path: string, counterpart?: string): Lead => ({
  path,
  expected: false,
  guesses:
    counterpart !== undefined && isInApp(counterpart) ? [{ path: counterpart, because: `${titleOf(subject)} leads there` }] : [],
});

/** Where the links lead. The same link in both apps leads to counterparts, whatever their routes are called. */
export function linkLeads(reference: Subject[], candidate: Subject[]): Lead[] {
  // Destinations are what is being learnt, so they are no evidence here.
  const blind = (subjects: Subject[]): Subject[] => subjects.map((subject) => ({ ...subject, destination: '' }));
  const matches = [...matchSubjects(blind(reference), blind(candidate)).matches.values()];
  return reference.flatMap((subject, index) => {
    if (!leadsToScreen(subject) || isOffLimits(subject.label)) return [];
    const match = matches[index];
    const others = match?.outcome === 'matched' ? match.counterpart.instances : [];
    return subject.instances.map(({ name, destination }, row) =>
      leadVia(
        subject,
        destination,
        (others.find((other) => other.name === name && subject.label === '') ?? others[row])?.destination,
      ),
    );
  });
}

/** Buttons that may open a menu of links, or go to another screen as a link would. */
export function worthPressing({ subjects, screen }: Observation): Subject[] {
  return subjects.filter((subject) => {
    const { label, destination, state, type, key, presence } = subject;
    if (
      familyOf(subject) !== 'action' ||
      destination !== '' ||
      state.disabled ||
      presence !== 'shown' ||
      ['submit', 'file'].includes(type)
    )
      return false;
    const sorts = screen.columns.some(({ name }) => name === subject.name || name === label);
    const { verbs } = phraseOf(label);
    return !sorts && !key.includes(':number') && !isOffLimits(label) && !STAYS_ON_SCREEN.some((verb) => verbs.has(verb));
  });
}

export async function pressLeads(apps: Both<App>, seen: Both<Recording>, subjects: Subject[]): Promise<Lead[]> {
  const press = (side: keyof typeof apps, keys: string[]): ReturnType<typeof pressEach> =>
    pressEach(apps[side], seen[side].observation.handle, keys, seen[side].data);
  const pressed = subjects.toSorted((a, b) => Number(isOpener(b)) - Number(isOpener(a))).slice(0, MOST_PRESSES);
  const effects = await press(
    'reference',
    pressed.map(({ key }) => key),
  );
  const { matches } = matchSubjects(seen.reference.observation.subjects, seen.candidate.observation.subjects);
  const fruitful = pressed.flatMap((subject) => {
    const effect = effects.get(subject.key);
    const match = matches.get(subject);
    const leadsOn = effect && (effect.ledTo !== undefined || effect.appeared.some(leadsToScreen));
    return leadsOn ? [{ subject, effect, counterpart: match?.outcome === 'matched' ? match.counterpart : undefined }] : [];
  });
  const answers = await press(
    'candidate',
    fruitful.flatMap(({ counterpart }) => (counterpart?.destination === '' ? [counterpart.key] : [])),
  );
  return fruitful.flatMap(({ subject, effect, counterpart }) => {
    const answer = answers.get(counterpart?.key ?? '');
    if (effect.ledTo === undefined) return linkLeads(effect.appeared, answer?.appeared ?? []);
    return isInApp(effect.ledTo) ? [leadVia(subject, effect.ledTo, answer?.ledTo ?? counterpart?.destination)] : [];
  });
}
