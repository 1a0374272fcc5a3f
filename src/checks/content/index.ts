import type { Check } from '../check';
import { LIVE, liveExercise } from './live';
import { judgePart } from './on-load';
import { partsOf, SCREEN } from './parts';
import { canBeTraced, TRACED, traceExercise } from './trace';

export const content: Check = {
  viewports: ['desktop'],
  subjects({ observation, isShell }) {
    const shown = observation?.content;
    if (isShell) return {};
    return {
      [SCREEN]: 'the text and values of the screen',
      ...Object.fromEntries(shown ? partsOf(shown).counted.map(({ key, title }) => [key, title]) : []),
      ...(shown && canBeTraced(shown) && { [TRACED]: 'each field of the answers comes out in the same place' }),
      ...(shown?.updates && { [LIVE]: 'updates reach the screen' }),
    };
  },
  exercise(subject, setting) {
    if (subject === TRACED) return traceExercise();
    return Object.hasOwn(setting.unit.known.content ?? {}, LIVE) ? liveExercise(subject) : undefined;
  },
  judge: (subject, scene) => judgePart(subject, scene.pair(), scene.earlier, scene),
};
