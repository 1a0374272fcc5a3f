import { z } from 'zod';
import { kindOfScreen } from '../../match/screen-kind';
import type { ConsoleEntry } from '../../model/observation';
import { viewSchema } from '../../model/trial';
import { newRawValues } from '../raw-text';

/** One load of a screen, with or without a fault. */
export const faultViewSchema = z.object({
  fault: z.string().optional(),
  /** The fields that were null. */
  fields: z.array(z.string()).optional(),
  /** How many requests got the fault. */
  fired: z.number().int(),
  view: viewSchema,
  /** Every text, with those of the app's frame and of a toast that has gone again. */
  lines: z.array(z.string()),
});
export type FaultView = z.infer<typeof faultViewSchema>;

const PROGRAM_ERROR = /\b(Type|Range|Reference)Error\b|Cannot read propert|is not (a function|iterable)/;
/** A screen that keeps less than this share of what the other app keeps has broken down. */
export const BROKEN_BELOW = 0.5;

export const shapeOf = (line: string): string => line.replace(/\d+/g, '');

// Frameworks catch what a template throws, and log it.
export const isThrown = ({ uncaught, level, text }: ConsoleEntry): boolean =>
  uncaught || (level === 'error' && PROGRAM_ERROR.test(text));

/** The first exception that a plain load does not have. */
export function thrownIn({ view }: FaultView, plain: FaultView): string | undefined {
  const entry = view.console.find((each) => isThrown(each) && !plain.view.console.some(({ text }) => text === each.text));
  return entry?.text.split('\n', 1)[0]?.slice(0, 160);
}

/** The worded lines that none of the other loads shows. */
export function saidIn({ lines }: FaultView, ...others: (FaultView | undefined)[]): string[] {
  const known = new Set(others.flatMap((other) => other?.lines.map(shapeOf) ?? []));
  return lines.filter((line) => /\p{L}/u.test(line) && !known.has(shapeOf(line)));
}

/** The share of a plain load's own texts that is still there, if only as the start of a longer one. */
export function keptIn({ view }: FaultView, plain: FaultView): number {
  const lines = plain.view.screen.text.split('\n').filter(Boolean);
  return lines.length === 0 ? 1 : lines.filter((line) => view.screen.text.includes(line)).length / lines.length;
}

export const isBlank = ({ view, lines }: FaultView): boolean =>
  lines.length === 0 && view.subjects.length === 0 && view.screen.pictures === 0;

export const showsContent = ({ view }: FaultView): boolean => view.load.outcome === 'settled' && kindOfScreen(view) === 'content';

export const rawValuesIn = ({ lines, view }: FaultView, ...others: FaultView[]): string[] =>
  newRawValues(
    [...lines, ...view.subjects.map(({ state }) => state.value ?? '').filter((value) => value !== 'null')].join('\n'),
    others.flatMap((other) => [...other.lines, ...other.view.subjects.map(({ state }) => state.value)]).join('\n'),
  );

/** The app took the odd data in its stride. */
export const copes = (sight: FaultView, plain: FaultView): boolean =>
  showsContent(sight) &&
  (!sight.view.busy || plain.view.busy) &&
  thrownIn(sight, plain) === undefined &&
  rawValuesIn(sight, plain).length === 0;
