import { isMarked } from '../../model/marks';
import type { PageReading } from '../../page/read-page';

/** A page as it would be without the records that runs have made. */
export function withoutMarked(reading: PageReading, ownMark?: string): PageReading {
  const isForeign = (text: string): boolean => isMarked(text, ownMark);
  const controls = reading.controls
    .filter(({ name, row }) => ![name, ...(row?.texts ?? [])].some(isForeign))
    .map((control) => ({ ...control, options: control.options?.filter(({ label }) => !isForeign(label)) }));
  return { ...reading, controls, options: reading.options.filter((option) => !isForeign(option)) };
}
