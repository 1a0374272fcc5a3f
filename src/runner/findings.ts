import { JOURNEY } from '../checks/behaviour/journey';
import type { Difference } from '../checks/outcome';
import { spellStep } from '../driver/steps/journey';
import { parsePlace } from '../explore/declared';
import { stepsOf } from '../match/steps';
import type { Finding, Side } from '../model/finding';
import type { ViewportName } from '../model/observation';
import type { Unit } from '../model/plan';
import type { EvidenceFile } from '../model/result';
import { forBoth } from '../model/sides';
import type { PlannedCheck } from '../plan/check-lists';
import { SCREENSHOT } from '../store/evidence';

export type FilesAt = (side: Side, viewport: ViewportName) => EvidenceFile[];

function spellSteps(subject: string, { journeys, known }: Unit): string | undefined {
  const steps = subject.startsWith(JOURNEY) ? journeys[subject.slice(JOURNEY.length)]?.steps : undefined;
  return steps?.map(spellStep).join(', then ') ?? known.behaviour?.[subject];
}

/** Ties a judge's difference to its unit, its place in both sources and its evidence. */
export function findingOf(difference: Difference, unit: Unit, planned: PlannedCheck, filesAt: FilesAt): Finding {
  const {
    check = planned.check,
    subject = planned.subject,
    kind,
    severity,
    message,
    shared = false,
    cause,
    viewport = 'desktop',
  } = difference;
  const declared = unit.declared.find(
    (control) =>
      control.subject !== undefined && [subject, planned.subject].some((own) => stepsOf(own).at(-1) === control.subject),
  );
  const files = forBoth((side) => filesAt(side, viewport).map(({ path }) => path));
  return {
    id: `${unit.id}/${check}/${subject}`,
    unit: unit.id,
    route: unit.reference.route,
    check,
    kind,
    severity,
    message,
    details: difference.details,
    shared,
    ...forBoth((side) => ({
      ...parsePlace(declared ? declared[side] : subject === 'route' ? unit[side].source : undefined),
      ...difference[side],
      screenshot: files[side].find((file) => file.endsWith(SCREENSHOT)),
    })),
    steps: difference.after === undefined ? undefined : spellSteps(difference.after, unit),
    evidence: [...files.reference, ...files.candidate],
    cause,
  };
}
