import { takesText } from '../../match/forms';
import { matchInAction } from '../../match/in-action';
import { isLoginForm } from '../../match/screen-kind';
import { titleOf } from '../../match/subjects';
import { SIDES, type Both } from '../../model/finding';
import { forBoth } from '../../model/sides';
import type { View } from '../../model/trial';
import { quote } from '../../text/words';
import type { Comparison } from '../behaviour/change';
import { closing, rawText } from '../behaviour/changes';
import { destinationChange } from '../behaviour/destination';
import { firstOf, judgeMoment, judgeTrial } from '../behaviour/judge-moment';
import { viewBefore, type Moment } from '../behaviour/moments';
import { consoleReached } from '../behaviour/reached';
import { alerts, content, doubtAbout } from '../behaviour/shown';
import { requestsOfAction } from '../network/action';
import { hasFailed } from '../network/endpoints';
import { blocked, combined, judged, unobserved, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { linesIn, writesIn } from './fate';
import type { Write } from './stage';
import { fillsForm } from './ways';

// Judges what follows one write that went through: the server's verdict, the message, the destination and the screen.
/** What a request carries is compared by the check that holds it. These may show only once it is answered. */
const AFTER_AN_ANSWER = ['request-doubled', 'request-added', 'request-missing', 'request-failed'];

const answerTo = ({ trial }: Write): string => {
  const [write] = writesIn(trial);
  return `${write?.method} ${write?.path}${hasFailed(write ?? { outcome: 'answered' }) && write?.status ? ` with ${write.status}` : ''}`;
};

/** What the screen has come to say, as the end of a sentence. */
function saying({ reasons, trial }: Write): string {
  const before = linesIn(viewBefore(trial, trial.moves.length - 1));
  const [said] = [
    ...reasons,
    ...linesIn(trial.moves.at(-1)?.view ?? trial.start).filter((line) => /\p{L}/u.test(line) && !before.includes(line)),
  ];
  return said === undefined ? '' : `, and says ${quote(said.slice(0, 160))}`;
}

const fateChange =
  ({ reference, candidate }: Both<Write>): Comparison =>
  () => {
    if ((reference.fate === 'saved') === (candidate.fate === 'saved')) return undefined;
    return reference.fate === 'saved'
      ? {
          kind: 'save-refused',
          message: `the reference saves, and the candidate's server refuses ${answerTo(candidate)}${saying(candidate)}`,
        }
      : {
          kind: 'refusal-lost',
          message: `the reference's server refuses ${answerTo(reference)}${saying(reference)}. The candidate saves`,
        };
  };

const reasonLost =
  ({ reference, candidate }: Both<Write>): Comparison =>
  ({ after }) => {
    const shown = linesIn(after.candidate).join('\n');
    const [reason] = reference.reasons;
    // A candidate that refuses by itself has words of its own.
    if (
      reason === undefined ||
      candidate.fate !== 'refused' ||
      candidate.reasons.length > 0 ||
      reference.reasons.some((each) => shown.includes(each))
    )
      return undefined;
    return {
      kind: 'reason-lost',
      message: `the server refuses. The reference shows its reason, ${quote(reason)}, and the candidate does not${saying(candidate)}`,
      cause: `reason:${reason}`,
      reference: { value: reason },
    };
  };

/** A form that stays on the screen with what was saved invites sending it twice. */
const formKept: Comparison = ({ before, after }, { renames }) => {
  const matches = matchInAction(after.reference.subjects, after.candidate.subjects, renames);
  const kept = after.reference.subjects.find((field) => {
    const typed = before.reference.subjects.find(({ key }) => key === field.key)?.state.value;
    const match = matches.get(field.key);
    return (
      takesText(field) &&
      typed &&
      field.state.value === '' &&
      match?.outcome === 'matched' &&
      match.counterpart.state.value === typed
    );
  });
  return (
    kept && { kind: 'form-kept', message: `the reference empties the ${titleOf(kept)}, and the candidate keeps what was typed` }
  );
};

/** After a login that both servers refused, an app may ask once more who it is, and be refused that too. */
function whileSignedOut(moment: Moment): Moment {
  const { reference, candidate } = moment.after;
  if (!reference.calls.some(({ write, status }) => write && status === 401)) return moment;
  const calls = candidate.calls.filter(({ write, status }) => write || status !== 401);
  return { ...moment, after: { reference, candidate: { ...candidate, calls } } };
}

/** Judges a move whose write the reference's server has answered. `starts` show the data that the two apps had before it. */
export function judgeAnswered(given: Moment, scene: Scene, starts: Both<View>, writes?: Both<Write>): Outcome {
  const [old, rewritten] = SIDES.map((side) => writes?.[side].seeded);
  // On another screen, what differed there before the write is that unit's finding.
  const arrival = old && rewritten && given.effects.reference.left ? { reference: old, candidate: rewritten } : undefined;
  const moment = { ...given, seeded: arrival ?? starts };
  const shown = arrival ? { ...moment, before: arrival } : moment;

  const refusal = writes ? firstOf([fateChange(writes), reasonLost(writes)], moment, scene) : [];
  if (refusal.length > 0) return judged(refusal);
  const isSent = !writes || writes.candidate.fate !== 'unsent';
  const requests = isSent
    ? requestsOfAction(whileSignedOut(moment), scene).filter(
        ({ kind, severity }) => severity === 'error' && AFTER_AN_ANSWER.includes(kind),
      )
    : [];
  if (requests.length > 0) return judged(requests);
  const found = firstOf([closing, destinationChange, rawText, alerts, () => content(shown, scene), formKept], moment, scene);
  const doubt = doubtAbout(shown, scene);
  const outcome = judged([...found, ...consoleReached(moment, scene)]);
  return doubt ? combined([outcome, unobserved(`After ${moment.doing}: ${doubt}`, true)]) : outcome;
}

export function judgeWrite(writes: Both<Write>, scene: Scene, earlier?: Write): Outcome {
  const { reference, candidate } = writes;
  const trials = forBoth((side) => writes[side].trial);
  return judgeTrial(reference.steps, trials, scene, earlier?.trial, (moment) => {
    const held = SIDES.find((side) => writes[side].fate === 'held');
    if (held) {
      const [write] = writesIn(trials[held]);
      const host = write?.origin ? new URL(write.origin).hostname : 'its host';
      return unobserved(
        `The ${held}'s ${write?.method} ${write?.path} was held, since ${host} is not local. If the reset restores its data, name it under "disposable" in the config.`,
      );
    }
    if (reference.fate === 'unsent') return unobserved('The reference no longer writes here. Run "parity plan".');
    if (candidate.fate !== 'unsent' || reference.fate === 'refused')
      return judgeAnswered(
        moment,
        scene,
        forBoth((side) => trials[side].start),
        writes,
      );
    const cause = judgeMoment(moment, scene).differences.find(({ severity }) => severity === 'error');
    return cause ? blocked(cause.message, cause) : unobserved(`After ${moment.doing}, the candidate sent nothing.`);
  });
}

/** Why a save that the reference's server refused shows nothing of saving. A login with made-up values is meant to be refused. */
export function refusedSave(save: Write): string | undefined {
  const isWrongLogin = save.steps[0] !== 'own-login' && isLoginForm(viewBefore(save.trial, save.trial.moves.length - 1));
  if (save.fate !== 'refused' || isWrongLogin) return undefined;
  const next = fillsForm(save) ? 'Give values that it accepts under "values".' : 'Seed a record for which it is allowed.';
  return `The reference's server refuses ${answerTo(save)}${saying(save)}. Only that refusal was compared. ${next}`;
}
