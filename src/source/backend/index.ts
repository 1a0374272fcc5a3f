import path from 'node:path';
import { firstLine } from '../../model/errors';
import type { Backend } from '../../model/source-report';
import { listFiles, readText } from '../project/files';
import { type MenuRow, menusOf, type Row } from './menus';
import { readScripts } from './node';
import { issuedBy, rowsOfCsv, rowsOfJson } from './seeds';
import { readSpring } from './spring';
import { rowsOfSql } from './sql';

const SEED_DATA = /seed|fixture|migration|permission|role|authorit|menu|acl/i;
const NOT_SEED_DATA = /(^|\/)(i18n|locales?|langs?|static|public)\//;

export async function readBackend(folders: string[], given: string[]): Promise<{ backend: Backend; menus: MenuRow[] }> {
  const aliases: Backend['aliases'] = [];
  const sightings: Backend['sightings'] = [];
  const unresolved: Backend['unresolved'] = [];
  const rows: Row[] = [];
  for (const folder of folders) {
    const attempt = (file: string, work: () => void): void => {
      try {
        work();
      } catch (error) {
        unresolved.push({ file, line: 1, reason: `It cannot be read: ${firstLine(error)}` });
      }
    };
    const tables = new Map<string, string[]>();
    const java: { file: string; text: string }[] = [];
    for (const file of listFiles(folder, 'sql,csv,json,java,kt')) {
      attempt(file, () => {
        const read = (): string => readText(path.join(folder, file));
        let found: Row[] = [];
        if (/\.(java|kt)$/.test(file)) java.push({ file, text: read() });
        else if (file.endsWith('.sql')) found = rowsOfSql(read(), file, tables);
        else if (SEED_DATA.test(file) && !NOT_SEED_DATA.test(file))
          found = (file.endsWith('.csv') ? rowsOfCsv : rowsOfJson)(read(), file);
        for (const row of found) rows.push(row);
      });
    }
    const add = (found: Pick<Backend, 'sightings' | 'aliases'>): void => {
      sightings.push(...found.sightings);
      aliases.push(...found.aliases);
    };
    add(await readSpring(java));
    attempt('.', () => add(readScripts(folder)));
  }
  for (const row of rows) for (const name of issuedBy(row)) sightings.push({ name, as: 'issued', ...row.place });
  const names = (as: string): string[] => sightings.filter((sighting) => sighting.as === as).map(({ name }) => name);
  const distinct = (list: string[]): string[] => [...new Set(list)].sort();
  return {
    backend: {
      issued: distinct([...names('issued'), ...given]),
      enforced: distinct(names('enforced')),
      sightings,
      aliases,
      unresolved,
    },
    menus: menusOf(rows),
  };
}
