// What the other reporters of a Playwright config do with the terminal.
import type { ReporterDescription } from '@playwright/test';

export const drawsProgress = ([name]: ReporterDescription): boolean => ['list', 'line', 'dot', 'failures'].includes(name);

/** Its JSON or XML goes to stdout, where a line of ours would spoil it. */
export function printsDocument([name, options]: ReporterDescription): boolean {
  const hasFile = ['FILE', 'NAME'].some((ending) => process.env[`PLAYWRIGHT_${name.toUpperCase()}_OUTPUT_${ending}`]);
  return ['json', 'junit'].includes(name) && !hasFile && !(options as { outputFile?: string } | undefined)?.outputFile;
}
