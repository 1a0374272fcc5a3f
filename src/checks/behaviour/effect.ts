import { routeShape, guessRoute } from '../../model/route-patterns';
import { listOf, quote } from '../../text/words';
import { appearedIn } from '../../driver/steps/replay';
import { titleOf } from '../../match/subjects';
import type { Call, Subject } from '../../model/observation';
import type { View } from '../../model/trial';

/** What a move changed in one app. */
export interface Effect {
  /** It went to another screen. */
  left: boolean;
  opened: boolean;
  closed: boolean;
  appeared: Subject[];
  /** The controls whose value or state changed, as they are now. */
  changed: Subject[];
  /** The lines that are new in more than their numbers. */
  said: string[];
  messages: string[];
  reads: Call[];
  writes: Call[];
  /** All of it in words, the most telling first. Empty when nothing happened. */
  summary: string[];
}

const linesOf = ({ screen }: View): string[] => screen.text.split('\n').filter(Boolean);
const withoutDigits = (line: string): string => line.replace(/\d+/g, '');
const rowsOf = ({ lists }: View, read = (cell: string): string => cell): string =>
  JSON.stringify(lists.map(({ rows, total }) => [rows.map((row) => row.map(read)), total]));
const rowsWithoutClocks = (view: View): string =>
  rowsOf(view, (cell) => (view.screen.clocks?.includes(cell) ? withoutDigits(cell) : cell));
export const rowsChanged = (before: View, after: View): boolean =>
  rowsOf(before) !== rowsOf(after) && rowsWithoutClocks(before) !== rowsWithoutClocks(after);
const stateOf = ({ state: { checked, value, disabled, selected, expanded }, options }: Subject): string =>
  JSON.stringify([checked, value, disabled, selected, expanded, options?.length]);
const ticksOf = ({ instances }: Subject): string => instances.flatMap(({ checked }, row) => (checked ? [row] : [])).join();

/** The line is a later reading of a clock that already ran before the move. */
const isLaterReading = (line: string, before: View, after: View): boolean =>
  after.screen.clocks?.includes(line) === true &&
  before.screen.clocks?.some((old) => withoutDigits(old) === withoutDigits(line)) === true;

/** `again` is the same move made another time. What it did not change as well is noise. */
export function effectOf(before: View, after: View, target: Subject | undefined, again?: { before: View; after: View }): Effect {
  const repeated = again && effectOf(again.before, again.after, target);
  const known = new Set(linesOf(before).map(withoutDigits));
  const isSteady = (line: string): boolean => !again || linesOf(again.after).includes(line);
  const [was, is] = [linesOf(before), linesOf(after)];
  const data = after.calls.filter(
    (call) =>
      call.kind === 'data' &&
      !call.thirdParty &&
      (!again || again.after.calls.some(({ method, path }) => method === call.method && path === call.path)),
  );
  const effect = {
    left: routeShape(guessRoute(before.landed)) !== routeShape(guessRoute(after.landed)),
    opened: after.dialog !== undefined && after.dialog.title !== before.dialog?.title,
    closed: before.dialog !== undefined && after.dialog === undefined,
    appeared: appearedIn(after, before),
    changed: after.subjects.filter((subject) => {
      const old = before.subjects.find(({ key }) => key === subject.key);
      return old !== undefined && (stateOf(old) !== stateOf(subject) || ticksOf(old) !== ticksOf(subject));
    }),
    said: is.filter((line) => /\p{L}/u.test(line) && !known.has(withoutDigits(line)) && isSteady(line)),
    messages: after.messages.filter(
      (message) => !before.messages.includes(message) && (!repeated || repeated.messages.length > 0),
    ),
    reads: data.filter(({ write }) => !write),
    writes: data.filter(({ write }) => write),
  };
  const spell = (calls: Call[]): string => listOf([...new Set(calls.map(({ method, path }) => `${method} ${path}`))], 2);
  const shown = is.filter((line) => !was.includes(line) && isSteady(line) && !isLaterReading(line, before, after));
  const hidden = was.filter(
    (line) =>
      !is.some((other) => withoutDigits(other) === withoutDigits(line)) && (!again || linesOf(again.before).includes(line)),
  );
  const gone = before.subjects.filter(({ key }) => !after.subjects.some((other) => other.key === key));
  const others = effect.changed.filter(({ key }) => key !== target?.key);
  const summary = [
    effect.writes.length > 0 && `sends ${spell(effect.writes)}`,
    ...after.downloads.map(({ name }) => `downloads ${name}`),
    effect.opened && `opens ${after.dialog?.title ? `the dialog ${quote(after.dialog.title)}` : 'a dialog'}`,
    after.prompts.length > 0 && 'asks first',
    effect.closed && 'closes the dialog',
    before.landed !== after.landed && `goes to ${after.landed}`,
    effect.reads.length > 0 && `asks for ${spell(effect.reads)}`,
    ...after.outputs.map((output) =>
      output
        .replace(/^print/, 'prints')
        .replace(/^copy/, 'copies')
        .replace(/^open/, 'opens'),
    ),
    rowsChanged(before, after) && (!again || !rowsChanged(after, again.after)) && 'changes the rows',
    effect.appeared.length > 0 && `shows ${listOf(effect.appeared.map(titleOf), 2)}`,
    shown.length > 0 && `shows ${quote(shown[0] ?? '')}`,
    gone.length > 0 && `hides ${listOf(gone.map(titleOf), 2)}`,
    hidden.length > 0 && `hides ${quote(hidden[0] ?? '')}`,
    others.length > 0 && `changes ${listOf(others.map(titleOf), 2)}`,
    before.tone !== after.tone && "changes the page's colours",
  ];
  return { ...effect, summary: summary.filter((words) => words !== false) };
}

/** Whether a control had no effect, though it was not the current one, which is meant to have none. */
export function didNothing(target: Subject, before: View, { summary, changed }: Effect): boolean {
  const isCurrent =
    target.state.current ||
    target.state.selected ||
    (target.key.includes(':number') && target.count === 1) ||
    (target.destination !== '' && guessRoute(target.destination) === guessRoute(before.landed));
  return summary.length === 0 && !isCurrent && !changed.some(({ key }) => key === target.key);
}

export const didAnything = ({ summary, changed }: Effect): boolean => summary.length + changed.length > 0;
