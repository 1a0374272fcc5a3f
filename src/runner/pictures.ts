// A judge outlines a control where it stood at the moment that it judged. The picture may be from a later one.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { BEFORE_STEP, outlinesSchema, OUTLINES } from '../model/outlines';
import type { Box, FindingSide } from '../model/finding';
import { SCREENSHOT } from '../store/evidence';
import { readSpare } from '../system/files';
import type { Stored } from './stored';

/** The keys of the controls that stood in this box at any moment of a recording. */
function keysAt(box: Box, seen: unknown): string[] {
  if (typeof seen !== 'object' || seen === null) return [];
  if ('key' in seen && 'box' in seen) return isDeepStrictEqual(seen.box, box) ? [String(seen.key)] : [];
  return Object.values(seen).flatMap((inner) => keysAt(box, inner));
}

export function picturesOf(
  recording: Stored<unknown> | undefined,
  judged: Box | undefined,
  outDir: string,
): Pick<FindingSide, 'screenshot' | 'box' | 'before'> {
  const fileOf = (name: string): string | undefined =>
    recording?.files.find((file) => path.posix.basename(file.path) === name)?.path;
  const [measured, before] = [fileOf(OUTLINES), fileOf(BEFORE_STEP)];
  const outlines = measured === undefined ? undefined : readSpare(outlinesSchema, path.join(outDir, measured));
  const keys = judged && outlines ? keysAt(judged, recording?.seen) : [];
  // A control that is no longer in the picture gets no outline.
  const box = keys.length === 0 ? judged : keys.map((key) => outlines?.controls[key]).find(Boolean);
  return {
    screenshot: fileOf(SCREENSHOT),
    box,
    ...(before !== undefined && { before: { screenshot: before, box: outlines?.pressed } }),
  };
}
