import { isDisposable } from '../config/disposable';
import { journeyProbe } from '../driver/steps/journey';
import { keyOfDraft, type Draft } from '../explore/drafts';
import { NO_RENAMES } from '../match/controls';
import type { Journey } from '../model/journey';
import type { PlanEntry } from '../model/plan';
import { keyOfEntry } from '../model/plan-entries';
import { hashOfJourney } from '../plan/journey-hash';
import { placeOf } from './explore-drafts';
import type { Recordings } from './recordings';

/** Takes the plan's journeys in the reference, so that what they reach no longer counts as a gap. */
export async function exploreJourneys(drafts: Draft[], entries: readonly PlanEntry[], recordings: Recordings): Promise<void> {
  const take = async (draft: Draft, journey: Journey): Promise<void> => {
    const { paths } = draft.screen;
    const resets = paths && isDisposable(draft.surveyed.config) ? [paths] : undefined;
    const place = { ...placeOf(draft, recordings), basis: undefined };
    const { seen } = await recordings.trial(place, journeyProbe('journey', journey, resets), { renames: NO_RENAMES });
    (draft.journeys ??= {})[hashOfJourney(journey)] = seen;
  };
  await Promise.all(
    drafts.flatMap((draft) => {
      const own = entries.filter((entry) => keyOfEntry(entry) === keyOfDraft(draft) && draft.surveyed.observation);
      return own.flatMap(({ journeys = {} }) =>
        Object.values(journeys).flatMap((journey) => (journey.only ? [] : take(draft, journey))),
      );
    }),
  );
}
