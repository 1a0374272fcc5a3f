import { existsSync } from 'node:fs';
import path from 'node:path';
import { plain } from '../../reporters/terminal';
import { resolveConfig } from '../config/define';
import { isDisposable } from '../config/disposable';
import { redactorOf } from '../config/logins';
import type { Draft } from '../explore/drafts';
import type { ParityConfig } from '../model/config';
import { ParityError } from '../model/errors';
import type { Report } from '../model/report';
import { isInApp } from '../model/route-patterns';
import type { CountedScreen } from '../model/survey';
import { Address } from '../network/address';
import { assemblePlan, type Plan } from '../plan/assemble';
import { checksOf } from '../plan/check-lists';
import { countScreens } from '../plan/count';
import { treeOf } from '../plan/tree';
import { replacePlan } from '../playwright/write-plan';
import { openRun, type OpenRun } from '../runner/run';
import { composeReport } from '../store/compose';
import { prune } from '../store/prune';
import { takeSnapshot } from '../store/snapshot';
import { listOf } from '../text/words';
import { optionsOf, type UrlFlags } from './by-url';
import { EXIT, say, showReport } from './output';
import { surveyApps } from './survey-apps';
import { withUnitQueue } from './unit-progress';

interface Flags extends UrlFlags {
  path?: string[];
  out: string;
  depth?: number;
  workers?: number;
  reset?: string;
  disposable?: string[];
}

export async function compare(referenceUrl: string, candidateUrl: string, flags: Flags): Promise<number> {
  const given = configFor(referenceUrl, candidateUrl, flags);
  const only = flags.path?.map((each) => pathIn(given, each));
  const config = { ...given, survey: { ...given.survey, paths: only ?? [] } };
  redactorOf(config);
  const run = await openRun(config, takeSnapshot(config), say, { pages: flags.workers });
  try {
    const plan = await planAndJudge(config, run, only);
    prune(config, new Set(plan.units.map(({ id }) => id)));
    const report = await composeReport(config, plan, { compareRun: run.id });
    await showReport(report, config, flags.json);
    if (report.findings.some(({ severity }) => severity === 'error')) return EXIT.notReady;
    const unseen = unseenIn(report, plan);
    if (report.coverage.verified > 0 && unseen.length === 0) return EXIT.ready;
    const what = report.coverage.verified > 0 ? `${listOf(unseen)} could not` : 'Nothing could';
    say(
      plain(`${what} be compared.${config.login ? '' : ' If the apps need a login, pass --login USER or --storage-state FILE.'}`),
    );
    return EXIT.couldNotRun;
  } finally {
    await run.close();
  }
}

/** Judges each screen as soon as its controls have been tried in the reference, beside the search on the others. */
async function planAndJudge(config: ParityConfig, run: OpenRun, only: string[] | undefined): Promise<Plan> {
  let total = 0;
  /** Those that have not been explored yet have only the checks of a plain load. */
  let screens: CountedScreen[] | undefined;
  return withUnitQueue(
    config,
    run,
    () => total,
    async (queue) => {
      const judge = (draft: Draft, all: Draft[]): Promise<unknown> => {
        screens ??= countScreens(all, undefined);
        screens.splice(all.indexOf(draft), 1, ...countScreens([draft], undefined));
        const { units } = assemblePlan(treeOf(screens), { screens, leftOut: {} });
        total = units.length;
        const own = units.filter(({ id }) => id === draft.id);
        return Promise.all(
          own.map((unit) => queue.add({ unit, checks: checksOf(unit).map(({ id }) => id) }, units, all.indexOf(draft))),
        );
      };
      // A write is followed on the other screens, so with a reset all of them are explored first.
      const waits = isDisposable(config);
      const { drafts, leftOut } = await surveyApps(config, run, { only, onExplored: waits ? undefined : judge });
      if (waits) await Promise.all(drafts.map((draft) => judge(draft, drafts)));
      return replacePlan(config, { leftOut, screens: countScreens(drafts, undefined) });
    },
  );
}

/** The screens that the reference showed, and that were not seen in both apps: the candidate may hang there, or ask for a login. */
function unseenIn({ units }: Report, plan: Plan): string[] {
  const verdicts = new Map(units.flatMap(({ checks }) => checks).map(({ id, verdict }) => [id, verdict]));
  return plan.units
    .filter(
      ({ id, gap }) => gap === undefined && ['blocked', 'unobserved'].includes(verdicts.get(`${id}/completeness/route`) ?? ''),
    )
    .map(({ reference }) => reference.route);
}

function configFor(referenceUrl: string, candidateUrl: string, flags: Flags): ParityConfig {
  const { out, depth, reset, disposable } = flags;
  const options = optionsOf([referenceUrl, candidateUrl], flags);
  if (existsSync(path.join(out, 'parity.config.ts')))
    throw new ParityError(`${out} is a project with a plan of its own.`, 'Give --out another folder.');
  return resolveConfig(
    {
      reference: { url: referenceUrl },
      candidate: { url: candidateUrl },
      ...options,
      reset,
      disposable,
      ceiling: { depth },
      outDir: out,
      planDir: path.join(out, 'parity'),
      specsDir: path.join(out, 'generated-specs'),
    },
    process.cwd(),
    'The command line',
  );
}

function pathIn(config: ParityConfig, given: string): string {
  const own = /^https?:\/\//.test(given) ? new Address(config.reference.url).pathOf(given) : given.replace(/^\/?/, '/');
  if (!isInApp(own))
    throw new ParityError(
      `--path ${given} is not under ${config.reference.url}.`,
      'Give a path of the reference, as in /settings/users.',
    );
  return own;
}
