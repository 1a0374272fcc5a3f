import { painterFor, plain } from '../../reporters/terminal';
import { count } from '../text/words';
import { loadConfig } from '../config/load';
import { Doctor, type Diagnosis } from '../doctor';
import { EXIT, print, printJson, say } from './output';

const COLOURS = { ok: 'green', skipped: 'dim', warning: 'yellow', problem: 'red' } as const;

export async function doctor(flags: { config?: string; json?: boolean }): Promise<number> {
  const config = await loadConfig(flags.config);
  const paint = painterFor(flags.json ? process.stderr : process.stdout);
  const show = (lines: string[]): void => (flags.json ? say(lines.join('\n')) : print(lines));
  const showAnswer = (answer: Diagnosis): void => {
    const [first, ...more] = [...answer.message.split('\n'), ...('mend' in answer ? [answer.mend] : [])].map(plain);
    const status = paint(COLOURS[answer.status], answer.status.padEnd(8));
    show([`${status}${plain(answer.id)}: ${first}`, ...more.map((line) => `        ${line}`)]);
  };
  const checks = await new Doctor(config, showAnswer, say).examine();
  const [problems = 0, warnings = 0] = ['problem', 'warning'].map(
    (kind) => checks.filter(({ status }) => status === kind).length,
  );
  show(['', `${count(problems, 'problem')} and ${count(warnings, 'warning')}.`]);
  if (flags.json) printJson({ schemaVersion: 1, ok: problems === 0, checks });
  return problems === 0 ? EXIT.ready : EXIT.notReady;
}
