import path from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { grantsNamed, looksLikeGrant, wordsOf } from '../gates/vocabulary';
import type { Row } from './menus';

const tableOf = (file: string): string => path.parse(file).name.toLowerCase();

export function rowsOfCsv(text: string, file: string): Row[] {
  const delimiter = text.split('\n', 1)[0]?.includes(';') ? ';' : ',';
  const [header = [], ...records] = parseCsv(text, { delimiter, relax_column_count: true, relax_quotes: true });
  return records.map((record, index) => ({
    table: tableOf(file),
    values: Object.fromEntries(header.map((name, position) => [name.toLowerCase(), record[position]])),
    place: { file, line: index + 2 },
  }));
}

/** Each object is a row of the table that its key names; a nested `children` list keeps its table and parent. */
export function rowsOfJson(text: string, file: string): Row[] {
  const rows: Row[] = [];
  const place = { file, line: 1 };
  const visit = (data: unknown, table: string, parent?: string): void => {
    if (typeof data === 'string') rows.push({ table, values: { name: data }, place });
    else if (Array.isArray(data)) for (const item of data) visit(item, table, parent);
    else if (typeof data === 'object' && data !== null) {
      const plain = Object.entries(data)
        .filter(([, value]) => typeof value !== 'object')
        .map(([key, value]) => [key.toLowerCase(), String(value)]);
      const values: Row['values'] = {
        id: `#${rows.length}`,
        ...(parent ? { parent } : {}),
        ...(Object.fromEntries(plain) as Row['values']),
      };
      rows.push({ table, values, place });
      for (const [key, value] of Object.entries(data)) {
        if (typeof value === 'object')
          visit(value, key === 'children' ? table : key.toLowerCase(), key === 'children' ? values.id : undefined);
      }
    }
  };
  visit(JSON.parse(text), tableOf(file));
  return rows;
}

/** The permissions and roles that a seeded row brings into being. */
export function issuedBy({ table, values }: Row): string[] {
  const tableKind = wordsOf(table).map(grantsNamed).findLast(Boolean);
  return Object.entries(values).flatMap(([key, value]) => {
    if (!value) return [];
    const kind = grantsNamed(key);
    if (kind && kind !== 'module')
      return value
        .split(',')
        .map((name) => name.trim())
        .filter((name) => /\p{L}/u.test(name));
    return tableKind && (/^(name|key|code|slug|codename)$/.test(key) || (/^\d+$/.test(key) && looksLikeGrant(value)))
      ? [value]
      : [];
  });
}
