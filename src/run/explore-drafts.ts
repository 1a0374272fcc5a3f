import { availableParallelism } from 'node:os';
import { pool } from '../base/pool';
import { trialOf } from '../browser/acting/probes';
import { NO_RENAMES } from '../browser/match';
import type { Draft } from '../plan/drafts';
import { Explorer } from '../plan/explore';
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
  await Promise.all(
    drafts.map(async (draft) => {
      const { surveyed } = draft;
      const place = placeOf(draft, recordings);
      draft.exploration = await new Explorer(surveyed, (steps, rerun) =>
        inTurn(async () => {
          const { seen, from, to } = await recordings.trial({ ...place, rerun }, trialOf(steps, surveyed.rules), NO_RENAMES);
          return { trial: seen, took: to - from };
        }),
      ).run();
      onDone?.(draft);
    }),
  );
}
