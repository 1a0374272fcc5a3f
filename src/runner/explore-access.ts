import { mainLogin, profileOf } from '../config/logins';
import { readProfile } from '../config/profile';
import type { Sessions } from '../environment/logins/sessions';
import { rightsSwitcherOf } from '../environment/rights/switcher';
import { AccessPlanner } from '../explore/access';
import type { Means } from '../explore/access/denials';
import type { Draft } from '../explore/drafts';
import type { Sightings } from '../explore/profile';
import { NO_RENAMES } from '../match/controls';
import type { ParityConfig } from '../model/config';
import type { SourceReport } from '../model/source-report';
import { placeOf } from './explore-drafts';
import type { Recordings } from './recordings';

interface AccessContext {
  config: ParityConfig;
  sessions: Sessions;
  recordings: Recordings;
  source: SourceReport | undefined;
  sightings: Sightings;
}

async function meansOf({ config, sessions }: AccessContext): Promise<Means> {
  const profile = readProfile(config);
  const told = profileOf(config)?.grants;
  // Also beside an adapter: a login differs in more than the rights that can be switched.
  const others =
    profile?.logins.filter(
      ({ name, grants }) => name !== mainLogin(config) && (!grants || told?.some((grant) => !grants.includes(grant))),
    ) ?? [];
  if (!config.access.adapter) return { held: told, switches: profile?.grantsAt !== undefined, others };
  // An adapter that cannot be read leaves its checks in the plan, where a run shows them as blocked.
  const held = await rightsSwitcherOf(config, sessions)
    .held('reference')
    .catch(() => told);
  return { held, switches: true, others };
}

/** Tries the wanted drafts with fewer rights. */
export async function exploreAccess(drafts: Draft[], wanted: Draft[], context: AccessContext): Promise<void> {
  const { config, recordings } = context;
  const planner = new AccessPlanner(
    {
      ...context,
      main: mainLogin(config),
      means: await meansOf(context),
      perform: async (draft, probe) => (await recordings.trial(placeOf(draft, recordings), probe, { renames: NO_RENAMES })).seen,
    },
    drafts,
  );
  await planner.run(wanted);
}
