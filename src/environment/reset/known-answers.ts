import pLimit from 'p-limit';
import { callsOn, type App } from '../../driver/tab/app';
import type { Tab } from '../../driver/tab/tab';
import { sha256 } from '../../model/ids';
import type { Call } from '../../model/observation';
import { withoutNonces } from '../../network/calls';
import { unique } from '../../text/collections';
import { clientOf } from '../rights/client';
import { BROWSERS_OWN, recorded, type Recorded } from '../rights/resend';

// Asks a server again what its screens asked, with no browser. That tells in a moment which screens a change can have reached.
const TIMES = /\d{4}-\d\d-\d\d[T ][\d:.]+|\b1\d{9}(\d{3})?\b|\d{1,2}:\d\d(:\d\d)?/g;
const AT_ONCE = 6;

/** Hashes of one answer: as it is, and without its times. Absent when the request failed. */
type Digests = { exact: string; timeless: string } | undefined;

interface Question {
  request: Omit<Recorded, 'credentials'>;
  /** The digest that stays the same while the data does. With none, the answer tells nothing. */
  goesBy?: keyof NonNullable<Digests>;
  seeded: Digests;
}

/** The reads of one app's screens, each with its answer on the seeded data. */
export class KnownAnswers {
  private readonly questions = new Map<string, Question>();

  constructor(private readonly app: () => Promise<App>) {}

  /** Takes in the reads and the documents of a page that has loaded the seeded data. Returns their keys. */
  async learn(tab: Tab): Promise<string[]> {
    const asked = tab.traffic.exchanges.filter((exchange) => {
      const calls = tab.traffic.isIgnored(exchange) ? [] : callsOn(tab, [exchange]);
      const isRead = ({ kind, write, thirdParty, status = 0 }: Call): boolean =>
        ['data', 'document'].includes(kind) && !write && !thirdParty && status >= 200 && status < 300;
      return calls.length > 0 && calls.every(isRead);
    });
    const keys = asked.map(({ request, url }) => {
      const lasting = [...url.searchParams].filter(([, value]) => value.replace(TIMES, '') !== '');
      const key = `${request.method()} ${url.pathname} ${sha256(url.origin + lasting.join() + request.postData()).slice(0, 8)}`;
      const headers = Object.entries(request.headers()).filter(([name]) => !BROWSERS_OWN.test(name));
      const sent = { ...recorded(request), headers: Object.fromEntries(headers) };
      this.questions.set(key, { seeded: undefined, ...this.questions.get(key), request: sent });
      return key;
    });
    return unique(keys);
  }

  /** Takes what the server now answers for the seeded data. Asking twice shows what varies by itself. */
  async adopt(keys: readonly string[]): Promise<void> {
    const [first, second] = [await this.ask(keys), await this.ask(keys)];
    for (const [key, seeded] of second) {
      const goesBy = (['exact', 'timeless'] as const).find((name) => seeded && seeded[name] === first.get(key)?.[name]);
      Object.assign(this.questions.get(key) ?? {}, { seeded, goesBy });
    }
  }

  tells(key: string): boolean {
    return this.questions.get(key)?.goesBy !== undefined;
  }

  /** The answers that differ from the seeded ones, each with a hash. `timeless` overlooks those that differ only in their times. */
  async differing({ timeless = false } = {}): Promise<Map<string, string>> {
    const answers = await this.ask([...this.questions.keys()].filter((key) => this.tells(key)));
    return new Map(
      [...answers].flatMap(([key, digests]) => {
        const { goesBy = 'exact', seeded } = this.questions.get(key) ?? {};
        const name = timeless ? 'timeless' : goesBy;
        return digests?.[name] === seeded?.[name] ? [] : [[key, digests?.[name] ?? '']];
      }),
    );
  }

  private async ask(keys: readonly string[]): Promise<Map<string, Digests>> {
    if (keys.length === 0) return new Map();
    const { request: client, headers: own } = await clientOf(await this.app());
    const digestsOf = async ({ method, url, headers, body }: Question['request']): Promise<Digests> => {
      const { origin, pathname, search } = new URL(url);
      const answer = await client.fetch(origin + pathname, {
        params: search.slice(1) || undefined,
        method,
        // The login may have been made anew since the page asked.
        headers: { ...headers, ...(headers.authorization !== undefined && own) },
        data: body,
        maxRedirects: 0,
      });
      const text = withoutNonces(await answer.text());
      return answer.ok() ? { exact: sha256(text), timeless: sha256(text.replace(TIMES, '')) } : undefined;
    };
    const asking = [...this.questions].filter(([key]) => keys.includes(key));
    const answers = pLimit(AT_ONCE).map(
      asking,
      async ([key, { request }]) => [key, await digestsOf(request).catch(() => undefined)] as const,
    );
    return new Map(await answers.finally(() => client.dispose()));
  }
}

/** The method and the path in a key. */
export const requestIn = (key: string): string => key.replace(/ \S+$/, '');
