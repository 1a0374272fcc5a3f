import { plain } from '../../reporters/terminal';
import { ParityError } from '../base/errors';
import { relativePosix } from '../base/files';
import { SHELL } from '../base/identity';
import { didYouMean } from '../base/nearest';
import { count, listOf } from '../base/words';
import { loadConfig } from '../config/load';
import { dataGapsOf, gapLines, mainLogin, NOBODY, profileOf } from '../config/logins';
import { readProfile, writeProfile } from '../config/profile';
import type { Draft } from '../plan/drafts';
import { checksOf, gapsOf, type Plan, type PlannedCheck } from '../plan/plan-files';
import { domainOf, treeOf } from '../plan/tree';
import { unitsOf } from '../plan/units';
import { sourceReportFor } from '../results/source-cache';
import { takeSnapshot } from '../results/versions';
import { chooseLogin, forcedLogin } from '../run/choose-login';
import { openRun } from '../run/context';
import type { ParityConfig } from '../schema/config';
import { SIDES } from '../schema/finding';
import type { Unit } from '../schema/plan';
import { writePlan } from '../specs/write-plan';
import { EXIT, printJson, say } from './output';
import { surveyApps } from './survey-apps';

const denominatorOf = (unit: Unit): PlannedCheck[] => [...checksOf(unit), ...gapsOf(unit)];

export async function plan(
  domain: string | undefined,
  flags: { config?: string; json?: boolean; login?: string },
): Promise<number> {
  const config = await loadConfig(flags.config);
  const forced = forcedLogin(config, flags.login);
  const source = await sourceReportFor(config, takeSnapshot(config), []);
  if (!source) say('The config does not name the source of both apps, so the plan comes from the live survey alone.');
  for (const side of SIDES.filter((each) => source?.[each].frameworks.length === 0)) {
    say(`No reader understands the ${side}'s source, so its routes come from the live survey alone.`);
  }

  const run = await openRun(config, say);
  const wanted = ({ id, screen }: Draft): boolean =>
    domain === undefined || id === SHELL || domainOf(screen.route, config.domains) === domain;
  const look = async (): ReturnType<typeof surveyApps> => {
    say('Looking at the data of each login');
    // The other domains' plans were made with the login of the last profile.
    const kept = domain !== undefined && readProfile(config) ? mainLogin(config) : undefined;
    const { profile, sightings } = await chooseLogin(config, run.sessions, source, forced ?? kept);
    if (profile.logins.some(({ can }) => can.length > 0)) writeProfile(config, profile);
    for (const line of [...(profile.logins.length > 1 ? profile.why : []), ...gapLines(config)]) say(plain(`  ${line}`));
    return surveyApps(
      config,
      { ...run, snapshot: takeSnapshot(config) },
      { source, wanted, sightings, records: profileOf(config)?.records },
    );
  };
  const { screens, drafts, leftOut } = await look().finally(run.close);
  if (screens.every(({ gap }) => gap !== undefined)) {
    throw new ParityError(
      `No screen of the reference could be surveyed, so no plan was written. ${screens[0]?.gap ?? ''}`,
      mainLogin(config) !== NOBODY
        ? 'Check reference.url, and that this login can open the app.'
        : 'Check reference.url, and add "login" to the config if the app needs one.',
    );
  }
  const domains = treeOf(unitsOf(drafts, source), leftOut, config.domains);
  const ids = domains.map(({ id }) => id);
  if (domain !== undefined && !ids.includes(domain))
    throw new ParityError(`There is no domain "${domain}".${didYouMean(domain, ids)}`, `The domains are ${listOf(ids, 20)}.`);

  const written = writePlan(
    config,
    domains.filter(({ id }) => domain === undefined || id === domain || id === SHELL),
    domain === undefined,
  );
  const total = written.units.flatMap(denominatorOf).length + dataGapsOf(config).length;
  if (flags.json) printJson({ schemaVersion: 1, tokens: { input: 0, output: 0 }, total, units: written.units });
  else process.stdout.write(summaryOf(written, total, config));
  return EXIT.ready;
}

function summaryOf({ domains, units }: Plan, total: number, config: ParityConfig): string {
  const width = Math.max(...units.map(({ id }) => id.length));
  const lines = domains.flatMap(({ id, title }) => [
    title,
    ...units
      .filter(({ domain }) => domain === id)
      .map((unit) => {
        const moved = unit.pairedBy ? ` → ${unit.candidate.route} (${unit.pairedBy})` : '';
        return `  ${unit.id.padEnd(width)} ${count(denominatorOf(unit).length, 'check').padStart(11)}  ${unit.reference.route}${moved}${unit.gap ? `  gap: ${unit.gap}` : ''}`;
      }),
  ]);
  const beyond = units.flatMap(gapsOf).length;
  const folders = [config.planDir, config.specsDir].map((folder) => `${relativePosix(process.cwd(), folder)}/`);
  return [
    '',
    ...lines.map(plain),
    '',
    `Planned ${count(total, 'check')} in ${count(units.length, 'unit')}, in ${listOf(folders)}. Tokens: 0`,
    ...(beyond > 0
      ? [`${beyond} of them are declared in source and were not reached, or are beyond the ceiling. They count as unobserved.`]
      : []),
    'Next: parity run',
    '',
  ].join('\n');
}
