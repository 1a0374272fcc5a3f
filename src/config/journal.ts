import { existsSync } from 'node:fs';
import path from 'node:path';
import type { ParityConfig } from '../model/config';
import { isDisposable } from './disposable';

/** Holds the rights that a run has taken away, until they are given back. */
export const journalFile = ({ outDir }: ParityConfig): string => path.join(outDir, 'access', 'journal.json');

export const hasRightsToRestore = (config: ParityConfig): boolean => existsSync(journalFile(config));

/** Says that a write has gone through, until the data has been put back. */
export const writeJournalFile = ({ outDir }: ParityConfig): string => path.join(outDir, 'reset', 'journal.json');

export const hasDataToRestore = (config: ParityConfig): boolean => isDisposable(config) && existsSync(writeJournalFile(config));
