import type { ReportFinding } from '../../../../src/model/report';
import { isOpinion, unitOf, type Model } from '.';

/** One argument for a POSIX shell, whatever it holds. */
const shellWord = (word: string): string => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

const parity = ({ flags }: Model, ...words: string[]): string => ['npx', 'parity', ...words, ...flags].map(shellWord).join(' ');

/** Runs a unit or a check again. A comparison has no plan to name it in, and takes its screen. */
export function runCommand(model: Model, id: string): string {
  const { mode, apps } = model.report;
  if (mode === 'run') return parity(model, 'run', id, '--all');
  const path = unitOf(model, `${id}/`)?.path;
  return parity(model, 'compare', apps.reference.url, apps.candidate.url, ...(path === undefined ? [] : ['--path', path]));
}

/** Runs all that is not freshly passed. */
export const catchUpCommand = (model: Model): string => parity(model, 'run');

export function rerunCommand(model: Model, finding: ReportFinding): string {
  const { rerun, unit, evidence } = finding;
  if (rerun !== undefined) return runCommand(model, rerun);
  return evidence.length > 0 || isOpinion(finding) ? runCommand(model, unit) : parity(model, 'source');
}

/** With no reason given, the command refuses and asks for one. */
export const acceptCommand = (model: Model, ids: string[], reason = ''): string =>
  parity(model, 'accept', ...ids, '--reason', reason);
