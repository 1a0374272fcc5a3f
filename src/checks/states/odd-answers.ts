import { appearedIn } from '../../driver/steps/replay';
import { titleOf } from '../../match/subjects';
import type { Subject } from '../../model/observation';
import { forBoth } from '../../model/sides';
import { quote } from '../../text/words';
import { faultBetween } from '../layout/faults';
import type { Judgement } from './case';
import { BROKEN_BELOW, isBlank, keptIn, rawValuesIn, saidIn, showsContent, thrownIn } from './fault-view';

export const crash: Judgement = ({ sights, plain, route }) => {
  const thrown = forBoth((side) => thrownIn(sights[side], plain[side]));
  const kept = forBoth((side) => keptIn(sights[side], plain[side]));
  if (!showsContent(sights.reference) || thrown.reference !== undefined) return undefined;
  const losesMost = kept.candidate < kept.reference * BROKEN_BELOW;
  // A screen may give way to an empty state or a spinner. Without an exception, only a bare page has crashed.
  const isBare = isBlank(sights.candidate) && !sights.candidate.fault?.includes('loading');
  if (!(thrown.candidate === undefined ? isBare : losesMost || !showsContent(sights.candidate))) return undefined;
  return {
    kind: 'crash',
    message: `the reference shows its screen, and the candidate ${thrown.candidate ? `breaks down with ${quote(thrown.candidate)}` : 'a blank page'}`,
    cause: `crash:${route}:${thrown.candidate}`,
    candidate: { value: thrown.candidate },
  };
};

/** An error boundary may catch the exception and log nothing. */
export const screenLost: Judgement = ({ sights, plain, route }) =>
  showsContent(sights.reference) &&
  !showsContent(sights.candidate) &&
  keptIn(sights.candidate, plain.candidate) < keptIn(sights.reference, plain.reference) * BROKEN_BELOW
    ? { kind: 'crash', message: 'the reference shows its screen, and the candidate does not', cause: `crash:${route}` }
    : undefined;

export const exception: Judgement = ({ sights, plain, route }) => {
  const { reference, candidate } = forBoth((side) => thrownIn(sights[side], plain[side]));
  if (candidate === undefined || reference !== undefined) return undefined;
  const message = `the candidate throws ${quote(candidate)}, though it keeps its screen`;
  return { kind: 'exception', severity: 'warning', message, cause: `crash:${route}:${candidate}` };
};

export const rawValue: Judgement = ({ sights, plain, route }) => {
  const [raw] = rawValuesIn(sights.candidate, sights.reference, plain.candidate);
  if (raw === undefined) return undefined;
  const line = sights.candidate.lines.find((each) => each.includes(raw)) ?? raw;
  return {
    kind: 'raw-value',
    // It goes as soon as the answer is there.
    severity: sights.candidate.fault === 'loading' ? 'warning' : 'error',
    message: `the candidate shows ${quote(line.slice(0, 120))}`,
    cause: `raw-value:${route}:${raw}`,
    candidate: { value: line },
  };
};

export const emptyStateLost: Judgement = ({ sights, plain, route }) => {
  const [told] = saidIn(sights.reference, plain.reference).filter((line) => !/\d/.test(line) && /\p{L}{2}/u.test(line));
  const { view, lines } = sights.candidate;
  const showsSomething =
    saidIn(sights.candidate, plain.candidate).length > 0 ||
    view.screen.pictures > plain.candidate.view.screen.pictures ||
    appearedIn(view, plain.candidate.view).length > 0;
  if (told === undefined || showsSomething || sights.reference.view.busy || lines.includes(told)) return undefined;
  const zero = lines.find((line) => /\b0\b/.test(line) && /\p{L}/u.test(line) && !plain.candidate.lines.includes(line));
  return {
    kind: 'empty-state-lost',
    severity: zero === undefined ? 'error' : 'warning',
    message: `the reference says ${quote(told)}, and the candidate ${zero === undefined ? 'nothing' : `only ${quote(zero)}`}`,
    cause: `empty:${route}`,
    reference: { value: told },
  };
};

export const loadingLost: Judgement = ({ sights, plain, empty, route }) => {
  const { reference, candidate } = sights;
  if (!reference.view.busy || isBlank(reference) || candidate.view.busy) return undefined;
  const said = saidIn(candidate, plain.candidate);
  const claim = said.find((line) => empty.candidate?.lines.includes(line));
  if (said.length > 0 && claim === undefined) return undefined;
  return {
    kind: 'loading-lost',
    severity: 'warning',
    message: `the reference shows that it is loading, and the candidate ${claim ? `says ${quote(claim)}` : 'does not'}`,
    cause: `loading:${route}`,
  };
};

/** A long name may cut its own link short. The loss is a control that can no longer be got at. */
const isOutOfReach = (detail: string, { label }: Subject): boolean =>
  detail.startsWith('is wholly') || (label !== '' && Number(/^is (\d+)%/.exec(detail)?.[1] ?? 100) >= 50);

export const pushedOut: Judgement = ({ sights, route }, unit) => {
  const scene = unit.at(forBoth((side) => sights[side].view));
  for (const subject of sights.reference.view.subjects) {
    const match = scene.counterparts().of(subject);
    const [fault] = match.outcome === 'matched' ? faultBetween(subject, match.counterpart, 'desktop', scene) : [];
    const detail = fault?.candidate?.value ?? '';
    if (!fault || fault.shared || fault.kind === 'text-cut' || !isOutOfReach(detail, subject)) continue;

    const onLoad = unit.subject(subject.key);
    const plainMatch = onLoad && unit.counterparts().of(onLoad);
    const [already] =
      onLoad && plainMatch?.outcome === 'matched' ? faultBetween(onLoad, plainMatch.counterpart, 'desktop', unit) : [];
    const isLayouts = already !== undefined && !already.shared;
    if (isLayouts && !unit.isPlanned(subject)) continue;
    return {
      ...fault,
      // One that is faulty on a plain load is the finding of `layout`.
      ...(isLayouts
        ? { check: 'layout', subject: subject.key }
        : { kind: 'pushed-out', cause: `long-text:${route}:${subject.key}` }),
      message: `the ${titleOf(subject)} ${detail}. In the reference it ${fault.reference?.value?.replace(/^in /, 'is in ')}`,
    };
  }
  return undefined;
};
