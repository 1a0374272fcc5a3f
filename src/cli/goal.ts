import { rmSync } from 'node:fs';
import path from 'node:path';
import { plain } from '../../reporters/terminal';
import { Budget } from '../agent/budget';
import { planCases } from '../agent/cases';
import { ModelClient } from '../agent/client';
import { reachGoal } from '../agent/goal';
import { resultOf, verdictOf, withoutRuling } from '../agent/goal-result';
import { goalsOn, keepGoals } from '../agent/goals-file';
import { NoAnswer } from '../agent/no-answer';
import { obstacleOn, verifyJourney, withDriver, type Start } from '../agent/referee';
import { whyNoModel } from '../config/model-key';
import { ParityError } from '../model/errors';
import type { Goal, GoalResult } from '../model/goal';
import { newRunId } from '../runner/run-stamp';
import { outFolder, pageAt, withApp, type PageFlags } from './by-url';
import { say, showGoals } from './output';

export async function goal(
  url: string,
  text: string | undefined,
  flags: PageFlags & { all?: boolean; anew?: boolean },
): Promise<number> {
  if (text?.trim() === '')
    throw new ParityError('The goal is empty.', 'Say what to get done, or leave it out to have cases planned.');
  const { config, page } = await pageAt(url, flags);
  const folder = outFolder(config, flags, 'goal');
  const kept = goalsOn(config, page);
  const budget = new Budget(path.join(folder, `tokens-${newRunId()}.json`), config.model.budget);
  const lack = whyNoModel(config);
  const client = lack === undefined ? new ModelClient(config.model, budget) : undefined;

  const tryOut = async (start: Start, wanted: Goal): Promise<GoalResult> => {
    const { title, priority = 'high', steps, expect } = wanted;
    if (text === undefined && priority !== 'high' && process.env.CI && !flags.all)
      return withoutRuling(wanted, 'skipped', 'In CI only the cases of high priority run. --all runs them all.');
    say(plain(`${steps && !flags.anew ? 'Replaying' : 'Pursuing'}: ${title}`));
    if (steps && expect && !flags.anew)
      return { ...resultOf(wanted, await verifyJourney(start, steps, expect), folder), replayed: true };
    if (!client) return withoutRuling(wanted, 'unobserved', `It needs a model, and ${lack}.`);
    const { result, reached } = await reachGoal(client, start, wanted, folder);
    if (reached) await keepGoals(config, page, [reached]);
    return result;
  };
  const casesOn = async (start: Start): Promise<Goal[]> => {
    if (kept.some(({ priority }) => priority) || (!client && kept.length > 0)) return kept;
    if (!client) throw new NoAnswer(`It needs a model, and ${lack}.`);
    const view = await withDriver(start, (driver) => driver.open());
    const obstacle = obstacleOn(view);
    if (obstacle) throw new NoAnswer(obstacle);
    const planned = (await planCases(client, view)).filter(({ title }) => !kept.some((each) => each.title === title));
    await keepGoals(config, page, planned);
    return [...kept, ...planned];
  };

  const goals: GoalResult[] = [];
  await withApp(config, page, flags, async (start) => {
    const wanted =
      text === undefined ? await casesOn(start) : [kept.find(({ title }) => title === text.trim()) ?? { title: text.trim() }];
    for (const each of wanted) goals.push(await tryOut(start, each));
  }).catch((error: unknown) => {
    if (!(error instanceof NoAnswer)) throw error;
    goals.push(withoutRuling({ title: 'Plan the cases of this page' }, 'unobserved', error.message));
  });
  const tokens = budget.spent();
  rmSync(budget.file, { force: true });
  return showGoals({ schemaVersion: 1, url, verdict: verdictOf(goals), tokens, goals }, folder, flags.json);
}
