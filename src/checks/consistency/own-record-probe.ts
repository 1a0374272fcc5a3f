import { z } from 'zod';
import type { Driver } from '../../driver/driver';
import { follow, type Probe } from '../../driver/probes/probe';
import { byKey, endsTrial } from '../../driver/steps/walk';
import { OwnRecord } from '../../environment/own-record';
import { stepsOf } from '../../match/steps';
import { SHELL } from '../../model/ids';
import { OWN_MARK } from '../../model/marks';
import type { Unit } from '../../model/plan';
import { fitsRoute } from '../../model/route-patterns';
import { trialSchema, type Trial, type View } from '../../model/trial';
import type { Setting } from '../check';
import { unobserved, type Outcome, dueTo } from '../outcome';
import { aimAt, isScreenOf, pathFor, reads, targetsOf, type Target } from './target';

/** What one screen says of the record: as the running app shows it, and after a reload. */
const recordViewSchema = z.object({
  screen: z.string(),
  landed: z.string().optional(),
  running: z.array(z.string()).optional(),
  reloaded: z.array(z.string()),
});
export type RecordView = z.infer<typeof recordViewSchema>;

const changeSchema = z.object({
  schemaVersion: z.literal(1),
  kind: z.string(),
  trial: trialSchema,
  sights: z.array(recordViewSchema),
});
export type OwnChange = z.infer<typeof changeSchema>;

const MOST_LINES_OF_MESSAGE = 12;

/** Takes a writing action's steps on a record of the lane's own, lets the write through, and looks at the record wherever it shows. */
export function changeProbe(subject: string, setting: Setting): Probe<OwnChange> | Outcome {
  const { unit, config } = setting;
  const write = unit.writes[subject] ?? '';
  const targets = targetsOf(write, config);
  if (targets.length === 0)
    return dueTo(
      'held',
      unobserved(
        `${write} was held in the browser, so what follows it was not seen. To let it through to a record of the run's own, describe one under "records" in the config.`,
      ),
    );
  return {
    name: `change ${subject}`,
    schema: changeSchema,
    writes: true,
    readsContent: true,
    async run(driver, guide) {
      await driver.open();
      await OwnRecord.sweep(driver.tab);
      const { path: screen } = driver;
      let change: OwnChange | undefined;
      // Kinds that share a path differ in their state, and only one may offer this action.
      for (const target of targets.filter(({ name }) => name === (guide?.kind ?? name))) {
        driver.path = screen;
        change = await changeOne(driver, target, subject, setting, guide);
        if (!change.trial.moves.some(endsTrial)) break;
      }
      if (!change) throw new Error('the config no longer has that kind of record');
      return change;
    },
  };
}

async function changeOne(
  driver: Driver,
  target: Target,
  subject: string,
  { unit, units }: Setting,
  guide?: OwnChange,
): Promise<OwnChange> {
  const { tab } = driver;
  const { name, path } = target;
  const record = new OwnRecord(tab, name);
  const isItsScreen = (other: Unit): boolean => isScreenOf(target, other);
  const pathOf = (other: Unit): string => pathFor(record, target, other, tab.app.side);
  try {
    await aimAt(record, target, driver, unit);
    tab.blocker.admits = (request) => record.admits(request);
    const trial = await follow(driver, stepsOf(subject), unit.rules, guide?.trial);
    tab.blocker.admits = () => false;
    await record.adopt();
    await driver.takeEvidence();
    if (!wentThrough(trial)) return { schemaVersion: 1, kind: name, trial, sights: [] };

    const others = units.filter(
      (other) => other.id !== SHELL && other.id !== unit.id && !other.gap && (reads(other, path) || isItsScreen(other)),
    );
    const screens = others.map((other) => ({ screen: other.reference.route, path: pathOf(other), isItsOwn: isItsScreen(other) }));
    const isHereItsOwn = units.some((other) => isItsScreen(other) && fitsRoute(other[tab.app.side].route, driver.view.landed));
    driver.keepsToOwnRow = false;
    return { schemaVersion: 1, kind: name, trial, sights: await recordViewsOf(driver, isHereItsOwn, screens) };
  } finally {
    tab.blocker.admits = () => false;
    await record.adopt().finally(() => record.remove());
  }
}

export const wentThrough = ({ moves }: Trial): boolean =>
  moves.at(-1)?.view.calls.some(({ write, outcome, status = 0 }) => write && outcome === 'answered' && status < 400) ?? false;

/** Drops the lines that spell a message together. A heading that is only one of its words stays. */
function withoutMessage(lines: string[], message: string): string[] {
  const spelling = (from: number): number[] => {
    const parts: number[] = [];
    let rest = message;
    for (const [at, line] of lines.slice(from, from + MOST_LINES_OF_MESSAGE).entries()) {
      if (!rest.startsWith(line)) continue;
      parts.push(from + at);
      rest = rest.slice(line.length).trimStart();
    }
    return rest === '' ? parts : [];
  };
  const spelled = new Set(lines.flatMap((line, at) => (message.startsWith(line) ? spelling(at) : [])));
  return lines.filter((_, at) => !spelled.has(at));
}

/** On the record's own screen, all that it says. Elsewhere, the rows or lines that bear the mark. */
function factsIn({ screen, messages, faded = [], lists }: View, isItsOwn: boolean): string[] {
  const lines = [...messages, ...faded].reduce(withoutMessage, screen.text.split('\n').filter(Boolean));
  const rows = lists.flatMap((list) => list.rows).filter((row) => row.join().includes(OWN_MARK));
  return isItsOwn ? lines : rows.length > 0 ? rows.flat() : lines.filter((line) => line.includes(OWN_MARK));
}

/** What the running app shows is looked at first, since a reload empties its caches. */
async function recordViewsOf(
  driver: Driver,
  isHereItsOwn: boolean,
  others: { screen: string; path: string; isItsOwn: boolean }[],
): Promise<RecordView[]> {
  const here = { screen: 'here', path: driver.view.landed, isItsOwn: isHereItsOwn };
  const running = new Map([[here.screen, factsIn(driver.view, isHereItsOwn)]]);
  for (const { screen, path, isItsOwn } of others) {
    const link = driver.subjects.find(({ instances }) => instances.some(({ destination }) => destination === path));
    const move = link && (await driver.make(0, [{ do: 'press', on: link.key }], byKey(driver)));
    if (move && !endsTrial(move) && move.view.landed.startsWith(path)) running.set(screen, factsIn(move.view, isItsOwn));
  }
  const sights: RecordView[] = [];
  for (const { screen, path, isItsOwn } of [here, ...others].filter((each) => each.path.startsWith('/'))) {
    const view = await driver.open(path);
    if (view.load.outcome !== 'settled') throw new Error(`${path} did not settle: ${view.load.reason}`);
    sights.push({ screen, landed: view.landed, running: running.get(screen), reloaded: factsIn(view, isItsOwn) });
  }
  return sights;
}
