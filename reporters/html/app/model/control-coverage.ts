import type { ReportCheck, ReportUnit } from '../../../../src/model/report';
import { CHECK_STATUS, type Status } from '../../../status';
import type { Model } from '.';
import { tallyOf } from './tally';

const SEEN_ONLY: Status = { label: 'Seen, not operated', symbol: '○', tone: 'info' };
const UNCHECKED: Status = { label: 'No check', symbol: '–', tone: 'plain' };
export const CONTROL_STATUSES: Status[] = [...Object.values(CHECK_STATUS), SEEN_ONLY, UNCHECKED];

interface ControlCoverage {
  status: Status;
  checks: ReportCheck[];
}

/** The keys of the controls that a check goes through. The last is the one that it is about. */
const controlsIn = ({ id }: ReportCheck): string[] => (id.split('/')[2] ?? '').split('+').filter((step) => step.includes(':'));

const operates = ({ check }: ReportCheck): boolean => check === 'behaviour' || check === 'validation';

/** How far each control on a unit's screen is verified. The shell, or another tab of the screen, may answer for it. */
export function controlCoverage({ report, unitById }: Model, unit: ReportUnit): (key: string | undefined) => ControlCoverage {
  const owners = [unit, ...report.units.filter(({ route }) => route === unit.route), unitById.get('shell')];
  return (key) => {
    const isAbout = (check: ReportCheck): boolean => key !== undefined && controlsIn(check).at(-1) === key;
    const owner = owners.find((each) => each?.checks.some(isAbout));
    const checks = owner?.checks.filter(isAbout) ?? [];
    const worst = tallyOf(checks).parts[0]?.standing;
    if (worst !== 'pass') return { status: worst ? CHECK_STATUS[worst] : UNCHECKED, checks };
    const wasOperated = owner?.checks.some((check) => operates(check) && controlsIn(check).includes(key ?? ''));
    return { status: wasOperated ? CHECK_STATUS.pass : SEEN_ONLY, checks };
  };
}
