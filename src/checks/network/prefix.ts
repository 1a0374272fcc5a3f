import type { Call } from '../../model/observation';
import type { Pair } from '../scene';
import type { Difference } from '../outcome';
import { difference } from './differences';
import { hasFailed } from './endpoints';

const PREFIX = /^(\/(api|rest|v\d+))*(?=\/)/i;

const prefixOf = (path: string): string => PREFIX.exec(path)?.[0] ?? '';

/** Names the move from one path to the other, if they differ only in such a start as `/api/v2`. */
function moveOf(old: string, rewritten: string): string | undefined {
  const [from, to] = [prefixOf(old), prefixOf(rewritten)];
  return from !== to && old.slice(from.length) === rewritten.slice(to.length) ? `${from} ${to}` : undefined;
}

/** Every read is under one prefix, and not all get one answer, as they would from a server's catch-all page. */
function isWholeApi(reads: Call[]): boolean {
  const own = reads.filter(({ thirdParty }) => !thirdParty);
  return new Set(own.map(({ path }) => prefixOf(path))).size === 1 && new Set(own.map(({ digest }) => digest)).size > 1;
}

/**
 * Tells whether one endpoint is the other under a new prefix. Only a read proves a move, since a held write would look just the
 * same if its prefix had only been forgotten. It gets the same answer at both addresses, or the whole API has moved with it.
 */
export function movesProvenBy(pairs: Pair[]): (old: string, rewritten: string) => boolean {
  const answered = (calls: Call[]): Call[] => calls.filter((call) => call.digest !== undefined && !hasFailed(call));
  const hasAllMoved = isWholeApi(pairs.flatMap(({ candidate }) => answered(candidate.calls)));
  const proven = new Set(
    pairs.flatMap(({ reference, candidate }) =>
      answered(reference.calls).flatMap((old) =>
        answered(candidate.calls).flatMap(
          ({ path, digest }) => ((hasAllMoved || digest === old.digest) && moveOf(old.path, path)) || [],
        ),
      ),
    ),
  );
  return (old, rewritten) => {
    const [[method, path = '', operation], [newMethod, newPath = '', newOperation]] = [old.split(' '), rewritten.split(' ')];
    return method === newMethod && operation === newOperation && proven.has(moveOf(path, newPath) ?? '');
  };
}

export function moved(endpoint: string, old: Call, rewritten: Call): Difference[] {
  if (moveOf(old.path, rewritten.path) === undefined) return [];
  const isAlike = old.digest === rewritten.digest;
  const message = `${endpoint} is at ${rewritten.path} in the candidate${isAlike ? '' : ', and has another answer there'}.`;
  return [difference(endpoint, 'request-moved', isAlike ? 'info' : 'warning', message, { old, rewritten })];
}
