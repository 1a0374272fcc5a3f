import { isField } from '../../match/forms';
import { matchInAction } from '../../match/in-action';
import { isStepWord } from '../../match/steps';
import { titleOf } from '../../match/subjects';
import { guessRoute } from '../../model/route-patterns';
import { listOf, quote } from '../../text/words';
import { differencesBetween } from '../inventory/differences';
import type { Difference } from '../outcome';
import { newRawKeys, newRawValues } from '../raw-text';
import type { Comparison } from './change';
import { downloadChange } from './downloads';

export const silence: Comparison = ({ effects: { reference, candidate }, moves, after, step }) => {
  if (
    candidate.summary.length > 0 ||
    reference.summary.length === 0 ||
    moves.candidate.needless ||
    (isStepWord(step) && step !== 'escape' && step !== 'double-click')
  )
    return undefined;
  const thrown = after.candidate.console.find(({ level }) => level === 'error');
  // What the reference shows after a write is only its answer to our refusal.
  const does = listOf(reference.summary.slice(0, reference.writes.length > 0 ? 1 : 2));
  return {
    kind: 'silent',
    message: `the reference ${does}, and the candidate does nothing${thrown ? ` but log ${quote(thrown.text.split('\n', 1)[0]?.slice(0, 160) ?? '')}` : ''}`,
    cause: `silent:${moves.reference.target?.label}:${reference.writes[0]?.path.replace(/\d+/g, '') ?? reference.summary[0]}`,
    reference: { value: does },
    candidate: { value: 'nothing', box: moves.candidate.target?.box },
  };
};

export const validRefused: Comparison = ({ effects: { reference, candidate }, subject, after }) => {
  const staysPut =
    candidate.writes.length === 0 &&
    !candidate.left &&
    !candidate.closed &&
    !candidate.opened &&
    after.candidate.prompts.length === 0;
  if (!subject.includes('fill+') || reference.writes.length === 0 || !staysPut) return undefined;
  const said = candidate.said.length > 0 ? `says ${quote(candidate.said.join(' ').slice(0, 160))}` : 'does not';
  return { kind: 'valid-refused', message: `the reference sends the form, and the candidate ${said}` };
};

/** The controls of an error message cannot be there when the message is not. */
export const silentFailure: Comparison = ({ effects: { reference, candidate }, moves }) =>
  reference.said.length > 0 && candidate.said.length === 0 && candidate.appeared.length === 0
    ? {
        kind: 'error-swallowed',
        message: `the reference says ${quote(reference.said[0] ?? '')}, and the candidate nothing`,
        cause: `failure:${guessRoute(moves.reference.acts[0]?.value ?? '')}`,
      }
    : undefined;

/** The browser's own dialog and one in the page are the same question. */
export const asking: Comparison = ({ effects: { reference, candidate }, after, subject }) => {
  const isGuard = subject.split('+').at(-2) === 'fill' && reference.writes.length === 0;
  const asked =
    after.reference.prompts.some(({ type }) => type !== 'alert') ||
    (reference.opened && (isGuard || !reference.appeared.some(isField)));
  const asks = after.candidate.prompts.length > 0 || candidate.opened;
  if (!asked || asks) return undefined;
  if (candidate.writes.length > 0)
    return {
      kind: 'confirm-lost',
      message: 'the reference asks first, and the candidate goes ahead at once',
      cause: `confirm:${candidate.writes[0]?.path.replace(/\d+/g, '')}`,
    };
  return isGuard
    ? {
        kind: 'guard-lost',
        message: 'the reference asks before it drops what was typed, and the candidate does not',
        cause: `guard:${after.reference.handle.path}`,
      }
    : undefined;
};

export const askingAdded: Comparison = ({ effects, after: { reference, candidate } }) =>
  reference.prompts.length === 0 && !effects.reference.opened && candidate.prompts.some(({ type }) => type === 'confirm')
    ? { kind: 'confirm-added', severity: 'info', message: 'the candidate asks first, and the reference goes ahead at once' }
    : undefined;

export const closing: Comparison = ({ effects, after, moves }) =>
  effects.reference.closed && after.candidate.dialog && !effects.candidate.opened && !moves.candidate.needless
    ? { kind: 'dialog-stays', message: 'the reference closes the dialog, and the candidate leaves it open' }
    : undefined;

export const outputs: Comparison = ({ after: { reference, candidate }, earlier, effects }) => {
  for (const [at, download] of reference.downloads.entries()) {
    const change = downloadChange(download, candidate.downloads[at], earlier?.downloads[at]);
    if (change) return change;
  }
  const verbOf = (output: string): string => output.split(' ', 1)[0] ?? '';
  for (const output of reference.outputs) {
    const other = candidate.outputs.find((each) => verbOf(each) === verbOf(output));
    const isSameTab = verbOf(output) === 'open' && (effects.candidate.left || candidate.downloads.length > 0);
    const differs =
      other === undefined
        ? !isSameTab
        : verbOf(output) === 'copy' && other !== output && (!earlier || earlier.outputs.includes(output));
    if (differs)
      return {
        kind: 'effect-missing',
        message: `the reference's "${output}" is ${other ? `"${other}" in` : 'missing from'} the candidate`,
      };
  }
  return undefined;
};

/** A control whose state the move changed in either app should end up the same in both. */
export const states: Comparison = ({ before, after, effects, earlier }, scene) => {
  const [then, now] = [before, after].map(({ reference, candidate }) =>
    matchInAction(reference.subjects, candidate.subjects, scene.renames),
  );
  const changeOf = (views: typeof after, matches: typeof now, key: string): Difference | undefined => {
    const [old, match] = [views.reference.subjects.find((subject) => subject.key === key), matches?.get(key)];
    const differences = old && match?.outcome === 'matched' ? differencesBetween(old, match, scene.at(views, earlier)) : [];
    return differences.find(({ kind, severity }) => severity === 'error' && kind === 'value-changed');
  };
  for (const subject of after.reference.subjects) {
    const match = now?.get(subject.key);
    const moved =
      effects.reference.changed.includes(subject) ||
      (match?.outcome === 'matched' && effects.candidate.changed.includes(match.counterpart));
    const change = moved && !changeOf(before, then, subject.key) ? changeOf(after, now, subject.key) : undefined;
    if (!change) continue;
    const [was, is] = [change.reference?.value, change.candidate?.value].map((value) => (value ? quote(value) : 'empty'));
    return {
      ...change,
      subject: undefined,
      message: `the ${titleOf(subject)} is ${was} in the reference and ${is} in the candidate`,
    };
  }
  return undefined;
};

export const rawText: Comparison = ({ before, after }) => {
  const textOf = ({ screen, messages }: typeof after.candidate): string => [screen.text, ...messages].join('\n');
  const known = [after.reference, before.candidate].map(textOf).join('\n');
  const [key] = newRawKeys(textOf(after.candidate), known);
  const raw = key ?? newRawValues(textOf(after.candidate), known)[0];
  if (raw === undefined) return undefined;
  return {
    kind: key === undefined ? 'raw-value' : 'raw-key',
    message: `the candidate shows ${quote(raw)}`,
    cause: key && `raw-key:${key}`,
    reference: { value: after.reference.messages.join('\n') },
    candidate: { value: raw },
  };
};
