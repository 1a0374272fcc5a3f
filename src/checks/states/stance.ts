import { textLikeness } from '../../language/likeness';
import { TEXTS } from '../../match/thresholds';
import type { Both } from '../../model/finding';
import { forBoth } from '../../model/sides';
import type { OtherAnswers } from './other-answers';
import { givesReason, isAmong, type Reply } from './reply';

/** What an app's words after a refusal amount to. It `claims` success if it says only what it says of a write that succeeded. */
export type Stance = 'tells' | 'claims' | 'silent' | 'unclear';

/**
 * An app that says one thing to a refusal and to a success may only have turned down the made-up success. So that is a claim
 * only if it is said before any answer, or is how the reference words its success, or hangs on there being an answer at all.
 */
export function stancesOf(replies: Both<Reply>, others: Both<OtherAnswers>): Both<Stance> {
  const differs = (reply: Reply, lines?: string[]): boolean => lines !== undefined && reply.some((line) => !isAmong(line, lines));
  const tells = forBoth((side) => givesReason(replies[side]) || differs(replies[side], others[side].accepted));
  const { waiting: before = [], accepted: after = [] } = others.reference;
  const praise = after.filter((line) => /\p{L}/u.test(line) && !isAmong(line, [...before, ...replies.reference]));
  // Where the reference turns the made-up success down, the candidate has every right to.
  const isCredible = tells.reference || praise.length > 0;

  return forBoth((side): Stance => {
    const reply = replies[side];
    const { waiting, accepted, dropped } = others[side];
    if (tells[side]) return 'tells';
    if (reply[0] === undefined) return 'silent';
    if (accepted === undefined) return 'unclear';
    const isPraise = side === 'candidate' && praise.some((line) => textLikeness(line, reply[0] ?? '') >= TEXTS.sameMessage);
    const takesAnyAnswer = side === 'candidate' && isCredible && differs(reply, dropped);
    return reply.every((line) => isAmong(line, waiting)) || isPraise || takesAnyAnswer ? 'claims' : 'unclear';
  });
}
