import type { ReportCheck, ReportFinding, ReportUnit } from '../../../../src/model/report';
import type { PageData } from '../../data';

/** The page's data, with what its parts refer to by id. */
export interface Model extends PageData {
  checks: ReportCheck[];
  /** With the notes. */
  findings: ReportFinding[];
  findingById: Map<string, ReportFinding>;
  /** A merged unit's id leads to the unit that it is reported with. */
  unitById: Map<string, ReportUnit>;
  /** The errors that are new since the last run, and those that are not. */
  changeOf: Map<string, 'new' | 'still'>;
}

export function modelOf(data: PageData): Model {
  const { findings, notes, units, changes } = data.report;
  return {
    ...data,
    checks: units.flatMap(({ checks }) => checks),
    findings: [...findings, ...notes],
    // Of two with one id, the graver is the one that the id stands for.
    findingById: new Map([...findings, ...notes].reverse().map((finding) => [finding.id, finding])),
    unitById: new Map(units.flatMap((unit) => [unit.id, ...(unit.merged ?? [])].map((id) => [id, unit]))),
    changeOf: new Map(
      (['new', 'still'] as const).flatMap((change) => changes?.[change].map((id) => [id, change] as const) ?? []),
    ),
  };
}

/** The unit that a check's or a finding's id starts with. */
export const unitOf = ({ unitById }: Model, id: string): ReportUnit | undefined => unitById.get(id.slice(0, id.indexOf('/')));

export const isOpinion = ({ kind }: ReportFinding): boolean => kind === 'model-opinion';

export const isOpenError = ({ severity, accepted }: ReportFinding): boolean => severity === 'error' && !accepted;

/** A check without a verdict that no finding explains, which a person could accept as it stands. */
export const isOpenGap = ({ verdict, stale, pending, acceptedBy, findings }: ReportCheck): boolean =>
  !stale &&
  !pending &&
  acceptedBy === undefined &&
  (verdict === 'unobserved' || (verdict === 'blocked' && findings.length === 0));

/** Titles repeat, as "Edit" does, so a list names a unit with its domain. */
export function nameOfUnit({ report }: Model, { title, domain }: ReportUnit): string {
  const home = report.domains.find(({ id }) => id === domain)?.title;
  return home === undefined || home === title ? title : `${home} › ${title}`;
}
