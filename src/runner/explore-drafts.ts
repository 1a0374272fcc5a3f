import { availableParallelism } from 'node:os';
import { pool } from '../system/pool';
import { trialOf } from '../driver/probes/probe';
import { NO_RENAMES } from '../match/controls';
import type { Draft } from '../explore/drafts';
import { Explorer } from '../explore/actions';
import { returnToScreens } from '../explore/shell-effects';
import type { Subject } from '../model/observation';
import type { Trial } from '../model/trial';
import type { Place, Recordings } from './recordings';

/** A trial spends about half of its time waiting for the page to settle. */
const TABS = Math.min(8, 2 * availableParallelism());

export const placeOf = ({ id, surveyed, screen }: Draft, recordings: Recordings): Place => ({
  unit: id,
  side: 'reference',
  path: screen.paths?.reference ?? '',
  config: surveyed.config,
  rerun: 0,
  basis: recordings.basisOf(surveyed.observation, surveyed.rules, surveyed.config),
});

/** Tries each draft's controls in the reference. The trials are kept, so a run that follows at once does not repeat them. */
export async function exploreDrafts(drafts: Draft[], recordings: Recordings, onDone?: (draft: Draft) => void): Promise<void> {
  const inTurn = pool(TABS);
  const perform = (draft: Draft, steps: string[], rerun = 0): Promise<{ trial: Trial; took: number }> =>
    inTurn(async () => {
      const probe = trialOf(steps, draft.surveyed.rules);
      const { seen, from, to } = await recordings.trial({ ...placeOf(draft, recordings), rerun }, probe, NO_RENAMES);
      return { trial: seen, took: to - from };
    });
  const explore = async (draft: Draft): Promise<void> => {
    const vet = (link: Subject): Promise<void> => recordings.vet(placeOf(draft, recordings), link);
    draft.exploration = await new Explorer(draft.surveyed, (steps, rerun) => perform(draft, steps, rerun), vet).run();
  };

  // The shell goes first, since a button of its may turn out to be each screen's own.
  const shell = drafts.find(({ surveyed }) => surveyed.isShell);
  if (shell) {
    await explore(shell);
    if (await returnToScreens(shell, drafts, async (draft, steps) => (await perform(draft, steps)).trial)) await explore(shell);
  }
  await Promise.all(
    drafts.map(async (draft) => {
      if (draft !== shell) await explore(draft);
      onDone?.(draft);
    }),
  );
}
