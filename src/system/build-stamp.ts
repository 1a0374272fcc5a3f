import type { BuildStamp } from '../model/result';
import { buildFilesOf, hashFiles } from './source-files';

/** The text of `parity-stamp.json` for a source folder, leaving out the build's own output. */
export function stampText(source: string, output: string): string {
  const stamp: BuildStamp = { schemaVersion: 1, files: hashFiles(source, [source, ...buildFilesOf(source)], [output]) };
  // The hash of a short secret could be guessed.
  for (const name of Object.keys(stamp.files)) if (/(^|\/)\.env/.test(name)) Reflect.deleteProperty(stamp.files, name);
  return `${JSON.stringify(stamp)}\n`;
}
