import { trialOf } from '../../browser/acting/probes';
import { stepsOf } from '../../browser/acting/steps';
import type { Trial } from '../../schema/trial';
import type { Check, Exercise } from '../check';
import { changesIn, onOwnRecord } from '../consistency';
import { judged, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { closing, messages, rawText } from './changes';
import { destinationChange } from './destination';
import { firstOf, judgeTrial } from './judge-moment';
import type { Moment } from './moments';
import { consoleReached } from './reached';

/** Ends the subject of the check on what follows a write. */
const THEN = '/then';

export const behaviour: Check = {
  viewports: ['desktop'],
  subjects: (surveyed) =>
    Object.fromEntries([
      ...surveyed.actions.map(({ subject, title }) => [subject, title]),
      ...changesIn(surveyed).map(({ subject, title }) => [subject + THEN, `what follows ${title}`]),
    ]),
  exercise(subject, setting) {
    if (subject.endsWith(THEN)) return onOwnRecord(subject.slice(0, -THEN.length), setting, judgeAftermath);
    const steps = stepsOf(subject);
    const exercise: Exercise<Trial> = {
      probe: trialOf(steps, setting.unit.rules),
      judge: (trials, scene, earlier) => judgeTrial(steps, trials, scene, earlier),
    };
    return exercise;
  },
};

function judgeAftermath(moment: Moment, scene: Scene): Outcome {
  const effects = firstOf([closing, destinationChange, rawText, messages], moment, scene);
  return judged([...effects.map((effect) => ({ ...effect, subject: moment.subject + THEN })), ...consoleReached(moment, scene)]);
}
