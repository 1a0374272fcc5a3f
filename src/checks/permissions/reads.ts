import { z } from 'zod';
import type { Driver } from '../../driver/driver';
import type { Tab } from '../../driver/tab/tab';
import { replyBeside, replySchema, unclear, type Answer } from '../../environment/rights/replies';
import { NotSent, plainGet, recorded, resend, type Recorded } from '../../environment/rights/resend';
import type { Subject } from '../../model/observation';
import { guessRoute, isInApp } from '../../model/route-patterns';
import { callsOf, dataStringsOf, kindOf, readBodies } from '../../network/calls';
import { byEndpoint, hasFailed } from '../network/endpoints';

/** A read that the permitted login made, or that one of its links would. It stays in memory. */
export interface Read {
  endpoint: string;
  request: Recorded;
  /** How many of the answer's texts are on the screen. */
  shown: number;
  /** The key of the link that downloads it. */
  link?: string;
  /** The answer to it when sent again with full rights. */
  permitted: Answer | NotSent;
}

export const triedReadSchema = replySchema.extend({ shown: z.number().int(), link: z.string().optional() });
type TriedRead = z.infer<typeof triedReadSchema>;

export const attempt = (tab: Tab, request: Recorded): Promise<Answer | NotSent> =>
  resend(tab, request).catch((error: unknown) => (error instanceof NotSent ? error : Promise.reject(error as Error)));

/** The reads of the screen that has just loaded, under the reference's names for them. */
export async function readsOf({ tab, view }: Driver, route: string): Promise<Read[]> {
  const { traffic, address, redactor, app } = tab;
  const renamed = app.side === 'candidate' ? app.config.renamedEndpoints : {};
  const reads = new Map<string, Read>();
  for (const exchange of traffic.exchanges.filter(
    (each) => kindOf(each) === 'data' && each.response && !traffic.isIgnored(each),
  )) {
    const calls = callsOf([exchange], { address, redactor, reads: app.config.reads });
    const [endpoint] = byEndpoint({ ...view, calls }, route, renamed).keys();
    if (endpoint === undefined || reads.has(endpoint) || calls.some((call) => call.write || call.thirdParty || hasFailed(call)))
      continue;
    const texts = dataStringsOf(await readBodies([exchange]));
    const shown = [...texts].filter((text) => view.screen.text.includes(text)).length;
    const request = recorded(exchange.request);
    reads.set(endpoint, { endpoint, request, shown, permitted: await attempt(tab, request) });
  }
  return [...reads.values()];
}

/** A file that a link leads to is a read too. */
export async function downloadsOf({ tab }: Driver, controls: Subject[]): Promise<Read[]> {
  const links = controls.filter(({ downloads, destination }) => downloads && isInApp(destination));
  const reads = new Map(links.toReversed().map((link) => [`GET ${guessRoute(link.destination)}`, link]));
  return Promise.all(
    [...reads].map(async ([endpoint, { key, destination }]) => {
      const request = plainGet(tab.address.urlOf(destination));
      return { endpoint, request, shown: 0, link: key, permitted: await attempt(tab, request) };
    }),
  );
}

export async function tryRead(tab: Tab, { request, permitted, shown, link }: Read): Promise<TriedRead> {
  const denied = permitted instanceof NotSent ? permitted : await attempt(tab, request);
  const isSent = !(denied instanceof NotSent) && !(permitted instanceof NotSent);
  return { ...(isSent ? replyBeside(permitted, denied) : unclear(`nothing, since ${(denied as NotSent).message}`)), shown, link };
}
