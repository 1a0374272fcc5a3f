import type { PageReading } from '../page/read-page';

/** It starts with a digit so that it sorts onto the first page of a list. */
const MARK = /0parity[a-z]{5}/i;

/** Stands for the lane's own mark in what is stored, so that the two lanes can be compared. */
export const OWN_MARK = '0paritymark';

/** A word that tells a record as one of ours. */
export const newMark = (): string =>
  `0parity${String.fromCharCode(...crypto.getRandomValues(new Uint8Array(5)).map((byte) => 97 + (byte % 26)))}`;

export const isMarked = (text: string, exceptBy?: string): boolean =>
  MARK.test(exceptBy === undefined ? text : text.replaceAll(exceptBy, ''));

/** A page as it would be without the records that runs have made. */
export function withoutMarked(reading: PageReading, ownMark?: string): PageReading {
  const isForeign = (text: string): boolean => isMarked(text, ownMark);
  const controls = reading.controls
    .filter(({ name, row }) => ![name, ...(row?.texts ?? [])].some(isForeign))
    .map((control) => ({ ...control, options: control.options?.filter(({ label }) => !isForeign(label)) }));
  return { ...reading, controls, options: reading.options.filter((option) => !isForeign(option)) };
}
