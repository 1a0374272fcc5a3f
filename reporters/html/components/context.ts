import type { Finding } from '../../../src/schema/finding';
import type { Report, ReportCheck, ReportUnit } from '../../../src/schema/report';
import type { Images } from '../images';

/** The report, with what its parts refer to by id. */
export interface Context {
  report: Report;
  images: Images;
  findings: ReadonlyMap<string, Finding>;
  units: ReadonlyMap<string, ReportUnit>;
  checks: ReadonlyMap<string, ReportCheck>;
}

const byId = <T extends { id: string }>(items: T[]): Map<string, T> => new Map(items.map((item) => [item.id, item]));

export const contextOf = (report: Report, images: Images): Context => ({
  report,
  images,
  findings: byId([...report.findings, ...report.notes]),
  units: byId(report.units),
  checks: byId(report.units.flatMap((unit) => unit.checks)),
});
