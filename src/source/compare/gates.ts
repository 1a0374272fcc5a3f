import type { Witness } from '../../model/gate';
import type { Place } from '../../model/inventory';
import type { SourceOptions } from '../../model/source-options';
import type { GatePair } from '../../model/source-report';
import { classify, type Relation } from '../gates/classify';
import {
  and,
  atomsOf,
  describe,
  describeAtom,
  isGrant,
  nameOf,
  not,
  or,
  OWN_RECORD,
  SIGNED_IN,
  substitute,
  type Formula,
} from '../gates/formula';
import { wordsOf } from '../gates/vocabulary';
import { at, side, type Draft, originOf } from './findings';

interface Gated extends Place {
  gate?: Formula;
  conditional?: boolean;
  definedAt?: Place;
}

/** A reference gate in the candidate's terms. */
export function translateGate(gate: Formula, renames: SourceOptions['permissions'] = {}): Formula {
  return substitute(gate, (atom) => {
    const rule = isGrant(atom) ? renames[nameOf(atom)] : undefined;
    const toAtom = (name: string): string =>
      isGrant(name) && !name.startsWith(atom.split(':')[0] ?? '') ? name : atom.slice(0, atom.indexOf(':') + 1) + name;
    if (rule === undefined) return atom;
    if (typeof rule === 'string') return toAtom(rule);
    return 'anyOf' in rule ? or(...rule.anyOf.map(toAtom)) : and(...rule.allOf.map(toAtom));
  });
}

/** What most role models hold true, though source cannot prove it: everyone signed in has the basic role. */
function customaryRoles(atoms: string[]): Formula {
  const roles = atoms.filter((atom) => atom.startsWith('role:'));
  const named = (pattern: RegExp): string[] =>
    roles.filter((role) =>
      pattern.test(
        wordsOf(nameOf(role))
          .filter((word) => word !== 'role')
          .join(' '),
      ),
    );
  return or(not(SIGNED_IN), and(...named(/^(user|member)$/)));
}

function tell({ holds, admittedBy }: Witness): string {
  const grants = holds.filter(isGrant).map(describeAtom);
  const who =
    grants.length > 0
      ? `Someone with only ${grants.join(' and ')}`
      : holds.length > 0
        ? 'Someone signed in with no permission or role'
        : 'A visitor who is not signed in';
  return `${who} ${admittedBy === 'candidate' ? 'gains' : 'loses'} it${holds.includes(OWN_RECORD) ? ' on their own record' : ''}.`;
}

const OPENS: Relation[] = ['broader', 'dropped', 'changed'];

interface GateQuestion {
  what: string;
  subject: string;
  route?: string;
  reference: Gated;
  candidate: Gated;
  /** Who is there to be asked about: those whom both apps let onto the page. */
  assumed: Formula;
  /** False when the pairing is a guess. */
  certain: boolean;
}

/** Also notes the pair in `table`, if either gate asks for a permission, a role or a module. */
export function compareGates(
  { what, subject, route, reference, candidate, assumed, certain }: GateQuestion,
  table: GatePair[],
): Draft[] {
  const [before, after] = [reference.gate ?? true, candidate.gate ?? true];
  const result = classify(before, after, assumed);
  const sides = { reference: side(reference, describe(before)), candidate: side(candidate, describe(after)) };
  const ofPage = subject === 'route' ? [] : atomsOf(assumed);
  if (
    result.relation !== 'same' ||
    atomsOf({ and: [before, after] }).some((atom) => isGrant(atom) && !ofPage.includes(atom)) ||
    (subject === 'route' && before !== true)
  )
    table.push({ route, subject: what, ...sides, relation: result.relation });
  // A login form is for visitors, whether or not it hides from the others.
  const forVisitors =
    [before, after].some((gate) => JSON.stringify(gate) === JSON.stringify(not(SIGNED_IN))) && [before, after].includes(true);
  if (result.relation === 'same' || forVisitors) return [];
  const changedAtoms = atomsOf({ and: [before, after] })
    .filter((atom) => !ofPage.includes(atom) && reference.definedAt)
    .sort();
  const common = { route, subject, origin: [originOf(reference), originOf(candidate), ...changedAtoms].join(' '), ...sides };
  if (result.relation === 'undecided') {
    return [
      {
        ...common,
        check: 'gates',
        kind: 'gate-changed',
        severity: 'warning',
        message: `${at(candidate)} ${what}: ${result.reason}.`,
      },
    ];
  }
  const customary = classify(before, after, and(assumed, customaryRoles(atomsOf({ and: [before, after] })))).relation === 'same';
  // Whether a page sends a visitor away is often left to a failed request, which source does not show.
  const onlyLogin =
    classify(before, after, and(assumed, SIGNED_IN)).relation === 'same' &&
    (!subject.startsWith('route') || !OPENS.includes(result.relation));
  // That a comparison is about the user's own record is read from the names in it, which proves nothing.
  const onlyOwnership =
    atomsOf({ and: [before, after] }).includes(OWN_RECORD) &&
    [OWN_RECORD, not(OWN_RECORD)].some((state) => classify(before, after, and(assumed, SIGNED_IN, state)).relation === 'same');
  const proven = certain && !customary && !onlyLogin && !onlyOwnership && !reference.conditional && !candidate.conditional;
  const caveat = customary
    ? ' No one is affected if every user has the basic role.'
    : (reference.conditional ?? candidate.conditional)
      ? ' A run-time condition is involved.'
      : '';
  return [
    {
      ...common,
      witnesses: result.witnesses,
      check: OPENS.includes(result.relation) ? 'security' : 'gates',
      kind: `gate-${result.relation}`,
      severity: proven ? 'error' : 'warning',
      message:
        `${at(candidate)} ${what} needs ${describe(after)}; the old app (${at(reference)}) needs ${describe(before)}. ` +
        `${result.witnesses.map(tell).join(' ')}${caveat}`,
    },
  ];
}
