import { joinSteps, stepsOf } from '../../match/steps';
import { SIDES, type Both } from '../../model/finding';
import { momentsOf, viewsIn } from '../behaviour/moments';
import type { Exercise, Setting } from '../check';
import { hasError } from '../confirm';
import { blocked, combined, dueTo, judged, unless, unobserved, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { loginChange, shownChange, staleView, storedChange, type Looks } from './judge-looks';
import { judgeWrite, refusedSave } from './judge-write';
import { savingProbe } from './probe';
import { saveIn, type Look, type Saving, type Write } from './stage';

// The two checks of a write that goes through to a disposable back end. They share one probe.
/** Ends the subject of the check on what follows a write. */
export const THEN = '/then';

const LIFE: Partial<Record<Write['role'], string>> = {
  refusal: 'On a record for which the server refuses it.',
  creation: 'While making a record for it.',
  edit: 'On editing the record that it made.',
  removal: 'On removing the record that it made.',
  repeat: 'On sending the same form again.',
};

/** The findings of these outcomes become the check's own, unless they are another check's at any rate. */
function asOwn(outcome: Outcome, role: Write['role']): Outcome {
  if (outcome.verdict === 'blocked' && role === 'save') return outcome;
  const isOwn = ({ check }: Difference): boolean => check !== 'console';
  const differences = outcome.differences
    .filter(({ severity }) => role === 'save' || severity === 'error')
    .map((each) =>
      isOwn(each)
        ? {
            ...each,
            check: undefined,
            subject: undefined,
            message: [LIFE[role], each.message].filter(Boolean).join(' '),
            ...(role !== 'save' && { after: undefined }),
          }
        : each,
    );
  return outcome.verdict === 'blocked' && differences.length > 0 ? judged(differences) : { ...outcome, differences };
}

/** A write that goes wrong shows on its own screen and on others, and is one finding. */
function ofOneWrite(outcome: Outcome, subject: string, { unit }: Scene): Outcome {
  const cause = `write:${unit.id}/${subject}`;
  const differences = outcome.differences.map((each) =>
    each.severity === 'error' && each.check !== 'console' ? { ...each, cause: each.cause ?? cause } : each,
  );
  return { ...outcome, differences };
}

/** Judges the writes with these roles, up to the first at which the apps part. */
function judgeWrites(roles: Write['role'][], savings: Both<Saving>, scene: Scene, earlier?: Saving): Outcome {
  const outcomes: Outcome[] = [];
  for (const [at, reference] of savings.reference.writes.entries()) {
    const candidate = savings.candidate.writes[at];
    if (!candidate)
      return outcomes.some(hasError) || !roles.includes(reference.role)
        ? combined(outcomes)
        : unobserved('The candidate did not get this far.');
    const again = earlier?.writes[at];
    const isParted = (reference.fate === 'saved') !== (candidate.fate === 'saved');
    if (!roles.includes(reference.role) && !isParted) continue;
    const outcome = asOwn(
      judgeWrite({ reference, candidate }, scene, again?.role === reference.role ? again : undefined),
      reference.role,
    );
    if (roles.includes(reference.role)) outcomes.push(outcome);
    else if (savings.reference.writes.slice(at).some(({ role }) => roles.includes(role)) || outcomes.length === 0)
      outcomes.push(blockedBy(outcome, reference));
    if (isParted || hasError(outcome)) break;
  }
  return combined(outcomes);
}

/** What the other of the two checks found, as what keeps this one from being judged. */
function blockedBy(outcome: Outcome, { steps, role }: Write): Outcome {
  const cause = outcome.differences.find(({ severity }) => severity === 'error');
  if (!cause || outcome.verdict === 'blocked') return outcome;
  return role === 'save'
    ? blocked(cause.message, { ...cause, check: 'behaviour', subject: joinSteps(steps) + THEN })
    : judged([cause]);
}

/** The message, the destination and the screen after a save, and after the server's refusals of it. */
export const whatFollows = (subject: string, setting: Setting): Exercise<Saving> => ({
  probe: savingProbe(subject, setting),
  judge(savings, scene, earlier) {
    const save = saveIn(savings.reference);
    const outcome = judgeWrites(['refusal', 'save', 'repeat'], savings, scene, earlier);
    return unless(save && refusedSave(save), ofOneWrite(outcome, subject, scene));
  },
});

/** The saved data as both apps show it, and the rest of a new record's life. */
export const everyView = (subject: string, setting: Setting): Exercise<Saving> => ({
  probe: savingProbe(subject, setting),
  judge(savings, scene, earlier) {
    const [reference, candidate] = SIDES.map((side) => saveIn(savings[side]));
    if (!reference || !candidate || reference.fate !== candidate.fate || !savings.reference.reload)
      return unsaved(subject, savings, scene, earlier);
    const views = judgeLooks(subject, savings, scene, earlier);
    return hasError(views)
      ? ofOneWrite(views, subject, scene)
      : combined([views, judgeWrites(['creation', 'edit', 'removal'], savings, scene, earlier)]);
  },
});

/** With no save in both apps there are no views to compare, for the reason that the other check gives. */
function unsaved(subject: string, savings: Both<Saving>, scene: Scene, earlier?: Saving): Outcome {
  const save = saveIn(savings.reference);
  const outcome = judgeWrites(['refusal', 'creation', 'save'], savings, scene, earlier);
  if (!save || outcome.verdict === 'pass')
    return unobserved((save && refusedSave(save)) ?? 'The page that saved could not be loaded again.');
  return blockedBy(outcome, { ...save, steps: stepsOf(subject) });
}

function judgeLooks(subject: string, { reference, candidate }: Both<Saving>, scene: Scene, earlier?: Saving): Outcome {
  const pairOf = (pick: (saving: Saving) => Look | undefined): Looks[] => {
    const [old, rewritten] = [pick(reference), pick(candidate)];
    const where = scene.units.find(({ id }) => id === old?.unit)?.reference.route ?? 'the screen';
    return old && rewritten ? [{ reference: old, candidate: rewritten, earlier: earlier && pick(earlier), where }] : [];
  };
  const reload = pairOf((saving) => saving.reload);
  const looks = reference.looks.flatMap(({ unit }) => pairOf((saving) => saving.looks.find((look) => look.unit === unit)));
  const all = [...reload, ...looks];
  for (const pair of all) {
    const trials = [pair.reference.trial, pair.candidate.trial, pair.candidate.inReference];
    const load = trials.flatMap((trial) => (trial ? viewsIn(trial) : [])).find((view) => view.load.outcome !== 'settled')?.load;
    if (load && load.outcome !== 'settled')
      return dueTo('environment', unobserved(`After the save, ${pair.where} did not settle: ${load.reason}.`));
  }
  if (all.length <= reference.looks.length) return unobserved('The candidate could not be looked at after the save.');

  const shown = reference.changesLogin ? [] : looks.map((pair) => shownChange(pair, scene));
  const changes = reference.changesLogin
    ? all.map((pair) => loginChange(pair, looks.includes(pair)))
    : [...looks.map(storedChange), ...all.map(staleView), ...shown.map(({ change }) => change)];
  const change = changes.find((each) => each !== undefined);
  const save = saveIn(reference);
  const doing = save && momentsOf(save.steps, { reference: save.trial, candidate: save.trial }).at(-1)?.doing;
  if (change) return judged([{ ...change, severity: 'error', after: subject, message: `After ${doing}, ${change.message}.` }]);
  const doubt = shown.find((each) => each.doubt)?.doubt ?? (save && refusedSave(save));
  return doubt ? unobserved(doubt, true) : judged([]);
}
