import path from 'node:path';
import { replaceFile } from '../system/files';
import { findConfig } from '../config/load';
import type { Both } from '../model/finding';
import { configText } from './config-text';
import { detect, type Detected } from './detect';
import { addIgnoreLines } from './ignore-lines';
import { nextSteps, type NextStep } from './next-steps';
import { managerOf, type PackageManager } from './package-manager';

export interface Initialised {
  schemaVersion: 1;
  config: string;
  /** Absent when the config was there already, and so was left alone. */
  detected?: Detected;
  packageManager: PackageManager;
  /** The lines that were added to .gitignore. */
  ignored: string[];
  next: NextStep[];
}

/** Sets a project up. It writes nothing unless it can tell both apps, and replaces no file. */
export function initialise(root: string, given: Partial<Both<string>>): Initialised {
  const found = findConfig(root);
  const kept = found !== undefined && path.dirname(found) === root ? path.basename(found) : undefined;
  const config = kept ?? 'parity.config.ts';
  const detected = kept ? undefined : detect(root, given);
  if (detected) replaceFile(path.join(root, config), configText(detected));
  const ignored = addIgnoreLines(root);
  return {
    schemaVersion: 1,
    config,
    detected,
    packageManager: managerOf(root),
    ignored,
    next: nextSteps(root, config, detected),
  };
}
