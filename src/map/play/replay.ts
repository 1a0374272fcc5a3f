import type { WriteScope } from '../../driver/tab/app';
import { demandServers } from '../../driver/tab/outage';
import { Tab } from '../../driver/tab/tab';
import type { Sessions } from '../../environment/logins/sessions';
import { backEndOf } from '../../environment/reset/back-end';
import { isWall } from '../../match/screen-kind';
import type { ParityConfig } from '../../model/config';
import { firstLine, ParityError } from '../../model/errors';
import { OWN_MARK } from '../../model/marks';
import { forBoth } from '../../model/sides';
import { within } from '../../system/deadline';
import { callsOfScript, targetsIn, type Argument, type PlayerCall, type Script } from './calls';
import { locate } from './locate';
import { Player, Unsettled } from './player';

/** Work that takes as long as this many loads may has stalled. */
const MOST_LOADS = 15;

/** The app, and its logins' sessions. */
export interface MappedApp {
  config: ParityConfig;
  sessions: Sessions;
  safePages?: string[];
}

/** `unobserved` is a limit of ours, and no evidence that the flow is gone. */
export type Replayed = { verdict: 'pass' } | { verdict: 'fail' | 'unobserved'; reason: string; isWall?: boolean };

export async function play(player: Player, calls: readonly PlayerCall[]): Promise<void> {
  const marked = (text: string): string => (player.record ? text.replaceAll(OWN_MARK, player.mark) : text);
  const valueOf = (arg: Argument): unknown => {
    if (typeof arg === 'string') return marked(arg);
    if (typeof arg === 'number' || Array.isArray(arg)) return arg;
    if ('values' in arg) return arg.values;
    const { row } = arg.target;
    return locate(player.page, { ...arg.target, row: row && { ...row, text: marked(row.text) } });
  };
  for (const call of calls) {
    try {
      await (player[call.method] as (...args: unknown[]) => Promise<void>)(...call.args.map(valueOf));
    } catch (error) {
      const [target] = targetsIn([call]);
      if (!target || !/Timeout \d+ms|strict mode/.test(firstLine(error))) throw error;
      const fault = firstLine(error).includes('strict mode') ? 'is there more than once' : 'is not there, or cannot be operated';
      throw new Error(`the ${target.role} "${target.label || target.key}" ${fault}`, { cause: error });
    }
  }
}

/** Does the work on a page in the login's starting state. A session that has lapsed is renewed. */
export async function withPlayer(
  { config, sessions, safePages }: MappedApp,
  login: string,
  work: (player: Player) => Promise<void>,
  writes?: WriteScope,
): Promise<Replayed> {
  const since = Date.now();
  const { result } = await sessions.using('candidate', login, (app) =>
    Tab.using(
      { ...app, config, writes },
      'desktop',
      async (tab): Promise<{ result: Replayed; wall?: boolean }> => {
        const player = new Player(tab, safePages);
        try {
          const limit = MOST_LOADS * config.timeouts.load;
          const hasEnded = await within(
            limit,
            work(player).then(() => true),
            false,
          );
          return {
            result: hasEnded
              ? { verdict: 'pass' }
              : { verdict: 'unobserved', reason: `it had not ended after ${limit / 1000} s` },
          };
        } catch (error) {
          if (error instanceof ParityError) throw error;
          const wall = login !== '' && (await player.driver.look().then(isWall, () => false));
          const reason = wall ? 'it met a login wall' : tab.redactor.text(firstLine(error));
          const isOurs = wall || error instanceof Unsettled || tab.page.isClosed();
          return { wall, result: { verdict: isOurs ? 'unobserved' : 'fail', reason, isWall: wall } };
        }
      },
      { acceptDownloads: true },
    ),
  );
  // A flow is not missing because its server is down.
  await demandServers({ config, side: 'candidate' }, since);
  return result;
}

/** Takes a flow from a fresh load, and checks all that it asserts. */
export function replay(mapped: MappedApp, script: Script): Promise<Replayed> {
  const calls = callsOfScript(script);
  const take = (writes?: WriteScope): Promise<Replayed> =>
    withPlayer(
      mapped,
      script.login,
      async (player) => {
        if (script.creates !== undefined) player.own(script.creates);
        await play(player, calls);
      },
      writes,
    );
  const backEnd = backEndOf(mapped.config, mapped.sessions);
  if (!backEnd) return take();
  const screens = calls.flatMap(({ method, args: [screen] }) =>
    method === 'open' && typeof screen === 'string' ? forBoth(() => screen) : [],
  );
  return script.creates === undefined ? backEnd.reading(take) : backEnd.writing('candidate', screens, take);
}
