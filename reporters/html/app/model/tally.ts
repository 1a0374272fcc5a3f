import type { ReportCheck } from '../../../../src/model/report';
import { CHECK_STATUS, standingOf, type Standing } from '../../../status';

/** Worst first. */
export const STANDINGS = Object.keys(CHECK_STATUS) as Standing[];

export interface Tally {
  total: number;
  verified: number;
  /** The standings that occur, worst first. */
  parts: { standing: Standing; amount: number }[];
}

export function tallyOf(checks: readonly ReportCheck[]): Tally {
  const amounts: Partial<Record<Standing, number>> = {};
  for (const check of checks) {
    const standing = standingOf(check);
    amounts[standing] = (amounts[standing] ?? 0) + 1;
  }
  const parts = STANDINGS.map((standing) => ({ standing, amount: amounts[standing] ?? 0 })).filter(({ amount }) => amount > 0);
  return { total: checks.length, verified: amounts.pass ?? 0, parts };
}

export const worstFirst = (checks: readonly ReportCheck[]): ReportCheck[] =>
  STANDINGS.flatMap((standing) => checks.filter((check) => standingOf(check) === standing));
