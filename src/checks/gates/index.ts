import { lowerFirst } from '../../text/words';
import { spellDenial } from '../../environment/rights/grants';
import type { PlannedAccess } from '../../model/permissions';
import type { Check } from '../check';
import { unobserved, type Outcome } from '../outcome';
import { notPlanned, underDenial } from '../permissions';
import { judgeControl, judgeScreen, pairsIn, type Case } from '../permissions/judge';
import { inPlaceOfScreen, offers } from '../permissions/withheld';

type Gate = PlannedAccess['gates'][string];

/** Each gate of the reference's source is seen open and shut in both apps. */
export const gates: Check = {
  viewports: ['desktop'],
  subjects: ({ access }) => access?.checks.gates ?? {},
  exercise(subject, setting) {
    const gate = setting.unit.access.gates[subject];
    return gate ? underDenial(gate.shutBy, setting, (met) => judgeGate(gate, met)) : notPlanned(subject);
  },
};

function judgeGate(gate: Gate, met: Case): Outcome {
  const { seen, scene } = met;
  if (gate.control === undefined)
    return inPlaceOfScreen(seen.reference) === undefined
      ? disagreement(gate, met)
      : (judgeScreen(met) ?? disagreement(gate, met));
  const pair = pairsIn(met).find(({ subject }) => subject.key === gate.control);
  if (!pair) return unobserved('The reference did not show this even with full rights, so taking a right away proves nothing.');
  if (offers(seen.reference.shut, gate.control)) return disagreement(gate, met);
  // Where the screen itself differs, so does all that is on it.
  const screen = scene.isShell ? undefined : judgeScreen(met);
  return screen && screen.verdict !== 'pass' ? screen : judgeControl(met, pair.subject, pair.counterpart);
}

/** The old app says one thing and does another. Which of them the new app should follow is for a person to say. */
function disagreement({ rule, place }: Gate, { denial }: Case): Outcome {
  const when = lowerFirst(spellDenial(denial));
  const message = `The reference's source (${place}) says that this needs ${rule}. The running reference offers it ${when}.`;
  return {
    ...unobserved(`${message} Neither is taken for right.`),
    differences: [
      {
        kind: 'declared-differs',
        severity: 'warning',
        shared: true,
        message,
        cause: `declared:${place}`,
        reference: { value: rule },
      },
    ],
  };
}
