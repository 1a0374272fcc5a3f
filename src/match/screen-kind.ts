import { isInApp, segmentsOf } from '../model/route-patterns';
import { withoutTabs } from '../model/tabs';
import type { Control, Observation } from '../model/observation';
import { familyOf, spokenName } from './labels';

export type ScreenKind = 'content' | 'login-wall' | 'not-found' | 'refused' | 'error-page' | 'blank';

export const SIGN_IN =
  /\b(sign|log)[ -]?(in|on)\b|anmelden|einloggen|connexion|se connecter|iniciar sesi|\bentrar\b|\baccedi\b|inloggen|войти|登\s?录|ログイン|로그인/i;
const LOGIN_SEGMENT = /^((log|sign)[-_]?(in|on)|sso|authorize)(\.\w+)?$/i;
const ERROR_SEGMENT = /^(40[134]|50\d|error|not-?found|forbidden|access-?denied|unauthori[sz]ed)$/i;
const SIGNS: [ScreenKind, RegExp][] = [
  [
    'not-found',
    /^(error )?404\b|^not found|\b(page|screen|route|url)\b.{0,30}(not (be )?found|does ?n.t exist|does not exist)|(can.?t|cannot|could ?n.t|could not) find (that|this|the) page|^no such page|^cannot get \//i,
  ],
  [
    'refused',
    /^(error )?40[13]\b|^(forbidden|unauthori[sz]ed|access denied)|\byou (are not (authori[sz]ed|allowed)|(do not|don.t) have (access|permission))/i,
  ],
  [
    'error-page',
    /^(error )?50\d\b\W+\p{L}|internal server error|bad gateway|service unavailable|something went wrong|an? (unexpected )?error (has )?occurred|application error|^error( page)?!?$/iu,
  ],
];
/** In any language, a few words that trail off. */
const LOADING = /^(loading|please wait)\b[\w\s]{0,24}$|^[\p{L}\p{M}\s,，]{1,40}(\.\.\.|…+)$/iu;
/** A real screen may mention an error. An error page says little else. */
const ERROR_PAGE_LIMITS = { text: 500, controls: 3, headings: 3 };
/** A login page has few controls. */
export const MOST_ON_WALL = 8;

export const isLoginRoute = (path: string): boolean => segmentsOf(path).some((segment) => LOGIN_SEGMENT.test(segment));
export const isErrorRoute = (path: string): boolean => ERROR_SEGMENT.test(segmentsOf(path).at(-1) ?? '');

/** One password field and at most two others, unlike a form that sets a password. */
export function hasLoginFields(controls: readonly Omit<Control, 'row'>[]): boolean {
  const fields = controls.filter(
    (control) => control.presence === 'shown' && familyOf(control) === 'field' && control.landmark === undefined,
  );
  return fields.filter((field) => field.type === 'password').length === 1 && fields.length <= 3;
}

export function showsLoginForm(controls: readonly Omit<Control, 'row'>[], words: string): boolean {
  const actions = controls.filter((control) => control.role === 'button').map(spokenName);
  return hasLoginFields(controls) && SIGN_IN.test([words, ...actions].join('\n'));
}

export const isLoginForm = ({ subjects, screen }: Observation): boolean => showsLoginForm(subjects, screen.headings.join('\n'));

export const isSparse = ({ screen, subjects }: Observation): boolean =>
  screen.text.length <= ERROR_PAGE_LIMITS.text &&
  screen.headings.length <= ERROR_PAGE_LIMITS.headings &&
  subjects.filter(({ landmark }) => landmark === undefined).length <= ERROR_PAGE_LIMITS.controls &&
  screen.columns.length === 0;

/** Whether a page is a screen of the app, or one of the pages that two broken apps would agree on. */
export function kindOfScreen(observation: Observation): ScreenKind {
  const { handle, landed, status = 200, screen, subjects } = observation;
  if (observation.provenKind) return observation.provenKind;
  const hasLeft = landed !== withoutTabs(handle.path);
  if (!isLoginRoute(handle.path)) {
    const sentAway = hasLeft && (isLoginRoute(isInApp(landed) ? landed : new URL(landed).pathname) || status === 401);
    if (sentAway || isLoginForm(observation) || asksToSignIn(screen.text, subjects)) return 'login-wall';
    if (hasLeft && subjects.some((subject) => subject.type === 'password') && subjects.length <= MOST_ON_WALL)
      return 'login-wall';
  }
  const own = subjects.filter((subject) => subject.landmark === undefined);
  const sparse = isSparse(observation);
  // Some static hosts serve a single-page app's deep links with status 404.
  if (status >= 400 && (sparse || status !== 404))
    return status >= 500 ? 'error-page' : [401, 403].includes(status) ? 'refused' : 'not-found';
  const lines = [...screen.headings, ...(sparse ? screen.text.split('\n') : [])];
  const sign = SIGNS.find(([, words]) => lines.some((line) => words.test(line) && /\p{L}|^40\d$/u.test(line)));
  if (sign && screen.columns.length === 0 && (sparse || sign[1].test(screen.headings[0] ?? ''))) return sign[0];
  // A heading over "Loading…" is still a screen that never came.
  const told = screen.text.split('\n').filter(Boolean);
  const waits = told.some((line) => LOADING.test(line));
  const says = told.some((line) => !LOADING.test(line) && !(waits && screen.headings.includes(line)));
  return !says && own.length === 0 && screen.pictures === 0 ? 'blank' : 'content';
}

export const isWall = (observation: Observation): boolean =>
  observation.load.outcome === 'settled' && kindOfScreen(observation) === 'login-wall';

/** A wall without a form: it only offers a way to sign in. */
function asksToSignIn(text: string, subjects: Observation['subjects']): boolean {
  const own = subjects.filter((subject) => subject.landmark === undefined);
  return (
    text.length < 200 &&
    own.length > 0 &&
    own.length <= 3 &&
    own.every((subject) => SIGN_IN.test(spokenName(subject)) || familyOf(subject) === 'field') &&
    own.some((subject) => SIGN_IN.test(spokenName(subject)))
  );
}
