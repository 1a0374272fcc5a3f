import type { Scores } from '../../model/profile';
import type { Row } from '../../network/answers/answers';
import { groupBy, unique } from '../../text/collections';
import { isRecord } from '../../text/json';
import type { Batch, Visit } from './visit';

const NAMING = /^(name|title|label|subject|file_?name|display_?name|full_?name)$/i;
const KIND = /(status|state|stage|type|kind|role|category)$/i;
const PUT_AWAY = /archived|deleted|inactive|disabled|closed/i;
/** These domains are reserved, so an address there is no real person's. */
const SAMPLE_ADDRESS = /@(.+\.)?(example\.(com|org|net)|example|test|invalid|localhost)$/i;
const ENOUGH = { rows: 100, kinds: 3 };
const WEIGHTS: Scores = { volume: 0.15, usability: 0.35, variety: 0.15, configuration: 0.25, safety: 0.1 };

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
const isFilled = (value: unknown): boolean =>
  typeof value === 'string'
    ? value.trim() !== ''
    : isRecord(value)
      ? Object.keys(value).length > 0
      : value !== null && value !== undefined;

export const isNaming = (field: string): boolean => NAMING.test(field);
export const fieldsOf = (rows: Row[]): string[] => unique(rows.flatMap(Object.keys));
export const shareFilled = (rows: Row[], field: string): number => mean(rows.map((row) => Number(isFilled(row[field]))));

const sizeOf = ({ rows, total }: Batch): number => total ?? rows.length;
const volumeOf = (batch: Batch): number => Math.min(1, Math.log1p(sizeOf(batch)) / Math.log1p(ENOUGH.rows));

/** A row with no name cannot be told, found or opened, whatever else it has. */
function usabilityOf({ rows }: Pick<Batch, 'rows'>): number {
  const fields = fieldsOf(rows);
  const named = fields.filter(isNaming).map((field) => shareFilled(rows, field));
  return mean(fields.map((field) => shareFilled(rows, field))) * (named.length > 0 ? Math.max(...named) : 1);
}

function varietyOf({ rows }: Batch): number[] {
  return fieldsOf(rows).flatMap((field) => {
    const values = unique(rows.map((row) => JSON.stringify(row[field])));
    const isFlag = rows.every((row) => typeof row[field] === 'boolean');
    return isFlag ? values.length - 1 : KIND.test(field) ? Math.min(1, (values.length - 1) / (ENOUGH.kinds - 1)) : [];
  });
}

/** Each endpoint once. */
export const batchesOf = (visits: Visit[]): Batch[] =>
  [
    ...groupBy(
      visits.flatMap(({ batches }) => batches),
      ({ endpoint }) => endpoint,
    ).values(),
  ].map((alike) => alike.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0] ?? alike[0]);

export const rowsIn = (visits: Visit[]): number =>
  batchesOf(visits).reduce((sum, batch) => sum + (batch.isList ? sizeOf(batch) : 0), 0);

/** An archived record offers fewer actions than a current one. */
export function worthOfRow(row: Row | undefined): number {
  if (!row) return 0;
  const isPutAway = Object.entries(row).some(
    ([field, value]) => (value === true && PUT_AWAY.test(field)) || (KIND.test(field) && PUT_AWAY.test(String(value))),
  );
  return usabilityOf({ rows: [row] }) / (isPutAway ? 2 : 1);
}

/** A record is worth its screens, and the usable rows on them. */
export const worthOfRecord = (visits: Visit[]): number =>
  batchesOf(visits).reduce(
    (sum, batch) => sum + (batch.isList ? usabilityOf(batch) * (1 + volumeOf(batch)) : worthOfRow(batch.rows[0])),
    visits.length,
  );

/** `reach` is the share that this login has of all the screens and grants that any login has. */
export function scoresOf(visits: Visit[], reach: number): Scores {
  const batches = batchesOf(visits);
  const lists = batches.filter(({ isList }) => isList);
  const addresses = batches
    .flatMap(({ rows }) => rows.flatMap(Object.values))
    .filter((value) => /^\S+@\S+$/.test(typeof value === 'string' ? value : ''));
  const round = (score: number): number => Math.round(score * 100) / 100;
  return {
    volume: round(mean(lists.map(volumeOf))),
    usability: round(mean(batches.map(usabilityOf))),
    variety: round(mean(lists.flatMap(varietyOf))),
    configuration: round(reach),
    safety: round(mean(addresses.map((address) => Number(SAMPLE_ADDRESS.test(String(address)))))),
  };
}

export const totalOf = (scores: Scores): number =>
  Object.entries(WEIGHTS).reduce((sum, [name, weight]) => sum + weight * scores[name as keyof Scores], 0);
