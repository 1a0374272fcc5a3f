import { parse } from 'csv-parse/sync';
import type { Download } from '../../model/trial';
import { flatten, isRecord, parseJson } from '../../text/json';
import { count, listOf, quote } from '../../text/words';
import type { Change } from './change';

/** Two writers of one PDF or image differ in size, but not by this factor. */
const MUCH_LARGER = 3;

type Table = { headers: string[]; rows: Record<string, string>[] };

function tableOf({ type, text }: Download): Table | undefined {
  if (text === undefined) return undefined;
  if (type === 'json') {
    const value = parseJson(text.replace(/^\uFEFF/, ''));
    if (!isRecord(value)) return undefined;
    const rows = (Array.isArray(value) ? value : [value]).map((row) => flatten(row, '$'));
    return { headers: [...new Set(rows.flatMap(Object.keys))], rows };
  }
  const [head = ''] = text.split('\n', 1);
  const [delimiter] = [',', ';', '\t'].sort((a, b) => head.split(b).length - head.split(a).length);
  try {
    const [headers = [], ...rows] = parse(text, { bom: true, delimiter, relax_column_count: true, skip_empty_lines: true });
    const names = headers.map((name, at) => (headers.indexOf(name) < at ? `${name} (${at + 1})` : name));
    return { headers: names, rows: rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at] ?? '']))) };
  } catch {
    return undefined;
  }
}

export const isTable = (download: Download): boolean => tableOf(download) !== undefined;

/** How the candidate's file differs. `earlier` is the reference's on another run, and what differs from it is not compared. */
export function downloadChange(old: Download, rewritten: Download | undefined, earlier?: Download): Change | undefined {
  const change = (message: string, before: string, after: string, severity?: Change['severity']): Change => ({
    kind: 'download-changed',
    severity,
    message,
    reference: { value: before },
    candidate: { value: after },
  });
  if (!rewritten || (rewritten.type === 'failed' && old.type !== 'failed'))
    return {
      kind: 'download-missing',
      message: `the reference downloads ${old.name}, and the candidate ${rewritten ? 'fails to' : 'nothing'}`,
    };
  if (old.type !== rewritten.type)
    return change(`the download is ${rewritten.type || 'of no type'} in place of ${old.type}`, old.name, rewritten.name);

  const [before, after] = [tableOf(old), tableOf(rewritten)];
  if (before && !after)
    return change(`the candidate's ${rewritten.name} cannot be read as ${old.type}`, old.name, rewritten.name);
  const content = before && after && contentChange(before, after, earlier && tableOf(earlier));
  if (content) return change(`the candidate's ${rewritten.name} ${content[0]}`, content[1], content[2]);
  if (!before && Math.max(old.size, rewritten.size) > MUCH_LARGER * Math.min(old.size, rewritten.size)) {
    const [was, is] = [count(old.size, 'byte'), count(rewritten.size, 'byte')];
    return change(`the download has ${is} for the reference's ${was}`, was, is, rewritten.size === 0 ? 'error' : 'warning');
  }
  const withoutTime = ({ name }: Download): string => name.replace(/\d+/g, '');
  const isRenamed = withoutTime(old) !== withoutTime(rewritten) && (!earlier || withoutTime(earlier) === withoutTime(old));
  return isRenamed
    ? change(`the download is named ${rewritten.name} in place of ${old.name}`, old.name, rewritten.name, 'warning')
    : undefined;
}

function contentChange(
  old: Table,
  rewritten: Table,
  earlier?: Table,
): [words: string, before: string, after: string] | undefined {
  const lost = old.headers.filter((name) => !rewritten.headers.includes(name));
  if (lost.length > 0) return [`lacks ${listOf(lost.map(quote))}`, old.headers.join(', '), rewritten.headers.join(', ')];
  const [was, is] = [old.rows.length, rewritten.rows.length];
  if (was !== is && (!earlier || earlier.rows.length === was))
    return [`has ${count(is, 'row')} for the reference's ${was}`, String(was), String(is)];
  for (const name of old.headers) {
    const differsIn = (other: Table): number => old.rows.findIndex((row, at) => row[name] !== other.rows[at]?.[name]);
    const at = differsIn(rewritten);
    if (at < 0 || (earlier && differsIn(earlier) >= 0)) continue;
    const [before = '', after = ''] = [old.rows[at]?.[name], rewritten.rows[at]?.[name]];
    return [`has ${quote(after)} for ${quote(before)} under ${quote(name)}, in row ${at + 1}`, before, after];
  }
  return undefined;
}
