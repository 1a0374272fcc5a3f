import { isSearch, takesText } from '../../match/forms';
import { isLoginForm } from '../../match/screen-kind';
import { titleOf } from '../../match/subjects';
import { SIDES, type Both, type Side } from '../../model/finding';
import type { Subject } from '../../model/observation';
import { guessRoute } from '../../model/route-patterns';
import { forBoth } from '../../model/sides';
import type { Trial } from '../../model/trial';
import { REFUSAL } from '../../network/writes/held';
import { quote } from '../../text/words';
import type { Comparison } from '../behaviour/change';
import { rawText } from '../behaviour/changes';
import { firstOf, judgeTrial, partingOf } from '../behaviour/judge-moment';
import { momentsOf, type Moment } from '../behaviour/moments';
import { records } from '../behaviour/shown';
import { judged, unobserved, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import type { OtherAnswers } from './other-answers';
import { givesReason, isAmong, isRefused, replyOf, type Reply } from './reply';
import { stancesOf, type Stance } from './stance';

const NO_ANSWERS: Both<OtherAnswers> = { reference: {}, candidate: {} };

const repliesIn = (moment: Moment): Both<Reply> => forBoth((side) => replyOf(moment, side));

/** Only the server's reason, or the reference's own words, show by themselves that the candidate tells of the refusal. */
function isInDoubt({ reference, candidate }: Both<Reply>): boolean {
  if (candidate.length === 0) return reference.length > 0 && !givesReason(reference);
  const isAsReference = candidate.every((line) => isAmong(line, reference)) && isAmong(reference[0] ?? '', candidate);
  return !givesReason(candidate) && !isAsReference;
}

/** What both apps said after the refusal, if it takes other answers to tell what that means. */
export function doubtfulReplies(steps: string[], trials: Both<Trial>): Both<Reply> | undefined {
  const moment = momentsOf(steps, trials).find(
    ({ moves, after }) => moves.reference.step === steps.length - 1 && SIDES.every((side) => after[side].calls.some(isRefused)),
  );
  const replies = moment && repliesIn(moment);
  return replies && isInDoubt(replies) ? replies : undefined;
}

/** What each app does when the server refuses the write that these steps end in. */
export function judgeRefusal(steps: string[], trials: Both<Trial>, scene: Scene, earlier?: Trial, others = NO_ANSWERS): Outcome {
  let isMet = false;
  const outcome = judgeTrial(steps, trials, scene, earlier, (moment) => {
    if (!moment.after.reference.calls.some(isRefused)) return judged([]);
    isMet = true;
    // An empty login form that is stopped before it is sent has been refused all the same.
    const isEmptyLogin = !steps.includes('fill') && isLoginForm(moment.before.reference);
    if (!moment.after.candidate.calls.some(isRefused))
      return isEmptyLogin
        ? judged([])
        : (partingOf([moment], scene) ?? unobserved('The candidate sent no request that could be refused.'));
    const replies = repliesIn(moment);
    const said = isInDoubt(replies) ? stancesOf(replies, others) : undefined;
    const refused = { ...moment, doing: `${moment.doing} and a refusal by the server` };
    const found = firstOf(
      [successClaimed(said), stuckBusy, swallowed(said), rawText, reasonLost, inputLost, changeKept, records],
      refused,
      scene,
    );
    const judgement = judged(found.map((difference) => ({ ...difference, check: undefined, subject: undefined })));
    const unclear = said?.candidate === 'silent' ? 'reference' : 'candidate';
    if (judgement.verdict === 'fail' || said?.[unclear] !== 'unclear' || said.reference === 'claims') return judgement;
    const [old, rewritten] = SIDES.map((side) => (replies[side][0] === undefined ? 'nothing' : quote(replies[side][0])));
    return unobserved(
      `After ${refused.doing}, the reference says ${old} and the candidate ${rewritten}. No made-up answer got the ${unclear} to say anything else, so its words may mean either success or failure. Have the candidate show the server's reason, or accept this check.`,
    );
  });
  return isMet || outcome.verdict !== 'pass' ? outcome : unobserved('The reference no longer writes here. Run "parity plan".');
}

function writeOf({ after }: Moment): string {
  const { method = '', path = '', operation = '' } = after.reference.calls.find(isRefused) ?? {};
  return `${method} ${guessRoute(path)} ${operation}`.trim();
}

const successClaimed =
  (stances?: Both<Stance>): Comparison =>
  (moment) => {
    if (stances?.candidate !== 'claims' || stances.reference === 'claims') return undefined;
    const [claim = ''] = replyOf(moment, 'candidate');
    const [told] = replyOf(moment, 'reference');
    return {
      kind: 'success-claimed',
      message: `the reference says ${told === undefined ? 'nothing' : quote(told)}, and the candidate ${quote(claim)}, as it does when the write succeeds`,
      cause: `refusal:${writeOf(moment)}`,
      reference: { value: told },
      candidate: { value: claim },
    };
  };

const stuckBusy: Comparison = (moment) => {
  const { before, after, moves } = moment;
  const targets = forBoth((side) => after[side].subjects.find(({ key }) => key === moves[side].target?.key));
  const spins = after.candidate.busy && !before.candidate.busy && !after.reference.busy;
  const isLocked = targets.candidate?.state.disabled === true && targets.reference?.state.disabled === false;
  if (!spins && !isLocked) return undefined;
  return {
    kind: 'stuck-busy',
    // A form that has told of the refusal may wait for a change before it can be sent again.
    severity: spins || replyOf(moment, 'candidate').length === 0 ? 'error' : 'warning',
    message: `the reference can be used again, and the candidate ${spins ? 'goes on loading' : 'leaves the control disabled'}`,
    cause: `refusal:${writeOf(moment)}`,
    candidate: { box: targets.candidate?.box },
  };
};

const swallowed =
  (stances?: Both<Stance>): Comparison =>
  (moment) => {
    const {
      reference: [told],
      candidate,
    } = repliesIn(moment);
    if (
      told === undefined ||
      (stances && stances.reference !== 'tells') ||
      candidate.length > 0 ||
      moment.effects.candidate.opened
    )
      return undefined;
    return {
      kind: 'error-swallowed',
      message: `the reference says ${quote(told)}, and the candidate nothing`,
      cause: `refusal:${writeOf(moment)}`,
      reference: { value: told },
    };
  };

const reasonLost: Comparison = (moment) => {
  const { reference, candidate } = repliesIn(moment);
  if (!givesReason(reference) || givesReason(candidate)) return undefined;
  const [stock] = candidate;
  return {
    kind: 'reason-lost',
    message: `the reference shows the server's reason, and the candidate ${stock ? `only ${quote(stock)}` : 'does not'}`,
    cause: `reason:${stock ?? writeOf(moment)}`,
    reference: { value: REFUSAL },
    candidate: { value: stock },
  };
};

const inputLost: Comparison = (moment) => {
  const { before, after, effects, subject, moves } = moment;
  // A message in a dialog of its own hides the form behind it.
  if (!subject.includes('fill+') || effects.candidate.opened) return undefined;
  const isTyped = (field: Subject, side: Side): boolean =>
    takesText(field) &&
    !isSearch(field) &&
    field.type !== 'password' &&
    Boolean(field.state.value) &&
    (field.inDialog === true || field.form === moves[side].target?.form);
  const typed = forBoth((side) => before[side].subjects.filter((field) => isTyped(field, side)));
  const lost = forBoth((side) =>
    typed[side].filter((field) => !after[side].subjects.some(({ state }) => state.value?.trim() === field.state.value?.trim())),
  );
  const [field] = lost.candidate;
  if (!field || typed.reference.length === 0 || lost.reference.length > 0 || lost.candidate.length * 2 < typed.candidate.length)
    return undefined;
  return {
    kind: 'input-lost',
    message: `the reference keeps what was typed, and the candidate drops it, as in the ${titleOf(field)}`,
    cause: `input:${writeOf(moment)}`,
  };
};

/** A switch that stays flipped says that the change was made. */
const changeKept: Comparison = (moment) => {
  const flipped = forBoth((side) => {
    const { target } = moment.moves[side];
    const ticks = (views: Moment['before']): string | undefined =>
      views[side].subjects
        .find(({ key }) => key === target?.key)
        ?.instances.map(({ checked }) => checked)
        .join();
    const [was, is] = [ticks(moment.before), ticks(moment.after)];
    return target?.state.checked === undefined || was === undefined || is === undefined ? undefined : was !== is;
  });
  if (flipped.reference !== false || flipped.candidate !== true) return undefined;
  return {
    kind: 'change-kept',
    message: 'the reference puts the control back, and the candidate shows the change as made',
    cause: `refusal:${writeOf(moment)}`,
    candidate: { box: moment.moves.candidate.target?.box },
  };
};
