import { publish } from '../../reporters/publish';
import { scrub, scrubFile } from '../base/secrets';
import type { Report } from '../schema/report';

export const EXIT = { ready: 0, notReady: 1, couldNotRun: 2 } as const;

export function say(line: string): void {
  process.stderr.write(`${scrub(line)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${scrubFile('.json', JSON.stringify(value, null, 2))}\n`);
}

/** With `--json`, stdout holds the report and nothing else. Returns the HTML file. */
export async function showReport(report: Report, outDir: string, json = false): Promise<string> {
  const file = await publish(report, outDir, json ? process.stderr : process.stdout);
  if (json) printJson(report);
  return file;
}

export const exitCodeOf = ({ verdict }: Report): number =>
  verdict === 'ready' || verdict === 'ready-with-exceptions' ? EXIT.ready : EXIT.notReady;
