import { titleOf } from '../../match/subjects';
import { SIDES, type Both } from '../../model/finding';
import type { Subject } from '../../model/observation';
import { combined, judged, unobserved, type Outcome, dueTo } from '../outcome';
import type { RuleName } from './cases';
import type { FieldTrial, Submission } from './probe';
import type { SentValues } from './sent-probe';
import { isAccepted, spellValue } from './submission';

// Judges the values that a form posts unchecked. Whether its server takes them is known only if they are sent for real.
const isPosted = (submission: Submission): boolean =>
  isAccepted(submission) && submission.writes.some(({ navigates }) => navigates);

/** One app posts it and the other refuses it. With `bothToo`, so is a value that both post. */
export function isLeftToServer({ reference, candidate }: Both<Submission>, bothToo = false): boolean {
  if (reference.hitch || candidate.hitch) return false;
  return isAccepted(reference) === isAccepted(candidate)
    ? bothToo && isPosted(reference) && isPosted(candidate)
    : isPosted(reference) || isPosted(candidate);
}

/** Between two forms that are posted, each value would take two resets, so only an empty field is tried. */
export function valuesLeftToServer(rule: RuleName, { reference, candidate }: Both<FieldTrial>, canSend: boolean): string[] {
  return (reference.rules[rule] ?? []).flatMap((old, at) => {
    const rewritten = candidate.rules[rule]?.[at];
    const counts = rewritten && rule !== 'untouched' && (rule !== 'recovery' || at > 0);
    return counts && isLeftToServer({ reference: old, candidate: rewritten }, canSend && rule === 'empty') ? old.value : [];
  });
}

export function judgeSent(values: string[], field: Subject, sent: Both<SentValues> | undefined): Outcome {
  return combined(
    values.map((value, at) => {
      const given = `With ${spellValue(value)} in the ${titleOf(field)}`;
      if (!sent)
        return dueTo(
          'held',
          unobserved(
            `${given}, one app refuses the form, and the other leaves that to its server. With "reset" in the config, the form is sent to see what the server does.`,
          ),
        );
      const [old, rewritten] = SIDES.map((side) => sent[side].refused[at]);
      if (old === undefined || rewritten === undefined) return unobserved(`${given}, the form could not be sent to the server.`);
      if (old === rewritten) return judged([]);
      const message = `${given}, the reference ${old ? 'refuses the form, and the candidate saves it' : 'saves the form, and the candidate refuses it'}.`;
      return judged([{ kind: old ? 'rule-lost' : 'valid-refused', severity: 'error', message, reference: { box: field.box } }]);
    }),
  );
}
