import { sha256, slug } from '../model/ids';
import { writeEvidence } from '../store/evidence';
import { NO_TOKENS } from '../store/spending';
import type { Goal, GoalReport, GoalResult } from '../model/goal';
import type { Ruling } from './referee';

/** The name of a goal's folder, and of its budget. */
export const nameOfGoal = (title: string): string => `${slug(title).slice(0, 40) || 'goal'}-${sha256(title).slice(0, 4)}`;

export const withoutRuling = ({ title, priority }: Goal, verdict: GoalResult['verdict'], reason: string): GoalResult => ({
  ...{ title, priority, verdict, reason, replayed: false, tokens: NO_TOKENS },
  ...{ steps: [], conditions: [], findings: [], advisories: [], evidence: [] },
});

/** Writes a ruling's evidence below `folder`. A pass stands only if that can be read back. */
export function resultOf(goal: Goal, { verdict, reason, steps, conditions, files }: Ruling, folder: string): GoalResult {
  const own = nameOfGoal(goal.title);
  const evidence = writeEvidence(folder, own, files);
  const isLost = verdict === 'pass' && evidence.some(({ state }) => state === undefined);
  return {
    ...withoutRuling(goal, isLost ? 'unobserved' : verdict, ''),
    reason: isLost ? 'Its evidence could not be read back.' : reason,
    steps: steps.map(({ picture, ...step }, at) => ({
      ...step,
      screenshot: picture && writeEvidence(folder, own, { [`step-${at + 1}.jpg`]: picture })[0]?.path,
    })),
    conditions,
    evidence: evidence.map(({ path, sha256: hash }) => ({ path, sha256: hash })),
  };
}

/** A pass only if some goal was tried, and each that was passed. */
export const verdictOf = (goals: readonly GoalResult[]): GoalReport['verdict'] =>
  (['fail', 'blocked', 'unobserved', 'pass'] as const).find((verdict) => goals.some((goal) => goal.verdict === verdict)) ??
  'unobserved';
