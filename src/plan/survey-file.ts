import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { firstLine, ParityError } from '../model/errors';
import { jsonText, relativePosix, writeIfChanged } from '../system/files';
import { sha256 } from '../model/ids';
import { scrubFile } from '../secrets/known';
import { validateStored } from '../model/validate';
import type { ParityConfig } from '../model/config';
import { surveySchema, type Count } from '../model/survey';

const fileOf = (config: ParityConfig): string => path.join(config.planDir, 'survey.json');

/** Each screen has a sum of its own, so that git can merge the plans of two domains. */
const sumOf = (part: object): string => sha256(JSON.stringify({ ...part, sum: undefined })).slice(0, 12);
const sealedSchema = z.object({
  sum: z.unknown(),
  leftOut: z.custom<object>(),
  screens: z.array(z.custom<{ id: string; sum: unknown }>()),
});

export const NOTHING_COUNTED: Count = { leftOut: {}, screens: [] };

export function readSurvey(config: ParityConfig): Count {
  const file = fileOf(config);
  if (!existsSync(file)) return NOTHING_COUNTED;
  const name = relativePosix(config.root, file);
  const nextStep = 'Restore it from git, or run "parity plan" to count anew.';
  let data: unknown;
  try {
    data = JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new ParityError(`${name} is not valid JSON: ${firstLine(error)}.`, nextStep);
  }
  const count = validateStored(surveySchema, data, name, nextStep);
  const { sum, leftOut, screens } = sealedSchema.parse(data);
  const edited = sum === sumOf(leftOut) ? screens.find((screen) => screen.sum !== sumOf(screen))?.id : 'leftOut';
  if (edited !== undefined)
    throw new ParityError(`${name} holds the count that a verdict is held to, and its "${edited}" has been edited.`, nextStep);
  return count;
}

export function writeSurvey(config: ParityConfig, count: Count): void {
  const { leftOut, unplanned = [], screens } = JSON.parse(scrubFile('.json', JSON.stringify(count))) as Count;
  const sealed = screens.map((screen) => ({ ...screen, sum: sumOf(screen) }));
  writeIfChanged(
    fileOf(config),
    jsonText({ schemaVersion: 1, leftOut, sum: sumOf(leftOut), ...(unplanned.length > 0 && { unplanned }), screens: sealed }),
  );
}
