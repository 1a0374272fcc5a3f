import { titleOf } from '../../match/subjects';
import type { Check } from '../check';
import { columnSubjects, judgeColumn } from './columns';
import { judgeControls } from './controls';
import { ADDRESS, oldAddressExercise } from './old-address';
import { judgeOptions, offeredBy, OPTIONS } from './options';
import { judgeRoute } from './route';

export const completeness: Check = {
  viewports: ['desktop'],
  subjects: ({ observation, subjects, isShell, aliases = [] }) => ({
    ...Object.fromEntries(aliases.map((route) => [ADDRESS + route, `${route} leads to the screen`])),
    ...(!isShell && { route: 'the screen exists' }),
    controls: 'no control is lost',
    ...(observation && !isShell && columnSubjects(observation)),
    ...Object.fromEntries(
      subjects
        .filter((subject) => offeredBy(subject).length > 0)
        .map((subject) => [OPTIONS + subject.key, `options of ${titleOf(subject)}`]),
    ),
  }),
  exercise: (subject, setting) =>
    subject.startsWith(ADDRESS) ? oldAddressExercise(subject.slice(ADDRESS.length), setting) : undefined,
  judge(subject, scene) {
    if (subject === 'route') return judgeRoute(scene);
    if (subject === 'controls') return judgeControls(scene);
    return subject.startsWith(OPTIONS) ? judgeOptions(subject.slice(OPTIONS.length), scene) : judgeColumn(subject, scene);
  },
};
