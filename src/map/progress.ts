// All that an interrupted map needs to go on.
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { ParityError } from '../model/errors';
import { scrub } from '../secrets/known';
import { readSpare, writeAtomic } from '../system/files';
import { buildId } from '../system/own-files';
import type { MapEvent } from './events';
import type { MemoryState } from './explore/crawl-state';
import type { FrontierState } from './explore/frontier';
import type { Steering } from './explore/steering';
import type { Folders } from './files';

export interface Progress {
  url: string;
  logins: string[];
  seconds: number;
  topics: Steering['topics'];
  frontier: FrontierState;
  memory: MemoryState;
  events: MapEvent[];
  passed: string[];
}

/** Only the build that wrote it reads it, so its inner shape is no format. */
const fileSchema = z.object({
  schemaVersion: z.literal(1),
  build: z.string(),
  progress: z.custom<Progress>((value) => value instanceof Object),
});

const fileOf = ({ run }: Folders): string => path.join(run, 'progress.json');

export const saveProgress = (folders: Folders, progress: Progress): void =>
  void writeAtomic(fileOf(folders), JSON.stringify({ schemaVersion: 1, build: buildId(), progress }));

export const forgetProgress = (folders: Folders): void => rmSync(fileOf(folders), { force: true });

export function readProgress(folders: Folders, url: string, logins: readonly string[]): Progress {
  const file = fileOf(folders);
  const stored = readSpare(fileSchema, file);
  const anew = 'Run it without --resume to start anew.';
  if (!existsSync(file)) throw new ParityError(`There is no unfinished map in ${folders.run}.`, anew);
  if (stored?.build !== buildId()) throw new ParityError(`${file} is damaged, or was written by another release.`, anew);
  const { progress } = stored;
  const as = (names: readonly string[]): string => names.filter(Boolean).join(', ') || 'nobody';
  if (progress.url !== scrub(url) || as(progress.logins) !== as(logins))
    throw new ParityError(
      `The unfinished map is of ${progress.url} as ${as(progress.logins)}, not ${url} as ${as(logins)}.`,
      `Give the same again. Or: ${anew}`,
    );
  return progress;
}
