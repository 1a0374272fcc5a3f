import type { Driver } from '../../driver/driver';
import { isField } from '../../match/forms';
import { OWN_MARK } from '../../model/marks';
import type { Call, Subject } from '../../model/observation';
import type { Trial, View } from '../../model/trial';
import { leavesOf } from '../../network/answers/answer-log';
import { readBodies } from '../../network/calls';
import { wasHeld, wasTakenForWrite } from '../../network/writes/held';
import { unique } from '../../text/collections';
import { parseJson } from '../../text/json';
import { viewBefore } from '../behaviour/moments';
import { hasFailed } from '../network/endpoints';
import type { Fate } from './stage';

// What the server made of a write, going by its answer and by the data, and never by the words on the screen.
/** A shorter text of an answer is a code, and may be on the screen by chance. */
const SHORTEST_REASON = 8;

const isWrite = ({ write, kind, thirdParty }: Call): boolean => write && kind === 'data' && !thirdParty;

/** The writes of a trial's last step. */
export const writesIn = ({ moves }: Trial): Call[] =>
  moves.filter(({ step }) => step === moves.at(-1)?.step).flatMap(({ view }) => view.calls.filter(isWrite));

/** A server that renders pages answers a refused form, and a request that it wants confirmed, with a page and status 200. */
export const isAnsweredWithPage = (trial: Trial): boolean =>
  writesIn(trial).some(({ navigates, status }) => navigates && status === 200);

export function showsFormAgain(trial: Trial): boolean {
  const { target, view } = trial.moves.at(-1) ?? {};
  const fields = viewBefore(trial, trial.moves.length - 1).subjects.filter((each) => isField(each) && each.form === target?.form);
  const isThere = ({ key }: Subject): boolean => view?.subjects.some((other) => other.key === key) ?? false;
  return target !== undefined && isThere(target) && fields.some(isThere);
}

/** `hasChanged` says whether the data differs from before the write. */
export async function fateOf(trial: Trial, hasChanged: () => Promise<boolean>): Promise<Fate> {
  const writes = trial.moves.some(({ hitch }) => hitch) ? [] : writesIn(trial);
  const sent = writes.filter(({ outcome }) => outcome !== 'held');
  if (sent.length === 0) return writes.length > 0 ? 'held' : 'unsent';
  if (sent.every(hasFailed)) return 'refused';
  return isAnsweredWithPage(trial) && showsFormAgain(trial) && !(await hasChanged()) ? 'refused' : 'saved';
}

export const linesIn = ({ screen, messages, prompts }: View): string[] => [
  ...messages,
  ...prompts.map(({ text }) => text),
  ...screen.text.split('\n'),
];

/** The texts of the server's refusals that the page has come to show. */
export async function reasonsShown({ tab, view }: Driver, trial: Trial): Promise<string[]> {
  const [before, after] = [viewBefore(trial, trial.moves.length - 1), view].map((each) => linesIn(each).join('\n'));
  const refusals = tab.traffic.exchanges.filter(({ request }) => wasTakenForWrite(request) && !wasHeld(request));
  const bodies = [...(await readBodies(refusals, { code: false })).values()];
  const texts = bodies.flatMap((body) =>
    leavesOf(parseJson(body) ?? body.trim()).map(({ value }) => tab.redactor.text(String(value))),
  );
  return unique(texts).filter(
    (text) =>
      text.length >= SHORTEST_REASON && !text.includes(OWN_MARK + '@') && after?.includes(text) && !before?.includes(text),
  );
}
