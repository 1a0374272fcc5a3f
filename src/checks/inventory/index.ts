import { listOf } from '../../text/words';
import { titleOf } from '../../match/subjects';
import { SIDES } from '../../model/finding';
import type { Check } from '../check';
import { missingControl } from '../completeness/controls';
import { combined, judged, unobserved, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { ambiguity, notOnReference } from '../unmatched';
import { differencesBetween } from './differences';

export const inventory: Check = {
  viewports: ['desktop'],
  subjects: ({ subjects }) => ({
    screen: 'every control on the screen is accounted for',
    ...Object.fromEntries(subjects.map((subject) => [subject.key, titleOf(subject)])),
  }),
  judge(key, scene) {
    if (key === 'screen') return judgeScreen(scene);
    const subject = scene.subject(key);
    if (!subject) return notOnReference();
    const match = scene.counterparts().of(subject);
    if (match.outcome === 'missing') return judged([missingControl(subject, scene)]);
    if (match.outcome === 'ambiguous') return ambiguity(subject, match.candidates);
    // Alike controls outside a list are told apart only by where they are, which is no evidence.
    const { counterpart } = match;
    const alike = !match.merged && !subject.repeated && subject.destination === '' && !subject.key.includes(':number');
    if (alike && subject.count !== counterpart.count) {
      return unobserved(
        `The reference has ${subject.count} of ${titleOf(subject)} and the candidate ${counterpart.count} of ${titleOf(counterpart)}, ` +
          'with nothing to tell them apart. Give each a name of its own.',
      );
    }
    return judged(differencesBetween(subject, match, scene));
  },
};

function judgeScreen(scene: Scene): Outcome {
  const pair = scene.pair();
  const unplanned = scene.isShell
    ? []
    : pair.reference.subjects.filter((subject) => !scene.isPlanned(subject) && !scene.isAnothers(subject));
  const added = scene
    .counterparts()
    .added.filter((subject) => scene.answersFor(subject))
    .map((subject): Difference => ({
      subject: `added:${subject.key}`,
      kind: 'control-added',
      severity: 'info',
      message: `The candidate adds ${titleOf(subject)}.`,
      candidate: { value: subject.name, box: subject.box },
    }));
  return combined([
    judged(added),
    ...(unplanned.length > 0
      ? [unobserved(`The reference shows ${listOf(unplanned.map(titleOf))}, which the plan lacks. Run "parity plan".`)]
      : []),
    ...SIDES.flatMap((side) => pair[side].screen.unreadable.map((region) => unobserved(`In the ${side}, ${region}.`))),
  ]);
}
