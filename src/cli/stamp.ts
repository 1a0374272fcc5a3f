import { statSync } from 'node:fs';
import path from 'node:path';
import { stampText } from '../system/build-stamp';
import { ParityError } from '../model/errors';
import { writeAtomic } from '../system/files';
import { STAMP_FILE } from '../system/source-files';
import { EXIT, print, printJson } from './output';

export function stamp(output: string, flags: { source: string; json?: boolean }): number {
  const missing = [output, flags.source].find((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory());
  if (missing !== undefined)
    throw new ParityError(
      `There is no folder ${missing}.`,
      'Run it right after the build, as in: npm run build && parity stamp dist',
    );
  const file = path.join(output, STAMP_FILE);
  writeAtomic(file, stampText(path.resolve(flags.source), path.resolve(output)));
  if (flags.json) printJson({ schemaVersion: 1, file });
  else print([`Wrote ${file}.`]);
  return EXIT.ready;
}
