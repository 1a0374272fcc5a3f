import type { Doubt, ReportCheck } from '../../../../src/model/report';
import { parity, runCommand } from './commands';
import { unitOf, type Model } from './index';

interface NextStep {
  words: string;
  /** A command, or lines for a file. */
  text: string;
}

/** What closes a gap, by the kind of its reason. */
export function nextStepOf(model: Model, { id, stale, pending, doubt }: ReportCheck): NextStep {
  const unit = unitOf(model, id);
  const again = { words: 'Look at it again. If it stays, it needs a person to judge it.', text: runCommand(model, id) };
  if (model.report.mode === 'compare')
    return doubt === 'held'
      ? {
          words: 'Let writes through, with a command that puts your test data back.',
          text: `${again.text} --reset 'npm run db:reset'`,
        }
      : again;
  if (stale || (pending && doubt !== 'plan')) return { words: 'Run what has no fresh result.', text: parity(model, 'run') };
  const journey = 'journeys: { my-journey: { steps: [{ press: NAME OF THE CONTROL }] } }';
  const inPlan = `the unit "${unit?.id}" in parity/plan/${unit?.domain}.yaml`;
  const steps: Record<Doubt, NextStep> = {
    environment: { ...again, words: 'Make sure that both apps answer, and run it again.' },
    data: { words: 'Give the login the data for it, and plan again.', text: parity(model, 'plan') },
    plan: { words: 'Plan again.', text: parity(model, 'plan') },
    deleted: { words: 'Put it back into the plan.', text: parity(model, 'plan', '--restore') },
    ceiling: { words: 'Put a higher ceiling into the config, and plan again.', text: 'ceiling: { actions: 200, depth: 5 }' },
    match: { words: `Select it and choose "Renamed", or add this to ${inPlan}.`, text: 'controls: { OLD NAME: NEW NAME }' },
    form: { words: `Add values that the form accepts to ${inPlan}.`, text: 'values: { FIELD LABEL: A VALID VALUE }' },
    held: {
      words: 'Put a command that restores your test data into the config. Writes then go through.',
      text: "reset: 'npm run db:reset'",
    },
    unreached: { words: `Add the steps that reach it to ${inPlan}.`, text: journey },
    unread: {
      words: 'See what was not read. List a file that is not in use under "source.ignore" in the config.',
      text: parity(model, 'source'),
    },
  };
  return doubt ? steps[doubt] : again;
}
