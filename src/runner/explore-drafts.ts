import { configFor } from '../config/unit-config';
import { trialOf } from '../driver/probes/probe';
import { ActionSearch } from '../explore/actions';
import type { Circumstances } from '../explore/circumstances';
import type { Draft } from '../explore/drafts';
import { otherRecordsOf } from '../explore/other-records';
import { pairByEffect } from '../explore/same-effect';
import { returnToScreens } from '../explore/shell-effects';
import { vetLink } from '../explore/vetting';
import { NO_RENAMES } from '../match/controls';
import type { Subject } from '../model/observation';
import { fitsRoute } from '../model/route-patterns';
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
  const shell = drafts.find(({ surveyed }) => surveyed.isShell);
  const circumstancesOf = (draft: Draft): Circumstances => ({
    holdsShell: draft.holdsShell,
    owns: ({ landmark }) => !shell || (landmark !== undefined) === (draft === shell),
    isPlanned: (screen) => drafts.some((other) => fitsRoute(other.screen.route, screen)),
    otherRecords: () =>
      Promise.all(
        otherRecordsOf(draft, lists).map(async (screen) => {
          const place = { ...placeOf(draft, recordings, drafts.indexOf(draft)), path: screen, basis: undefined };
          const probe = { ...trialOf([], []), name: `open ${screen}`, steps: undefined, readsContent: false };
          return { path: screen, view: (await recordings.trial(place, probe, { renames: NO_RENAMES })).seen.start };
        }),
      ),
  });
  const lists = drafts.filter((draft) => draft !== shell && !draft.screen.route.includes(':'));
  const explore = async (draft: Draft): Promise<void> => {
    const { config, path: from } = placeOf(draft, recordings);
    const vet = async (link: Subject): Promise<unknown> => vetLink({ ...(await sessions.app('reference')), config }, from, link);
    draft.exploration = await new ActionSearch(
      draft.surveyed,
      circumstancesOf(draft),
      (steps, rerun) => perform(draft, steps, rerun),
      vet,
    ).run();
    const { inert } = draft.exploration;
    draft.surveyed.subjects = draft.surveyed.subjects.filter(({ key }) => !inert.includes(key));
    draft.sameEffect = await pairByEffect(draft, async (key) => {
      const path = draft.screen.paths?.candidate ?? '';
      const own = draft.screen.look && !draft.surveyed.isShell ? configFor(config, draft.screen.look, 'candidate') : config;
      const place = {
        ...placeOf(draft, recordings, drafts.indexOf(draft)),
        side: 'candidate' as const,
        path,
        config: own,
        basis: undefined,
      };
      const probe = { ...trialOf([key], []), name: `try ${key}`, steps: undefined, readsContent: false };
      return (await recordings.trial(place, probe, { renames: NO_RENAMES })).seen;
    });
  };
  // The shell goes first, since a button of its may turn out to be each screen's own.
  if (shell) {
    await explore(shell);
    if (await returnToScreens(shell, drafts, async (draft, steps) => (await perform(draft, steps)).trial)) await explore(shell);
  }
  // A record's screen is also tried with the other records that the lists link to, so it comes after them.
  const listing = new Map(lists.map((draft) => [draft, explore(draft)]));
  await Promise.all(
    drafts.map(async (draft) => {
      if (draft !== shell) await (listing.get(draft) ?? Promise.all(listing.values()).then(() => explore(draft)));
      await onDone?.(draft);
    }),
  );
}
