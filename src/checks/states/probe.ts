import { z } from 'zod';
import type { Driver } from '../../driver/driver';
import type { Probe } from '../../driver/probes/probe';
import { textsOn } from '../../driver/read/texts';
import { readsAmong } from '../../driver/tab/app';
import { urlToOpen } from '../../driver/tab/signed-links';
import type { Tab } from '../../driver/tab/tab';
import { LIMITS } from '../../model/limits';
import { callSchema, type Call } from '../../model/observation';
import { nullableFields } from '../../network/answers/odd-data';
import { readBodies } from '../../network/calls';
import { unique } from '../../text/collections';
import { parseJson } from '../../text/json';
import type { Setting } from '../check';
import { subjectOf } from '../network/endpoints';
import { endpointsOf } from '../network/pairing';
import { Scene } from '../scene';
import { copes, faultViewSchema, isThrown, type FaultView } from './fault-view';
import { isFailure, isOddity, isUnread, type Fault } from './faults';
import { answerWith, Injection } from './injection';
import { awaitFault, awaitRetries } from './waiting';

export const faultTrialSchema = z.object({
  plain: faultViewSchema,
  /** This app's calls to the endpoint on that load. */
  calls: z.array(callSchema),
  sights: z.array(faultViewSchema),
});
export type FaultTrial = z.infer<typeof faultTrialSchema>;

/** Loads a screen once as it is, and then once for each fault of one of its requests. */
export function faultProbe(endpoint: string, faults: Fault[], { unit, units, config }: Setting): Probe<FaultTrial> {
  return {
    name: `${endpoint} ${faults.join()}`,
    schema: faultTrialSchema,
    readsContent: true,
    async run(driver, guide) {
      const view = await driver.open();
      if (view.load.outcome !== 'settled') return { plain: { fired: 0, view, lines: [] }, calls: [], sights: [] };
      const plain = { fired: 0, view, lines: unique([...(await linesOn(driver.tab)), ...view.screen.text.split('\n')]) };
      const pair = { reference: guide?.plain.view ?? view, candidate: view };
      const { old, rewritten } = endpointsOf(new Scene(unit, units, config, { desktop: pair }));
      const calls = [...(guide ? rewritten : old)].find(([name]) => subjectOf(name) === endpoint)?.[1] ?? [];
      const trial: FaultTrial = { plain, calls, sights: [] };
      if (calls.length === 0) return trial;

      const possible = faults.filter((fault) => !isOddity(fault) || !(guide?.calls ?? calls).every(isUnread));
      const fields = guide || !possible.includes('nulls') ? [] : await fieldsOf(driver.tab, calls);
      for (const fault of possible) {
        const load = (nulls?: string[]): Promise<FaultView> =>
          loadWith(driver, new Injection(driver.tab, calls, fault, (answer) => answerWith(fault, answer, nulls)), nulls);
        if (fault !== 'nulls') trial.sights.push(await load());
        else trial.sights.push(...(guide ? await repeatNulls(guide, plain, load) : await findNulls(fields, plain, load)));
      }
      return trial;
    },
  };
}

type Load = (fields: string[]) => Promise<FaultView>;

const halvesOf = (fields: string[]): string[][] =>
  fields.length < 2 ? [] : [fields.slice(0, Math.ceil(fields.length / 2)), fields.slice(Math.ceil(fields.length / 2))];

/** Nulls all the fields, and halves each set that the reference breaks on: one such field must not hide the others. */
async function findNulls(fields: string[], plain: FaultView, load: Load): Promise<FaultView[]> {
  const sights: FaultView[] = [];
  const sets = [fields];
  for (let set = sets.shift(); set && sights.length < LIMITS.nullLoads; set = sets.shift()) {
    const sight = await load(set);
    sights.push(sight);
    if (!copes(sight, plain)) sets.push(...halvesOf(set));
  }
  return sights;
}

/** Nulls the sets that the reference coped with, and narrows one that the candidate breaks on to name the field. */
async function repeatNulls(guide: FaultTrial, plain: FaultView, load: Load): Promise<FaultView[]> {
  const sights: FaultView[] = [];
  for (const { fields = [] } of guide.sights.filter((sight) => sight.fault === 'nulls' && copes(sight, guide.plain)))
    sights.push(await load(fields));
  for (let broken = sights.find((sight) => !copes(sight, plain)); broken;) {
    const halves = halvesOf(broken.fields ?? []);
    broken = undefined;
    for (const half of halves) {
      const sight = await load(half);
      if (copes(sight, plain)) continue;
      sights.push((broken = sight));
      break;
    }
  }
  return sights;
}

async function fieldsOf(tab: Tab, calls: Call[]): Promise<string[]> {
  const bodies = await readBodies(tab.traffic.exchanges.filter(({ request }) => readsAmong(tab, request, calls).includes(true)));
  return unique([...bodies.values()].flatMap((body) => nullableFields(parseJson(body))));
}

// The page may be on its way to another.
const linesOn = async (tab: Tab): Promise<string[]> => (await textsOn(tab).catch(() => [])).map(({ text }) => text);

export async function loadWith(driver: Driver, injection: Injection, fields?: string[]): Promise<FaultView> {
  const { tab } = driver;
  const { page, traffic } = tab;
  const { fault, firedAt } = injection;
  const fails = fault !== 'altered' && isFailure(fault);
  // The last page may still throw, alert or store something, as when its held request is ended.
  // Neither that, nor a token that it threw away, may decide what the next one shows.
  await driver.leave({ resets: true });
  const url = await urlToOpen(tab, driver.path);
  tab.prompts.length = 0;

  await driver.takeCalls();
  driver.answers.forget();
  const logged = tab.console.length;
  traffic.polls.noteAction();
  injection.start();
  try {
    await tab.goto(url);
    await tab.enterTabs(driver.path);
    const hasCrashed = (): boolean => !fails && firedAt.length > 0 && tab.console.slice(logged).some(isThrown);
    let load = await awaitFault(tab, injection, hasCrashed);
    const early = await linesOn(tab);
    if (fails && !(await awaitRetries(tab, injection))) load = { outcome: 'timed-out', reason: 'it was still retrying' };
    // A screen that is read before the request is made says nothing of the fault.
    const fired = firedAt.length;
    const view = await driver.look(load);
    const prompts = view.prompts.map(({ text }) => text);
    const lines = unique([...early, ...(await linesOn(tab)), ...view.screen.text.split('\n'), ...prompts]).filter(Boolean);
    // Once the request is let go, the page no longer shows this state.
    if (fault === 'loading') driver.files['loading.jpg'] = await page.screenshot({ type: 'jpeg', scale: 'css' });
    return { fault, fields, fired, view: { ...view, calls: [] }, lines };
  } finally {
    await injection.stop();
  }
}
