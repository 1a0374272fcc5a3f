import type { Reply } from '../../environment/rights/replies';
import { SIDES, type Both } from '../../model/finding';
import { judged, unobserved, type Outcome } from '../outcome';

/** A request that should be refused. That the old app serves it too makes it no safer. */
export function judgeServed(replies: Both<Reply>, found: { kind: string; when: string; what: string; cause: string }): Outcome {
  const { reference, candidate } = replies;
  const { kind, when, what, cause } = found;
  const values = {
    reference: { value: `${reference.fate} (${reference.how})` },
    candidate: { value: `${candidate.fate} (${candidate.how})` },
  };
  if (candidate.fate === 'served') {
    const shared = reference.fate === 'served';
    const rest = shared ? 'The reference does too, so this is pre-existing.' : `The reference answers with ${reference.how}.`;
    return judged([
      { kind, severity: 'error', shared, message: `${when}, the candidate serves ${what}. ${rest}`, cause, ...values },
    ]);
  }
  const side = SIDES.findLast((each) => replies[each].fate === 'unclear');
  if (side)
    return unobserved(`${when}, the ${side} answers ${what} with ${replies[side].how}, which is neither served nor refused.`);
  const message = `${when}, the reference serves ${what}, and the candidate refuses it.`;
  return judged(reference.fate === 'served' ? [{ kind: 'now-refused', severity: 'info', message, cause, ...values }] : []);
}
