// The answers that a page is given in place of its server's.
import { Kind, type SelectionSetNode } from 'graphql';
import { parseJson } from '../../text/json';
import { documentOf } from '../protocols/graphql';
import { idOf, isRow, type Row } from './answers';

/** The reason that a failed request gives. It has no word of failure in it, so it is found only where an app passes it on. */
export const REASON = 'Parity put this answer in';

/** A failure, with its reason under each key at which apps look for one. */
export const problemOf = (reason: string): Row => ({
  ...Object.fromEntries(['message', 'msg', 'error', 'detail', 'title'].map((key) => [key, reason])),
  errors: [{ message: reason }],
});

/**
 * What a server would say to a write that it carried out: the record that was sent, also under `data`.
 * `read` is a sound answer of the same server, whose envelope is kept, since some APIs put their status there.
 */
export function successOf(sent: string, read?: unknown): unknown {
  const body = parseJson(sent);
  const operations = (Array.isArray(body) ? body : [body]).map(graphqlSuccessOf);
  if (operations.length > 0 && operations.every(Boolean)) return Array.isArray(body) ? operations : operations[0];
  const record = { id: 1, ...(isRow(body) && body) };
  const isEnvelope = isRow(read) && idOf(read) === undefined;
  const envelope = isEnvelope ? Object.entries(read).filter(([, value]) => typeof value !== 'object') : [];
  return { success: true, ok: true, ...record, ...Object.fromEntries(envelope), data: record };
}

function graphqlSuccessOf(body: unknown): Row | undefined {
  // A record may have a field called "query".
  const definitions = (isRow(body) && typeof body.query === 'string' && documentOf(body.query)?.definitions) || [];
  const fill = ({ selections }: SelectionSetNode): Row =>
    Object.fromEntries(
      selections.flatMap((part): [string, unknown][] => {
        if (part.kind === Kind.INLINE_FRAGMENT) return Object.entries(fill(part.selectionSet));
        if (part.kind === Kind.FRAGMENT_SPREAD)
          return definitions.flatMap((each) =>
            each.kind === Kind.FRAGMENT_DEFINITION && each.name.value === part.name.value
              ? Object.entries(fill(each.selectionSet))
              : [],
          );
        const value = /errors$/i.test(part.name.value) ? [] : part.selectionSet ? fill(part.selectionSet) : '1';
        return [[(part.alias ?? part.name).value, value]];
      }),
    );
  const operation = definitions.find((each) => each.kind === Kind.OPERATION_DEFINITION);
  return operation && { data: fill(operation.selectionSet) };
}
