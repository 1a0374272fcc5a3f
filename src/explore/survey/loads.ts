import pLimit from 'p-limit';
import { SCREEN_WORDS } from '../../checks/obstacles';
import { unservedIn } from '../../checks/unserved';
import { record, type Recording } from '../../driver/probes/load';
import type { App } from '../../driver/tab/app';
import { demandServers } from '../../driver/tab/outage';
import { kindOfScreen } from '../../match/screen-kind';
import type { Both, Side } from '../../model/finding';
import type { Observation } from '../../model/observation';
import { isInApp, joinRoute, segmentsOf } from '../../model/route-patterns';
import { hideUrlCredentials } from '../../secrets/url-credentials';
import { getOrMake } from '../../text/collections';
import type { RouteNames } from './route-names';

const LOADS_AT_ONCE = 4;
const HASH_ROUTE = /#!?\//;

export const showsScreen = (observation: Observation): boolean =>
  observation.load.outcome === 'settled' && kindOfScreen(observation) === 'content';

/** The server answered with something to download. A link need not say so beforehand. */
export const isFile = ({ load }: Observation): boolean =>
  load.outcome === 'unreachable' && load.reason.startsWith('Download is starting');

/** Why a load of the reference gives no screen to plan, if it does not. */
export function gapIn(observation: Observation, asked: string, landed: string): string | undefined {
  if (observation.load.outcome !== 'settled') return `The reference did not load: ${observation.load.reason}.`;
  if (!showsScreen(observation)) return `The reference shows ${SCREEN_WORDS[kindOfScreen(observation)]}.`;
  return landed === asked ? unservedIn(observation) : `The reference sends this login to ${landed}.`;
}

/** The survey's page loads. Each is made once, and teaches how that app spells its routes. */
export class Loads {
  private readonly made = new Map<string, Promise<Recording>>();
  private readonly inTurn = pLimit(LOADS_AT_ONCE);
  private readonly usesHash: Partial<Both<boolean>> = {};

  constructor(
    private readonly apps: Both<App>,
    private readonly names: Both<RouteNames>,
  ) {}

  async of(side: Side, given: string): Promise<Recording> {
    const recording = await this.start(side, given);
    const { subjects, unseen, landed, handle } = recording.observation;
    this.names[side].learnFrom(subjects);
    const paths = [landed, ...[...subjects, ...unseen].map(({ destination }) => destination)].filter(
      (each) => isInApp(each) && each !== '/',
    );
    if (handle.path === '/' && paths.length > 0) this.usesHash[side] = paths.some((each) => each.search(HASH_ROUTE) === 1);
    return recording;
  }

  /** Starts a load ahead of its turn. Nothing is learnt from it until then, so the survey does not hang on which ends first. */
  start(side: Side, given: string): Promise<Recording> {
    // A run will have only what can be stored of the path, so the survey goes by that too.
    const path = hideUrlCredentials(given);
    return getOrMake(this.made, side + path, () => this.inTurn(() => this.load(side, path)));
  }

  /** A path with or without `#`, as that app's start page spells its links. */
  spell(side: Side, path: string): string {
    const usesHash = this.usesHash[side];
    if (usesHash === undefined || path === '/' || usesHash === HASH_ROUTE.test(path)) return path;
    return usesHash ? `/#${path}` : joinRoute(segmentsOf(path));
  }

  private async load(side: Side, path: string): Promise<Recording> {
    const { config, session } = this.apps[side];
    const handle = { path, viewport: 'desktop', locale: config.locale, login: session.login, openMenus: false } as const;
    const since = Date.now();
    const recording = await record(this.apps[side], handle, { evidence: false });
    await demandServers(this.apps[side], since);
    return recording;
  }
}
