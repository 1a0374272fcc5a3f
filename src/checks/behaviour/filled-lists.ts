import { sameOption } from '../../match/options';
import { joinSteps } from '../../match/steps';
import { titleOf } from '../../match/subjects';
import { listOf, quote } from '../../text/words';
import { FULL_WINDOW, OPTIONS } from '../completeness/options';
import type { Difference } from '../outcome';
import type { Moment } from './moments';

/** The options that a form's widgets lost. Their lists are only seen while the form is filled. */
export function optionsLostIn({ moves, before, wayTo }: Moment): Difference[] {
  return Object.entries(moves.reference.lists ?? {}).flatMap(([key, old]): Difference[] => {
    const [field, rewritten] = [before.reference.subjects.find((each) => each.key === key), moves.candidate.lists?.[key]];
    // A list of the same length was reworded, and a long one may draw only what is in view.
    if (!field || !rewritten || rewritten.length >= Math.min(old.length, FULL_WINDOW)) return [];
    // Some lists leave out what is already chosen.
    const lost = old.filter((label) => sameOption(label, rewritten) === undefined && !field.state.value?.includes(label));
    if (lost.length === 0) return [];
    const way = wayTo(key);
    return [
      {
        check: 'completeness',
        subject: OPTIONS + joinSteps([way, key].filter(Boolean)),
        kind: 'option-missing',
        // The first may be a prompt, such as "None", for which another library has a cross.
        severity: lost.some((label) => label !== old[0]) ? 'error' : 'warning',
        message: `The ${titleOf(field)} no longer offers ${listOf(lost.map(quote))}.`,
        details: lost.map(quote),
        reference: { value: old.join(', '), box: field.box },
        candidate: { value: rewritten.join(', ') },
      },
    ];
  });
}
