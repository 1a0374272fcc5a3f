// A write that several pages offer is one flow. Each further page can still break by itself, so it gets a test of its own.
import type { Flow, Way } from '../../model/map';
import { groupBy } from '../../text/collections';
import { byMerit, candidateOf, type Candidate } from './candidate';
import type { Outline } from './outline';

const MOST_WAYS = 3;

export async function withOtherWays(outline: Outline, stored: readonly Flow[]): Promise<Candidate[]> {
  const writes = outline.operations.filter(({ effect }) => effect.is === 'write').map(candidateOf);
  const byKey = groupBy(writes.sort(byMerit), ({ identity }) => identity.key);
  const complete = async (flow: Candidate): Promise<Candidate> => {
    const old = stored.find(({ identity }) => identity.key === flow.identity.key);
    if (old?.status === 'rejected') return flow;
    const others = (byKey.get(flow.identity.key) ?? []).filter(({ page, login }) => page !== flow.page && login === flow.login);
    const also: Way[] = [];
    for (const [page, [best]] of [...groupBy(others, (other) => other.page)].slice(0, MOST_WAYS)) {
      for (const { arrange, act, assert } of [...(old?.also ?? []).filter((way) => way.page === page), best]) {
        if ((await outline.replay({ login: flow.login, arrange, act, assert })).verdict !== 'pass') continue;
        also.push({ page, arrange, act, assert });
        break;
      }
    }
    return { ...flow, also: also.length > 0 ? also : undefined };
  };
  return Promise.all(outline.flows.map(complete));
}
