#!/usr/bin/env node
import { CommanderError } from 'commander';
import { firstLine, haltIn, ParityError } from '../model/errors';
import { scrub } from '../secrets/known';
import { windDown } from '../system/interruption';
import { program } from './program';

const COULD_NOT_RUN = 2;

function explain(error: unknown): string {
  const halt = haltIn(error);
  if (halt) return halt.message;
  if (error instanceof Error && error.name === ParityError.name) return error.message;
  if (process.env.PARITY_DEBUG && error instanceof Error) return error.stack ?? error.message;
  if (firstLine(error).includes("'@playwright/test"))
    return 'playwright-parity needs @playwright/test beside it.\nRun "npm install -D @playwright/test".';
  const isSystemError = error instanceof Error && 'syscall' in error;
  return `${firstLine(error)}\n${isSystemError ? 'Check that path, its permissions and the free space.' : 'This was not foreseen. PARITY_DEBUG=1 shows where it happened.'}`;
}

let hasComplained = false;

// Exiting runs the handlers that stop the servers which we started. A second signal does not wait.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.once(signal, () => {
    const exit = (): never => process.exit(COULD_NOT_RUN);
    hasComplained = true;
    process.once(signal, exit);
    void windDown().then(exit);
  });

/** What fails while a command winds down follows from its first failure. */
function complain(error: unknown): void {
  if (!hasComplained) process.stderr.write(`parity: ${scrub(explain(error))}\n`);
  hasComplained = true;
}

// A timer, an exit handler or stdout itself can also meet a full disk. Node's own exit code for that, 1, would mean "not ready".
process.on('uncaughtException', (error) => {
  complain(error);
  process.exit(COULD_NOT_RUN);
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) complain(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
});
