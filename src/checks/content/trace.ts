// Gives both apps their answers with a distinct value in each field, and compares where those come out.
import { z } from 'zod';
import type { Driver } from '../../driver/driver';
import type { Content } from '../../model/content';
import { SIDES, type Both } from '../../model/finding';
import type { Call } from '../../model/observation';
import { forBoth } from '../../model/sides';
import type { View } from '../../model/trial';
import { fieldName } from '../../network/answers/answer-log';
import { plainName } from '../../network/answers/known-data';
import { Tracer } from '../../network/answers/tracer';
import { unique } from '../../text/collections';
import { listOf } from '../../text/words';
import type { Exercise } from '../check';
import { isAnsweredRead } from '../network/endpoints';
import { unless, unobserved, unsettled, type Difference, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { copes, faultViewSchema } from '../states/fault-view';
import { Injection } from '../states/injection';
import { loadWith } from '../states/probe';
import { areRead } from './account';
import type { Discrepancy } from './discrepancy';
import { accountForEffect, chartsUnchanged, type EffectAccount } from './effect';
import { outcomeOf } from './findings';
import { notRead } from './on-load';
import { isNumber, type Piece } from './pieces';
import { ROWS } from './records';
import { SHORTENED } from './words';

export const TRACED = 'traced';

const traceSchema = z.object({
  /** The names of the fields that the reference shows as they are. */
  shown: z.array(z.string()),
  /** Fields that it does not show were changed too, since a sum or a chart may come from them. */
  isWide: z.boolean(),
  /** The names of the fields that this app got other values in. */
  changed: z.array(z.string()),
});
const trialSchema = traceSchema.extend({ plain: faultViewSchema, traced: faultViewSchema.optional() });
type Trial = z.infer<typeof trialSchema>;

const nameOf = (field: string): string => plainName(fieldName(field));
export const shownIn = (view: View): string[] => unique(view.content?.sources.map(({ field }) => nameOf(field)) ?? []);

export const canBeTraced = ({ sources, answers, facts }: Content): boolean =>
  sources.some(({ value }) => typeof value === 'string' || Math.abs(value) >= 10) ||
  (Object.values(answers).some((fields) => Object.values(fields).some(([type]) => type !== 'text')) &&
    facts.some(({ text, picture }) => /\d/.test(text) || picture?.kind === 'chart'));

export const tracing = ({ tab }: Driver, calls: Call[], tracer: Tracer): Injection =>
  new Injection(tab, calls.filter(isAnsweredRead), 'altered', (answer) => tracer.trace(answer));

export function traceExercise(): Exercise<Trial> {
  return {
    probe: {
      name: TRACED,
      schema: trialSchema,
      readsContent: true,
      async run(driver, guide) {
        const view = await driver.open();
        const plain = { fired: 0, view, lines: view.screen.text.split('\n') };
        const shown = guide?.shown ?? shownIn(view);
        let trial: Trial = { plain, shown, isWide: false, changed: [] };
        if (view.load.outcome !== 'settled') return trial;
        // A field that the reference does not show may be one that it cannot do with another value in.
        for (const isWide of guide ? [guide.isWide] : [true, false]) {
          const tracer = new Tracer(shown, isWide);
          const traced = await loadWith(driver, tracing(driver, view.calls, tracer));
          trial = { plain, shown, isWide, traced, changed: [...tracer.changed] };
          if (showsScreen(trial)) break;
        }
        return trial;
      },
    },
    judge: judgeTrace,
  };
}

const showsScreen = ({ plain, traced }: Trial): boolean =>
  traced !== undefined &&
  traced.view.landed === plain.view.landed &&
  copes(traced, { ...plain, lines: [...plain.lines, ...(plain.view.content?.facts.map(({ text }) => text) ?? [])] }) &&
  (traced.view.content?.facts.length ?? 0) * 2 > (plain.view.content?.facts.length ?? 0);

function judgeTrace(trials: Both<Trial>, scene: Scene, earlier?: Trial): Outcome {
  for (const side of SIDES) {
    const { load } = (trials[side].traced ?? trials[side].plain).view;
    if (load.outcome !== 'settled') return unsettled(side, load);
  }
  if (!showsScreen(trials.reference))
    return unobserved(
      'The reference broke when the values in its answers were replaced with distinct ones, so it cannot be told which field is shown where.',
    );
  const before = forBoth((side) => trials[side].plain.view);
  const after = forBoth((side) => (trials[side].traced ?? trials[side].plain).view);
  const effect = accountForEffect({ before, after, earlier: earlier?.traced?.view }, scene.config.renamedControls);
  if (!effect || !areRead(before) || !areRead(after)) return notRead();

  const unshared = trials.reference.changed.filter((name) => !trials.candidate.changed.includes(name));
  const isShared = ({ pieces }: Discrepancy): boolean =>
    pieces.reference.every(({ sources, sort }) =>
      sources.length > 0
        ? sources.some(({ field }) => !unshared.includes(nameOf(field)))
        : sort === 'words' || unshared.length === 0,
    );
  const charts = chartsUnchanged(before, after, effect.account);
  // A field that only the new back end has may hold the same value, and gets another one.
  const known = new Set(Object.values(before.reference.content.answers).flatMap(Object.keys).map(nameOf));
  const isOfNewField = ({ pieces }: Discrepancy): boolean =>
    pieces.candidate.some(({ sources }) => sources.length > 0 && sources.every(({ field }) => !known.has(nameOf(field))));
  const traced = [...effect.discrepancies.filter((each) => isTraced(each, effect) && !isOfNewField(each)), ...charts];
  const isOpen =
    traced.some((each) => !isShared(each) || (unshared.length > 0 && each.place === ROWS)) ||
    trials.candidate.changed.length === 0;
  const reword = (difference: Difference): Difference => ({
    ...difference,
    check: 'content',
    subject: `${TRACED}/${difference.subject}`,
    message: `With a distinct value in each field of the answers: ${difference.message}`,
  });
  const discrepancies = traced.filter(
    (each) => isShared(each) && !(unshared.length > 0 && (each.place === ROWS || each.place === 'chart')),
  );
  return unless(
    isOpen &&
      unshared.length > 0 &&
      `The candidate's answers lack the fields ${listOf(unshared)}, so they cannot be traced. The values were compared as they stand.`,
    outcomeOf({ discrepancies, otherData: [] }, scene.unit.id, reword),
  );
}

/** Only what the tracing moved counts. One app may show the server's total and the other add it up, and both are right. */
function isTraced({ pieces, gravity, place, kind }: Discrepancy, { account: { isNew } }: EffectAccount): boolean {
  if (
    gravity === 'info' ||
    gravity === 'unclear' ||
    ['order-changed', SHORTENED.kind].includes(kind) ||
    (place !== ROWS && !pieces.reference.some(isNew.reference))
  )
    return false;
  if (place === ROWS) return gravity === 'error';
  const isLiteral = (all: Piece[]): boolean => all.some(({ sources }) => sources.length > 0);
  const areNumbers = [...pieces.reference, ...pieces.candidate].every(isNumber);
  const hasMoved = pieces.candidate.length > 0 && pieces.candidate.every(isNew.candidate);
  return (
    pieces.reference.some(({ sort }) => sort !== 'words') &&
    !(areNumbers && hasMoved && isLiteral(pieces.reference) !== isLiteral(pieces.candidate))
  );
}
