import type { Both, CheckName, Side } from '../../../../src/model/finding';

/** The schema's own list would bring zod into the page. */
export const SIDES: Side[] = ['reference', 'candidate'];

export const SIDE_TITLE: Both<string> = { reference: 'Reference (old)', candidate: 'Candidate (new)' };

export const QUESTION: Record<CheckName, string> = {
  inventory: 'Is every control on the live screen matched with its counterpart?',
  completeness: 'Does the new app have everything that the old one had here?',
  content: 'Is every value, text and mark of the old screen accounted for in the new one?',
  layout: 'Is anything clipped, overlapped, off-screen, zero-size, or invisible but clickable?',
  console: 'Does the new app log errors or warnings that the old one did not?',
  network: 'Does it call the same endpoints, in the same shape?',
  gates: 'Does each gate open for the same people as its counterpart?',
  behaviour: 'Does each control have the same effect?',
  validation: 'Does each rule fire, at its boundaries, with a message in place, and recover?',
  states: 'Are the empty, loading, error and populated states handled?',
  permissions: 'With a permission or module off, is the same surface withheld?',
  security: 'Is a hidden screen reachable, a denied request served, a foreign record readable?',
  consistency: 'After a change, does every view of the record agree?',
  accessibility: 'Can it be used by keyboard and with assistive technology?',
  visual: 'Does anything look wrong that measurement missed? Advisory.',
};

export const number = (value: number): string => value.toLocaleString('en');

export const counted = (value: number, noun: string): string => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (milliseconds < 59_500) return `${(milliseconds / 1000).toFixed(1)} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export const placeOf = ({ file, line }: { file?: string; line?: number }): string | undefined =>
  file && (line === undefined ? file : `${file}:${line}`);
