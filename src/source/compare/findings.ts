import { SHELL, slug, unitIdOf } from '../../model/ids';
import { bySeverity, type FindingSide } from '../../model/finding';
import type { Place, SourceControl } from '../../model/inventory';
import type { SourceFinding } from '../../model/source-report';

/** `route` is absent for the shell and the app as a whole. `origin` is equal for one fault seen from several routes. */
export type Draft = Pick<SourceFinding, 'check' | 'kind' | 'severity' | 'message'> &
  Partial<Omit<SourceFinding, 'id' | 'unit'>> & { subject: string; origin?: string };

export const side = ({ file, line }: Place, value?: string): FindingSide => ({ file, line, value });
export const at = ({ file, line }: Place): string => `${file}:${line}`;

/** Equal for all the uses of one shared component. */
export const originOf = (item: Place & { definedAt?: Place }): string => at(item.definedAt ?? item);

export const nameOfControl = (control: SourceControl): string =>
  control.label ??
  control.aliases?.[0] ??
  control.field ??
  control.testId ??
  control.handler ??
  control.icon ??
  control.to ??
  'unnamed';
export const subjectOf = (control: SourceControl): string =>
  `${control.kind}:${slug(nameOfControl(control))}${control.repeated ? '-in-row' : ''}`;
export const describeControl = (control: SourceControl): string => `${control.kind} "${nameOfControl(control)}"`;

/** Gives ids, and folds the sightings of one fault on several routes into one finding. */
export function finish(drafts: Draft[]): SourceFinding[] {
  const sorted = drafts
    .map(({ subject, route, origin, ...rest }) => {
      const unit = route ? unitIdOf(route) : SHELL;
      const finding: SourceFinding = {
        id: `${unit}/${rest.check}/${subject}`,
        unit,
        route: route ?? '',
        shared: false,
        reference: {},
        candidate: {},
        evidence: [],
        ...rest,
      };
      return { finding, origin: origin && `${rest.kind} ${rest.severity} ${subject} ${origin}` };
    })
    .sort((a, b) => bySeverity(a.finding, b.finding) || (a.finding.id < b.finding.id ? -1 : Number(a.finding.id > b.finding.id)));

  const byId = new Map<string, SourceFinding>();
  const byOrigin = new Map<string, SourceFinding>();
  for (const { finding, origin } of sorted) {
    if (byId.has(finding.id)) continue;
    const first = origin ? byOrigin.get(origin) : undefined;
    if (first) first.also = [...new Set([...(first.also ?? []), finding.id])];
    else byId.set(finding.id, finding);
    if (origin && !first) byOrigin.set(origin, finding);
  }
  return [...byId.values()];
}
