// Sessions and raw logs hold credentials, so they stay out of the output folder, which CI uploads.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ifKilled } from '../system/processes';

export interface Vault {
  folder: string;
  remove(): void;
}

/** That of the process which started this one. */
export const currentVault = (): string | undefined => process.env.PARITY_VAULT;

/** A private folder that goes when this process does. Child processes inherit it. */
export function makeVault(): Vault {
  const folder = (process.env.PARITY_VAULT = mkdtempSync(path.join(tmpdir(), 'parity-')));
  const callOff = ifKilled('remove', folder);
  const remove = (): void => {
    rmSync(folder, { recursive: true, force: true });
    callOff();
    process.off('exit', remove);
    delete process.env.PARITY_VAULT;
  };
  process.once('exit', remove);
  return { folder, remove };
}
