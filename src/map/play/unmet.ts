// Judges what a page showed against what a flow expects.
import type { Expectation, Values } from '../../model/map';
import { isMarked, OWN_MARK } from '../../model/marks';
import type { Call } from '../../model/observation';
import type { Download, View } from '../../model/trial';
import { count, listOf, quote } from '../../text/words';
import { isRequest, isWrite, spellRequest, valuesOf } from './requests';

/** So many of a list's rows are asserted. A shorter list is asserted to end there. */
export const ROWS_ASSERTED = 8;
const LONGEST_LINE = 300;

/** What has happened since the last step began. */
export interface Outcome {
  view: View;
  calls: Call[];
  downloads: Download[];
  /** The keys of local storage that changed. */
  stored: string[];
  /** Records of other runs take up places in the list. */
  isCrowded: boolean;
}

export type SeenExpectation = Exclude<Expectation, { on: unknown }>;

const plain = (text: string): string => text.replace(/\s+/g, ' ').toLowerCase();
const spell = (calls: Call[]): string => listOf(calls.map((call) => spellRequest(call, call.path))) || 'nothing';

export const firstLines = ({ text = '' }: Download, most: number): string[] =>
  text
    .replace(/^\uFEFF/, '')
    .split(/\r?\n/, 200)
    .filter((line) => line.trim() !== '' && !isMarked(line))
    .slice(0, most)
    .map((line) => line.slice(0, LONGEST_LINE));

function wrongValue(call: Call, wanted: Values): string | undefined {
  const sent = valuesOf(call);
  const [name, value] = Object.entries(wanted).find((entry) => sent[entry[0]] !== entry[1]) ?? [];
  return name && `${name} is ${JSON.stringify(sent[name]) ?? 'absent'}, not ${JSON.stringify(value)}`;
}

/** How the outcome differs, if it does. */
export function unmet(expected: SeenExpectation, { view, calls, downloads, stored, isCrowded }: Outcome): string | undefined {
  const writes = calls.filter(isWrite);
  switch (expected.that) {
    case 'writes':
    case 'reads':
    case 'saves': {
      const among = expected.that === 'reads' ? calls.filter(({ write }) => !write) : writes;
      const sent = among.filter((call) => isRequest(call, expected.request));
      const last = sent.at(-1);
      if (!last) return `it should send ${expected.request}, and sent ${spell(among.filter(({ kind }) => kind === 'data'))}`;
      if (expected.that === 'writes' && sent.length !== expected.times)
        return `it sent ${expected.request} ${count(sent.length, 'time')}, not ${expected.times}`;
      if (expected.that !== 'writes' && (last.outcome !== 'answered' || (last.status ?? 0) >= 400))
        return `${expected.request} was ${last.outcome}${last.status === undefined ? '' : ` with ${last.status}`}`;
      const wrong = expected.that === 'saves' ? undefined : wrongValue(last, expected.with);
      return wrong && `in ${expected.request}, ${wrong}`;
    }
    case 'writes-nothing':
      return writes.length === 0 ? undefined : `it should send no write, and sent ${spell(writes)}`;
    case 'shows':
    case 'hides': {
      // A message may well name the record that has just gone.
      const texts = expected.text.includes(OWN_MARK) ? view.lists.flatMap(({ rows }) => rows.flat()) : [view.screen.text];
      const more = expected.text.includes(OWN_MARK) ? [] : [view.dialog?.text, ...view.messages];
      const isShown = plain([...texts, ...more].join(' ')).includes(plain(expected.text));
      return isShown === (expected.that === 'shows')
        ? undefined
        : `it ${isShown ? 'shows' : 'does not show'} ${quote(expected.text)}`;
    }
    case 'lists': {
      const fits = (rows: string[][]): boolean =>
        rows.every((row, at) => row.some((text) => plain(text) === plain(expected.rows[at] ?? ''))) &&
        (isCrowded || rows.length === expected.rows.length);
      if (view.lists.some(({ rows }) => fits(rows.slice(0, ROWS_ASSERTED)))) return undefined;
      const longest = view.lists.toSorted((a, b) => b.rows.length - a.rows.length)[0]?.rows ?? [];
      const shown = listOf(longest.map((row) => quote(row.slice(0, 2).join(' '))));
      return `it should list ${listOf(expected.rows.map(quote))}, and lists ${shown || 'nothing'}`;
    }
    case 'downloads': {
      const file = downloads.at(-1);
      if (file?.type !== expected.type) return `it should download a ${expected.type} file, and gave ${file?.type ?? 'none'}`;
      const lines = firstLines(file, expected.lines.length);
      const at = expected.lines.findIndex((line, index) => line !== lines[index]);
      return at < 0 ? undefined : `the file has ${quote(lines[at] ?? '')} in place of ${quote(expected.lines[at] ?? '')}`;
    }
    case 'stores':
      return stored.includes(expected.key) ? undefined : `it did not change ${quote(expected.key)} in local storage`;
  }
}
