import type { Surveyed } from '../checks/check';
import { isDisposable } from '../config/disposable';
import { formLoginOf, mainLogin, NOBODY } from '../config/logins';
import { isOpener } from '../driver/probes/menus';
import { appearedIn } from '../driver/steps/replay';
import { formsAmong, isField } from '../match/forms';
import { isLoginForm } from '../match/screen-kind';
import { RECORD_STEP } from '../match/steps';
import { slug } from '../model/ids';
import type { Observation, Subject } from '../model/observation';
import { guessRoute, isInApp } from '../model/route-patterns';
import { unique } from '../text/collections';
import { byText } from '../text/words';
import { showsScreen } from './survey/loads';
import { staysOnScreen, type Seen, type Way } from './way';

// What a screen offers only in other circumstances: at the width of a phone, to someone who is signed out, or with another record.
export interface Circumstances {
  /** Whether a control is this unit's, as opposed to the shell's or a screen's. */
  owns(subject: Subject): boolean;
  /** It answers for the screens that only someone who is signed out reaches, such as the login. */
  holdsShell: boolean;
  /** Whether a path is the screen of a unit. */
  isPlanned(path: string): boolean;
  /** The screen as it loads with other records. */
  otherRecords(): Promise<{ path: string; view: Observation }[]>;
}

/** The ways that only set a scene. Logins are tried only on a disposable back end, since a wrong one may lock an account. */
export function setUpWays({ config }: Surveyed): Way[] {
  const steps = ['phone', ...(isDisposable(config) && mainLogin(config) !== NOBODY ? ['signed-out'] : [])];
  return steps.map((step) => ({ steps: [step], dialog: step === 'phone' ? '' : step, isOnlyAWay: true, keepIf: () => true }));
}

/** The controls to go on with, after a step that set the scene or that led someone who is signed out to another screen. */
export function controlsAfter({ steps }: Way, seen: Seen, { owns, holdsShell, isPlanned }: Circumstances): Subject[] {
  const { before, after } = seen;
  const appeared = appearedIn(after, before).filter(owns);
  if (steps[0] === 'phone') return appeared.filter((subject) => isOpener(subject) && !isField(subject));
  // A menu keeps its button, and has other items for a visitor.
  if (staysOnScreen(seen))
    return unique([...appeared, ...after.subjects.filter((subject) => owns(subject) && subject.landmark && isOpener(subject))]);
  if (!holdsShell || !isInApp(after.landed) || isPlanned(after.landed)) return [];
  // From the login, one more screen is visited, and only for a form such as that of a sign-up.
  return steps.length === 1
    ? after.subjects
    : steps.length === 2
      ? formsAmong(after.subjects).flatMap(({ submit, searches }) => (searches ? [] : submit))
      : [];
}

/** The same way with the right name and password, if this one sent a login form with made-up ones. */
export function withOwnLogin({ steps: [first, ...rest] }: Way, { before }: Seen, { config }: Surveyed): Way[] {
  const isLogin = first === 'signed-out' && rest.at(-2) === 'fill' && isLoginForm(before);
  return isLogin && formLoginOf(config) ? [{ steps: ['own-login', ...rest], dialog: '', isLeaf: true }] : [];
}

/** For each record that offers a control which no screen before it did: the step that opens it, and its path. */
export function recordSteps(
  own: Observation,
  others: { path: string; view: Observation }[],
  owns: Circumstances['owns'],
): Record<string, string> {
  const offeredBy = ({ subjects }: Observation): Subject[] =>
    subjects.filter((subject) => owns(subject) && !subject.state.disabled);
  const known = new Set(offeredBy(own).map(({ key }) => key));
  const steps: Record<string, string> = {};
  for (const { path: screen, view } of others.filter(
    (each) => showsScreen(each.view) && guessRoute(each.view.landed) === guessRoute(each.path),
  )) {
    // A link that is named by the record's data is no other control.
    const news = offeredBy(view).filter(({ key, label, destination }) => !known.has(key) && label !== '' && destination === '');
    const [name] = news.map(({ key }) => key.replace(/^\w+:/, '')).sort(byText);
    if (name !== undefined) steps[RECORD_STEP + slug(name)] ??= screen;
    for (const { key } of news) known.add(key);
  }
  return steps;
}
