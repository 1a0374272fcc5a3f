// With --write: takes each lifecycle, and removes what a failed or killed one left.
import { isDisposable } from '../../config/disposable';
import { OWN_MARK } from '../../model/marks';
import type { MapEvent } from '../events';
import { callsOfSteps } from '../play/calls';
import { leftRecords, MarkedRecord } from '../play/marked-record';
import { play, replay, withPlayer, type MappedApp } from '../play/replay';
import { lifecyclesOf, savedFlowsOf, type Lifecycle } from './lifecycle';
import type { Outline } from './outline';

async function sweep(mapped: MappedApp, { flow, finding, removal, listsAll }: Lifecycle): Promise<void> {
  for (const entry of leftRecords(mapped.config).filter(({ creation }) => creation === flow.creates)) {
    await withPlayer(mapped, flow.login, async (player) => {
      player.own(flow.creates, new MarkedRecord(player.driver.tab, flow.creates, entry));
      await play(player, callsOfSteps(finding));
      const isListed = (await player.driver.look()).screen.text.includes(OWN_MARK);
      if (isListed) await play(player, callsOfSteps([...removal, ...finding]));
      if (isListed || listsAll) await player.expectNoText(player.mark);
    });
  }
}

/** One at a time, and after all else, so that no other flow sees their records. Returns what was not done. */
export async function takeLifecycles(
  mapped: MappedApp,
  outline: Outline,
  events: readonly MapEvent[],
  isWanted: (key: string) => boolean,
): Promise<string[]> {
  const { lifecycles, left } = lifecyclesOf(outline.operations, events);
  const hasReset = isDisposable(mapped.config);
  const gaps = hasReset ? [] : left;
  const take = async (flow: Lifecycle['flow']): Promise<void> => {
    // The first time is its discovery. Only the second shows that what the first left behind is not in its way.
    const first = isWanted(flow.identity.key) ? await replay(mapped, flow) : undefined;
    if (first && first.verdict !== 'pass') gaps.push(`"${flow.name}" could not be done: ${first.reason}.`);
    else await outline.propose(flow);
  };
  for (const lifecycle of lifecycles) {
    if (!hasReset) await sweep(mapped, lifecycle);
    await take(lifecycle.flow);
    if (!hasReset) await sweep(mapped, lifecycle);
  }
  for (const flow of hasReset ? savedFlowsOf(outline.operations, lifecycles) : []) await take(flow);
  return gaps;
}
