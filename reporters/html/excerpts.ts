import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { isInside } from '../../src/system/files';
import { redactorOf } from '../../src/config/logins';
import type { ParityConfig } from '../../src/model/config';
import type { FindingSide, Side } from '../../src/model/finding';
import type { Excerpt } from './data';

const LINES_AROUND = 3;
const LONGEST_LINE = 240;

function unindented(lines: string[]): string[] {
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((column) => column >= 0));
  return lines.map((line) => line.slice(indent));
}

/** Reads the lines around a place in an app's source, without any secret in them. */
export function excerptReader(config: ParityConfig): (side: Side, place: FindingSide) => Excerpt | undefined {
  const redactor = redactorOf(config);
  const files = new Map<string, string[]>();
  const linesOf = (file: string): string[] => {
    const lines =
      files.get(file) ?? (statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8').split(/\r?\n/) : []);
    files.set(file, lines);
    return lines;
  };
  return (side, { file: name, line }) => {
    const { source } = config[side];
    if (source === undefined || name === undefined || line === undefined) return undefined;
    const file = path.resolve(source, name);
    // A result may come from another machine's blob report, and must not pull any file of this one into the page.
    if (![source, config.root].some((folder) => isInside(folder, file))) return undefined;
    const all = linesOf(file);
    if (line < 1 || line > all.length) return undefined;
    const from = Math.max(1, line - LINES_AROUND);
    // A line is cut after it is redacted, since half a secret would not be recognised.
    const lines = unindented(all.slice(from - 1, line + LINES_AROUND))
      .map((text) => redactor.text(text))
      .map((text) => (text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text));
    return { from, lines };
  };
}
