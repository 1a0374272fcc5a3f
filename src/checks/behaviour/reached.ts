import { isField } from '../../match/forms';
import { matchInAction } from '../../match/in-action';
import { sameOption } from '../../match/options';
import { joinSteps } from '../../match/steps';
import { titleOf } from '../../match/subjects';
import { guessRoute } from '../../model/route-patterns';
import { listOf, quote } from '../../text/words';
import { judgeOptions, offeredBy } from '../completeness/options';
import { consoleDifferences } from '../console';
import { differencesBetween } from '../inventory/differences';
import { faultBetween } from '../layout/faults';
import type { Difference } from '../outcome';
import type { Scene } from '../scene';
import { lostCause, lostControl, type Moment } from './moments';

/** The checks of a page load, on the controls that a move brought up. */
export function controlsReached(moment: Moment, unit: Scene): Difference[] {
  const { after, effects, subject: way, earlier, moves } = moment;
  // The browser's own dialog has no controls to look at.
  if (after.candidate.prompts.length > 0 || effects.reference.closed) return [];
  const scene = unit.at(after, earlier);
  const matches = matchInAction(after.reference.subjects, after.candidate.subjects, unit.renames);
  const appeared = effects.reference.appeared.filter(
    ({ key }) => !earlier || earlier.subjects.some((other) => other.key === key),
  );
  const lostOptions = (moves.reference.offered ?? []).filter(
    (option) => moves.candidate.offered && sameOption(option, moves.candidate.offered) === undefined,
  );
  const differences = appeared.flatMap((subject): Difference[] => {
    const own = joinSteps([way, subject.key]);
    // A screen that is no unit is reached from many that are.
    const onScreen = effects.reference.left ? `screen:${guessRoute(after.reference.landed)}:${subject.key}` : undefined;
    const cause = lostCause(subject, after.reference) ?? onScreen;
    const place = (difference: Difference): Difference => ({
      ...difference,
      after: way,
      cause: cause?.concat(`:${difference.kind}`) ?? difference.cause,
    });
    const direct = matches.get(subject.key);
    const match = direct?.outcome === 'matched' ? direct : scene.counterparts().of(subject);
    // A button or a link has a check of its own, which also looks for it in the menus.
    if (match.outcome === 'missing') return isField(subject) ? [lostControl(subject, after, way, unit)] : [];
    if (match.outcome !== 'matched') return [];
    // Only pressing a button tells whether it had anything to do in the reference.
    const isUntried = !isField(subject) && !Object.hasOwn(unit.unit.known.behaviour ?? {}, own);
    const changes = differencesBetween(subject, match, scene)
      .filter(({ severity, kind }) => severity !== 'info' && !['rows-fewer', 'destination-changed'].includes(kind))
      .map((change): Difference => (change.kind === 'disabled' && isUntried ? { ...change, severity: 'warning' } : change));
    const options =
      offeredBy(subject).length > 0 && match.counterpart.options ? judgeOptions(subject.key, scene).differences : [];
    return [
      ...changes.map((change) =>
        place({ ...change, check: 'inventory', subject: `${own}/${change.kind}`, severity: gravityOf(change, after) }),
      ),
      ...options.map((option) => place({ ...option, check: 'completeness', subject: `options:${own}` })),
      ...faultBetween(subject, match.counterpart, 'desktop', scene).map((fault) => ({
        ...fault,
        check: 'layout' as const,
        subject: own,
        after: way,
        cause: cause?.concat(':layout'),
      })),
    ];
  });
  const { target } = moves.reference;
  if (lostOptions.length === 0 || !target || target.options || moment.step === 'fill') return differences;
  const message = `The ${titleOf(target)} no longer offers ${listOf(lostOptions.map(quote))}.`;
  return [
    ...differences,
    {
      check: 'completeness',
      subject: `options:${joinSteps([moment.wayTo(target.key), target.key].filter(Boolean))}`,
      kind: 'option-missing',
      severity: 'error',
      message,
      details: lostOptions.map(quote),
      after: way,
    },
  ];
}

/** On a loaded screen and in a dialog, a control without a name fails axe-core's rules. Elsewhere they are not run. */
const gravityOf = ({ kind, severity }: Difference, after: Moment['after']): Difference['severity'] =>
  kind === 'name-lost' && !after.reference.dialog ? 'error' : severity;

export function consoleReached({ after, subject }: Moment, scene: Scene): Difference[] {
  const old = [scene.pair().reference, after.reference];
  return consoleDifferences(old, [after.candidate], scene).map((difference) => ({
    ...difference,
    check: 'console',
    after: subject,
  }));
}
