import type { Call } from '../../schema/observation';
import type { Pair } from '../scene';
import type { Difference } from '../outcome';
import { difference } from './differences';
import { hasFailed } from './endpoints';

const PREFIX = /^(\/(api|rest|v\d+))*(?=\/)/i;

/** Names the move from one path to the other, if they differ only in such a start as `/api/v2`. */
function moveOf(old: string, rewritten: string): string | undefined {
  const [from = '', to = ''] = [old, rewritten].map((path) => PREFIX.exec(path)?.[0]);
  return from !== to && old.slice(from.length) === rewritten.slice(to.length) ? `${from} ${to}` : undefined;
}

/**
 * Tells whether one endpoint is the other under a new prefix. It takes a read that got the same answer at both addresses to
 * prove a move, since a held write would look just the same if its prefix had only been forgotten.
 */
export function movesProvenBy(pairs: Pair[]): (old: string, rewritten: string) => boolean {
  const answered = (calls: Call[]): Call[] => calls.filter((call) => call.digest !== undefined && !hasFailed(call));
  const proven = new Set(
    pairs.flatMap(({ reference, candidate }) =>
      answered(reference.calls).flatMap((old) =>
        answered(candidate.calls).flatMap(({ path, digest }) => (digest === old.digest && moveOf(old.path, path)) || []),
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
  return [
    difference(endpoint, 'request-moved', 'info', `${endpoint} is at ${rewritten.path} in the candidate.`, { old, rewritten }),
  ];
}
