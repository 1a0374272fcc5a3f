import { isRecord } from '../../text/json';

export type Row = Record<string, unknown>;

const ROWS = /^(items|data|results?|rows|content|records|edges|nodes|list|value|entries|member)$/i;
const TOTAL = /^(total|total_?(count|elements|items|records|rows|results)|count)$/i;

export const isRow = (value: unknown): value is Row => isRecord(value) && !Array.isArray(value);

export function idOf(row: Row): string | undefined {
  const id = row.id ?? row._id ?? row.uuid ?? row.pk;
  return typeof id === 'string' || typeof id === 'number' ? String(id) : undefined;
}

/** The list that an answer is about, with its size over all pages where the answer says. A record or a summary has none. */
export function listIn(answer: unknown, depth = 0): { rows: Row[]; total?: number } | undefined {
  if (Array.isArray(answer))
    return answer.every(isRow) ? { rows: answer.map((row) => (isRow(row.node) ? row.node : row)) } : undefined;
  if (!isRow(answer) || idOf(answer) !== undefined || depth > 2) return undefined;
  const entries = Object.entries(answer);
  const inner = entries.filter(([, value]) => isRecord(value));
  const isOnlyContent = inner.length === 1 && entries.every(([key, value]) => isRecord(value) || TOTAL.test(key));
  const list = (isOnlyContent ? inner : inner.filter(([key]) => ROWS.test(key)))
    .map(([, value]) => listIn(value, depth + 1))
    .find(Boolean);
  const total = [...entries, ...Object.entries(isRow(answer.meta) ? answer.meta : {})].find(([key]) => TOTAL.test(key))?.[1];
  return list && { rows: list.rows, total: typeof total === 'number' ? total : list.total };
}
