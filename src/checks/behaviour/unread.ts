import { LIMITS } from '../../model/limits';
import { SIDES } from '../../model/finding';
import type { Download } from '../../model/trial';
import { isTable } from './downloads';
import type { Moment } from './moments';

const isSameFile = (one: Download, other: Download): boolean => one.size === other.size && one.digest === other.digest;

/** What a move brought about in the reference that could not be held against the candidate, if anything. */
export function unreadIn({ before, after, effects, doing }: Moment): string | undefined {
  const file = after.reference.downloads.find((download, at) => {
    const other = after.candidate.downloads[at];
    return other !== undefined && !isSameFile(download, other) && !isTable(download);
  });
  if (file)
    return `After ${doing}, both apps download ${file.name}, and the bytes differ. Only CSV and JSON of up to ${LIMITS.download / 1e6} MB are compared by content. Compare the two files yourself, and accept this check.`;

  const { rest } = after.reference.screen;
  const isCompared = !effects.reference.left && effects.reference.writes.length === 0 && !after.reference.dialog;
  const hasChanged = SIDES.some((side) => after[side].screen.rest !== before[side].screen.rest);
  return isCompared && rest !== undefined && rest !== after.candidate.screen.rest && hasChanged
    ? `After ${doing}, the text differs past the ${LIMITS.text.toLocaleString('en')} characters that are compared. Split the unit with "panel" in the plan, or give it a path with less data.`
    : undefined;
}
