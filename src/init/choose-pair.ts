import { statSync } from 'node:fs';
import path from 'node:path';
import { ParityError } from '../model/errors';
import { SIDES, type Both, type Side } from '../model/finding';
import { relativePosix } from '../system/files';
import { git } from '../system/source-files';
import { listOf } from '../text/words';
import { findFrontEnds, frontEndAt, type FrontEnd } from './front-ends';
import { SERVER_APPS } from './server-apps';

interface Pair extends Both<FrontEnd> {
  /** What tells the old app from the new one. */
  because: string;
}

const HINTS: Both<RegExp> = {
  reference: /^(old|legacy|classic|reference|previous|original|v1)$/,
  candidate: /^(new|next|rewrite|candidate|modern|v[2-9])$/,
};
const OUTDATED = ['AngularJS', 'Knockout', 'Backbone', 'jQuery', ...SERVER_APPS.map(({ framework }) => framework)];

const wordsOf = ({ folder }: FrontEnd): string[] =>
  path
    .basename(folder)
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .split(/[^a-z\d]+/);
const stemOf = (app: FrontEnd): string =>
  wordsOf(app)
    .filter((word) => !SIDES.some((side) => HINTS[side].test(word)))
    .join();
const bornAt = ({ folder }: FrontEnd): number =>
  Number(
    git(folder, 'log', '--format=%ct', '--diff-filter=A', '--', 'package.json', 'project.json')?.trim().split('\n').at(-1) || NaN,
  );

export const nameOf = (root: string, { folder }: FrontEnd): string => relativePosix(root, folder) || '.';

/** Which two of the front ends are the old app and its rewrite. It asks rather than guesses. */
export function choosePair(root: string, given: Partial<Both<string>>): Pair {
  const [reference, candidate] = SIDES.map((side) =>
    given[side] === undefined ? undefined : frontEndAt(folderFor(side, root, given[side])),
  );
  if (reference && candidate) {
    if (reference.folder !== candidate.folder) return { reference, candidate, because: 'you named them' };
    throw new ParityError(
      `--reference and --candidate both name ${reference.folder}.`,
      'If the old app is on another branch, check it out beside this one: git worktree add ../old BRANCH',
    );
  }
  // A server with templates of its own beside two apps is their back end.
  const all = findFrontEnds(root);
  const inside = all.filter(({ server }) => !server).length >= 2 ? all.filter(({ server }) => !server) : all;
  // Someone's other projects lie there too, so a neighbour has to share the name.
  const [only] = inside;
  const isAlone = inside.length === 1 && only?.folder === root && !reference && !candidate;
  const beside = isAlone ? findFrontEnds(path.dirname(root), 1).filter(({ folder }) => folder !== root) : [];
  const found = [...inside, ...beside.filter((app) => only && stemOf(app) === stemOf(only))];

  const others = found.filter(({ folder }) => folder !== (reference ?? candidate)?.folder);
  const pairs = (reference ? [reference] : others).flatMap((old) =>
    (candidate ? [candidate] : others).filter((app) => app !== old).map((app) => ({ reference: old, candidate: app })),
  );
  const hints = (pair: Both<FrontEnd>): number => {
    const has = (side: Side, hint: Side): number =>
      Number(
        nameOf(root, pair[side])
          .split('/')
          .concat(wordsOf(pair[side]))
          .some((word) => HINTS[hint].test(word)),
      );
    return (
      has('reference', 'reference') +
      has('candidate', 'candidate') -
      has('reference', 'candidate') -
      has('candidate', 'reference')
    );
  };
  const isTwo = found.length === 2;
  const signs: [string, (pair: Both<FrontEnd>) => boolean][] = [
    ['you named one, and there is one other', () => pairs.length === 1],
    ['their names say so', (pair) => hints(pair) === 2],
    ['their names say so', (pair) => hints(pair) > 0],
    ['their names say so', (pair) => hints(pair) > 0 && stemOf(pair.reference) === stemOf(pair.candidate)],
    ['its framework is the older', (pair) => isTwo && hasOlderFramework(pair)],
    ['git has had it for longer', (pair) => isTwo && bornAt(pair.reference) < bornAt(pair.candidate)],
  ];
  for (const [because, fits] of signs) {
    const [pair, ...more] = pairs.filter(fits);
    if (pair && more.length === 0) return { ...pair, because };
  }
  const spell = (apps: FrontEnd[]): string =>
    listOf(
      apps.map((app) => `${nameOf(root, app)} (${app.framework})`),
      8,
    );
  throw new ParityError(
    found.length === 0
      ? `No front end was found in ${root} or below it.`
      : pairs.length === 0
        ? `Only one front end was found in ${root}: ${spell(found)}.${beside.length > 0 ? ` Beside it: ${spell(beside)}.` : ''}`
        : `Nothing tells which of ${spell(found)} is the old app and which its rewrite.`,
    'Name both: parity init --reference OLD_DIR --candidate NEW_DIR. Without their source: parity compare OLD_URL NEW_URL',
  );
}

function hasOlderFramework({ reference, candidate }: Both<FrontEnd>): boolean {
  return reference.framework === candidate.framework
    ? (reference.major ?? NaN) < (candidate.major ?? NaN)
    : OUTDATED.includes(reference.framework ?? '') && !OUTDATED.includes(candidate.framework ?? '');
}

function folderFor(side: Side, root: string, given: string): string {
  const folder = path.resolve(root, given);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new ParityError(`There is no folder ${folder}, which --${side} names.`, "Give the folder that holds that app's source.");
}
