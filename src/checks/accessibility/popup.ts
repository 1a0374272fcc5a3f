import { forBoth } from '../../model/sides';
import { quote } from '../../text/words';
import { joinSteps } from '../../match/steps';
import { titleOf } from '../../match/subjects';
import type { Both } from '../../model/finding';
import { partingOf } from '../behaviour/judge-moment';
import { momentsOf, referenceObstacle, type Moment } from '../behaviour/moments';
import { combined, judged, unobserved, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { judgeFocusRings, judgeReach, pairsOf } from './keyboard';
import type { Popup, PopupTrial } from './popup-probe';
import { newViolations } from './rules';
import { rawTexts } from './text';

/** Judges the dialog or menu that these steps open: its rules and texts, or the keyboard in it. */
export function judgePopup(steps: string[], aspect: string, seen: Both<PopupTrial>, scene: Scene): Outcome {
  const trials = forBoth((side) => seen[side].trial);
  const obstacle = referenceObstacle(trials);
  if (obstacle) return obstacle;
  const { popup: reference } = seen.reference;
  const { popup: candidate } = seen.candidate;
  if (!reference) return unobserved('The reference no longer opens this. If its screen changed, run "parity plan".');
  const moments = momentsOf(steps, trials);
  const last = moments.find(({ moves }) => moves.reference === trials.reference.moves.at(-1));
  // The browser's own dialog is the browser's to make accessible.
  if (!candidate && last && last.after.candidate.prompts.length > 0) return judged([]);
  if (!candidate || !last) return partingOf(moments, scene) ?? unobserved('The candidate opens no dialog or menu here.');

  const popups = { reference, candidate };
  const subject = `${joinSteps(steps)}/${aspect}`;
  const outcome = aspect === 'rules' ? judgeRules(popups, last, subject) : judgeKeys(popups, last, subject, scene);
  return { ...outcome, differences: outcome.differences.map((difference) => ({ ...difference, after: joinSteps(steps) })) };
}

function judgeRules(popups: Both<Popup>, { before }: Moment, subject: string): Outcome {
  const { reference, candidate } = popups;
  const oldTexts = reference.texts.map(({ text }) => text);
  const brought = candidate.texts.filter(({ text, landmark }) => !landmark && !before.candidate.screen.text.includes(text));
  return judged([
    ...newViolations(
      forBoth((side) => popups[side].violations),
      oldTexts,
      subject,
      () => true,
    ),
    ...rawTexts(brought, reference.texts, subject),
  ]);
}

function judgeKeys(popups: Both<Popup>, { moves }: Moment, subject: string, scene: Scene): Outcome {
  const { reference, candidate } = popups;
  const opener = moves.reference.target ? `the ${titleOf({ ...moves.reference.target, repeated: false })}` : 'this action';
  const name = `the ${reference.kind} of ${opener}`;
  const make = candidate.make || (Object.values(candidate.tour?.controls ?? {})[0]?.make ?? '');
  const fault = (kind: string, message: string): Difference => ({
    subject: `${subject}:${kind}`,
    kind,
    severity: 'error',
    message,
    cause: `${kind}:${make || subject}`,
    reference: { box: moves.reference.target?.box },
    candidate: { box: moves.candidate.target?.box },
  });
  // A menu that the keyboard cannot open in the reference has nothing to lose.
  if (!reference.tour) return judged([]);
  if (candidate.opensByKey === false)
    return judged([fault('keyboard-inoperable', `Keys open ${name} in the reference, and not in the candidate.`)]);
  if (!candidate.tour) return unobserved(`In the candidate, ${opener} does not take the focus, so its menu could not be tried.`);

  const tours = { reference: reference.tour, candidate: candidate.tour };
  const pairs = pairsOf(popups, () => true, scene.renames);
  const reach = judgeReach(pairs, tours, candidate.subjects, subject);
  const reachesNone = !Object.values(tours.candidate.controls).some(({ reached }) => reached);
  if (reach.verdict === 'fail' && reachesNone)
    return judged([fault('keyboard-unreachable', `The keyboard gets into ${name} in the reference, and not in the candidate.`)]);

  const own: Difference[] = [];
  // A plain list of links is right to leave the arrow keys alone. What calls itself a menu is not.
  if (
    reference.takesArrows &&
    candidate.takesArrows === false &&
    candidate.subjects.some(({ role }) => role.startsWith('menuitem'))
  )
    own.push(fault('keyboard-inoperable', `The arrow keys move through ${name} in the reference, and not in the candidate.`));
  const traps =
    reference.kind === 'dialog' &&
    tours.reference.leaksTo === undefined &&
    Object.values(tours.reference.controls).some(({ reached }) => reached);
  if (traps && tours.candidate.leaksTo !== undefined)
    own.push(
      fault(
        'focus-leaks',
        `Tab stays within ${name} in the reference. In the candidate it goes to ${quote(tours.candidate.leaksTo)} behind it.`,
      ),
    );
  const way = (['escape', 'button'] as const).find(
    (each) => reference.landings[each] === 'opener' && (candidate.landings[each] ?? 'opener') !== 'opener',
  );
  if (way) {
    const isLost = candidate.landings[way] === 'nowhere';
    const message = `When ${name} is closed by ${way === 'escape' ? 'Escape' : 'its button'}, the reference returns the focus to that control, and the candidate ${isLost ? 'drops it' : 'puts it elsewhere'}.`;
    own.push({ ...fault('focus-not-returned', message), severity: isLost ? 'error' : 'warning' });
  }
  return combined([judged(own), reach, judgeFocusRings(pairs, tours, `${subject}:focus`)]);
}
