import { scrub, scrubFile } from '../base/secrets';
import type { ParityConfig } from '../schema/config';
import type { Report } from '../schema/report';

export const EXIT = { ready: 0, notReady: 1, couldNotRun: 2 } as const;

export function say(line: string): void {
  process.stderr.write(`${scrub(line)}\n`);
}

export function print(lines: string[]): void {
  process.stdout.write(`${scrub(lines.join('\n'))}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${scrubFile('.json', JSON.stringify(value, null, 2))}\n`);
}

/** With `--json`, stdout holds the report and nothing else. Returns the HTML file. */
export async function showReport(composed: Report, config: ParityConfig, json = false): Promise<string> {
  const { publish } = await import('../../reporters/publish.js');
  const { file, report } = await publish(composed, config, json ? process.stderr : process.stdout);
  if (json) printJson(report);
  return file;
}

export const exitCodeOf = ({ verdict }: Report): number =>
  verdict === 'ready' || verdict === 'ready-with-exceptions' ? EXIT.ready : EXIT.notReady;
