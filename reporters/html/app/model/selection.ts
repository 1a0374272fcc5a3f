import { errorsBlocking } from '../../../../src/model/blocking';
import type { ReportCheck, ReportFinding, ReportUnit } from '../../../../src/model/report';
import type { GatePair } from '../../../../src/model/source-report';
import { standingOf } from '../../../status';
import { unitOf, type Model } from '.';
import type { Address } from './address';

/** What the search and the shared filters leave of the report. */
export interface Selection {
  isFiltered: boolean;
  /** Whether these texts hold every word of the search between them. */
  mentions: (...texts: (string | undefined)[]) => boolean;
  /** Whether something of this unit and this item of the checklist is let through. */
  admits: (unit: ReportUnit | undefined, item?: string) => boolean;
  /** Those with a selected check. */
  units: ReportUnit[];
  checks: ReportCheck[];
  findings: ReportFinding[];
  gates: GatePair[];
}

export function select(model: Model, { q = '', domain, check: item, status }: Address): Selection {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const mentions: Selection['mentions'] = (...texts) => {
    const text = words.length > 0 ? texts.join('\n').toLowerCase() : '';
    return words.every((word) => text.includes(word));
  };
  const admits: Selection['admits'] = (unit, own = item) =>
    (domain === undefined || unit?.domain === domain) && (item === undefined || own === item);
  const hasStatus = (check: ReportCheck): boolean =>
    status === undefined || (status === 'unverified' ? standingOf(check) !== 'pass' : standingOf(check) === status);

  const { units, gates } = model.report;
  const checksByUnit = units.map((unit) =>
    unit.checks.filter(
      (check) =>
        admits(unit, check.check) && hasStatus(check) && mentions(unit.title, unit.route, check.id, check.title, check.reason),
    ),
  );
  const blocking = new Set(domain === undefined ? [] : errorsBlocking(model.report, domain).map(({ id }) => id));
  const ofChecks = new Set(checksByUnit.flat().flatMap(({ findings }) => findings));
  const unitAt = new Map(units.map((unit) => [unit.route, unit]));
  return {
    isFiltered: words.length > 0 || [domain, item, status].some(Boolean),
    mentions,
    admits,
    units: units.filter((_, index) => checksByUnit[index]?.length),
    checks: checksByUnit.flat(),
    findings: model.findings.filter(({ id, check, kind, message, route, reference, candidate }) => {
      const unit = unitOf(model, id);
      const isHere = admits(unit, check) || (blocking.has(id) && (item ?? check) === check);
      return (
        isHere &&
        (status === undefined || ofChecks.has(id)) &&
        mentions(id, kind, message, route, unit?.title, reference.file, candidate.file)
      );
    }),
    gates: gates.filter(
      ({ route, subject, relation, reference, candidate }) =>
        admits(route === undefined ? model.unitById.get('shell') : unitAt.get(route)) &&
        mentions(route, subject, relation, reference.value, candidate.value, reference.file, candidate.file),
    ),
  };
}
