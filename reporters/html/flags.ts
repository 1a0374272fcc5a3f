import { relativePosix } from '../../src/system/files';
import { findConfig } from '../../src/config/load';
import type { ParityConfig } from '../../src/model/config';
import type { Report } from '../../src/model/report';

const each = (flag: string, values: readonly (string | undefined)[]): string[] =>
  values.flatMap((value) => (value === undefined ? [] : [flag, value]));

/** The arguments that make a command, run from the same folder as this one, see the same apps in the same way. */
export function flagsOf(mode: Report['mode'], { file, login, ignore, reads }: ParityConfig): string[] {
  const fromHere = (name: string | undefined): string | undefined => name && relativePosix(process.cwd(), name);
  if (mode === 'run') return each('--config', [file === findConfig() ? undefined : fromHere(file)]);
  return [
    ...each('--login', [login?.username]),
    ...each('--storage-state', [fromHere(login?.storageState)]),
    ...each('--attach', [login?.attach]),
    ...each('--ignore', ignore.regions),
    ...each('--never-touch', ignore.controls),
    ...each('--read', reads),
  ];
}
