import { takesText } from '../../match/forms';
import { familyOf } from '../../match/labels';
import { titleOf } from '../../match/subjects';
import type { Condition } from '../../model/condition';
import type { Both } from '../../model/finding';
import { sha256 } from '../../model/ids';
import type { Journey, JourneyStep } from '../../model/journey';
import type { Subject } from '../../model/observation';
import { trialSchema, type Act, type ActFailure, type Move, type Trial } from '../../model/trial';
import { plainName } from '../../network/answers/known-data';
import { didYouMean } from '../../text/nearest';
import { listOf, quote } from '../../text/words';
import { isActFailure, wordsOf, type Driver } from '../driver';
import type { Probe } from '../probes/probe';
import { actOn } from './filling';
import { replay } from './replay';
import { byKey, endsTrial } from './walk';

export const journeyProbe = (name: string, { steps, expect = [], only }: Journey, resets?: Both<string>[]): Probe<Trial> => ({
  resets,
  name: `${name} ${sha256(JSON.stringify([steps, expect, only])).slice(0, 8)}`,
  schema: trialSchema,
  readsContent: true,
  async run(driver, guide) {
    driver.writesThrough = resets !== undefined;
    if (only) return travel(driver, guide ? steps : [], expect);
    if (!guide) return travel(driver, steps, expect);
    const trial = await replay(driver, guide, stepNamesOf(guide));
    return { ...trial, stored: guide.stored && { before: {}, after: await storedIn(driver, expect) } };
  },
});

/** A journey's moves in the words of other trials. Typing on the way is filling in, since one app may answer it at once. */
export const stepNamesOf = ({ moves }: Trial): string[] =>
  moves.map(({ acts: [act], target }, index) => {
    if (act?.do === 'type' && index < moves.length - 1) return 'fill';
    return target?.key ?? (act?.do === 'key' ? `the key ${act.value}` : (act?.do ?? ''));
  });

/** Takes a journey's steps in the app whose names it uses. */
export async function travel(
  driver: Driver,
  steps: readonly JourneyStep[],
  expect: readonly Condition[] = [],
  afterEach?: () => Promise<void>,
): Promise<Trial> {
  const trial: Trial = { schemaVersion: 1, start: await driver.open(), moves: [] };
  const before = await storedIn(driver, expect);
  for (const [index, step] of steps.entries()) {
    if (trial.start.load.outcome !== 'settled' || trial.moves.some(endsTrial)) break;
    trial.moves.push(await takeStep(driver, step, index));
    await afterEach?.();
  }
  return expect.some(({ stored }) => stored) ? { ...trial, stored: { before, after: await storedIn(driver, expect) } } : trial;
}

export async function takeStep(driver: Driver, step: JourneyStep, index: number): Promise<Move> {
  const act = actFor(driver, step);
  return 'reason' in act ? { step: index, acts: [], hitch: act, view: driver.view } : driver.make(index, [act], byKey(driver));
}

async function storedIn({ tab }: Driver, expect: readonly Condition[]): Promise<Record<string, string>> {
  const keys = expect.flatMap(({ stored }) => stored ?? []);
  if (keys.length === 0) return {};
  const values = await tab.page
    .evaluate((asked) => asked.map((key) => localStorage.getItem(key) ?? sessionStorage.getItem(key)), keys)
    .catch(() => []);
  return Object.fromEntries(
    keys.flatMap((key, at) => (typeof values[at] === 'string' ? [[key, tab.redactor.named(key, values[at])]] : [])),
  );
}

export const spellStep = (step: JourneyStep): string =>
  Object.entries(step)
    .flatMap(([verb, words]) => (words === undefined ? [] : `${verb} ${quote(words)}`))
    .join(' ');

function actFor(driver: Driver, step: JourneyStep): Act | ActFailure {
  if (step.go) return { do: step.go };
  if (step.open !== undefined) return { do: 'visit', value: step.open };
  if (step.scroll) return { do: 'scroll', value: step.scroll };
  if (step.key !== undefined) return { do: 'key', value: step.key };
  const toggled = step.check ?? step.uncheck;
  const [name = '', fits, act]: [string | undefined, (subject: Subject) => boolean, Omit<Act, 'on'>] =
    step.into !== undefined
      ? [step.into, takesText, { do: 'type', value: step.type }]
      : step.in !== undefined
        ? [step.in, ({ chooses }) => chooses === true, { do: 'choose', value: step.choose }]
        : toggled !== undefined
          ? [toggled, (subject) => familyOf(subject) === 'toggle', { do: 'set', value: step.check === undefined ? 'off' : 'on' }]
          : [step.press, (subject) => !takesText(subject), { do: 'press' }];
  const subject = named(driver.subjects.filter(fits), name);
  if (isActFailure(subject)) return subject;
  const controls = driver.controlsOf(subject);
  const control =
    step.row === undefined
      ? controls.find((each) => plainName(each.name) === plainName(name))
      : controls.find((each) => wordsOf(each).some((words) => words.includes(step.row ?? '')));
  if (!control && step.row !== undefined)
    return { kind: 'missing', reason: `no row with ${quote(step.row)} has ${titleOf(subject)}` };
  return control && subject.count > 1 ? { ...act, on: subject.key, row: wordsOf(control) } : actOn(driver, subject, act);
}

/** By its key, else its name, else any other words for it. The screen's own control goes before the frame's. */
export function named(subjects: Subject[], name: string): Subject | ActFailure {
  const says = (...words: string[]): boolean =>
    words.some((each) => each === name || (plainName(each) || each) === (plainName(name) || name));
  const readings = [
    subjects.filter(({ key }) => key === name),
    subjects.filter(({ label, landmark }) => says(label) && !landmark),
    subjects.filter(({ label }) => says(label)),
    subjects.filter(({ aliases, field, instances }) => says(field, ...aliases, ...instances.map((instance) => instance.name))),
  ];
  const [found, ...rivals] = readings.find(({ length }) => length > 0) ?? [];
  const labels = subjects.map(({ label }) => label);
  if (!found)
    return {
      kind: 'missing',
      reason: `it shows no ${quote(name)} of that kind.${didYouMean(name, labels)}`.replace(/[.?]$/, ''),
    };
  if (rivals.length === 0) return found;
  return {
    kind: 'ambiguous',
    reason: `${quote(name)} may be ${listOf([found, ...rivals].map(({ key }) => key))}, so give one of these`,
  };
}
