// A screen that its server keeps up to date is watched for a while, since two loads of it need not be at the same point.
import { z } from 'zod';
import type { Probe } from '../../driver/probes/probe';
import { isListening, pollNow } from '../../driver/read/updates';
import { SIDES, type Both } from '../../model/finding';
import { forBoth } from '../../model/sides';
import { viewSchema, type View } from '../../model/trial';
import { Tracer } from '../../network/answers/tracer';
import type { Exercise } from '../check';
import { judged, unobserved, unsettled, type Outcome } from '../outcome';
import { accountFor, isRead } from './account';
import { excerpt } from './discrepancy';
import { judgePart } from './on-load';
import { shownIn, tracing } from './trace';

export const LIVE = 'live';

/** The candidate is watched for longer, so that it has had all that the reference had. */
const WATCHED_MS = { reference: 4000, candidate: 6000 };
const LOOK_EVERY_MS = 400;

const watchSchema = z.object({
  /** As it loaded, and after each change. */
  looks: z.array(viewSchema),
  /** After its timers were fired, with other values in the answers. */
  polled: viewSchema.optional(),
  listens: z.boolean(),
  shown: z.array(z.string()),
});
type Watch = z.infer<typeof watchSchema>;

const textsOf = (view: View | undefined): string[] =>
  view?.content?.facts.map(({ text, picture }) => picture?.look ?? text) ?? [];

const watch: Probe<Watch> = {
  name: LIVE,
  schema: watchSchema,
  readsContent: true,
  async run(driver, guide) {
    const { tab } = driver;
    const first = await driver.open();
    const [looks, shown] = [[first], guide?.shown ?? shownIn(first)];
    if (first.load.outcome !== 'settled') return { looks, listens: false, shown };
    const listens = await isListening(tab);
    for (const end = Date.now() + (listens ? WATCHED_MS[tab.app.side] : 0); Date.now() < end;) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
      const look = await driver.look();
      if (look.load.outcome === 'settled' && textsOf(look).join() !== textsOf(looks.at(-1)).join()) looks.push(look);
    }
    await driver.takeEvidence();

    const injection = tracing(driver, first.calls, new Tracer(shown, false));
    injection.start();
    try {
      const polled = (await pollNow(tab)) ? await driver.look(await tab.settle()) : undefined;
      return { looks, listens, shown, polled: injection.firedAt.length > 0 ? polled : undefined };
    } finally {
      await injection.stop();
    }
  },
};

const RANKS = ['pass', 'unobserved', 'blocked', 'fail'];

export const liveExercise = (subject: string): Exercise<Watch> => ({
  probe: watch,
  judge(watches, scene, earlier) {
    for (const side of SIDES) {
      const load = watches[side].looks[0]?.load;
      if (load && load.outcome !== 'settled') return unsettled(side, load);
    }
    if (subject === LIVE) return judgeUpdates(watches);
    const reference = watches.reference.looks.at(-1) as View;
    // It is enough that the candidate showed it at some moment.
    const outcomes = watches.candidate.looks.map((candidate) =>
      judgePart(subject, { reference, candidate }, earlier?.looks.at(-1), scene),
    );
    const weight = ({ verdict, differences }: Outcome): number =>
      RANKS.indexOf(verdict) + differences.filter(({ severity }) => severity !== 'info').length / 100;
    return outcomes.toReversed().sort((a, b) => weight(a) - weight(b))[0] as Outcome;
  },
});

/** What an update changed is judged with its part of the screen. Here, a screen that moves in the reference must not stand still. */
function judgeUpdates(watches: Both<Watch>): Outcome {
  // What the candidate does not show at all is lost, which is the finding of its part of the screen.
  const [shown, other] = [watches.reference.looks.at(-1), watches.candidate.looks.at(-1)];
  const losses = isRead(shown) && isRead(other) ? accountFor({ reference: shown, candidate: other }, {}).discrepancies : [];
  const lostFacts = new Set(
    losses.flatMap(({ pieces }) => (pieces.candidate.length === 0 ? pieces.reference : [])).map(({ fact }) => fact),
  );
  const changeBetween = (from: View | undefined, to: View | undefined): string | undefined => {
    if (!isRead(from) || !isRead(to)) return undefined;
    const { discrepancies, isNew } = accountFor({ reference: to, candidate: from }, {}, { reference: from, candidate: from });
    const pieces = discrepancies
      .filter(({ gravity, pieces }) => gravity === 'error' && !pieces.candidate.some(({ fact }) => lostFacts.has(fact)))
      .flatMap((each) => each.pieces.reference);
    return pieces.find((piece) => isNew.reference(piece) && piece.text !== '')?.text;
  };
  const pushed = forBoth((side) => changeBetween(watches[side].looks[0], watches[side].looks.at(-1)));
  const polled = forBoth((side) => changeBetween(watches[side].looks.at(-1), watches[side].polled));
  const lost = (says: string, value: string): Outcome =>
    judged([
      {
        kind: 'updates-lost',
        severity: 'error',
        message: `${says} The new app's screen stays as it was.`,
        cause: `${LIVE}:${says}`,
        reference: { value },
      },
    ]);
  const { listens, looks } = watches.candidate;
  if (
    pushed.reference !== undefined &&
    pushed.candidate === undefined &&
    polled.candidate === undefined &&
    !textsOf(looks[0]).some((text) => text.includes(pushed.reference ?? ''))
  )
    return lost(`The server pushes updates, and the old app shows them, such as ${excerpt(pushed.reference)}.`, pushed.reference);
  if (polled.reference === undefined || polled.candidate !== undefined) return judged([]);
  return listens
    ? unobserved('The reference polls for updates and the candidate listens for them, and none was pushed while it was watched.')
    : lost('The old app asks for its data again from time to time, and shows what has changed.', polled.reference);
}
