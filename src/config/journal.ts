import { existsSync } from 'node:fs';
import path from 'node:path';
import type { ParityConfig } from '../model/config';

/** Holds the rights that a run has taken away, until they are given back. */
export const journalFile = ({ outDir }: ParityConfig): string => path.join(outDir, 'access', 'journal.json');

export const hasRightsToRestore = (config: ParityConfig): boolean => existsSync(journalFile(config));
