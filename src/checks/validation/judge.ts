import { isLoginForm } from '../../match/screen-kind';
import { joinSteps } from '../../match/steps';
import { titleOf } from '../../match/subjects';
import { bySeverity, SIDES, type Both, type Severity } from '../../model/finding';
import { forBoth } from '../../model/sides';
import { quote } from '../../text/words';
import { partingOf } from '../behaviour/judge-moment';
import { judgeActFailure, momentsOf, referenceObstacle } from '../behaviour/moments';
import { byEndpoint } from '../network/endpoints';
import { areOfTwoShapes, valueChanges } from '../network/posted-values';
import { fieldChanges, writeDifference } from '../network/writes';
import { blocked, combined, dueTo, judged, unobserved, type Difference, type Outcome } from '../outcome';
import { newRawKeys } from '../raw-text';
import type { Scene } from '../scene';
import type { RuleName } from './cases';
import { isLeftToServer, judgeSent, valuesLeftToServer } from './posted';
import { isSent, type FieldPlace, type FieldTrial, type Submission } from './probe';
import type { SentValues } from './sent-probe';
import { isAccepted, spellValue, wasCut } from './submission';

export function judgeRule(
  place: FieldPlace,
  rule: RuleName,
  trials: Both<FieldTrial>,
  scene: Scene,
  earlier?: FieldTrial,
  sent?: Both<SentValues>,
): Outcome {
  const steps = [...place.way, 'fill'];
  const ways = forBoth((side) => trials[side].way);
  const obstacle = referenceObstacle(ways);
  if (obstacle) return obstacle;
  const { reference, candidate } = trials;
  if (!reference.field || !reference.valid) return unobserved('The reference no longer shows this field. Run "parity plan".');
  if (!isSent(reference.valid)) {
    const said = reference.valid.message ? `: ${quote(reference.valid.message.text)}` : '';
    return dueTo('form', unobserved(`No values were found that the reference's form accepts${said}.`));
  }
  const moments = momentsOf(steps, ways, earlier?.way);
  const filling = moments.at(-1);
  const hitch = candidate.hitch ?? filling?.moves.candidate.unfilled?.find(({ on }) => on === place.field);
  if (!candidate.valid || !isSent(candidate.valid) || hitch) {
    const stuck =
      hitch && filling?.step === 'fill'
        ? (partingOf(moments.slice(0, -1), scene) ?? judgeActFailure(hitch, { ...filling, before: filling.after }, scene))
        : partingOf(moments, scene);
    const [cause] = stuck?.differences ?? [];
    return cause ? blocked(cause.message, cause) : (stuck ?? validFormRefused(place, trials));
  }

  const [olds = [], news = []] = SIDES.map((side) => trials[side].rules[rule]);
  if (olds.length === 0) return unobserved('The reference no longer has this rule. Run "parity plan".');
  const stuck = [...olds, ...news].find((submission) => submission.hitch)?.hitch;
  if (stuck && stuck.kind !== 'no-option') return unobserved(`A value could not be tried: ${stuck.reason}.`);
  const differences = olds.flatMap((old, at) => {
    const rewritten = news[at];
    // That an empty field is refused is the check `empty`.
    const counts =
      rewritten &&
      (rule !== 'recovery' || at > 0) &&
      (rule === 'untouched' || !isLeftToServer({ reference: old, candidate: rewritten }));
    return counts ? differencesOf({ reference: old, candidate: rewritten }, rule, trials, scene, earlier?.rules[rule]?.[at]) : [];
  });
  const posted = judgeSent(valuesLeftToServer(rule, trials, sent !== undefined), reference.field, sent);
  const [gravest] = [...differences, ...posted.differences].sort(bySeverity);
  const found = judged(gravest ? [{ ...gravest, after: joinSteps([...steps, place.submit]) }] : []);
  return posted.verdict === 'unobserved' ? combined([found, posted]) : found;
}

/** It is the finding of the `behaviour` check that fills and sends this form. */
function validFormRefused({ way, submit }: FieldPlace, { reference, candidate }: Both<FieldTrial>): Outcome {
  const subject = joinSteps([...way, 'fill', submit]);
  const said = candidate.valid?.message ? `, and says ${quote(candidate.valid.message.text)}` : '';
  const message = `The candidate does not send a form that the reference sends${said}.`;
  const box = reference.way.moves.at(-1)?.view.subjects.find(({ key }) => key === submit)?.box;
  return blocked(message, {
    check: 'behaviour',
    subject,
    after: subject,
    kind: 'valid-refused',
    severity: 'error',
    message,
    reference: { box },
  });
}

function differencesOf(
  submissions: Both<Submission>,
  rule: RuleName,
  trials: Both<FieldTrial>,
  scene: Scene,
  earlier?: Submission,
): Difference[] {
  const { reference: old, candidate: rewritten } = submissions;
  const { field, valid } = trials.reference;
  if (!field || !valid) return [];
  const [[endpoint = ''] = []] = byEndpoint({ ...scene.pair().reference, calls: valid.writes }, scene.unit.reference.route);
  const given =
    rule === 'untouched' ? `With the ${titleOf(field)} never touched` : `With ${spellValue(old.value)} in the ${titleOf(field)}`;
  const told = (submission: Submission): string =>
    isAccepted(submission)
      ? 'sent'
      : wasCut(submission)
        ? 'cut short'
        : `refused${submission.message ? `: ${submission.message.text}` : ', with no message'}`;
  const found = (kind: string, severity: Severity, words: string): Difference[] => [
    {
      kind,
      severity,
      message: `${given}, ${words}.`,
      // One rule is often met through several values, and through the form that creates as well as the one that edits.
      cause: `rule:${endpoint.replace(/^\S+ /, '').replace(/\/:id$/, '') || scene.unit.id}:${field.key}:${kind}`,
      ...forBoth((side) => ({ value: told(submissions[side]), box: trials[side].field?.box })),
    },
  ];
  if (rewritten.hitch)
    return isAccepted(old)
      ? found('valid-refused', 'error', 'the reference sends the form. The candidate has no empty choice')
      : [];
  const recovering = rule === 'recovery' ? ' after it was left empty' : '';
  if (isAccepted(old) && !isAccepted(rewritten)) {
    // A space that is cut off would have been trimmed.
    const says = wasCut(rewritten)
      ? 'cuts it short'
      : rewritten.message
        ? `says ${quote(rewritten.message.text)}`
        : 'refuses with no message';
    return found(
      recovering ? 'no-recovery' : 'valid-refused',
      // Nobody gets in with an empty name or password, whether the app or its server says so.
      old.value === '' && isLoginForm(trials.reference.way.moves.at(-1)?.view ?? trials.reference.way.start)
        ? 'warning'
        : 'error',
      `the reference sends the form${recovering}, and the candidate ${says}`,
    );
  }
  if (!isAccepted(old) && isAccepted(rewritten))
    return found('rule-lost', 'error', 'the reference refuses the form, and the candidate sends it');
  if (isAccepted(old)) {
    if (recovering && rewritten.message?.near && !old.message?.near)
      return found('no-recovery', 'error', `the candidate still says ${quote(rewritten.message.text)}${recovering}`);
    return bodyDifference(endpoint, given, submissions, trials, earlier);
  }
  // Many forms say nothing of a field until it has been touched.
  if (wasCut(old) || wasCut(rewritten) || !old.message || rule === 'untouched') return [];
  if (!rewritten.message)
    return found(
      'message-lost',
      'error',
      `the reference says ${quote(old.message.text)}, and the candidate refuses with no message`,
    );
  const [key] = newRawKeys(rewritten.message.text, old.message.text);
  if (key !== undefined) return found('raw-key', 'error', `the candidate's message is ${quote(key)}`);
  return old.message.near && !rewritten.message.near
    ? found('message-moved', 'warning', "the candidate's message is no longer beside the field")
    : [];
}

/** Only what this value changed is compared. The rest of the body is for the check that sends the valid form. */
function bodyDifference(
  endpoint: string,
  given: string,
  submissions: Both<Submission>,
  trials: Both<FieldTrial>,
  earlier?: Submission,
): Difference[] {
  const [old, rewritten] = SIDES.map((side) => submissions[side].writes[0]);
  if (!old || !rewritten) return [];
  const moved = SIDES.flatMap((side) => {
    const [usual, own] = [trials[side].valid?.writes[0], submissions[side].writes[0]];
    return usual && own ? fieldChanges(usual, own).map(({ name }) => name) : [];
  });
  const all = areOfTwoShapes(old, rewritten) ? valueChanges(old, rewritten) : fieldChanges(old, rewritten, earlier?.writes[0]);
  const changes = all.filter(({ name }) => moved.includes(name));
  // A value that the user typed is no echo, even where some record has it too.
  const grave = changes.map((change) => ({ ...change, severity: 'error' as const }));
  return writeDifference(endpoint, old, rewritten, grave).map((found) => ({
    ...found,
    subject: undefined,
    message: `${given}, t${found.message.slice(1)}`,
  }));
}
