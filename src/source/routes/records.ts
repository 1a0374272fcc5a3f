import type { Place } from '../../model/inventory';
import type { Machine } from '../evaluate/machine';
import { field, fieldsOf, type Lazy, stringsOf, type Value } from '../evaluate/values';
import { and, type Formula, not, SIGNED_IN } from '../gates/formula';
import { gateOf, grantsNamed } from '../gates/vocabulary';

/** A route as any router declares it. */
export interface RouteRecord {
  /** As written. Empty for a default child or a layout without a path. */
  path: string;
  place: Place;
  name?: string;
  /** What it draws. */
  view?: Lazy;
  children: () => RouteRecord[];
  redirect?: string;
  /** The condition under which the record exists, or is served by the back end. */
  when: Formula;
  /** The object that declares it, which guards can read. */
  source?: Value;
  /** Who its own guards let in, given the route being opened. */
  guard?: (route: Value) => Formula;
  seeded?: boolean;
  /** No source gives its address, so its path is made from the name of its file. */
  unaddressed?: boolean;
  fallsThrough?: boolean;
  /** Asked once its view is known. A server's route may answer with data or a redirect alone. */
  isPage?: () => boolean;
  /** Its path serves nothing unless a child does. */
  onlyLayout?: boolean;
}

/** What a route's data asks for, by the names of its keys. */
export function declaredGate(machine: Machine, source: Value | undefined): Formula {
  const entries = [source, field(source, 'meta'), field(source, 'data'), field(source, 'handle')].flatMap(fieldsOf);
  return and(
    ...entries.map(([key, read]): Formula => {
      if (/^(requires?Auth|auth(Required)?|(needs?|requires?)Login)$/i.test(key)) {
        const flag = read();
        return flag.kind === 'constant' && flag.value === true ? SIGNED_IN : true;
      }
      const kind = grantsNamed(key);
      const helper = machine.helpers.find(({ name }) => name === key) ?? (kind && { of: kind, mode: 'any' as const });
      if (!helper) return true;
      const [only, except] = [field(read(), 'only'), field(read(), 'except')];
      return and(gateOf(helper, stringsOf(only ?? read())), !except || not(gateOf(helper, stringsOf(except))));
    }),
  );
}
