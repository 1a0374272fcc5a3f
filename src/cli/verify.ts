import { statSync } from 'node:fs';
import { plain } from '../../reporters/terminal';
import { resultOf, verdictOf } from '../agent/goal-result';
import { readGoals } from '../agent/goals-file';
import { verifyJourney, type Start } from '../agent/referee';
import { verify as verifyHandle } from '../agent/verify';
import { ParityError } from '../model/errors';
import { count } from '../text/words';
import { loadConfig } from '../config/load';
import { NO_TOKENS } from '../store/spending';
import { takeSnapshot } from '../store/snapshot';
import { openRun } from '../runner/run';
import type { ParityConfig } from '../model/config';
import type { GoalResult } from '../model/goal';
import type { Verification } from '../model/verify';
import { outFolder, pageAt, withApp, type PageFlags } from './by-url';
import { EXIT, print, printJson, say, showGoals } from './output';

interface Flags extends PageFlags {
  url?: string;
  reset?: boolean;
}

const EXIT_CODES = { fixed: EXIT.ready, reproduces: EXIT.notReady, blocker: EXIT.notReady, inconclusive: EXIT.couldNotRun };

export async function verify(what: string, flags: Flags): Promise<number> {
  if (/\.ya?ml$/i.test(what) && statSync(what, { throwIfNoEntry: false })?.isFile()) return verifyFile(what, flags);
  if (flags.url !== undefined)
    throw new ParityError(`There is no YAML file ${what}.`, '--url goes with a file of journeys. See docs/verify.md.');
  const verification = await verifyHandle(await loadConfig(flags.config), what, flags.reset ?? false, say);
  if (flags.json) printJson(verification);
  else print(linesOf(verification).map(plain));
  return EXIT_CODES[verification.status];
}

const linesOf = ({ id, status, says, cause, handle, repairs, source, bundle }: Verification): string[] => [
  `${status}: ${id}`,
  `  ${says}`,
  ...(status === 'blocker'
    ? [`  ${count(repairs.failed, 'repair')} did not mend it. Stop, and hand the bundle to a person.`]
    : []),
  ...(cause ? [`Cause: ${cause.kind}. ${cause.because}`] : []),
  `Handle: ${[handle.paths.candidate, handle.login && `as ${handle.login}`, handle.locale, handle.steps].filter(Boolean).join(', ')}`,
  ...source.flatMap(({ app, file, line, code }) => [`${app} ${file}:${line}`, ...code.split('\n').map((text) => `  ${text}`)]),
  `Failed repairs: ${repairs.failed} of ${repairs.limit}. Bundle: ${bundle}`,
];

/** Journeys on one app: the one at `--url`, or else the config's candidate. */
async function verifyFile(file: string, flags: Flags): Promise<number> {
  const { value, placeOf, name } = readGoals(file);
  const bare = value.goals.findIndex(({ steps }) => !steps);
  if (bare >= 0 || value.goals.length === 0)
    throw new ParityError(
      bare >= 0 ? `${placeOf(['goals', bare])}: this goal has no steps.` : `${name} has no goals.`,
      'Give it "steps" and "expect". See docs/verify.md.',
    );
  const takeAll = async (start: Start, config: ParityConfig): Promise<number> => {
    const folder = outFolder(config, flags, 'journeys');
    const goals: GoalResult[] = [];
    for (const goal of value.goals)
      goals.push({ ...resultOf(goal, await verifyJourney(start, goal.steps ?? [], goal.expect ?? []), folder), replayed: true });
    return showGoals(
      { schemaVersion: 1, url: config.candidate.url, verdict: verdictOf(goals), tokens: NO_TOKENS, goals },
      folder,
      flags.json,
    );
  };
  if (flags.url !== undefined) {
    const { config, page } = await pageAt(flags.url, flags);
    return withApp(config, page.replace(/[?#].*|\/$/g, '') + value.path, flags, (start) => takeAll(start, config));
  }
  const config = await loadConfig(flags.config);
  const run = await openRun(config, takeSnapshot(config), say);
  return takeAll({ app: await run.sessions.app('candidate'), path: value.path }, config).finally(run.close);
}
