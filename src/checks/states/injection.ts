import { readsAmong } from '../../driver/tab/app';
import type { Tab } from '../../driver/tab/tab';
import type { Call } from '../../model/observation';
import { problemOf, REASON } from '../../network/answers/made-up-answers';
import { differs, emptied, lengthened, nulled } from '../../network/answers/odd-data';
import type { PageRequest } from '../../network/request';
import type { Route } from '../../network/route';
import { parseJson } from '../../text/json';
import { isFailure, type Fault } from './faults';

/** One fault, put into every answer of one endpoint of one page. */
export class Injection {
  /** When a request got the fault, by the app's clock. */
  readonly firedAt: number[] = [];
  private readonly stalledRoutes: Route[] = [];
  private unroute: (() => void) | undefined;

  constructor(
    private readonly tab: Tab,
    private readonly calls: readonly Call[],
    /** `altered` is no fault: the answer only has other values. */
    readonly fault: Fault | 'altered',
    /** Makes the answer of a fault that keeps its status. */
    private readonly change: (answer: unknown) => unknown,
  ) {}

  /** The requests that are kept from being answered. */
  readonly stalled = (): Set<PageRequest> => new Set(this.stalledRoutes.map(({ request }) => request));

  start(): void {
    this.unroute = this.tab.network.route((route) => {
      const parts = readsAmong(this.tab, route.request, this.calls);
      return parts.includes(true) ? this.answer(route, parts) : undefined;
    });
  }

  async stop(): Promise<void> {
    this.unroute?.();
    await Promise.allSettled(this.stalledRoutes.map((route) => route.abort('Aborted')));
  }

  private async answer(route: Route, parts: boolean[]): Promise<void> {
    const { fault } = this;
    const isGraphql = this.calls.some(({ operation }) => operation !== undefined);
    if (fault !== 'loading' && fault !== 'dropped' && (isGraphql || fault === 'altered' || !isFailure(fault)))
      return this.rewrite(route, parts, isGraphql);
    this.firedAt.push(this.tab.now());
    if (fault === 'loading') this.stalledRoutes.push(route);
    else if (fault === 'dropped') await route.abort('ConnectionReset');
    else
      await route.fulfill({ status: fault === 'forbidden' ? 403 : fault === 'not-found' ? 404 : 500, json: problemOf(REASON) });
  }

  private rewrite(route: Route, parts: boolean[], isGraphql: boolean): Promise<void> {
    return route.alter((text, headers) => {
      const answer = parseJson(text);
      const isBatch = isGraphql && Array.isArray(answer) && answer.length === parts.length;
      const changed = isBatch ? answer.map((part, at) => (parts[at] ? this.change(part) : part)) : this.change(answer);
      if (!differs(changed, answer)) return undefined;
      this.firedAt.push(this.tab.now());
      return { headers: this.fault === 'empty' ? countingNone(headers) : headers, body: JSON.stringify(changed) };
    });
  }
}

/** The headers of a list, as they are when it has no rows. */
const countingNone = (headers: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(headers)
      .filter(([name]) => name !== 'link')
      .map(([name, value]) => [
        name,
        /^(x-)?total(-count)?$/.test(name) ? '0' : value.replace(/(?<=^\w+ )\d+-\d+\/\d+$/, '0-0/0'),
      ]),
  );

/** What a fault makes of an answer. `fields` are those that are to be null. */
export function answerWith(fault: Fault, answer: unknown, fields: readonly string[] = []): unknown {
  if (fault === 'empty') return emptied(answer);
  if (fault === 'nulls') return nulled(answer, fields);
  if (fault === 'long-text') return lengthened(answer);
  // GraphQL reports a failure with status 200.
  const code = fault === 'forbidden' ? 'FORBIDDEN' : 'INTERNAL_SERVER_ERROR';
  return { data: null, errors: [{ message: REASON, extensions: { code } }] };
}
