import path from 'node:path';
import { readSpare } from '../system/files';
import { spendingSchema, type Tokens } from '../model/model';

export const NO_TOKENS: Tokens = { input: 0, output: 0 };

export const sumOf = (all: readonly (Tokens | undefined)[]): Tokens =>
  all.reduce<Tokens>(
    (sum, { input, output } = NO_TOKENS) => ({ input: sum.input + input, output: sum.output + output }),
    NO_TOKENS,
  );

/** What the latest `parity run` spent. */
export const spendingFile = (outDir: string): string => path.join(outDir, 'model', 'tokens.json');

export const readSpending = (file: string): Map<string, Tokens> =>
  new Map(Object.entries(readSpare(spendingSchema, file)?.units ?? {}));
