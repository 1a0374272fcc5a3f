import { Kind, OperationTypeNode, parse, valueFromASTUntyped, type DocumentNode, type SelectionSetNode } from 'graphql';
import { flatten, isRecord, parseJson } from '../../text/json';

export interface GraphqlRequest {
  operation: string;
  /** Unknown for a persisted operation, whose text stays on the server. */
  write?: boolean;
  /** What the server knows a persisted operation by. */
  persistedAs?: string;
  params: Record<string, string>;
}

/** The parameter that names the fields at the root of an operation. */
export const ROOT_FIELDS = 'fields';

const ID_KEYS = ['documentId', 'doc_id', 'queryId', 'id'];

const recordOf = (value: unknown): Record<string, unknown> => {
  const parsed = typeof value === 'string' ? parseJson(value) : value;
  return isRecord(parsed) ? parsed : {};
};

/**
 * What a GraphQL request asks for, the same whether its arguments are written inline or as variables.
 * `isEndpoint` says that its address is known to serve GraphQL.
 */
export function graphqlOf(body: unknown, isEndpoint: boolean): GraphqlRequest | undefined {
  if (!isRecord(body)) return undefined;
  const variables = recordOf(body.variables);
  const name = typeof body.operationName === 'string' ? body.operationName : '';
  const hash = recordOf(recordOf(body.extensions).persistedQuery).sha256Hash;
  const id = isEndpoint && ID_KEYS.map((key) => body[key]).find((value) => typeof value === 'string');
  if (typeof body.query !== 'string' || body.query === '') {
    const persistedAs = [hash, id, isEndpoint && name].find((value) => typeof value === 'string' && value !== '');
    if (typeof persistedAs !== 'string') return undefined;
    return { operation: name || persistedAs.slice(0, 12), persistedAs, params: flatten(variables, 'variables') };
  }

  const definitions = documentOf(body.query)?.definitions ?? [];
  const operations = definitions.filter((definition) => definition.kind === Kind.OPERATION_DEFINITION);
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const named = operations.find((definition) => definition.name?.value === name);
  const chosen = named ?? operations[0];
  if (!chosen) return undefined;
  const write = (named ? [named] : operations).some(({ operation }) => operation === OperationTypeNode.MUTATION);
  // A record may keep a query in a field, as a saved search does, and saving that is a write.
  const isEnvelope = isEndpoint || 'variables' in body || 'operationName' in body;
  if (!write && !isEnvelope && Object.keys(body).some((key) => !['query', 'extensions'].includes(key))) return undefined;

  const fields = [...new Set(chosen.selectionSet.selections.flatMap((each) => (each.kind === Kind.FIELD ? each.name.value : [])))]
    .filter((field) => !field.startsWith('__'))
    .sort();
  const parts = [chosen, ...fragments].map(({ selectionSet }) => argumentsIn(selectionSet, variables));
  return {
    operation: name || chosen.name?.value || fields.join('+'),
    write,
    // A client sends the text of a persisted operation only until the server has it, which is no difference between two apps.
    ...(typeof hash === 'string'
      ? { persistedAs: hash, params: flatten(variables, 'variables') }
      : { params: Object.assign({ [ROOT_FIELDS]: fields.join(' ') }, ...parts) }),
  };
}

export function documentOf(text: string): DocumentNode | undefined {
  try {
    return parse(text, { noLocation: true });
  } catch {
    return undefined;
  }
}

/** Every argument, as `users.filter.archived`. One that aliases give several values has them all. */
function argumentsIn(set: SelectionSetNode | undefined, variables: Record<string, unknown>): Record<string, string> {
  const found: Record<string, string> = {};
  for (const selection of set?.selections ?? []) {
    if (selection.kind === Kind.FRAGMENT_SPREAD) continue;
    const own =
      selection.kind === Kind.FIELD
        ? (selection.arguments ?? []).map(({ name, value }) =>
            flatten(valueFromASTUntyped(value, variables), `${selection.name.value}.${name.value}`),
          )
        : [];
    for (const [name, value] of [...own, argumentsIn(selection.selectionSet, variables)].flatMap((part) => Object.entries(part)))
      found[name] = Object.hasOwn(found, name) ? `${found[name]}, ${value}` : value;
  }
  return found;
}
