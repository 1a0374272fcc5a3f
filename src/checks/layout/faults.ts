import { titleOf } from '../../match/subjects';
import { bySeverity } from '../../model/finding';
import type { LayoutFault, Observation, Subject, ViewportName } from '../../model/observation';
import type { Difference, Outcome } from '../outcome';
import type { Scene } from '../scene';

/** A control that loses this many more percent than in the reference has a new fault. */
const MUCH_WORSE = 30;

// Cut off by a container or by the screen's edge is the same loss to a user.
const familyOf = ({ kind }: LayoutFault): string => (kind === 'off-screen' || kind === 'text-cut' ? 'clipped' : kind);
const percentOf = ({ detail }: LayoutFault): number =>
  detail.startsWith('is wholly') ? 100 : Number(/^is (\d+)%/.exec(detail)?.[1] ?? 0);

/** The counterpart's fault, if it has one: new, or shared with the reference. */
export function faultBetween(old: Subject, rewritten: Subject, viewport: ViewportName, scene: Scene): Difference[] {
  const { reference, candidate } = scene.pair(viewport);
  const oldFaults = [...old.faults, ...faultsOfLostRows(old, reference)];
  const inLostRows = rewritten.count < old.count ? faultsOfLostRows(rewritten, candidate, old.repeated) : [];
  const faults = [...rewritten.faults, ...inLostRows];
  const sharedWith = (fault: LayoutFault): LayoutFault | undefined => {
    if (rewritten.presence === 'stowed') return undefined;
    return oldFaults.find((other) => familyOf(other) === familyOf(fault) && percentOf(fault) - percentOf(other) < MUCH_WORSE);
  };
  const fault = faults.find((each) => !sharedWith(each)) ?? faults[0];
  if (!fault) return [];
  const shared = sharedWith(fault);
  const before = shared ?? old.faults[0];
  const inReference = shared
    ? 'The reference has the same fault.'
    : `In the reference it ${before?.detail ?? 'is in full view'}.`;
  return [
    {
      kind: fault.kind,
      severity: shared ? 'warning' : 'error',
      shared: shared !== undefined,
      message: `At ${viewport} width the ${titleOf(old)} ${fault.detail}. ${inReference}`,
      cause: causeOf(fault, old.landmark ? old : rewritten, viewport, scene),
      viewport,
      reference: { value: before?.detail ?? 'in full view', box: before?.box ?? old.box },
      candidate: { value: fault.detail, box: fault.box },
    },
  ];
}

/** One cover hides several controls, and one part of the app's frame is the same on every screen. */
function causeOf(
  fault: LayoutFault,
  { landmark, inHeader, repeated }: Subject,
  viewport: ViewportName,
  { unit }: Scene,
): string | undefined {
  // Columns that have too little room push each other aside, in every table that one component draws.
  if (inHeader || (repeated && fault.kind === 'text-cut')) return `columns:${viewport}`;
  if (landmark) return `frame:${landmark}:${viewport}:${fault.detail}`;
  return fault.kind === 'overlapped' ? `${unit.id}/${fault.detail}` : undefined;
}

/** A row's action may be in sight in most rows, and pushed wholly out of one by a long name. */
function faultsOfLostRows(subject: Subject, { unseen }: Observation, repeated = subject.repeated): LayoutFault[] {
  if (!repeated || subject.via !== undefined) return [];
  const isSame = ({ role, label, column, landmark }: Subject): boolean =>
    role === subject.role && label === subject.label && column === subject.column && landmark === subject.landmark;
  return unseen.filter((other) => other.presence === 'stowed' && isSame(other)).flatMap(({ faults }) => faults);
}

/** A control that is faulty at both widths is one finding. */
export function worstOnly(outcome: Outcome): Outcome {
  const ranked = outcome.differences.toSorted(bySeverity);
  const isFirst = (each: Difference): boolean => ranked.find(({ subject }) => subject === each.subject) === each;
  return { ...outcome, differences: ranked.filter(isFirst) };
}
