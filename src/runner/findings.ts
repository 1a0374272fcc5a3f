import { JOURNEY } from '../checks/behaviour/journey';
import type { Difference, Outcome } from '../checks/outcome';
import { spellStep } from '../driver/steps/journey';
import { parsePlace } from '../explore/declared';
import { stepsOf } from '../match/steps';
import type { Finding, Both } from '../model/finding';
import type { ViewportName } from '../model/observation';
import type { Unit } from '../model/plan';
import { forBoth } from '../model/sides';
import type { PlannedCheck } from '../plan/check-lists';
import { picturesOf } from './pictures';
import type { Stored } from './stored';

type Recordings = Partial<Record<ViewportName, Both<Stored<unknown>>>>;

function spellSteps(subject: string, { journeys, known }: Unit): string | undefined {
  const steps = subject.startsWith(JOURNEY) ? journeys[subject.slice(JOURNEY.length)]?.steps : undefined;
  return steps?.map(spellStep).join(', then ') ?? known.behaviour?.[subject];
}

/** Ties each of a judge's differences to its unit, its place in both sources and its evidence. */
export const findingsOf = (
  { differences }: Outcome,
  unit: Unit,
  planned: PlannedCheck,
  recordings: Recordings,
  outDir: string,
): Finding[] => differences.map((difference) => findingOf(difference, unit, planned, recordings, outDir));

function findingOf(difference: Difference, unit: Unit, planned: PlannedCheck, recordings: Recordings, outDir: string): Finding {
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
  const files = forBoth((side) => recordings[viewport]?.[side].files.map(({ path }) => path) ?? []);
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
      ...picturesOf(recordings[viewport]?.[side], difference[side]?.box, outDir),
    })),
    steps: difference.after === undefined ? undefined : spellSteps(difference.after, unit),
    evidence: [...files.reference, ...files.candidate],
    cause,
  };
}
