/** Bad input or a broken environment: printed as a short message with the next step, never with a stack. */
export class ParityError extends Error {
  constructor(
    readonly problem: string,
    readonly nextStep: string,
  ) {
    super(`${problem}\n${nextStep}`);
    this.name = 'ParityError';
    this.stack = this.message;
  }
}

export function firstLine(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.split('\n', 1)[0] ?? '';
}

/** A server or the disk gave out. That says nothing of the apps' code, so the command ends, and what is stored stands. */
export class Halt extends ParityError {
  constructor(problem: string, nextStep: string) {
    super(problem, nextStep);
    this.stack = this.message = [problem, nextStep].join(problem.includes('\n') ? '\n' : ' ');
  }
}

const FULL = 'Free some space there';
const CLOSED = 'Make that folder writable, or choose another';
const DISK_FAULTS: Record<string, [what: string, remedy: string]> = {
  ENOSPC: ['the disk is full', FULL],
  EDQUOT: ['the disk quota is used up', FULL],
  EFBIG: ['the file is larger than is allowed', 'Raise the limit on the size of files'],
  EIO: ['the disk failed', 'Check that disk'],
  EROFS: ['the file system is read-only', CLOSED],
  EACCES: ['this user may not write there', CLOSED],
  EPERM: ['this user may not write there', CLOSED],
};
/** Playwright passes a system error on as text. A refused `open` may have been a read. */
const SYSTEM_ERROR = /\b(E[A-Z]+): [^,\n]+, (\w+)(?: '([^']+)')?/;
const WRITING = /^(mkdir|mkdtemp|rename|unlink|rm|rmdir|write|copyfile)$/;

/** The error as a halt, if it is one. `file` is what was being written, where that is known. */
export function haltIn(error: unknown, file?: string): Halt | undefined {
  if (error instanceof Halt) return error;
  const [, code = '', call = '', named] = SYSTEM_ERROR.exec(firstLine(error)) ?? [];
  const fault = DISK_FAULTS[code];
  if (!fault || (file === undefined && ['EACCES', 'EPERM', 'EIO'].includes(code) && !WRITING.test(call))) return undefined;
  return new Halt(
    `${file ?? named ?? 'The output'} could not be written: ${code}, ${fault[0]}.`,
    `${fault[1]}, and run the command again. What was stored before is kept.`,
  );
}

/** A login did not go through, though its app is there. */
export class LoginError extends ParityError {}
