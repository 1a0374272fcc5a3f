import { isDisposable } from '../../config/disposable';
import { formLoginOf } from '../../config/logins';
import { trialOf } from '../../driver/probes/probe';
import { stepsOf } from '../../match/steps';
import type { Trial } from '../../model/trial';
import type { Check, Exercise } from '../check';
import { changesIn, onOwnRecord } from '../consistency';
import { judged, unless, type Outcome, combined } from '../outcome';
import { THEN, whatFollows } from '../saving';
import type { Scene } from '../scene';
import { closing, rawText } from './changes';
import { DEEP_LINK, deepLinkExercise } from './deep-link';
import { destinationChange } from './destination';
import { optionsLostIn } from './filled-lists';
import { JOURNEY, journeyExercise } from './journey';
import { firstOf, judgeMoment, judgeTrial } from './judge-moment';
import { type Moment, momentsOf } from './moments';
import { consoleReached } from './reached';
import { alerts, content } from './shown';
import { hasTellingTitle, judgeTitle } from './title';
import { unreadIn } from './unread';

const TITLE = 'title';

export const behaviour: Check = {
  viewports: ['desktop'],
  subjects: (surveyed) =>
    Object.fromEntries([
      ...(surveyed.observation && !surveyed.isShell && hasTellingTitle(surveyed.observation, surveyed.route)
        ? [[TITLE, 'the title names the screen']]
        : []),
      ...(surveyed.isShell && formLoginOf(surveyed.config) ? [[DEEP_LINK, 'where a link ends after the login']] : []),
      ...surveyed.actions.map(({ subject, title }) => [subject, title]),
      ...changesIn(surveyed).map(({ subject, title }) => [subject + THEN, `what follows ${title}`]),
    ]),
  judge: (_subject, scene) => judgeTitle(scene),
  exercise(subject, setting) {
    if (subject === TITLE) return undefined;
    if (subject === DEEP_LINK) return deepLinkExercise(setting);
    const journey = subject.startsWith(JOURNEY) ? setting.unit.journeys[subject.slice(JOURNEY.length)] : undefined;
    if (journey) return journeyExercise(subject, journey, setting);
    const write = subject.endsWith(THEN) ? subject.slice(0, -THEN.length) : undefined;
    if (write !== undefined)
      return isDisposable(setting.config) ? whatFollows(write, setting) : onOwnRecord(write, setting, judgeAftermath);
    const steps = stepsOf(subject);
    const exercise: Exercise<Trial> = {
      probe: trialOf(steps, setting.unit.rules),
      judge: (trials, scene, earlier) => {
        const filling = steps.at(-2) === 'fill' ? momentsOf(steps, trials).findLast(({ step }) => step === 'fill') : undefined;
        return combined([judgeTrial(steps, trials, scene, earlier, judgeWhole), judged(filling ? optionsLostIn(filling) : [])]);
      },
    };
    return exercise;
  },
};

const judgeWhole = (moment: Moment, scene: Scene): Outcome => unless(unreadIn(moment), judgeMoment(moment, scene));

function judgeAftermath(moment: Moment, scene: Scene): Outcome {
  const effects = firstOf([closing, destinationChange, rawText, alerts, content], moment, scene);
  return judged([...effects.map((effect) => ({ ...effect, subject: moment.subject + THEN })), ...consoleReached(moment, scene)]);
}
