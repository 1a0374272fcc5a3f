import { JOURNEY } from '../checks/behaviour/journey';
import { CHECKLIST, type CheckName } from '../model/finding';
import { sha256 } from '../model/ids';
import type { Unit } from '../model/plan';
import type { Checks } from '../model/survey';

export interface ListedCheck {
  check: CheckName;
  subject: string;
  title: string;
}

export interface PlannedCheck extends ListedCheck {
  id: string;
}

export const listChecks = (checks: Checks = {}): ListedCheck[] =>
  CHECKLIST.flatMap((check) => Object.entries(checks[check] ?? {}).map(([subject, title]) => ({ check, subject, title })));

export const lists = (checks: Checks | undefined, { check, subject }: ListedCheck): boolean =>
  Object.hasOwn(checks?.[check] ?? {}, subject);

export function asChecks(listed: readonly ListedCheck[]): Checks {
  const checks: Checks = {};
  for (const { check, subject, title } of listed) (checks[check] ??= {})[subject] = title;
  return checks;
}

const withIds = (unit: Unit, listed: ListedCheck[]): PlannedCheck[] =>
  listed.map((each) => ({ id: `${unit.id}/${each.check}/${each.subject}`, ...each }));

/** The checks of a unit that a run carries out. */
export function checksOf(unit: Unit): PlannedCheck[] {
  const journeys = Object.entries(unit.journeys).map(([id, { title = id }]) => [JOURNEY + id, `journey: ${title}`]);
  return withIds(unit, listChecks({ ...unit.checks, behaviour: { ...unit.checks.behaviour, ...Object.fromEntries(journeys) } }));
}

const GAPS = ['sourceOnly', 'beyondCeiling', 'removed', 'unsurveyed'] as const;

/** The rest of its denominator. */
export const gapsOf = (unit: Unit): (PlannedCheck & { gap: (typeof GAPS)[number] })[] =>
  GAPS.flatMap((gap) => withIds(unit, listChecks(unit[gap])).map((check) => ({ ...check, gap })));

export const denominatorOf = (unit: Unit): PlannedCheck[] => [...checksOf(unit), ...gapsOf(unit)];

/** A hash of which checks a unit lists. Its spec carries it, so that one that is out of date is noticed. */
export const listingOf = (unit: Unit): string =>
  sha256(
    checksOf(unit)
      .map(({ id }) => id)
      .sort()
      .join('\n'),
  ).slice(0, 8);

export const OUTDATED_SPEC = 'Run "parity specs", which needs no browser.';
