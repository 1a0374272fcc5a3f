import type { Outcome } from '../../checks/outcome';
import { configFor } from '../../config/unit-config';
import type { ParityConfig } from '../../model/config';
import type { CheckName } from '../../model/finding';
import type { Unit } from '../../model/plan';
import type { Additions } from '../../plan/additions';
import type { Plan } from '../../plan/assemble';
import type { PlannedCheck } from '../../plan/check-lists';
import { Attempts, type Attempt } from '../../runner/attempts';
import { decide } from '../../runner/decide';
import { Recordings } from '../../runner/recordings';
import type { OpenRun } from '../../runner/run';
import { newRunId } from '../../runner/run-stamp';
import type { Overview, Standing } from '../../store/overview';
import type { ModelClient } from '../client';
import type { Start } from '../referee';

export interface LeftoverContext {
  client: ModelClient;
  config: ParityConfig;
  plan: Plan;
  run: OpenRun;
  unit: Unit;
}

/** One thing that code could not judge. */
export interface Leftover {
  /** Of the check or finding that it is about. */
  id: string;
  check: CheckName;
  /** Only what the referee has confirmed goes into the plan. The rest is an opinion. */
  settle(context: LeftoverContext): Promise<{ confirmed?: Additions; opinion?: string }>;
}

export type Finder = (standing: Standing, overview: Overview) => Leftover[];

/** Carries out a check as if the plan had these additions, in recordings of its own, and stores no result. */
export function tryCheck(
  { config, plan, run, unit }: LeftoverContext,
  planned: PlannedCheck,
  { controls, values }: Additions = {},
): Promise<{ shown: Attempt; outcome: Outcome }> {
  const id = newRunId();
  const edited = { ...unit, controls: { ...unit.controls, ...controls }, values: { ...unit.values, ...values } };
  const attempts = new Attempts(
    { unit: edited, units: plan.units, config },
    id,
    new Recordings(config, { ...run, id }, run.sessions),
  );
  return decide((rerun) => attempts.make(planned, rerun));
}

export async function candidateStart({ run, config, unit }: LeftoverContext): Promise<Start> {
  return {
    app: { ...(await run.sessions.app('candidate')), config: configFor(config, unit, 'candidate') },
    path: unit.candidate.path ?? '',
  };
}
