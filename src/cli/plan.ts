import { planSummary } from '../../reporters/plan-terminal';
import { plain } from '../../reporters/terminal';
import { loadConfig } from '../config/load';
import { dataGapsOf, gapLines, mainLogin, NOBODY, profileOf } from '../config/logins';
import { readProfile, writeProfile } from '../config/profile';
import { demandServers } from '../driver/tab/outage';
import { keyOfDraft, type Draft } from '../explore/drafts';
import { withEmptyTables } from '../explore/profile/empty-tables';
import type { ParityConfig } from '../model/config';
import { ParityError } from '../model/errors';
import { SIDES } from '../model/finding';
import { SHELL } from '../model/ids';
import { editedAddresses, entriesOf, keyOfEntry, keyOfScreen, linkerOf, type Placed } from '../model/plan-entries';
import type { Count } from '../model/survey';
import { NewerFile } from '../model/validate';
import { assemblePlan } from '../plan/assemble';
import { changesBetween } from '../plan/changes';
import { denominatorOf } from '../plan/check-lists';
import { countScreens } from '../plan/count';
import { readPlanFiles } from '../plan/plan-files';
import { NOTHING_COUNTED, readSurvey } from '../plan/survey-file';
import { domainOf } from '../plan/tree';
import { writePlan } from '../playwright/write-plan';
import { chooseLogin, forcedLogin } from '../runner/choose-login';
import { openRun } from '../runner/run';
import { takeSnapshot } from '../store/snapshot';
import { readSource } from '../store/source-cache';
import { unique } from '../text/collections';
import { didYouMean } from '../text/nearest';
import { listOf } from '../text/words';
import { EXIT, printJson, say } from './output';
import { surveyApps } from './survey-apps';

interface Flags {
  config?: string;
  json?: boolean;
  login?: string;
  restore?: boolean;
}

export async function plan(domain: string | undefined, flags: Flags): Promise<number> {
  const config = await loadConfig(flags.config);
  const forced = forcedLogin(config, flags.login);
  const hasProfile = readProfile(config) !== undefined;
  const domains = readPlanFiles(config).map(({ value }) => value);
  const [entries, last] = [entriesOf(domains), lastCount(config)];
  const before = assemblePlan(domains, last);
  const { source, snapshot } = await readSource(config, []);
  if (!source) say('The config does not name the source of both apps, so the plan comes from the live survey alone.');
  for (const side of SIDES.filter((each) => source?.[each].frameworks.length === 0))
    say(`No reader understands the ${side}'s source, so its routes come from the live survey alone.`);

  // A screen is in the domain where a person has put it, or else in its route's.
  const homeOf = (key: string, route: string): string =>
    entries.find(({ entry }) => keyOfEntry(entry) === key)?.domain.id ??
    (key === SHELL ? SHELL : domainOf(route, config.domains));
  const isSought = (key: string, route: string): boolean => domain === undefined || [domain, SHELL].includes(homeOf(key, route));

  const wanted = (draft: Draft): boolean => isSought(keyOfDraft(draft), draft.screen.route);
  const link = linkerOf(last.screens);
  const edited = entries
    .filter(({ entry }) => entry.id !== SHELL)
    .map(({ entry }) => ({ entry, addresses: editedAddresses(entry, link(entry)) }));

  const run = await openRun(config, snapshot, say);
  const look = async (): ReturnType<typeof surveyApps> => {
    say('Looking at the data of each login');
    // The other domains' plans were made with the login of the last profile.
    const kept = domain !== undefined && hasProfile ? mainLogin(config) : undefined;
    const since = Date.now();
    const { profile, sightings } = await chooseLogin(config, run.sessions, source, forced ?? kept);
    await demandServers({ config, side: 'reference' }, since);
    const sawScreens = profile.logins.some(({ can }) => can.length > 0);
    if (sawScreens) writeProfile(config, profile);
    for (const line of [...(profile.logins.length > 1 ? profile.why : []), ...gapLines(config)]) say(plain(`  ${line}`));
    const options = { source, wanted, sightings, edited, records: profileOf(config)?.records };
    const surveyed = await surveyApps(config, { ...run, snapshot: takeSnapshot(config, snapshot.traces) }, options);
    const said = gapLines(config);
    if (sawScreens) writeProfile(config, withEmptyTables(profile, sightings, surveyed.drafts));
    for (const line of gapLines(config).filter((each) => !said.includes(each))) say(plain(`  ${line}`));
    return surveyed;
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
  const ids = unique([...drafts.map((draft) => homeOf(keyOfDraft(draft), draft.screen.route)), ...domains.map(({ id }) => id)]);
  if (domain !== undefined && !ids.includes(domain))
    throw new ParityError(`There is no domain "${domain}".${didYouMean(domain, ids)}`, `The domains are ${listOf(ids, 20)}.`);

  const counted = [
    ...countScreens(drafts, source).filter((screen) => isSought(keyOfScreen(screen), screen.reference.route)),
    ...last.screens.filter((screen) => !isSought(keyOfScreen(screen), screen.reference.route)),
  ];
  const wasSought = ({ entry }: Placed): boolean => isSought(keyOfEntry(entry), entry.reference.route);
  const unplanned = unique(drafts.filter((draft) => !wanted(draft)).map(({ screen }) => domainOf(screen.route, config.domains)))
    .filter((id) => !counted.some((screen) => screen.domain === id))
    .sort();
  const written = writePlan(
    config,
    { leftOut, unplanned, screens: counted },
    { old: last.screens, wasSought, restore: flags.restore },
  );
  const total = written.units.flatMap(denominatorOf).length + dataGapsOf(config).length;
  const changes = changesBetween(before.units, written.units);
  if (flags.json) printJson({ schemaVersion: 1, tokens: { input: 0, output: 0 }, total, ...changes, units: written.units });
  else process.stdout.write(planSummary(written, total, before.units.length > 0 ? changes : undefined, config));
  return EXIT.ready;
}

/** Without the last count, whatever the plan holds is taken for a person's work, and kept. */
function lastCount(config: ParityConfig): Count {
  try {
    return readSurvey(config);
  } catch (error) {
    if (!(error instanceof ParityError) || error instanceof NewerFile) throw error;
    say(`${error.problem} It is counted anew, and nothing is taken out of the plan.`);
    return NOTHING_COUNTED;
  }
}
