import { guessRoute } from '../model/route-patterns';
import type { SentRequest } from './request';

interface Rounds {
  count: number;
  firstAt: number;
  endedAt: number;
  polling?: boolean;
}

/** An app may ask for the same thing a few times as it starts, or retry. A failure counts as half a round. */
const SAME_ROUNDS = 3;
/** Requests that differ only in their values may be the pages of one list, so they are given longer. */
const SIMILAR_ROUNDS = 8;
const SIMILAR_MS = 3000;

/** The next page of a list is another request, however long the list takes on a slow machine. */
const PAGE = /^_?(p|page\w*|offset|skip|start)$/i;

const CURSOR = /(^|[._])(cursor|since\w*|after|seq\w*|last\w*|ack|rev(ision)?|version)$/i;

/** Whether a parameter, by its name, says how far a poll has come. */
export const isCursor = (name: string): boolean => CURSOR.test(name);

/** Tells a poll from a request that the page is waiting for, by how often it has come round. */
export class Polls {
  private readonly rounds = new Map<string, Rounds>();

  /** `again`: one like it has come and gone. `polling`: that has happened too often for it to be waited for. */
  of(request: SentRequest, url: URL): { again: boolean; polling: boolean } {
    const [same, similar] = keysOf(request, url).map((key) => this.rounds.get(key));
    if (!similar || request.isNavigationRequest()) return { again: false, polling: false };
    const goesOn = similar.count >= SIMILAR_ROUNDS && Date.now() - similar.firstAt >= SIMILAR_MS;
    const polling = goesOn || (same?.count ?? 0) >= SAME_ROUNDS;
    for (const rounds of [same, similar]) if (rounds) rounds.polling ||= polling;
    return { again: true, polling };
  }

  /** A request that comes once for each click is no poll. */
  noteAction(): void {
    for (const [key, { polling }] of this.rounds) if (!polling) this.rounds.delete(key);
  }

  noteEnd(request: SentRequest, url: URL, startedAt: number, failed: boolean): void {
    for (const key of keysOf(request, url)) {
      const rounds = this.rounds.get(key) ?? { count: 0, firstAt: startedAt, endedAt: 0 };
      // Requests that overlap are one round.
      if (startedAt >= rounds.endedAt)
        this.rounds.set(key, { ...rounds, count: rounds.count + (failed ? 0.5 : 1), endedAt: Date.now() });
    }
  }
}

/** A request without its cache busters, and without any of its values but its page. */
function keysOf(request: SentRequest, url: URL): [string, string] {
  const head = `${request.method()} ${url.origin}`;
  const body = request.postData() ?? '';
  const withoutBusters = (url.search + body).replace(/\b(1\d{9}|1\d{12}|0\.\d{6,})\b/g, '');
  const withoutValues = [...url.searchParams.keys(), body.replace(/(?<=[:=])("[^"]*"|[^&,}]*)/g, '')].join().replace(/\d/g, '');
  const page = [...url.searchParams].filter(([name]) => PAGE.test(name)).join();
  return [`${head}${url.pathname} ${withoutBusters}`, `${head}${guessRoute(url.pathname)} * ${withoutValues} ${page}`];
}
