import { sha256 } from '../../base/identity';
import { didYouMean } from '../../base/nearest';
import { listOf, quote } from '../../base/words';
import type { JourneyStep } from '../../schema/journey';
import type { Subject } from '../../schema/observation';
import { trialSchema, type Act, type Hitch, type Trial } from '../../schema/trial';
import { familyOf } from '../labels';
import { titleOf } from '../subjects';
import { isHitch, wordsOf, type Driver } from './driver';
import { actOn } from './filling';
import { takesText } from './forms';
import { plainName } from './known-data';
import type { Probe } from './probes';
import { replay } from './replay';
import { byKey, endsTrial } from './walk';

export const journeyProbe = (name: string, steps: readonly JourneyStep[]): Probe<Trial> => ({
  name: `${name} ${sha256(JSON.stringify(steps)).slice(0, 8)}`,
  schema: trialSchema,
  warm: true,
  run: (driver, guide) => (guide ? replay(driver, guide, stepNamesOf(guide)) : travel(driver, steps)),
});

/** A journey's moves in the words of other trials. Typing on the way is filling in, since one app may answer it at once. */
export const stepNamesOf = ({ moves }: Trial): string[] =>
  moves.map(({ acts: [act], target }, index) => {
    if (act?.do === 'type' && index < moves.length - 1) return 'fill';
    return target?.key ?? (act?.do === 'key' ? `the key ${act.value}` : (act?.do ?? ''));
  });

/** Takes a journey's steps in the app whose names it uses. */
export async function travel(driver: Driver, steps: readonly JourneyStep[]): Promise<Trial> {
  const trial: Trial = { schemaVersion: 1, start: await driver.open(), moves: [] };
  for (const [index, step] of steps.entries()) {
    if (trial.start.load.outcome !== 'settled' || trial.moves.some(endsTrial)) break;
    const act = actFor(driver, step);
    trial.moves.push(
      'reason' in act ? { step: index, acts: [], hitch: act, view: driver.view } : await driver.make(index, [act], byKey(driver)),
    );
  }
  return trial;
}

function actFor(driver: Driver, step: JourneyStep): Act | Hitch {
  if (step.go) return { do: step.go };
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
  if (isHitch(subject)) return subject;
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
function named(subjects: Subject[], name: string): Subject | Hitch {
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
