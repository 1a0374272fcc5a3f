import { spellDenial } from '../../environment/rights/grants';
import { matchInAction } from '../../match/in-action';
import { kindOfScreen } from '../../match/screen-kind';
import { titleOf } from '../../match/subjects';
import { SIDES, type Both } from '../../model/finding';
import { slug } from '../../model/ids';
import type { Subject } from '../../model/observation';
import type { Denial } from '../../model/permissions';
import { forBoth } from '../../model/sides';
import { listOf, quote } from '../../text/words';
import { SCREEN_WORDS } from '../obstacles';
import { blocked, combined, judged, unobserved, unsettled, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import type { Contrast, DenialTrial } from './probe';
import type { Surface } from './surface';
import { inPlaceOfScreen, offers, withheldIn } from './withheld';

/** One denial, as both apps met it. */
export interface Case {
  name: string;
  denial: Denial;
  seen: Both<Contrast>;
  scene: Scene;
}

export const SCREEN = 'screen';
export const ONLY_REWRITTEN =
  'Only the front end was told of the missing rights, which proves nothing about the server. Give access.adapter or more logins in the config.';

/** Both apps' trials, or why they prove nothing. */
export function contrastsIn({ reference, candidate }: Both<DenialTrial>): Both<Contrast> | Outcome {
  if ('obstacle' in reference) return blocked(reference.obstacle);
  if ('obstacle' in candidate) return blocked(candidate.obstacle);
  const seen = { reference, candidate };
  for (const side of SIDES) {
    const { open, shut } = seen[side];
    for (const { load } of [open, shut].flatMap(({ view, ways }) => [
      view,
      ...Object.values(ways).flatMap(({ moves }) => moves.map((move) => move.view)),
    ]))
      if (load.outcome !== 'settled') return unsettled(side, load);
    const kind = kindOfScreen(open.view);
    if (kind !== 'content') return blocked(`With full rights, the ${side} shows ${SCREEN_WORDS[kind]}.`);
  }
  return seen;
}

/** The reference's controls that this unit answers for, each with the key of its counterpart if it has one. */
export function pairsIn({ seen, scene }: Case): { subject: Subject; counterpart?: string }[] {
  const { open } = seen.reference;
  const matches = matchInAction(open.controls, seen.candidate.open.controls, scene.renames);
  const isOwn = (subject: Subject): boolean => scene.isPlanned(subject) || (!scene.inShell(subject) && scene.answersFor(subject));
  return open.controls
    .filter((subject) => offers(open, subject.key) && isOwn(subject))
    .map((subject) => {
      const match = matches.get(subject.key);
      const isOne = match?.outcome === 'matched' && offers(seen.candidate.open, match.counterpart.key);
      return { subject, counterpart: isOne ? match.counterpart.key : undefined };
    });
}

/** Whether the screen itself is withheld from the same people. Undefined when both apps show it. */
export function judgeScreen({ name, denial, seen, scene }: Case): Outcome | undefined {
  const instead = forBoth((side) => inPlaceOfScreen(seen[side]));
  if (instead.reference === undefined && instead.candidate === undefined) return undefined;
  if (instead.reference !== undefined && instead.candidate !== undefined) return judged([]);
  const when = spellDenial(denial);
  const { source, route } = scene.unit.reference;
  const common = {
    severity: 'error',
    cause: `gate:${source ?? route}`,
    ...forBoth((side) => ({ value: instead[side] ?? 'the screen' })),
  } as const;
  if (instead.candidate !== undefined) {
    const message = `${when}, the reference shows this screen, and the candidate ${instead.candidate}.`;
    return judged([{ ...common, check: 'permissions', subject: `${name}/${SCREEN}`, kind: 'access-withheld', message }]);
  }
  const message = `${when}, the reference answers this screen's address with ${instead.reference}, and the candidate shows the screen.`;
  // It may leave the refusal to the server, which saw no reason for one.
  if (seen.candidate.means === 'rewrite') return unobserved(`${message} ${ONLY_REWRITTEN}`);
  return judged([{ ...common, check: 'security', subject: `${name}/${SCREEN}`, kind: 'screen-reachable', message }]);
}

/** Whether one control is withheld from the same people. */
export function judgeControl({ name, denial, seen, scene }: Case, subject: Subject, counterpart: string | undefined): Outcome {
  const isOffered = offers(seen.reference.shut, subject.key);
  const title = titleOf(subject);
  if (counterpart === undefined)
    return isOffered || subject.opens
      ? judged([])
      : unobserved(`The ${title} has no counterpart in the candidate, even with full rights.`);
  if (isOffered === offers(seen.candidate.shut, counterpart)) return judged([]);
  const declared = scene.unit.declared.find((control) => control.subject === subject.key);
  const boxIn = (side: keyof typeof seen, key: string): Difference['reference'] => ({
    value: offers(seen[side].shut, key) ? 'offered' : 'withheld',
    box: seen[side].shut.view.subjects.find((each) => each.key === key)?.box,
  });
  return judged([
    {
      check: 'permissions',
      subject: `${name}/${subject.key}`,
      kind: isOffered ? 'access-withheld' : 'access-gained',
      // A menu is only as good as its items, which are judged too.
      severity: subject.opens ? 'info' : 'error',
      message: `${spellDenial(denial)}, the ${title} is ${isOffered ? 'offered by the reference and not by the candidate' : 'withheld by the reference and offered by the candidate'}.`,
      cause: `gate:${declared?.reference ?? `${scene.unit.id}:${slug(subject.key)}`}`,
      reference: boxIn('reference', subject.key),
      candidate: boxIn('candidate', counterpart),
    },
  ]);
}

/** Whether a table or a list of details is withheld from the same people, in whatever words the reference refuses it. */
function judgeData({ name, denial, seen }: Case): Outcome {
  const shows = ({ view }: Surface, value: string): boolean => view.screen.text.includes(value);
  const { reference, candidate } = seen;
  const leaked = reference.open.view.screen.columns.filter((column) => {
    const values = column.values.filter((value) => value.length > 2 && shows(reference.open, value));
    const isGone = !reference.shut.view.screen.columns.some((other) => other.name === column.name);
    // A control in the column is judged as a control.
    const isData = !reference.open.controls.some((control) => control.column === column.name && control.label !== '');
    return (
      isGone &&
      isData &&
      values.length > 0 &&
      values.every((value) => !shows(reference.shut, value) && shows(candidate.shut, value))
    );
  });
  const [first] = leaked;
  if (!first) return judged([]);
  const message = `${spellDenial(denial)}, the reference withholds ${listOf(
    leaked.map((column) => quote(column.name)),
    3,
  )}, and the candidate shows the values.`;
  if (candidate.means === 'rewrite') return unobserved(`${message} ${ONLY_REWRITTEN}`);
  return judged([
    {
      check: 'permissions',
      subject: `${name}/column:${slug(first.name)}`,
      kind: 'access-gained',
      severity: 'error',
      message,
      reference: { value: 'withheld' },
      candidate: { value: 'shown' },
    },
  ]);
}

export function judgeDenial(met: Case): Outcome {
  const { denial, seen, scene } = met;
  if (denial.withholds && withheldIn(seen.reference).length === 0 && inPlaceOfScreen(seen.reference) === undefined)
    return blocked(
      `${spellDenial(denial)}, the reference withholds nothing, though it did when the plan was made. Check that the rights really change.`,
    );
  return (
    (scene.isShell ? undefined : judgeScreen(met)) ??
    combined([
      ...pairsIn(met).map(({ subject, counterpart }) => judgeControl(met, subject, counterpart)),
      ...(scene.isShell ? [] : [judgeData(met)]),
    ])
  );
}
