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
