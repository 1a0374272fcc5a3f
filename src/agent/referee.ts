// Replays steps in a fresh browser context and checks conditions, with no model.
import { atStart, checked, stopIn, type Checked } from '../checks/behaviour/conditions';
import { effectOf } from '../checks/behaviour/effect';
import { faultIn } from '../checks/behaviour/faults';
import { viewBefore } from '../checks/behaviour/moments';
import { Driver } from '../driver/driver';
import type { Recording } from '../driver/probes/load';
import { filesOf } from '../driver/read/evidence';
import { spellStep, travel } from '../driver/steps/journey';
import type { App } from '../driver/tab/app';
import { demandServers } from '../driver/tab/outage';
import { Tab } from '../driver/tab/tab';
import { kindOfScreen } from '../match/screen-kind';
import type { Condition } from '../model/condition';
import type { GoalResult, StepRecord } from '../model/goal';
import type { JourneyStep } from '../model/journey';
import type { Verdict } from '../model/report';
import type { Trial, View } from '../model/trial';
import { SCREENSHOT } from '../store/evidence';
import type { Claims } from './operator';

export interface Start {
  app: App;
  path: string;
}

export interface Ruling {
  verdict: Verdict;
  reason?: string;
  steps: (StepRecord & { picture?: Buffer })[];
  conditions: Checked[];
  files: Recording['files'];
  trial: Trial;
}

export async function withDriver<T>({ app, path }: Start, work: (driver: Driver) => Promise<T>): Promise<T> {
  const since = Date.now();
  const result = await Tab.using(
    { ...app, isolated: true },
    'desktop',
    (tab) => work(new Driver(tab, path, { routes: {}, controls: {} })),
    { acceptDownloads: true },
  );
  await demandServers(app, since);
  return result;
}

/** Why nothing can be tried on this page, if so. */
export function obstacleOn(view: View): string | undefined {
  if (view.load.outcome !== 'settled') return `The page did not load: ${view.load.reason}.`;
  const kind = kindOfScreen(view);
  return kind === 'content' ? undefined : `${view.landed} is no screen of the app, but of the kind ${kind}.`;
}

function replaySteps(start: Start, steps: readonly JourneyStep[], expect: readonly Condition[] = []): Promise<Ruling> {
  return withDriver(start, async (driver) => {
    driver.depth = 'whole';
    const pictures: (Buffer | undefined)[] = [];
    const trial = await travel(
      driver,
      steps,
      expect,
      async () => void pictures.push(await driver.tab.glimpse().catch(() => undefined)),
    );
    const files = await filesOf(driver.tab, { ...driver.view, console: driver.tab.console });
    const records = trial.moves.map(({ view, target, hitch }, at) => ({
      step: steps[at] ?? {},
      path: view.landed,
      effect: hitch ? [] : effectOf(viewBefore(trial, at), view, target).summary,
      hitch: hitch?.reason,
      picture: pictures[at],
    }));
    const conditions = stopIn(trial) ? [] : expect.map((condition) => checked(condition, trial));
    return { ...verdictOn(trial, expect, conditions, SCREENSHOT in files), steps: records, conditions, files, trial };
  });
}

/** On an error page or a blank one every text is hidden and every control absent, so only these say that it was meant. */
const namesThePage = ({ shows, url }: Condition): boolean => shows !== undefined || url !== undefined;

function verdictOn(
  trial: Trial,
  expect: readonly Condition[],
  conditions: Checked[],
  hasScreenshot: boolean,
): Pick<Ruling, 'verdict' | 'reason'> {
  const [obstacle, stop] = [obstacleOn(trial.start), stopIn(trial)];
  if (obstacle) return { verdict: trial.start.load.outcome === 'timed-out' ? 'unobserved' : 'blocked', reason: obstacle };
  if (stop) return { verdict: stop.isApps ? 'fail' : 'unobserved', reason: stop.says };
  const wrong = conditions.find(({ holds }) => !holds);
  if (wrong) return { verdict: 'fail', reason: `After the steps, ${wrong.says}.` };
  const end = obstacleOn(trial.moves.at(-1)?.view ?? trial.start);
  if (end && !expect.some(namesThePage))
    return {
      verdict: 'unobserved',
      reason: `The steps end where nothing can be told. ${end} If that is meant, expect it with "shows" or "url".`,
    };
  return hasScreenshot ? { verdict: 'pass' } : { verdict: 'unobserved', reason: 'No screenshot could be taken.' };
}

/** Steps and conditions that a person has stated or kept. A failure is seen twice before it is reported. */
export async function verifyJourney(start: Start, steps: readonly JourneyStep[], expect: readonly Condition[]): Promise<Ruling> {
  const first = await replaySteps(start, steps, expect);
  if (first.verdict !== 'fail') return first;
  const again = await replaySteps(start, steps, expect);
  return again.verdict === 'fail'
    ? again
    : { ...first, verdict: 'unobserved', reason: `It is unstable: it failed once, and not again. ${first.reason}` };
}

const FILLER = /^(the|and|for|with|that|this|from|into|its|can|page|button|link|check|click|press|type|user)$/;
const stemsOf = (text: string): string[] =>
  (
    text.toLowerCase().match(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]|[\p{L}\p{N}]{3,}/gu) ?? []
  ).map((word) => word.slice(0, 4));

/** A page may talk a model into doing something else, which then replays perfectly well. */
function isAbout(goal: string, steps: readonly JourneyStep[], caused: readonly Condition[]): boolean {
  const done = new Set(stemsOf([...steps, ...caused].flatMap((each) => Object.values(each)).join(' ')));
  return stemsOf(
    goal
      .toLowerCase()
      .split(/\s+/)
      .filter((word) => !FILLER.test(word))
      .join(' '),
  ).some((stem) => done.has(stem));
}

/** What comes of a model's claims. Its being wrong is never the app's failure. */
export async function referee(
  start: Start,
  goal: string,
  claims: Claims,
): Promise<Ruling & Pick<GoalResult, 'findings' | 'advisories'>> {
  const { steps, end } = claims;
  const expect = end?.reached ? end.conditions : [];
  const ruling = await replaySteps(start, steps, expect);
  const findings: GoalResult['findings'] = [];
  const advisories: string[] = [];
  for (const { summary, fault, steps: way } of claims.findings) {
    const trial = { ...ruling.trial, moves: ruling.trial.moves.slice(0, way.length) };
    const seen = fault !== 'other' && trial.moves.length === way.length && !stopIn(trial) && faultIn(fault, trial);
    const message = `${way.length > 0 ? `After ${way.map(spellStep).join(', then ')}` : 'On load'}, ${seen}.`;
    if (!seen) advisories.push(summary);
    else if (!findings.some((other) => other.message === message)) findings.push({ kind: fault, message, steps: way });
  }

  const caused = expect.filter((condition) => !checked(condition, atStart(ruling.trial)).holds);
  const doubt = !end?.reached
    ? `The model did not reach the goal. ${end?.summary ?? ''}`.trim()
    : steps.length === 0
      ? 'The model claimed the goal without taking a step.'
      : ruling.verdict !== 'pass'
        ? `The referee could not confirm the model's claim. ${ruling.reason}`
        : caused.length === 0
          ? "The model's conditions held before its steps too, so they show nothing."
          : isAbout(goal, steps, caused)
            ? undefined
            : "Neither the steps nor the conditions share a word with the goal. Put the goal in the app's own words.";
  const verdict = findings[0] ? 'fail' : doubt ? 'unobserved' : 'pass';
  return { ...ruling, verdict, reason: findings[0]?.message ?? doubt, findings, advisories };
}
