import type { Choice } from '../../../../src/model/decisions';
import type { ReportFinding } from '../../../../src/model/report';
import { isOpinion, unitOf, type Model } from '.';

/** One argument for a POSIX shell, whatever it holds. */
const shellWord = (word: string): string => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

export const parity = ({ flags }: Model, ...words: string[]): string =>
  ['npx', 'parity', ...words, ...flags].map(shellWord).join(' ');

/** Runs a unit or a check again. A comparison has no plan to name it in, and takes its screen. */
export function runCommand(model: Model, id: string): string {
  const { mode, apps } = model.report;
  if (mode === 'run') return parity(model, 'run', id, '--all');
  const path = unitOf(model, `${id}/`)?.path;
  return parity(model, 'compare', apps.reference.url, apps.candidate.url, ...(path === undefined ? [] : ['--path', path]));
}

export function rerunCommand(model: Model, finding: ReportFinding): string {
  const { rerun, unit, evidence } = finding;
  if (rerun !== undefined) return runCommand(model, rerun);
  return evidence.length > 0 || isOpinion(finding) ? runCommand(model, unit) : parity(model, 'source');
}

export const CHOICES_FILE = 'parity-choices.json';
/** Windows takes a command line of 8,191 characters. */
const LONGEST_INLINE = 6000;

/** Records the choices. Many of them go by a file. */
export function decideCommand(model: Model, choices: Choice[]): { text: string; needsFile: boolean } {
  const json = JSON.stringify(choices);
  const needsFile = json.length > LONGEST_INLINE;
  return { text: parity(model, 'decide', needsFile ? CHOICES_FILE : json), needsFile };
}
