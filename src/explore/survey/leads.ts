import type { Recording } from '../../driver/probes/load';
import { pressEach } from '../../driver/probes/menus';
import type { App } from '../../driver/tab/app';
import { isCommand } from '../../language/intent';
import { phraseOf } from '../../language/likeness';
import { matchSubjects } from '../../match/controls';
import { familyOf } from '../../match/labels';
import { titleOf } from '../../match/subjects';
import type { Both, Side } from '../../model/finding';
import type { Observation, Subject } from '../../model/observation';
import { isInApp } from '../../model/route-patterns';
import { riskOfControl, riskOfPath } from '../../network/writes/links';
import type { Risk } from '../../network/writes/risk';
import { vetLink } from '../vetting';

/** A screen of the reference to visit, and where its counterpart may be. */
export interface Lead {
  path: string;
  guesses: Guess[];
  /** A person or the source named it, so it counts even when it does not load. */
  expected: boolean;
  /** A control in the row of a list leads there. */
  fromRow?: boolean;
  /** Why the link that leads there is not to be followed. */
  risk?: Risk;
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

export const leadsToScreen = ({ destination }: Subject): boolean =>
  isInApp(destination) && !NOT_A_SCREEN.test(destination.replace(/[?#].*/, ''));
const leadVia = (subject: Subject, path: string, counterpart?: string): Lead => ({
  path,
  expected: false,
  fromRow: subject.repeated,
  guesses:
    counterpart !== undefined && isInApp(counterpart) ? [{ path: counterpart, because: `${titleOf(subject)} leads there` }] : [],
});

/** Where the links lead. The same link in both apps leads to counterparts, whatever their routes are called. */
export async function linkLeads(
  apps: Both<App>,
  seen: Both<Recording>,
  { reference, candidate }: Both<Subject[]>,
): Promise<Lead[]> {
  // Destinations are what is being learnt, so they are no evidence here.
  const blind = (subjects: Subject[]): Subject[] => subjects.map((subject) => ({ ...subject, destination: '' }));
  const matches = [...matchSubjects(blind(reference), blind(candidate)).matches.values()];
  const vet = (side: Side, link: Subject): Promise<Risk | undefined> =>
    vetLink(apps[side], seen[side].observation.handle.path, link);
  const leads: Lead[] = [];
  for (const [index, subject] of reference.entries()) {
    if (!leadsToScreen(subject)) continue;
    const match = matches[index];
    const counterpart = candidate.find(({ key }) => match?.outcome === 'matched' && key === match.counterpart.key);
    const risk = await vet('reference', subject);
    const others = !risk && counterpart && !(await vet('candidate', counterpart)) ? counterpart.instances : [];
    for (const [row, { name, destination }] of subject.instances.entries()) {
      const other = (others.find((each) => each.name === name && subject.label === '') ?? others[row])?.destination;
      const isSafe = other !== undefined && !riskOfPath(other, apps.candidate, subject.language);
      leads.push({
        ...leadVia(subject, destination, isSafe ? other : undefined),
        risk: risk ?? riskOfPath(destination, apps.reference, subject.language),
      });
    }
  }
  return leads;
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
    return (
      !sorts &&
      !key.includes(':number') &&
      !isCommand(label, subject.language) &&
      !STAYS_ON_SCREEN.some((verb) => verbs.has(verb))
    );
  });
}

export async function pressLeads(apps: Both<App>, seen: Both<Recording>, pressed: Subject[]): Promise<Lead[]> {
  const press = (side: keyof typeof apps, keys: string[]): ReturnType<typeof pressEach> =>
    pressEach(apps[side], seen[side].observation.handle, keys, seen[side].data);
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
  const leads: Lead[] = [];
  for (const { subject, effect, counterpart } of fruitful) {
    const answer = answers.get(counterpart?.key ?? '');
    if (effect.ledTo === undefined)
      leads.push(...(await linkLeads(apps, seen, { reference: effect.appeared, candidate: answer?.appeared ?? [] })));
    else if (isInApp(effect.ledTo)) {
      const isSafe = counterpart && !riskOfControl(counterpart, apps.candidate);
      const lead = leadVia(subject, effect.ledTo, answer?.ledTo ?? (isSafe ? counterpart.destination : undefined));
      leads.push({ ...lead, risk: riskOfPath(effect.ledTo, apps.reference) });
    }
  }
  return leads;
}
