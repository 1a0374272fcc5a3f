import { scrub, scrubFile } from '../secrets/known';
import type { ParityConfig } from '../model/config';
import type { GoalReport } from '../model/goal';
import type { Report } from '../model/report';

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

/** With `--json`, the lines go to stderr. */
export function show(lines: string[], document: unknown, json = false): void {
  if (!json) return print(lines);
  lines.forEach(say);
  printJson(document);
}

/** Returns the exit code, which is 0 only for a pass. */
export async function showGoals(report: GoalReport, folder: string, json?: boolean): Promise<number> {
  show((await import('../../reporters/agent/goals.js')).publishGoals(report, folder), report, json);
  const wasTried = report.goals.some(({ verdict, evidence }) => verdict !== 'blocked' && evidence.length > 0);
  return report.verdict === 'pass' ? EXIT.ready : wasTried ? EXIT.notReady : EXIT.couldNotRun;
}
