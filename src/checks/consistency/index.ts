import { isDisposable } from '../../config/disposable';
import { stepsOf } from '../../match/steps';
import type { Both } from '../../model/finding';
import { OWN_MARK } from '../../model/marks';
import { forBoth } from '../../model/sides';
import { listOf, quote } from '../../text/words';
import { judgeMoment, judgeTrial } from '../behaviour/judge-moment';
import type { Moment } from '../behaviour/moments';
import type { Action, Check, Exercise, Setting, Surveyed } from '../check';
import { byEndpoint } from '../network/endpoints';
import { blocked, judged, unobserved, type Difference, type Outcome } from '../outcome';
import { everyView } from '../saving';
import type { Scene } from '../scene';
import { changeProbe, wentThrough, type OwnChange, type RecordView } from './own-record-probe';

/** For each request that changes data, one action that sends it: the one that changes the most. */
export function changesIn({ actions, route }: Surveyed): Action[] {
  const byWrite = new Map<string, Action>();
  for (const action of actions) {
    const [sent] =
      [...(action.seen ? byEndpoint(action.seen.after, route) : [])].find(([, [call]]) => call.write && !call.thirdParty) ?? [];
    // The right password and a wrong one go to one endpoint.
    const endpoint = sent && (stepsOf(action.subject)[0] === 'own-login' ? `${sent} as the login` : sent);
    if (
      endpoint !== undefined &&
      (!byWrite.has(endpoint) || (stepsOf(action.subject).includes('fill') && !byWrite.get(endpoint)?.subject.includes('fill+')))
    )
      byWrite.set(endpoint, action);
  }
  return [...byWrite.values()];
}

/** An exercise on a write that was let through. `judgeLast` is reached only when both apps' servers took it. */
export function onOwnRecord(
  subject: string,
  setting: Setting,
  judgeLast: (moment: Moment, scene: Scene, changes: Both<OwnChange>) => Outcome,
): Exercise<OwnChange> | Outcome {
  const probe = changeProbe(subject, setting);
  if ('verdict' in probe) return probe;
  const judge = (changes: Both<OwnChange>, scene: Scene): Outcome =>
    judgeTrial(
      stepsOf(subject),
      forBoth((side) => changes[side].trial),
      scene,
      undefined,
      (moment) => notThrough(moment, scene, changes) ?? judgeLast(moment, scene, changes),
      true,
    );
  return { probe, judge };
}

function notThrough(moment: Moment, scene: Scene, { reference, candidate }: Both<OwnChange>): Outcome | undefined {
  const fateIn = (side: 'reference' | 'candidate'): string => {
    const [write] = moment.effects[side].writes;
    if (!write) return 'sent nothing';
    return write.outcome === 'held'
      ? `sent ${write.method} ${write.path}, which was stopped in the browser because it does not go to that record`
      : `had ${write.method} ${write.path} answered with ${write.status ?? 'nothing'}`;
  };
  if (!wentThrough(reference.trial)) return unobserved(`On the run's own record, the reference ${fateIn('reference')}.`);
  if (wentThrough(candidate.trial)) return undefined;
  const cause = judgeMoment(moment, scene).differences.find(({ severity }) => severity === 'error');
  return cause ? blocked(cause.message, cause) : unobserved(`On the run's own record, the candidate ${fateIn('candidate')}.`);
}

export const consistency: Check = {
  viewports: ['desktop'],
  subjects: (surveyed) =>
    Object.fromEntries(changesIn(surveyed).map(({ subject, title }) => [subject, `every view agrees after ${title}`])),
  exercise: (subject, setting) =>
    isDisposable(setting.config)
      ? everyView(subject, setting)
      : onOwnRecord(subject, setting, (moment, _scene, changes) => judgeViews(changes, moment)),
};

function judgeViews({ reference, candidate }: Both<OwnChange>, moment: Moment): Outcome {
  const pairs = reference.sights.map((old) => ({ old, rewritten: candidate.sights.find(({ screen }) => screen === old.screen) }));
  const [first] = pairs.flatMap(({ old, rewritten }) => (rewritten ? disagreement(old, rewritten, moment) : []));
  if (first) return judged([first]);
  const unseen = pairs.filter(({ rewritten }) => !rewritten).map(({ old }) => nameOf(old));
  return unseen.length > 0
    ? unobserved(`After ${moment.doing}, ${listOf(unseen)} could not be opened in the candidate. Check its path in the plan.`)
    : judged([]);
}

const nameOf = ({ screen }: RecordView): string => (screen === 'here' ? 'the screen' : screen);

const spell = (facts: string[]): string =>
  listOf(
    facts.map((fact) => quote(fact.replaceAll(OWN_MARK, '(mark)'))),
    3,
  );

function disagreement(old: RecordView, rewritten: RecordView, { doing, subject }: Moment): Difference[] {
  const where = nameOf(old);
  const found = (kind: string, words: string): Difference[] => [
    {
      kind,
      severity: 'error',
      after: subject,
      message: `After ${doing}, ${words}.`,
      reference: { value: (old.running ?? old.reloaded).join('\n') },
      candidate: { value: (rewritten.running ?? rewritten.reloaded).join('\n') },
    },
  ];
  // A time such as "just now" or "10:30:02" moves on by itself.
  const lacking = (one: string[], other: string[]): string[] =>
    one.filter((fact) => !other.includes(fact) && !/\d:\d\d|\bago\b|\bnow\b/.test(fact));
  const drift = ({ running, reloaded }: RecordView): [late: string[], stale: string[]] =>
    running ? [lacking(reloaded, running), lacking(running, reloaded)] : [[], []];
  const [late, stale] = drift(rewritten);
  if (drift(old).flat().length === 0 && late.length + stale.length > 0) {
    const words = late.length > 0 ? `shows ${spell(late)} only after a reload` : `still shows ${spell(stale)} until a reload`;
    return found('stale-view', `${where} ${words} in the candidate`);
  }
  const shows = ({ reloaded }: RecordView, text: string): boolean => reloaded.some((fact) => fact.includes(text));
  const mark = [OWN_MARK, `${OWN_MARK}2`].find((text) => shows(old, text) !== shows(rewritten, text));
  if (mark === undefined) return [];
  const [has, lacks] = shows(old, mark) ? ['reference', 'candidate'] : ['candidate', 'reference'];
  return found(
    'view-disagrees',
    `${where} shows ${mark === OWN_MARK ? 'the record' : 'the change'} in the ${has} and not in the ${lacks}, also after a reload`,
  );
}
