// Tells an error page with status 200 by effect, in any language: it is what the app also shows when its load cannot succeed.
import { familyOf } from '../../match/labels';
import { hasLoginFields, isSparse, kindOfScreen, MOST_ON_WALL } from '../../match/screen-kind';
import type { Call, Observation } from '../../model/observation';
import { isInApp, segmentsOf } from '../../model/route-patterns';
import { withoutTabs } from '../../model/tabs';
import { isRow, listIn } from '../../network/answers/answers';
import { problemOf, REASON } from '../../network/answers/made-up-answers';
import { dataStringsOf, type Bodies } from '../../network/calls';
import type { PageRequest } from '../../network/request';
import type { Route } from '../../network/route';
import type { Session } from '../../network/session';
import { parseJson } from '../../text/json';
import { callsOn, partsAmong, type App } from '../tab/app';
import { Tab } from '../tab/tab';

/** An address that no app has. */
const NOWHERE = '/parity-no-such-screen';

/** A load, as far as it is needed to tell two pages apart. */
interface Look {
  lines: string[];
  landed: string;
  requests: string[];
}

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .filter((line) => /\p{L}/u.test(line))
    .map((line) => line.replace(/\d+/g, ''));
const isAsked = ({ kind, thirdParty, navigates }: Call): boolean => kind === 'data' && !thirdParty && !navigates;
const nameOf = ({ method, path, operation }: Call): string => [method, path, operation].join(' ');

/** A load's answers `explain` its screen when it shows their records or they have none, and `fail` when a status or an envelope says so. */
export type Answers = 'explain' | 'fail' | 'succeed';

export function answersBehind(bodies: Bodies, text: string): Answers {
  const answered = [...bodies].filter(([{ request }]) => ['fetch', 'xhr'].includes(request.resourceType()));
  const sound: Bodies = new Map(answered.filter(([{ response }, body]) => response?.ok() && !tellsOfFailure(parseJson(body))));
  const isExplained =
    [...sound.values()].some((body) => listIn(parseJson(body))?.rows.length === 0) ||
    [...dataStringsOf(sound)].some((value) => value.length > 2 && text.includes(value));
  return isExplained ? 'explain' : sound.size < answered.length ? 'fail' : 'succeed';
}

function tellsOfFailure(answer: unknown): boolean {
  if (!isRow(answer)) return false;
  const { error, errors, success, ok, code } = answer;
  const hasFailingCode = typeof code === 'number' && code !== 0 && (code < 200 || code > 299);
  return Boolean(error) || (Array.isArray(errors) && errors.length > 0) || success === false || ok === false || hasFailingCode;
}

/** A spinner with at most a heading and a line beside it is a screen that never came. */
export async function isStuckLoading(tab: Tab, seen: Observation): Promise<boolean> {
  const { load, subjects, screen } = seen;
  const told = screen.text.split('\n').filter((line) => !screen.headings.includes(line));
  const isBare = isSparse(seen) && told.length <= 1 && screen.pictures === 0 && subjects.every(({ landmark }) => landmark);
  if (load.outcome !== 'settled' || !isBare || kindOfScreen(seen) !== 'content') return false;
  return tab.looksBusy();
}

/** What a load that says little really is, if it is no screen. Each answer takes up to three loads, and is kept for the session. */
export async function failureLookOf(app: App, seen: Observation, answers: Answers): Promise<Observation['provenKind']> {
  const { handle, subjects, screen, calls } = seen;
  if (answers === 'explain') return undefined;
  if (seen.load.outcome !== 'settled' || handle.viewport !== 'desktop' || kindOfScreen(seen) !== 'content') return undefined;
  const lines = linesOf(screen.text);
  const own = subjects.filter(({ landmark }) => landmark === undefined);
  const asksPassword = hasLoginFields(subjects) && subjects.length <= MOST_ON_WALL && screen.columns.length === 0;
  const mayBeError = isSparse(seen) && own.every((subject) => familyOf(subject) === 'action');
  const path = withoutTabs(handle.path);
  const isStart = segmentsOf(path).length === 0;
  const asked = calls.filter(isAsked);
  const isDeadEnd =
    calls.every(({ kind }) => kind === 'asset' || kind === 'document') &&
    subjects.every(({ destination }) => destination === '/' || (destination !== '' && !isInApp(destination)));
  if (lines.length === 0 || !(asksPassword || (mayBeError && (!isStart || asked.length > 0 || isDeadEnd)))) return undefined;

  const nowhere = (/^\/?#!?(?=\/)/.exec(seen.landed)?.[0] ?? '') + NOWHERE;
  const elsewhere = await lookAt(app, nowhere);
  // Many a not-found page names the address.
  const isAt = (look: Look | undefined, at: string): boolean =>
    look?.landed === at && saysTheSame(lines, look.lines, at === nowhere ? NOWHERE : REASON);
  const isEverywhere = isAt(elsewhere, nowhere);
  if (asksPassword) return isEverywhere ? 'login-wall' : undefined;

  // A request that every address makes may fail and leave a sound screen, unless this is what every address shows.
  const needed = asked.filter((call) => isEverywhere || !elsewhere?.requests.includes(nameOf(call)));
  const failed =
    needed.length > 0 &&
    (await once(app, `${path} ${seen.build} ${lines.join()}`, () => lookWithout(app, seen, needed, answers)));
  if (failed) {
    const isNew = (line: string): boolean => !failed.waiting.includes(line);
    if (lines.some(isNew) && saysTheSame(lines.filter(isNew), failed.lines.filter(isNew), REASON)) return 'error-page';
  }
  if (!isEverywhere) return undefined;
  if (isDeadEnd) return isStart ? 'error-page' : 'not-found';
  if (isStart) return undefined;
  // Some apps answer an unknown address with their start page.
  return saysTheSame(lines, (await lookAt(app, '/'))?.lines ?? lines, REASON) ? undefined : 'not-found';
}

/** Line for line, but for the detail after a colon and for what stands in place of `mark`. */
function saysTheSame(lines: string[], others: string[], mark: string): boolean {
  const isSame = (line: string, other: string): boolean => {
    const [head = '', tail] = other.split(mark);
    if (tail !== undefined) return line.startsWith(head) && line.endsWith(tail);
    return line === other || (/[:：]/.test(line) && line.split(/[:：]/)[0] === other.split(/[:：]/)[0]);
  };
  return lines.length === others.length && lines.every((line, at) => isSame(line, others[at] ?? ''));
}

const made = new WeakMap<Session, Map<string, Promise<unknown>>>();

/** A load that cannot be made proves nothing, and the plain one stands. */
function once<T>({ session, config }: App, name: string, make: () => Promise<T>): Promise<T | undefined> {
  const known = made.get(session) ?? new Map<string, Promise<unknown>>();
  const key = JSON.stringify([name, config.ignore.regions, config.panel]);
  const result = known.get(key) ?? make().catch(() => undefined);
  made.set(session, known.set(key, result));
  // One name always stands for one kind of load.
  return result as Promise<T | undefined>;
}

const linesOn = async (tab: Tab): Promise<string[]> => linesOf(tab.redactor.text((await tab.read('changes')).screen.text));

const lookAt = (app: App, path: string): Promise<Look | undefined> =>
  once(app, path, () =>
    Tab.using(app, 'desktop', async (tab) => {
      if ((await tab.load(path)).outcome !== 'settled') return undefined;
      return {
        lines: await linesOn(tab),
        landed: tab.path,
        requests: callsOn(tab, tab.traffic.exchanges).filter(isAsked).map(nameOf),
      };
    }),
  );

/** One load, read while these requests wait for their answers and again when they have failed. */
function lookWithout(
  app: App,
  seen: Observation,
  needed: Call[],
  answers: Answers,
): Promise<{ waiting: string[]; lines: string[] } | undefined> {
  return Tab.using(app, 'desktop', async (tab) => {
    const stalled = new Set<PageRequest>();
    let waiting: Promise<string[] | undefined> | undefined;
    const fail = async (route: Route, { status }: Call): Promise<void> => {
      stalled.add(route.request);
      await (waiting ??= tab
        .settle({ requests: () => stalled, spinner: () => true })
        .then(() => linesOn(tab))
        .catch(() => undefined));
      // One that had no answer on the plain load fails in the same way.
      if (status === undefined) return route.abort();
      // An app that ignores the status would show a reason where it shows its data, and so look as it does when all is well.
      return route.fulfill({ status: 500, ...(answers === 'fail' && { json: problemOf(REASON) }) });
    };
    tab.network.route((route) => {
      const call = needed.find((each) => partsAmong(tab, route.request, [each]).some(({ isMeant }) => isMeant));
      return call && fail(route, call);
    });
    const { outcome } = await tab.load(seen.handle.path);
    const before = await waiting;
    return outcome === 'settled' && before ? { waiting: before, lines: await linesOn(tab) } : undefined;
  });
}
