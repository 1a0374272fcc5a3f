import type { Selection } from './selection';
import { groupBy } from '../../../../src/text/collections';
import type { ReportCheck, ReportDomain, ReportUnit } from '../../../../src/model/report';

/** A row of the coverage grid: a domain, a container or a unit. */
export interface Branch {
  /** A unit's id, or a path that ends in a slash. */
  key: string;
  title: string;
  depth: number;
  checks: ReportCheck[];
  children: Branch[];
  domain?: ReportDomain;
  unit?: ReportUnit;
}

function folder(key: string, title: string, units: ReportUnit[], depth: number): Branch {
  const own = units.filter(({ containers }) => containers.length <= depth);
  const nested = groupBy(
    units.filter(({ containers }) => containers.length > depth),
    ({ containers }) => containers[depth] ?? '',
  );
  const children = [
    ...own.map((unit) => ({ key: unit.id, title: unit.title, depth: depth + 1, checks: unit.checks, children: [], unit })),
    ...[...nested].map(([name, members]) => folder(`${key}${name.replaceAll('/', '//')}/`, name, members, depth + 1)),
  ];
  return { key, title, depth, children, checks: units.flatMap(({ checks }) => checks) };
}

/** The selected units, each with no more than its selected checks. */
export function treeOf(domains: ReportDomain[], { units, checks }: Selection): Branch[] {
  const selected = new Set(checks);
  const byDomain = groupBy(
    units.map((unit) => ({ ...unit, checks: unit.checks.filter((check) => selected.has(check)) })),
    ({ domain }) => domain,
  );
  return domains.flatMap((domain) => {
    const members = byDomain.get(domain.id);
    return members ? [{ ...folder(`${domain.id}/`, domain.title, members, 0), domain }] : [];
  });
}

/** The branches in reading order, without those inside one that is folded. */
export const rowsOf = (branches: Branch[], isOpen: (branch: Branch) => boolean = () => true): Branch[] =>
  branches.flatMap((branch) => [branch, ...(isOpen(branch) ? rowsOf(branch.children, isOpen) : [])]);
