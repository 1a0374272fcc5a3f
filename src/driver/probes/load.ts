import { subjectsOf } from '../../match/subjects';
import type { Content } from '../../model/content';
import { firstLine, ParityError } from '../../model/errors';
import { LIMITS } from '../../model/limits';
import type { Handle, Observation } from '../../model/observation';
import { AnswerLog } from '../../network/answers/answer-log';
import { buildOf, dataStringsOf, kindOf, readBodies, type Bodies } from '../../network/calls';
import { identityIn } from '../../network/identity';
import type { PageReading } from '../../page/read-page';
import { within } from '../../system/deadline';
import { unique } from '../../text/collections';
import { contentOf } from '../read/content';
import { learnDependencies } from '../read/dependencies';
import { NOTHING_READ } from '../read/enumerate';
import { filesOf, type Files } from '../read/evidence';
import { takeHeldCalls } from '../read/held-calls';
import { updatesOf } from '../read/updates';
import { callsOn, overlaysOf, type App } from '../tab/app';
import { closeOverlay } from '../tab/overlays';
import { Tab } from '../tab/tab';
import { answersBehind, failureLookOf, isStuckLoading, type Answers } from './failure-look';
import { isInSight, mayShowMore, openMenus } from './menus';

const SEEDS = { first: 0x2545f491, rerun: 0x9e3779b9 };

/** One page load: what it showed, and the files that prove it, by name. */
export interface Recording {
  observation: Observation;
  files: Files;
  /** The strings of the records that it loaded. They are never stored. */
  data: Set<string>;
}

/** Loads a screen and records it. Whatever the app does, the answer is a recording. */
export async function record(app: App, handle: Handle, { evidence = true } = {}): Promise<Recording> {
  const first = await loadOnce(app, handle, evidence);
  const { answers, hasMenus, ...recording } = first.hadOverlay ? (await loadOnce(app, handle, evidence)).seen : first.seen;
  const { observation, data } = recording;
  observation.provenKind ??= await failureLookOf(app, observation, answers);
  if (!hasMenus) return recording;
  try {
    observation.revealed = await openMenus(app, handle, observation.subjects, data);
  } catch (error) {
    observation.load = { outcome: 'timed-out', reason: `its menus could not be opened (${firstLine(error)})` };
  }
  return recording;
}

function loadOnce(
  app: App,
  handle: Handle,
  evidence: boolean,
): Promise<{ seen: Recording & { answers: Answers; hasMenus: boolean }; hadOverlay: boolean }> {
  return Tab.using(app, handle.viewport, async (tab) => {
    await tab.network.emptyCache();
    // Both apps draw the same numbers. A rerun draws others, so that what is random shows as the reference's own noise.
    const seeding = await tab.page.addInitScript(`window.__parity?.seedRandom(${handle.openMenus ? SEEDS.rerun : SEEDS.first})`);
    const seen = await observe(tab, handle, await arrive(tab, handle.path));
    const { content, load, subjects } = seen.observation;
    const files = evidence ? await filesOf(tab, seen.observation, { isFull: true }) : {};
    const hasMenus =
      handle.openMenus === true &&
      load.outcome === 'settled' &&
      (await within(
        app.config.timeouts.load,
        mayShowMore(tab, subjects).catch(() => true),
        true,
      ));
    // The rest changes the page.
    const hadOverlay = load.outcome === 'settled' && (await closeOverlay(tab, handle.path));
    if (content) Object.assign(content, { updates: await updatesOf(tab), overlay: overlaysOf(app)[0]?.text });
    await within(app.config.timeouts.load, seeding.dispose(), undefined);
    return { seen: { ...seen, files, hasMenus }, hadOverlay };
  });
}

/** The reference has to show the unit's tab and panel. What the candidate lacks of them is for the judges to say. */
async function arrive(tab: Tab, path: string): Promise<Observation['load']> {
  const load = await tab.load(path);
  const { side, config } = tab.app;
  if (load.outcome !== 'settled') return load;
  const panels =
    config.panel && (await tab.page.evaluate((panel) => document.querySelectorAll(panel).length, config.panel).catch(() => -1));
  const reason =
    panels === -1
      ? `the panel "${config.panel}" is not a CSS selector`
      : side === 'candidate'
        ? undefined
        : panels === 0
          ? `nothing matches the panel "${config.panel}"`
          : tab.missedTab && `it has no tab "${tab.missedTab}"`;
  return reason ? { outcome: 'unreachable', reason } : load;
}

async function observe(
  tab: Tab,
  handle: Handle,
  load: Observation['load'],
): Promise<Omit<Recording, 'files'> & { answers: Answers }> {
  const { address, redactor, traffic, page } = tab;
  const exchanges = traffic.exchanges.filter((exchange) => !traffic.isIgnored(exchange));
  const bodies = await readBodies(exchanges);
  await learnDependencies(tab, bodies);
  const data = dataStringsOf(bodies);
  let reading: PageReading = NOTHING_READ;
  let content: Content | undefined;
  let outcome = load;
  try {
    const canRead = load.outcome === 'settled' && !page.url().startsWith('chrome-error:');
    if (canRead) reading = redactor.deep(await tab.read());
    if (canRead && handle.viewport === 'desktop')
      content = redactor.deep(await contentOf(tab, new AnswerLog().learn(bodies, tab), LIMITS.rowsOnLoad));
  } catch (error) {
    if (error instanceof ParityError) throw error;
    outcome = { outcome: 'timed-out', reason: redactor.text(`it could not be read (${firstLine(error)})`) };
  }
  const observation: Observation = {
    schemaVersion: 1,
    handle,
    load: outcome,
    landed: page.url().startsWith('http') ? redactor.text(tab.path) : handle.path,
    status: tab.status,
    build: buildOf(bodies, address),
    identity: redactor.deep({ identity: identityIn(bodies) }).identity,
    screen: reading.screen,
    content,
    subjects: subjectsOf(reading.controls.filter(isInSight), data),
    unseen: subjectsOf(
      reading.controls.filter((control) => !isInSight(control)),
      data,
    ),
    revealed: [],
    console: [...tab.console],
    calls: [...callsOn(tab, exchanges, bodies), ...takeHeldCalls(tab)],
  };
  const document = observation.calls.findLast(({ kind, thirdParty }) => kind === 'document' && !thirdParty);
  if (document && isRendered(bodies, content)) document.rendered = true;
  if (await isStuckLoading(tab, observation)) observation.provenKind = 'blank';
  return { observation, data, answers: answersBehind(bodies, reading.screen.text) };
}

/** Most of the screen's own words came in its documents, as markup or as the data that a server embeds for its scripts. */
function isRendered(bodies: Bodies, content: Content | undefined): boolean {
  const html = [...bodies].flatMap(([exchange, body]) => (kindOf(exchange) === 'document' ? body : [])).join();
  const sent = new Set(html.match(/\p{L}{3,}/gu));
  const words = unique(content?.facts.flatMap(({ text, layer }) => (layer ? [] : (text.match(/\p{L}{3,}/gu) ?? []))) ?? []);
  return words.filter((word) => sent.has(word)).length > words.length / 2;
}
