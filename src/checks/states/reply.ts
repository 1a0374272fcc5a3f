import type { Side } from '../../model/finding';
import type { Call } from '../../model/observation';
import { REFUSAL } from '../../network/writes/held';
import { unique } from '../../text/collections';
import type { Moment } from '../behaviour/moments';
import { shapeOf } from './fault-view';

/** What an app says after a refused write, the most telling line first. */
export type Reply = string[];

/** A socket message is dropped and a form's own post is called off, so neither is ever answered. */
export const isRefused = ({ write, outcome, kind, method, thirdParty, navigates }: Call): boolean =>
  write && outcome === 'held' && kind === 'data' && method !== 'SEND' && !thirdParty && !navigates;

export const givesReason = (reply: Reply): boolean => reply.some((line) => line.includes(REFUSAL));

export const isAmong = (line: string, lines: readonly string[] = []): boolean =>
  lines.some((other) => shapeOf(other) === shapeOf(line));

export function replyOf({ effects, after }: Moment, side: Side): Reply {
  const { messages, said, left, closed } = effects[side];
  const { screen, prompts } = after[side];
  const alerts = prompts.filter(({ type }) => type === 'alert').map(({ text }) => text);
  const shown = [...after[side].messages, ...prompts.map(({ text }) => text), ...screen.text.split('\n')];
  // What a closed dialog or another screen brings into view is not about the refusal.
  return unique([...shown.filter((line) => line.includes(REFUSAL)), ...messages, ...alerts, ...(left || closed ? [] : said)]);
}
