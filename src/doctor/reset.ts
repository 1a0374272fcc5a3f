import { savingProbe } from '../checks/saving/probe';
import { saveIn, type Saving } from '../checks/saving/stage';
import { renamesOf } from '../checks/scene';
import { runProbe, type Probed } from '../driver/probes/probe';
import type { Sessions } from '../environment/logins/sessions';
import type { DisposableBackEnd } from '../environment/reset/back-end';
import { stepsOf } from '../match/steps';
import type { ParityConfig } from '../model/config';
import { SIDES, type Side } from '../model/finding';
import { SHELL } from '../model/ids';
import { readPlan, readPlanFiles } from '../plan/plan-files';
import { ok, warning, type Answer } from './diagnosis';

/** Makes the plan's first write in each app, as a run does: it goes through, the data is reset, and the screens are read again. */
export async function tryReset(config: ParityConfig, sessions: Sessions, backEnd: DisposableBackEnd): Promise<Answer> {
  const units = readPlanFiles(config).length > 0 ? readPlan(config).units.filter(({ id }) => id !== SHELL) : [];
  const writes = units.flatMap((unit) => Object.keys(unit.writes).map((subject) => ({ unit, subject })));
  const { unit, subject } = writes.find((each) => stepsOf(each.subject).includes('fill')) ?? writes[0] ?? {};
  if (!unit || subject === undefined)
    return warning(
      'The reset ran. The plan has no write yet with which to prove that it restores the data.',
      'Run "parity plan", and then "parity doctor" again.',
    );

  const probe = savingProbe(subject, { unit, units });
  const save = (side: Side, guide?: Saving): Promise<Probed<Saving>> =>
    backEnd.writing(side, probe.resets ?? [], async (scope) =>
      runProbe(probe, { ...(await sessions.app(side)), writes: scope }, unit[side].path ?? '', {
        renames: renamesOf(units, config),
        guide,
      }),
    );
  const { seen } = await save('reference');
  const unsaved = { reference: seen, candidate: (await save('candidate', seen)).seen };
  const side = SIDES.find((each) => saveIn(unsaved[each])?.fate !== 'saved');
  return side
    ? warning(
        `The reset ran, but the ${side} did not save ${unit.writes[subject]}, so that proves little.`,
        `Run "parity run ${unit.id}" to see why.`,
      )
    : ok(`After ${unit.writes[subject]} and a reset, the screens of both apps read as before.`);
}
