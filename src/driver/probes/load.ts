import { subjectsOf } from '../../match/subjects';
import type { Content } from '../../model/content';
import { firstLine, ParityError } from '../../model/errors';
import { LIMITS } from '../../model/limits';
import type { Handle, Observation } from '../../model/observation';
import { AnswerLog } from '../../network/answers/answer-log';
import { buildOf, dataStringsOf, readBodies } from '../../network/calls';
import { harOf } from '../../network/har';
import { identityIn } from '../../network/identity';
import type { PageReading } from '../../page/read-page';
import { within } from '../../system/deadline';
import { contentOf } from '../read/content';
import { learnDependencies } from '../read/dependencies';
import { NOTHING_READ } from '../read/enumerate';
import { takeHeldCalls } from '../read/held-calls';
import { quickPictureOf } from '../read/pictures';
import { updatesOf } from '../read/updates';
import { callsOn, overlaysOf, type App } from '../tab/app';
import { closeOverlay } from '../tab/overlays';
import { Tab } from '../tab/tab';
import { answersBehind, failureLookOf, isStuckLoading, type Answers } from './failure-look';
import { isInSight, openMenus } from './menus';

const SEEDS = { first: 0x2545f491, rerun: 0x9e3779b9 };

/** One page load: what it showed, and the files that prove it, by name. */
export interface Recording {
  observation: Observation;
  files: Record<string, string | Buffer>;
  /** The strings of the records that it loaded. They are never stored. */
  data: Set<string>;
}

/** Loads a screen and records it. Whatever the app does, the answer is a recording. */
export async function record(app: App, handle: Handle, { evidence = true } = {}): Promise<Recording> {
  const first = await loadOnce(app, handle, evidence);
  const { answers, ...recording } = first.hadOverlay ? (await loadOnce(app, handle, evidence)).seen : first.seen;
  const { observation, data } = recording;
  observation.provenKind ??= await failureLookOf(app, observation, answers);
  if (!handle.openMenus || observation.load.outcome !== 'settled') return recording;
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
): Promise<{ seen: Recording & { answers: Answers }; hadOverlay: boolean }> {
  return Tab.using(app, handle.viewport, async (tab) => {
    // Both apps draw the same numbers. A rerun draws others, so that what is random shows as the reference's own noise.
    const seeding = await tab.page.addInitScript(`window.__parity?.seedRandom(${handle.openMenus ? SEEDS.rerun : SEEDS.first})`);
    const seen = await observe(tab, handle, await arrive(tab, handle.path));
    const { content, load } = seen.observation;
    const files = evidence ? await filesOf(tab, seen.observation, 'full') : {};
    // The rest changes the page.
    const hadOverlay = load.outcome === 'settled' && (await closeOverlay(tab, handle.path));
    if (content) Object.assign(content, { updates: await updatesOf(tab), overlay: overlaysOf(app)[0]?.text });
    await within(app.config.timeouts.load, seeding.dispose(), undefined);
    return { seen: { ...seen, files }, hadOverlay };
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
  if (await isStuckLoading(tab, observation)) observation.provenKind = 'blank';
  return { observation, data, answers: answersBehind(bodies, reading.screen.text) };
}

/** `full` evidence, which plain loads and reruns have, adds an ARIA snapshot and has its animations at rest. */
export async function filesOf(
  tab: Tab,
  observation: Observation,
  depth = tab.app.isolated ? 'full' : 'light',
): Promise<Recording['files']> {
  const { page, redactor } = tab;
  // A page that did not settle may not answer at all, and no pass will rest on it.
  const timeout = observation.load.outcome === 'settled' ? tab.app.config.timeouts.load : 1500;
  const width = tab.app.config.viewports[observation.handle.viewport].width + observation.screen.overflowX;
  const [screenshot, snapshot] = await Promise.allSettled([
    (depth === 'light' && (await quickPictureOf(page, timeout))) || tab.screenshot(width, timeout),
    depth === 'light' ? undefined : page.locator(':root').ariaSnapshot({ timeout }),
  ]);
  const fields = observation.subjects.filter(({ state }) => state.value !== undefined || state.checked !== undefined);
  const state = Object.fromEntries(fields.map(({ key, state: { value, checked } }) => [key, value ?? checked]));
  return {
    ...(screenshot.status === 'fulfilled' && { 'screenshot.png': screenshot.value }),
    ...(snapshot.status === 'fulfilled' &&
      snapshot.value !== undefined && { 'snapshot.txt': redactor.text(hidePasswords(snapshot.value, observation)) }),
    'console.json': JSON.stringify({ schemaVersion: 1, entries: observation.console }, null, 1),
    'network.har': harOf(tab.traffic.exchanges, redactor),
    ...(fields.length > 0 && { 'state.json': JSON.stringify({ schemaVersion: 1, fields: state }, null, 1) }),
  };
}

// An ARIA snapshot spells out a password field's value.
function hidePasswords(snapshot: string, { subjects }: Observation): string {
  const names = subjects
    .filter(({ type }) => type === 'password')
    .map(({ name }) => (name ? `- textbox ${JSON.stringify(name)}` : '- textbox:'));
  return snapshot
    .split('\n')
    .map((line) => {
      const name = names.find((start) => line.trimStart().startsWith(start));
      return name === undefined || line.endsWith(':') ? line : line.slice(0, line.indexOf(name) + name.length);
    })
    .join('\n');
}
