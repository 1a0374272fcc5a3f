import { guessRoute } from '../../base/route-patterns';
import { forBoth } from '../../base/sides';
import { quote } from '../../base/words';
import { isSearch, takesText } from '../../browser/acting/forms';
import { REFUSAL } from '../../browser/custody';
import { titleOf } from '../../browser/subjects';
import type { Both, Side } from '../../schema/finding';
import type { Call, Subject } from '../../schema/observation';
import type { Trial } from '../../schema/trial';
import { rawText, type Comparison } from '../behaviour/changes';
import { firstOf, judgeTrial, partingOf } from '../behaviour/judge-moment';
import type { Moment } from '../behaviour/moments';
import { judged, unobserved, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { FAILURE_WORDS, SUCCESS_WORDS } from './wording';

/** A socket message is dropped and a form's own post is called off, so neither is ever answered. */
export const isRefused = ({ write, outcome, kind, method, thirdParty, navigates }: Call): boolean =>
  write && outcome === 'held' && kind === 'data' && method !== 'SEND' && !thirdParty && !navigates;

/** What each app does when the server refuses the write that these steps end in. */
export function judgeRefusal(steps: string[], trials: Both<Trial>, scene: Scene, earlier?: Trial): Outcome {
  let isMet = false;
  const outcome = judgeTrial(steps, trials, scene, earlier, (moment) => {
    if (!moment.after.reference.calls.some(isRefused)) return judged([]);
    isMet = true;
    if (!moment.after.candidate.calls.some(isRefused))
      return partingOf([moment], scene) ?? unobserved('The candidate sent no request that could be refused.');
    const refused = { ...moment, doing: `${moment.doing} and a refusal by the server` };
    const found = firstOf([successClaimed, stuckBusy, swallowed, rawText, reasonLost, inputLost, changeKept], refused, scene);
    return judged(found.map((difference) => ({ ...difference, check: undefined, subject: undefined })));
  });
  return isMet || outcome.verdict !== 'pass' ? outcome : unobserved('The reference no longer writes here. Run "parity plan".');
}

const messagesOf = ({ effects, after }: Moment, side: Side): string[] => [
  ...effects[side].messages,
  ...after[side].prompts.filter(({ type }) => type === 'alert').map(({ text }) => text),
];

function givesReason({ after }: Moment, side: Side): boolean {
  const { screen, messages, prompts } = after[side];
  return [screen.text, ...messages, ...prompts.map(({ text }) => text)].join('\n').includes(REFUSAL);
}

const wordsOfFailure = (moment: Moment, side: Side): string | undefined =>
  [...messagesOf(moment, side), ...moment.effects[side].said].find((line) => line.includes(REFUSAL) || FAILURE_WORDS.test(line));

const claimOf = (moment: Moment, side: Side): string | undefined =>
  wordsOfFailure(moment, side) === undefined ? messagesOf(moment, side).find((line) => SUCCESS_WORDS.test(line)) : undefined;

/** In any language, a message that claims no success tells of the refusal. */
const toldBy = (moment: Moment, side: Side): string | undefined =>
  wordsOfFailure(moment, side) ?? (claimOf(moment, side) === undefined ? messagesOf(moment, side)[0] : undefined);

function writeOf({ after }: Moment): string {
  const { method = '', path = '', operation = '' } = after.reference.calls.find(isRefused) ?? {};
  return `${method} ${guessRoute(path)} ${operation}`.trim();
}

const successClaimed: Comparison = (moment) => {
  const claim = claimOf(moment, 'candidate');
  if (claim === undefined || toldBy(moment, 'reference') === undefined) return undefined;
  return {
    kind: 'success-claimed',
    message: `the reference tells of it, and the candidate says ${quote(claim)}`,
    cause: `refusal:${writeOf(moment)}`,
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
    severity: spins || toldBy(moment, 'candidate') === undefined ? 'error' : 'warning',
    message: `the reference can be used again, and the candidate ${spins ? 'goes on loading' : 'leaves the control disabled'}`,
    cause: `refusal:${writeOf(moment)}`,
    candidate: { box: targets.candidate?.box },
  };
};

const swallowed: Comparison = (moment) => {
  const told = toldBy(moment, 'reference');
  const { said, left, closed, opened } = moment.effects.candidate;
  // What a closed dialog or another screen brings into view is not about the refusal.
  const saysSomething = opened || (said.length > 0 && !left && !closed);
  if (told === undefined || toldBy(moment, 'candidate') !== undefined || saysSomething) return undefined;
  return {
    kind: 'error-swallowed',
    message: `the reference says ${quote(told)}, and the candidate nothing`,
    cause: `refusal:${writeOf(moment)}`,
    reference: { value: told },
  };
};

const reasonLost: Comparison = (moment) => {
  if (!givesReason(moment, 'reference') || givesReason(moment, 'candidate')) return undefined;
  const stock = toldBy(moment, 'candidate') ?? moment.effects.candidate.said[0];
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
