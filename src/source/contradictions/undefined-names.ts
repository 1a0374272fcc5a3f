import { slug } from '../../model/ids';
import type { Side } from '../../model/finding';
import type { Inventory } from '../../model/inventory';
import { at, type Draft, side } from '../compare/findings';
import { groupBy } from '../../text/collections';
import { type Evidence, severityOf } from './evidence';

export function undefinedNames({ apps, routeOf }: Evidence): Draft[] {
  const keyed = (which: Side): Map<string, Inventory['undefinedNames']> =>
    groupBy(apps[which].undefinedNames, ({ name, routes }) => `${routeOf(which, routes)} ${name}`);
  const [before, after] = [keyed('reference'), keyed('candidate')];
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((key): Draft[] => {
    const [was, is] = [before.get(key)?.[0], after.get(key)?.[0]];
    const use = is ?? was;
    return use
      ? [
          {
            route: routeOf(is ? 'candidate' : 'reference', use.routes),
            check: 'behaviour',
            kind: 'identifier-undefined',
            subject: `identifier:${slug(use.name)}`,
            ...severityOf(Boolean(is), Boolean(was), use.certain),
            reference: was ? side(was, was.name) : {},
            candidate: is ? side(is, is.name) : {},
            message: `${at(use)} ${is ? 'The' : "The old app's"} template uses "${use.name}", which nothing defines.`,
          },
        ]
      : [];
  });
}
