import {
  and,
  atomsOf,
  condition,
  type Formula,
  type Grant,
  isGrant,
  not,
  or,
  OWN_RECORD,
  SIGNED_IN,
  unreadGate,
} from '../gates/formula';
import { atomFor, grantsNamed, wordsOf } from '../gates/vocabulary';
import { remembered } from '../remembered';
import type { CheckedRule, Machine } from './machine';
import {
  chainOf,
  freshKey,
  isNothing,
  optionsOf,
  pathOf,
  type Primitive,
  stringOf,
  type Unknown,
  unknown,
  unwrap,
  type Value,
} from './values';

const SESSION_WORDS = /^(auth|authentication|session|current|logged|identity|me|principal|viewer|security|permissions?)$/;
const STORE_WORDS = /^(stores?|service|context|provider|getters|state)$/;
const LOGIN_FLAG =
  /^(is)?(user)?(authenticated|loggedin|signedin|logged)$|^(get|has)?(access|auth|id|jwt)?token$|^(get)?currentuser$/i;
const USER_NAME =
  /^(current|auth|logged(in)?)?(user|account|me|session|profile|identity|principal)(info|identity|value|data|subject|signal)?\$?$/i;
const ACCESS_FLAG =
  /^(use )?(can|may)\b(?! (submit|save|go|undo|redo|next|prev\w*)$)|\b(allowed|permitted|authori[sz]ed|granted|access|permission)$/;
const IDENTIFIER = /^(user)?(id|uid|pk|login|name|email)$|^current\w*(id|name)$/i;

const ROLE_FLAG = /^is(admin|superuser|staff|owner|manager|moderator)(istrator)?$/i;

/** `is_admin`, `isAdmin` and Ruby's `admin?` are one name. */
const plain = remembered((name) => name.replace(/^(?:is_)?(.*)\?$/, 'is$1').replace(/[_@]/g, ''));

export const sessionUser = (): Unknown => unknown('currentUser', { origin: 'session', key: 'current user' });

/** Whether a value describes the person signed in, and not some user on the screen. */
export function isSession(value: Unknown): boolean {
  const [root] = chainOf(value);
  if (!root || root.row) return false;
  const path = pathOf(value);
  const named = path.slice(0, -1).flatMap(wordsOf);
  if ([...named, ...wordsOf(value.name).slice(0, -1)].some((word) => SESSION_WORDS.test(word))) return true;
  if (/^(me|session)$/.test(value.name)) return true;
  const origin = wordsOf((root.origin ?? '').split('/').slice(-2).join('/'));
  if (origin.some((word) => (SESSION_WORDS.test(word) && word !== 'permissions') || /^guards?$/.test(word))) return true;
  const stored = [...wordsOf(root.origin ?? ''), ...named].some((word) => STORE_WORDS.test(word));
  const owner = root.name === 'state' || root.name.endsWith('store') ? path.slice(1, 3) : origin.slice(-3);
  return stored && owner.some((word) => /^(user|account|store|getters)$/.test(word));
}

/** A call whose name or key says that it fetches the current user or their token, whatever it does to get there. */
export function sessionRead(name: string, args: Value[]): Unknown | undefined {
  const key = /^(get|getItem|get\w*Cookie)$/.test(name) && args.length === 1 ? (stringOf(args[0]) ?? '') : '';
  if ((args.length === 0 && LOGIN_FLAG.test(name)) || (/(token|jwt)$/i.test(key) && !/[cx]srf/i.test(key)))
    return unknown('accessToken');
  if (args.length > 0 ? !/^(current_?)?user$/i.test(key) : !/^use(Current|Auth)?(User|Me)$/.test(name)) return undefined;
  return sessionUser();
}

/** The kind of grant that a collection holds, when it is the user's own. */
export function heldKind(value: Value): Grant | undefined {
  if (value.kind !== 'unknown') return undefined;
  const kind = grantsNamed(value.name);
  if (!kind || chainOf(value)[0]?.row) return undefined;
  return pathOf(value)
    .slice(0, -1)
    .some((name) => /^(form|draft|row|record|role|selected\w*|editing)$/i.test(name))
    ? undefined
    : kind;
}

function truthOfUnknown(machine: Machine, value: Unknown): Formula {
  if (value.found !== undefined) return condition(value.key);
  const assigned = machine.recall(`gate in ${value.key}`);
  if (assigned?.kind === 'truth') return assigned.formula;
  const row = chainOf(value)[0]?.row;
  const name = plain(value.name);
  if (/^isanonymous$/i.test(name) && isSession(value)) return not(SIGNED_IN);
  // `account.authenticated?(:reset, token)` checks a token of some record.
  const isAboutRecord = Boolean(value.args?.length && value.parent?.parent) && !isSession(value);
  if (!row && !isAboutRecord && LOGIN_FLAG.test(name) && (!/^token$/i.test(value.name) || isSession(value))) return SIGNED_IN;
  // An app's own `session` may be there for a visitor too, with no user in it.
  if (USER_NAME.test(value.name) && isSession(value) && (value.name !== 'session' || value.library)) return SIGNED_IN;
  const owner = value.args ? undefined : value.parent;
  const kind = owner && value.name !== 'length' && value.name !== 'size' && value.name !== '[]' ? heldKind(owner) : undefined;
  if (kind && owner && isSession(value) && !/loading|error|data|value/i.test(value.name)) return atomFor(kind, value.name);
  const user = value.args?.length === 0 ? value.parent?.parent : owner;
  if (user && USER_NAME.test(user.name) && isSession(user)) {
    if (IDENTIFIER.test(name)) return SIGNED_IN;
    const role = ROLE_FLAG.exec(name === 'admin' ? 'isadmin' : name)?.[1];
    if (role) return atomFor('role', role.toLowerCase());
  }
  if (ACCESS_FLAG.test(wordsOf(value.name).join(' '))) return unreadGate(value.key);
  const atom = condition(value.key);
  if (!value.args || value.name === 'trim') {
    machine.checks.set(atom, { subject: value.name === 'length' && owner ? owner : value, whenFalse: { rule: 'required' } });
  }
  return atom;
}

/** State that is set from a gate, as in `this.editable = can('edit')`, is that gate from then on. */
export function noteStoredGate(machine: Machine, state: Value, value: Value): void {
  const target = unwrap(state);
  const stored = unwrap(value);
  if (target.kind !== 'unknown' || !target.initial) return;
  // State that is set from the user or their role, as in `this.role = auth.user.role`, is about that user too.
  if (
    stored.kind === 'unknown' &&
    !target.parent &&
    isSession(stored) &&
    (USER_NAME.test(stored.name) || grantsNamed(stored.name))
  )
    target.origin = 'session';
  if (stored.kind === 'unknown') return;
  const formula = stored.kind === 'constant' && stored.value === true ? (machine.path.at(-1) ?? true) : truthOf(machine, stored);
  const isFlag = optionsOf(stored).every((option) => option.value.kind === 'truth' || option.value.kind === 'constant');
  const checksOnly =
    stored.kind !== 'constant' ||
    (/^(can|may|is|has|allow|show)|able$/i.test(target.name) && !/dialog|modal|loading|open/i.test(target.name));
  if (isFlag && checksOnly && atomsOf(formula).some((atom) => isGrant(atom) || atom === OWN_RECORD))
    machine.keep(`gate in ${target.key}`, { kind: 'truth', formula });
}

export function truthOf(machine: Machine, input: Value): Formula {
  const value = unwrap(input);
  switch (value.kind) {
    case 'constant':
      return Boolean(value.value);
    case 'truth':
      return value.formula;
    case 'choice':
      return or(...value.options.map((option) => and(option.when, truthOf(machine, option.value))));
    case 'unknown':
      return truthOfUnknown(machine, value);
    case 'text':
      return value.parts.some((part) => typeof part === 'string') || condition(freshKey());
    default:
      return true;
  }
}

function across(left: Value, right: Value, test: (a: Value, b: Value) => Formula): Formula {
  const [a, b] = [unwrap(left), unwrap(right)];
  if (a.kind === 'choice') return or(...a.options.map((option) => and(option.when, across(option.value, b, test))));
  if (b.kind === 'choice') return or(...b.options.map((option) => and(option.when, across(a, option.value, test))));
  return test(a, b);
}

function equalsConstant(machine: Machine, subject: Unknown, value: Primitive): Formula {
  if (subject.found !== undefined && value === -1) return not(subject.found);
  if (value === null || value === undefined || value === false || value === '') return not(truthOf(machine, subject));
  if (value === true || (value === 'authenticated' && isSession(subject)))
    return value === true ? truthOf(machine, subject) : SIGNED_IN;
  if (typeof value === 'string') {
    const held = subject.held ?? chainOf(subject).find((link) => link.held)?.held;
    if (held) return atomFor(held, value);
    const holder = /^(name|key|code|slug)$/.test(subject.name) && subject.parent ? subject.parent : subject;
    if (grantsNamed(holder.name) === 'role' && isSession(holder)) return atomFor('role', value);
  }
  if (value === 0 && subject.name === 'length') return not(truthOf(machine, subject));
  return condition(`${subject.key}=${value}`);
}

export function equals(machine: Machine, left: Value, right: Value, loose = false): Formula {
  const formula = equalsAnyOption(machine, left, right, loose);
  // `post.author === user?.name` is not meant to hold where both are missing.
  return atomsOf(formula).includes(OWN_RECORD) ? and(formula, OWN_RECORD) : formula;
}

function equalsAnyOption(machine: Machine, left: Value, right: Value, loose: boolean): Formula {
  return across(left, right, (a, b) => {
    if (a.kind === 'constant' && b.kind === 'constant') {
      return (
        a.value === b.value ||
        (loose && (isNothing(a) || isNothing(b) ? isNothing(a) && isNothing(b) : String(a.value) === String(b.value)))
      );
    }
    const [subject, other] = a.kind === 'constant' ? [b, a] : [a, b];
    if (other.kind === 'constant') {
      if (subject.kind === 'unknown') return equalsConstant(machine, subject, other.value);
      if (subject.kind === 'truth')
        return typeof other.value === 'boolean' && (other.value ? subject.formula : not(subject.formula));
      const [start] = subject.kind === 'text' ? subject.parts : [];
      const mayFit = typeof other.value === 'string' && (typeof start !== 'string' || other.value.startsWith(start));
      return subject.kind === 'text' && mayFit && condition(freshKey());
    }
    if (a.kind !== 'unknown' || b.kind !== 'unknown') return a === b || condition(freshKey());
    const [mine, theirs] = [a, b].map(
      (side) => (IDENTIFIER.test(plain(side.name)) || /^(current)?user$/i.test(plain(side.name))) && isSession(side),
    );
    return mine === theirs ? condition([a.key, b.key].sort().join('=')) : OWN_RECORD;
  });
}

/** The rules that `subject < limit` and its kin stand for, in code that rejects input. */
function limitRules(length: boolean, below: boolean, inclusive: boolean, limit: number): [CheckedRule, CheckedRule] {
  const least = (exclusive: boolean): CheckedRule =>
    length
      ? { rule: 'minLength', value: limit + Number(exclusive) }
      : { rule: 'min', value: exclusive ? `above ${limit}` : limit };
  const most = (exclusive: boolean): CheckedRule =>
    length
      ? { rule: 'maxLength', value: limit - Number(exclusive) }
      : { rule: 'max', value: exclusive ? `below ${limit}` : limit };
  return below ? [least(inclusive), most(!inclusive)] : [most(inclusive), least(!inclusive)];
}

export function ordered(machine: Machine, operator: string, left: Value, right: Value): Formula {
  const inclusive = operator.endsWith('=');
  return across(left, right, (a, b) => {
    const flipped = a.kind === 'constant' && b.kind !== 'constant';
    const [subject, bound] = flipped ? [b, a] : [a, b];
    const below = operator.startsWith('<') !== flipped;
    if (bound.kind !== 'constant' || typeof bound.value !== 'number') return condition(freshKey());
    const limit = bound.value;
    const holds = (value: number): boolean => (value === limit ? inclusive : value < limit === below);
    if (subject.kind === 'constant') return subject.value !== undefined && holds(Number(subject.value));
    if (subject.kind !== 'unknown') return condition(freshKey());
    if (subject.found !== undefined && holds(-1) !== holds(0)) return holds(0) ? subject.found : not(subject.found);
    const length = subject.name === 'length';
    if (length && holds(0) !== holds(1)) return holds(1) ? truthOf(machine, subject) : not(truthOf(machine, subject));
    const atom = condition(`${subject.key}${below ? '<' : '>'}${inclusive ? '=' : ''}${limit}`);
    const [whenTrue, whenFalse] = limitRules(length, below, inclusive, limit);
    machine.checks.set(atom, { subject: length ? (subject.parent ?? subject) : subject, whenTrue, whenFalse });
    return atom;
  });
}
