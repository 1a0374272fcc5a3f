import { describe, test } from 'vitest';

// These drive the command line through whole plans and runs, and take minutes. `npm test -- --all` includes them.
const wanted = process.env.PARITY_SLOW_TESTS !== undefined;

export const slowTest = test.runIf(wanted);
export const slowSuite = describe.runIf(wanted);
