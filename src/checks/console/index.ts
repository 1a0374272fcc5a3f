import { groupBy } from '../../text/collections';
import { isTelling } from '../../driver/tab/console-log';
import type { Side } from '../../model/finding';
import { VIEWPORTS, type ConsoleEntry, type Observation } from '../../model/observation';
import type { Check } from '../check';
import { judged, type Difference } from '../outcome';
import type { Scene } from '../scene';
import { headOf, isSame, messagesOf, signatureOf, type Message } from './messages';

/** What an app says when its request fails, as one that we held does. */
const FAILED_REQUEST = /Failed to fetch(?! \w)|Network ?Error|ERR_BLOCKED_BY_CLIENT|Http failure response.*: 0\b/i;

export const consoleCheck: Check = {
  viewports: [...VIEWPORTS],
  subjects: ({ isShell }): Record<string, string> => (isShell ? {} : { load: 'no new error on load' }),
  judge(_subject, scene) {
    const pairs = VIEWPORTS.map((viewport) => scene.pair(viewport));
    const loadsOf = (side: Side): Observation[] => pairs.map((pair) => pair[side]);
    return judged(consoleDifferences(loadsOf('reference'), loadsOf('candidate'), scene));
  },
};

export function consoleDifferences(references: Observation[], candidates: Observation[], scene: Scene): Difference[] {
  const [old = [], rewritten = []] = [references, candidates].map((loads) =>
    messagesOf(loads.map((load) => entriesOf(load, scene))),
  );
  return [...groupBy(rewritten, signatureOf).values()].flatMap((alike) => {
    // Of a warning and an error with the same words, the error is kept.
    const message = alike.find(({ entry }) => entry.level === 'error') ?? alike[0];
    return differenceOf(
      message,
      old.filter((other) => isSame(message, other)),
    );
  });
}

function differenceOf(message: Message, inReference: Message[]): Difference[] {
  const { level, uncaught, text } = message.entry;
  if (level === 'warning' && inReference.length > 0) return [];
  const shared = inReference.find(({ entry }) => entry.level === 'error');
  const what = uncaught ? 'throws an uncaught error' : `logs ${level === 'error' ? 'an error' : 'a warning'}`;
  const reference = shared ? 'has too' : inReference.length > 0 ? 'logs only as a warning' : 'does not';
  const signature = signatureOf(message);
  return [
    {
      subject: `${level}:${signature}`,
      kind: `console-${level}`,
      severity: shared ? 'warning' : level,
      shared: shared !== undefined,
      message: `The candidate ${what} that the reference ${reference}: ${headOf(text).slice(0, 300)}`,
      cause: `console:${signature}`,
      reference: { value: (shared ?? inReference[0])?.entry.text },
      candidate: { value: text },
    },
  ];
}

function entriesOf({ console, calls }: Observation, { config }: Scene): ConsoleEntry[] {
  // The network check reports another organisation's server that gives no answer.
  const held = calls.some(({ outcome, thirdParty }) => outcome === 'held' || (thirdParty && outcome === 'failed'));
  return console.filter((entry) => isTelling(entry, config.ignore.console) && !(held && FAILED_REQUEST.test(entry.text)));
}
