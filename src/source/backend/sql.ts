// The rows that a file of SQL inserts.
import { sqlDialect } from '../languages/parsers';
import { lineFinder } from '../project/html';
import type { Row } from './menus';

type Parser = ReturnType<ReturnType<typeof sqlDialect>['define']>['language']['parser'];
type SqlNode = ReturnType<Parser['parse']>['topNode'];

// One dialect takes the quoting of MySQL, PostgreSQL and SQLite.
const DIALECT = {
  keywords: '',
  backslashEscapes: true,
  hashComments: true,
  doubleDollarQuotedStrings: true,
  identifierQuotes: '`"',
};
let parser: Parser | undefined;

function partsOf(node: SqlNode): SqlNode[] {
  const parts: SqlNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) if (!/Comment$|^[()]$/.test(child.name)) parts.push(child);
  return parts;
}

/** `tables` gathers column orders across files, for inserts that name no columns. */
export function rowsOfSql(text: string, file: string, tables: Map<string, string[]>): Row[] {
  parser ??= sqlDialect().define(DIALECT).language.parser;
  const lineAt = lineFinder(text);
  const raw = ({ from, to }: SqlNode): string => text.slice(from, to);
  const nameOf = (node: SqlNode | undefined): string =>
    (node ? raw(node).replace(/[`"]/g, '').split('.').at(-1)?.toLowerCase() : '') ?? '';
  const itemsOf = (brackets: SqlNode): SqlNode[][] =>
    partsOf(brackets).reduce<SqlNode[][]>(
      (items, part) => (raw(part) === ',' ? items.push([]) : items.at(-1)?.push(part), items),
      [[]],
    );
  // A quote that is doubled within a text ends one string and starts the next.
  const cellOf = (item: SqlNode[]): string | undefined => {
    const [strings, last] = [item.filter(({ name }) => name === 'String'), item.at(-1)];
    if (strings.length > 0)
      return strings
        .map((each) =>
          raw(each)
            .replace(/^\w?'|'$/g, '')
            .replace(/\\(.)|'(')/g, '$1$2'),
        )
        .join("'");
    return last && last.name !== 'Parens' && nameOf(last) !== 'null' ? raw(last).replace(/[`"]/g, '') : undefined;
  };

  const rows: Row[] = [];
  const parts = partsOf(parser.parse(text).topNode).flatMap(partsOf);
  const says = (at: number, pattern: RegExp): boolean =>
    parts[at]?.name !== 'String' && pattern.test(nameOf(parts[at]?.name === 'Parens' ? undefined : parts[at]));
  for (let at = 0; at < parts.length; at++) {
    const creates = says(at, /^create$/) && says(at + 1, /^table$/);
    if (!creates && !says(at, /^(insert|replace)$/)) continue;
    while (parts[at] && parts[at]?.name !== 'Parens' && !says(at, /^(;|values?|select)$/)) at++;
    const [table, listed] = [nameOf(parts[at - 1]), parts[at]];
    const columns = listed?.name === 'Parens' ? (at++, itemsOf(listed).map(([name]) => nameOf(name))) : (tables.get(table) ?? []);
    if (creates) tables.set(table, columns);
    for (
      let values = parts[at + 1];
      !creates && says(at, /^(values?|,)$/) && values?.name === 'Parens';
      values = parts[(at += 2) + 1]
    ) {
      const cells = itemsOf(values).map((item, position) => [columns[position] ?? String(position), cellOf(item)] as const);
      rows.push({ table, values: Object.fromEntries(cells), place: { file, line: lineAt(values.from) } });
    }
    at--;
  }
  return rows;
}
