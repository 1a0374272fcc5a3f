import { forBoth } from '../../model/sides';
import { byText } from '../../text/words';
import { type Both, SIDES } from '../../model/finding';
import type { Inventory } from '../../model/inventory';
import type { SourceReport } from '../../model/source-report';

/** The whole source folder, when it shows no route. */
const EVERYTHING = '.';

/** The hash of each file of which nothing was read. */
const unreadIn = ({ unreached, unresolved }: Inventory): Map<string, string> =>
  new Map(
    [...unreached, ...unresolved].flatMap(({ file, hash }): [string, string][] => (hash === undefined ? [] : [[file, hash]])),
  );

/** Source that was not read, and may hold a difference: the other app has no unread file with the same text. */
export function uncomparedIn(apps: Both<Inventory>): SourceReport['uncompared'] {
  const blank = SIDES.filter((side) => apps[side].routes.length === 0).map((side) => ({ file: EVERYTHING, in: side }));
  const unread = forBoth((side) => unreadIn(apps[side]));
  const changed = [...unread.reference].filter(([file, hash]) => (unread.candidate.get(file) ?? hash) !== hash);
  const alone = forBoth((side) => [...unread[side]].filter(([file]) => !SIDES.every((each) => unread[each].has(file))));
  // A file that only moved has its twin under another name.
  const hashes = forBoth((side) => new Set(alone[side].map(([, hash]) => hash)));
  const hasTwin = (hash: string): boolean => SIDES.every((side) => hashes[side].has(hash));
  return [
    ...blank,
    ...changed.map(([file]) => ({ file, in: 'both' as const })).sort((a, b) => byText(a.file, b.file)),
    ...SIDES.flatMap((side) => alone[side].filter(([, hash]) => !hasTwin(hash)).map(([file]) => ({ file, in: side }))),
  ];
}
