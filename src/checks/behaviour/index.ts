import { trialOf } from '../../browser/acting/probes';
import { stepsOf } from '../../browser/acting/steps';
import type { Trial } from '../../schema/trial';
import type { Check, Exercise } from '../check';
import { judgeTrial } from './judge-moment';

export const behaviour: Check = {
  viewports: ['desktop'],
  subjects: ({ actions }) => Object.fromEntries(actions.map(({ subject, title }) => [subject, title])),
  exercise(subject, { unit }): Exercise<Trial> {
    const steps = stepsOf(subject);
    return { probe: trialOf(steps, unit.rules), judge: (trials, scene, earlier) => judgeTrial(steps, trials, scene, earlier) };
  },
};
