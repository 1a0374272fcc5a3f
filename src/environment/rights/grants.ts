// A grant is a permission's or a role's name, or `NAME@module`.
import { unique } from '../../text/collections';
import { listOf } from '../../text/words';
import type { ParityConfig } from '../../model/config';
import type { Side } from '../../model/finding';
import type { Denial, Rights } from '../../model/permissions';
import { isRecord } from '../../text/json';

const MODULE = '@module';
const PERMISSION_KEY = /(permissions?|perms|authorities|scopes|privileges|abilities|rights|grants|capabilities|roles)$/i;
const MODULE_KEY = /(modules|features|feature_?flags)$/i;
const NAME_KEYS = ['name', 'key', 'code', 'authority'];

export const moduleGrant = (name: string): string => name + MODULE;
export const isModule = (grant: string): boolean => grant.endsWith(MODULE);
export const spellGrant = (grant: string): string => (isModule(grant) ? `the module ${grant.slice(0, -MODULE.length)}` : grant);

export const grantsOf = ({ permissions, modules }: Rights): string[] =>
  unique([...permissions, ...modules.map(moduleGrant)]).sort();

export const rightsKeeping = ({ permissions, modules }: Rights, keeps: Keeps): Rights => ({
  permissions: permissions.filter(keeps),
  modules: modules.filter((name) => keeps(moduleGrant(name))),
});

export type Keeps = (grant: string) => boolean;

/** Which grants a denial leaves. It is written in the reference's names, and the candidate may have others for them. */
export function keepsOf({ without = [], only }: Denial, { source }: ParityConfig, side: Side): Keeps {
  const namesOf = (grant: string): string[] => {
    const rule =
      side === 'candidate' && source.permissions && Object.hasOwn(source.permissions, grant) ? source.permissions[grant] : [];
    return [grant, ...[rule ?? []].flat().flatMap((each) => (typeof each === 'string' ? each : Object.values(each).flat()))];
  };
  const [lost, kept] = [without.flatMap(namesOf), only?.flatMap(namesOf)];
  return (grant) => !lost.includes(grant) && (kept?.includes(grant) ?? true);
}

/** `Without user:edit`, to start a sentence with. */
export function spellDenial({ without, only, login }: Denial): string {
  if (login !== undefined) return `As ${login}`;
  if (only) return only.length > 0 ? `With only ${listOf(only.map(spellGrant), 8)}` : 'With no permission';
  return without ? `Without ${listOf(without.map(spellGrant))}` : 'Signed out';
}

function nameIn(item: unknown): string | undefined {
  const name = isRecord(item) ? NAME_KEYS.map((key) => item[key]).find((each) => typeof each === 'string') : item;
  return typeof name === 'string' && !(isRecord(item) && item.enabled === false) ? name : undefined;
}

/** An answer that tells a front end its rights, without the grants that are not kept. `keeps` is asked about each one. */
export function answerKeeping(answer: unknown, keeps: Keeps, key = '', depth = 0): unknown {
  if (!isRecord(answer) || depth > 4) return answer;
  const holdsGrants = PERMISSION_KEY.test(key) || MODULE_KEY.test(key);
  const isKept = (name: string | undefined): boolean =>
    name === undefined || keeps(MODULE_KEY.test(key) ? moduleGrant(name) : name);
  // A role may bring its own list of permissions.
  if (Array.isArray(answer))
    return holdsGrants
      ? answer.filter((item) => isKept(nameIn(item))).map((item) => answerKeeping(item, keeps, '', depth + 1))
      : answer;
  return Object.fromEntries(
    Object.entries(answer).map(([name, value]) => [
      name,
      holdsGrants && value === true ? isKept(name) : answerKeeping(value, keeps, name, depth + 1),
    ]),
  );
}

export function grantsIn(answer: unknown): string[] {
  const found: string[] = [];
  answerKeeping(answer, (grant) => found.push(grant) > 0);
  return unique(found).sort();
}
