// Reads a test plan from CSV, as people and spreadsheets write one.
import { existsSync, statSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { parse } from 'csv-parse/sync';
import { firstLine, ParityError } from '../model/errors';
import { listOf, quote } from '../text/words';
import { readTyped } from '../system/yaml';
import { plainName } from '../network/answers/known-data';

export interface PlannedCase {
  line: number;
  id?: string;
  title: string;
  /** The part of the app that it is about. */
  area: string;
}

const COLUMNS = {
  title: [
    'title',
    'testcasetitle',
    'testcasename',
    'testname',
    'name',
    'scenario',
    'flow',
    'summary',
    'testcase',
    'test',
    'case',
    'description',
  ],
  id: ['id', 'testcaseid', 'testid', 'caseid', 'key', 'ref', 'no'],
  area: ['area', 'section', 'module', 'feature', 'folder', 'component', 'page'],
};
const DELIMITERS = [',', ';', '\t', '|'];
/** A title and notes may stand above the header. */
const LATEST_HEADER = 10;

interface Row {
  line: number;
  cells: string[];
}

const tidy = (cell: string): string =>
  stripVTControlCharacters(cell)
    .normalize('NFC')
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

function rowsOf(text: string, delimiter: string, header?: number): Row[] {
  const rows: Row[] = [];
  let line = 1;
  parse(text, {
    ...{ delimiter, relax_column_count: true, trim: true, record_delimiter: '\n' },
    ...(header === undefined ? { to: LATEST_HEADER, skip_records_with_error: true } : {}),
    relax_quotes: true,
    on_record(cells: string[], { lines }) {
      rows.push({ line, cells: cells.map(tidy) });
      line = lines + 1;
      return null;
    },
  });
  return rows;
}

const columnOf = (cells: string[], names: string[]): number =>
  names.map((name) => cells.map(plainName).indexOf(name)).find((at) => at >= 0) ?? -1;

/** The row that names most columns, under the delimiter that gives it most cells. */
function headerIn(text: string): (Row & { delimiter: string }) | undefined {
  const named = ({ cells }: Row): number => Object.values(COLUMNS).filter((names) => columnOf(cells, names) >= 0).length;
  return DELIMITERS.flatMap((delimiter) =>
    rowsOf(text, delimiter)
      .slice(0, LATEST_HEADER)
      .map((row) => ({ ...row, delimiter })),
  )
    .filter(({ cells }) => columnOf(cells, COLUMNS.title) >= 0)
    .sort((a, b) => named(b) - named(a) || a.line - b.line || b.cells.length - a.cells.length)[0];
}

export function readTestPlan(file: string): PlannedCase[] {
  if (!existsSync(file) || !statSync(file).isFile())
    throw new ParityError(`There is no test plan at ${file}.`, 'Give the path of a CSV file.');
  const text = readTyped(file, file).replace(/\r\n?/g, '\n');
  const header = headerIn(text);
  if (!header)
    throw new ParityError(
      `${file} has no column of titles in its first ${LATEST_HEADER} lines.`,
      'Give it a header row with "Title", "Name", "Scenario" or "Summary".',
    );
  let rows: Row[];
  try {
    rows = rowsOf(text, header.delimiter, header.line).filter(({ line }) => line > header.line);
  } catch (error) {
    throw new ParityError(`${file} is not valid CSV: ${firstLine(error)}.`, 'Correct it, or export it again.');
  }
  const [title = -1, id = -1, area = -1] = Object.values(COLUMNS).map((names) => columnOf(header.cells, names));
  const titles = header.cells.filter((cell) => plainName(cell) === plainName(header.cells[title] ?? ''));
  if (titles.length > 1)
    throw new ParityError(
      `${file}:${header.line} has the columns ${listOf(titles.map(quote))}.`,
      'Rename all but the one with the titles.',
    );

  const isCase = ({ cells }: Row): boolean =>
    /[\p{L}\p{N}]/u.test(cells.join()) && !/^```\w*$/.test(cells.join('')) && cells.join() !== header.cells.join();
  const cases = rows.filter(isCase).map(({ line, cells }): PlannedCase => {
    if (cells.slice(header.cells.length).some(Boolean))
      throw new ParityError(
        `${file}:${line} has ${cells.length} cells, and its header has ${header.cells.length}.`,
        `Put quotes around a text that holds ${JSON.stringify(header.delimiter)}.`,
      );
    return { line, id: cells[id] || undefined, title: cells[title] ?? '', area: cells[area] ?? '' };
  });
  if (cases.length === 0) throw new ParityError(`${file} has no row below its header.`, 'Add a row for each test case.');
  return cases;
}
