import { trialOf } from '../driver/probes/probe';
import { ActionSearch } from '../explore/actions';
import type { Draft } from '../explore/drafts';
import { returnToScreens } from '../explore/shell-effects';
import { vetLink } from '../explore/vetting';
import { NO_RENAMES } from '../match/controls';
import type { Subject } from '../model/observation';
import type { Trial } from '../model/trial';
import type { Recordings } from './recordings';
import type { Run } from './run';
import type { Place } from './stored';

export const placeOf = ({ id, surveyed, screen }: Draft, recordings: Recordings, rank = 0): Place => ({
  unit: id,
  side: 'reference',
  path: screen.paths?.reference ?? '',
  config: surveyed.config,
  rerun: 0,
  basis: recordings.kept.basisOfTrials(surveyed.observation, surveyed.rules, surveyed.config),
  rank,
  isLarge: surveyed.observation?.screen.large,
  isSearch: true,
});

/** Tries each draft's controls in the reference. The trials are kept, so a run that follows does not repeat them. */
export async function exploreDrafts(
  drafts: Draft[],
  { recordings, sessions }: Pick<Run, 'recordings' | 'sessions'>,
  onDone?: (draft: Draft) => unknown,
): Promise<void> {
  const perform = async (draft: Draft, steps: string[], rerun = 0): Promise<{ trial: Trial; took: number }> => {
    const place = { ...placeOf(draft, recordings, drafts.indexOf(draft)), rerun };
    const { seen, from, to } = await recordings.trial(place, trialOf(steps, draft.surveyed.rules), { renames: NO_RENAMES });
    return { trial: seen, took: to - from };
  };
  const explore = async (draft: Draft): Promise<void> => {
    const { config, path: from } = placeOf(draft, recordings);
    const vet = async (link: Subject): Promise<unknown> => vetLink({ ...(await sessions.app('reference')), config }, from, link);
    draft.exploration = await new ActionSearch(draft.surveyed, (steps, rerun) => perform(draft, steps, rerun), vet).run();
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
      await onDone?.(draft);
    }),
  );
}
