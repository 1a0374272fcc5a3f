import { grantOfAtom } from '../../checks/gates/witness';
import { joinSteps, stepsOf } from '../../match/steps';
import type { Formula } from '../../model/gate';
import { slug } from '../../model/ids';
import type { SourceGate } from '../../model/inventory';
import type { Denial, PlannedAccess } from '../../model/permissions';
import type { LoginProfile } from '../../model/profile';
import { routeShape } from '../../model/route-patterns';
import type { SourceReport } from '../../model/source-report';
import { atomsOf, describe, isGrant, OWN_RECORD, SIGNED_IN, substitute } from '../../source/gates/formula';
import { unique } from '../../text/collections';
import { byText } from '../../text/words';
import { declaredIn, spellPlace } from '../declared';
import type { Draft } from '../drafts';
import { recordIn } from '../profile/visit';

const SIGNED_OUT = 'signed-out';
const MOST_WAYS = 2;
/** With no more grants than this, each is tried on every screen. */
const FEW_GRANTS = 4;

/** The ways of having fewer rights that the config and the app allow. */
export interface Means {
  /** The grants of the permitted login, where they are known. */
  held?: string[];
  /** Single grants can be taken away. */
  switches: boolean;
  /** Logins with other rights. */
  others: LoginProfile[];
}

interface Proposal {
  /** The most needed first. `isNamed` means that source names it, so it is a check even if it changes nothing. */
  denials: Map<string, { denial: Denial; isNamed: boolean }>;
  gates: PlannedAccess['gates'];
  gateTitles: Record<string, string>;
}

export const gateSubject = ({ subject }: SourceGate): string => slug(subject.replace(/\/:\w+/g, '/id'));
export const gateTitle = ({ subject, permissions }: SourceGate): string =>
  `${subject} (${permissions.length > 0 ? permissions.join(', ') : 'being signed in'})`;

const grantsNamedBy = (formula: Formula): string[] => atomsOf(formula).filter(isGrant).map(grantOfAtom);

const opensFor = (formula: Formula, holds: (grant: string) => boolean, signedIn = true): boolean =>
  substitute(formula, (atom) =>
    isGrant(atom) ? holds(grantOfAtom(atom)) : atom === SIGNED_IN ? signedIn : atom !== OWN_RECORD,
  ) === true;

/** The fewest grants whose loss shuts a gate. Those of `spare`, which the screen itself needs, go only if they must. */
export function grantsShutting(formula: Formula, holds: (grant: string) => boolean, spare: string[]): string[] | undefined {
  const shuts = (lost: string[]): boolean => !opensFor(formula, (grant) => holds(grant) && !lost.includes(grant));
  const all = grantsNamedBy(formula).filter(holds).sort(byText);
  const start = [all.filter((grant) => !spare.includes(grant)), all].find(shuts);
  return start?.reduce((lost, grant) => {
    const fewer = lost.filter((each) => each !== grant);
    return shuts(fewer) ? fewer : lost;
  }, start);
}

/** The denials worth trying on one unit, and for each gate of its source the one that shuts it. */
export function propose(draft: Draft, source: SourceReport | undefined, { held, switches, others }: Means): Proposal {
  const { route, isShell } = draft.surveyed;
  const holds = (grant: string): boolean => held?.includes(grant) ?? true;
  const proposal: Proposal = { denials: new Map(), gates: {}, gateTitles: {} };
  const add = (name: string, denial: Omit<Denial, 'ways'>, isNamed: boolean, way = ''): string => {
    const known = proposal.denials.get(name);
    const ways = unique([...(known?.denial.ways ?? []), way].filter(Boolean)).slice(0, MOST_WAYS);
    proposal.denials.set(name, { denial: { ...denial, ways }, isNamed: isNamed || (known?.isNamed ?? false) });
    return name;
  };
  const without = (grants: string[], isNamed: boolean, way?: string): string =>
    add(`without:${grants.join()}`, { without: grants }, isNamed, way);
  const as = ({ name, records }: LoginProfile, way?: string): string => {
    const path = records[routeShape(route)];
    return add(`as:${name}`, { login: name, record: path && recordIn({ route, path }) }, true, way);
  };
  add(SIGNED_OUT, {}, false);
  for (const other of others) as(other);

  const own = source?.reference.gates.filter(draft.owns.reference) ?? [];
  const declared = declaredIn(draft, source);
  const onScreen = own.filter(({ subject }) => subject.startsWith('route '));
  const spare = isShell ? [] : onScreen.flatMap(({ formula }) => grantsNamedBy(formula));
  for (const gate of own.filter(({ formula }) => opensFor(formula, holds))) {
    const { formula } = gate;
    const control = declared.find(({ reference, subject }) => reference === spellPlace(gate) && subject !== undefined)?.subject;
    if (control === undefined && (isShell || !onScreen.includes(gate))) continue;
    const way = control && wayTo(control, draft);
    const lost = switches ? grantsShutting(formula, holds, spare) : undefined;
    const other = others.find(({ grants }) => grants && !opensFor(formula, (grant) => grants.includes(grant)));
    const onlyNeedsLogin = grantsNamedBy(formula).length === 0 && !opensFor(formula, holds, false);
    const shutBy = lost
      ? without(lost, true, way)
      : other
        ? as(other, way)
        : onlyNeedsLogin
          ? add(SIGNED_OUT, {}, true, way)
          : undefined;
    if (shutBy === undefined) continue;
    proposal.gates[gateSubject(gate)] = { rule: describe(formula), place: spellPlace(gate), shutBy, control };
    proposal.gateTitles[gateSubject(gate)] = gateTitle(gate);
  }
  if (!switches) return proposal;

  const named = [...own, ...(source?.candidate.gates.filter(draft.owns.candidate) ?? [])].flatMap(({ formula }) =>
    grantsNamedBy(formula),
  );
  for (const grant of unique(named).filter(holds).sort(byText)) without([grant], true);
  if (named.length === 0) for (const grant of likelyGrants(held ?? [], draft)) without([grant], false);
  return proposal;
}

/** The steps that bring a control into reach, short of the menu that it is in, since menus are opened anyway. */
function wayTo(control: string, { exploration }: Draft): string {
  const actions = exploration?.actions ?? [];
  const steps = stepsOf(actions.find(({ subject }) => stepsOf(subject).at(-1) === control)?.subject ?? '').slice(0, -1);
  const way = steps.filter((step) => step !== 'fill');
  const last = actions.find(({ subject }) => subject === joinSteps(way))?.seen;
  const isMenu =
    last?.trial.moves.at(-1)?.target?.opens === true && !last.after.dialog && !last.trial.moves.at(-1)?.target?.chooses;
  return joinSteps(isMenu ? way.slice(0, -1) : way);
}

/** With no gate in source to go by: the grants that share a word with the screen's route, its requests or its links. */
function likelyGrants(held: string[], { surveyed: { route, observation, subjects, isShell } }: Draft): string[] {
  const places = isShell
    ? []
    : [route, ...(observation?.calls.filter(({ kind }) => kind === 'data').map(({ path }) => path) ?? [])];
  const context = [...places, ...subjects.map(({ destination }) => destination)].join(' ').toLowerCase();
  const wordsOf = (grant: string): string[] =>
    slug(grant.replace(/@module$/, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).split('-');
  return held.filter(
    (grant) =>
      held.length <= FEW_GRANTS ||
      wordsOf(grant).some((word) => word.length > 3 && context.includes(word.replace(/(ies|s|y)$/, ''))),
  );
}
