import path from 'node:path';
import { writeJson } from '../system/files';
import type { Goal, GoalResult } from '../model/goal';
import type { ModelClient } from './client';
import { nameOfGoal, resultOf, withoutRuling } from './goal-result';
import { pursue, type Pursuit } from './pursue';
import { obstacleOn, referee, withDriver, type Start } from './referee';

/** Has a model pursue a goal from a fresh load. A text says why the page gave it nothing to start from. */
export const attempt = (client: ModelClient, start: Start, unit: string, goal: string): Promise<Pursuit | string> =>
  withDriver(start, async (driver) => obstacleOn(await driver.open()) ?? pursue(client, driver, unit, goal));

/** One goal, to a refereed verdict. `reached` is what to keep of it, when it passed. */
export async function reachGoal(
  client: ModelClient,
  start: Start,
  goal: Goal,
  folder: string,
): Promise<{ result: GoalResult; reached?: Goal }> {
  const unit = nameOfGoal(goal.title);
  const pursuit = await attempt(client, start, unit, goal.title);
  if (typeof pursuit === 'string') return { result: withoutRuling(goal, 'blocked', pursuit) };
  const transcript = `${unit}/transcript.json`;
  writeJson(path.join(folder, transcript), { schemaVersion: 1, calls: pursuit.transcript });

  const ruling = await referee(start, goal.title, pursuit);
  const stored = resultOf(goal, ruling, folder);
  const { findings, advisories } = ruling;
  const reason = stored.verdict === 'unobserved' && pursuit.cutBy ? pursuit.cutBy.message : stored.reason;
  return {
    result: { ...stored, reason, findings, advisories, transcript, tokens: client.budget.spent(unit) },
    reached: stored.verdict === 'pass' ? { ...goal, steps: pursuit.steps, expect: pursuit.end?.conditions } : undefined,
  };
}
