import type { Request, Route } from '@playwright/test';
import { parseJson } from '../../text/json';
import { problemOf, REASON } from '../../network/answers/made-up-answers';
import { differs, emptied, lengthened, nulled } from '../../network/answers/odd-data';
import { partsOf } from '../../network/request-parts';
import type { Tab } from '../../driver/tab/tab';
import type { Call } from '../../model/observation';
import { isFailure, type Fault } from './faults';

const ANY_REQUEST = /^https?:/;

/** One fault, put into every answer of one endpoint of one page. */
export class Injection {
  /** When a request got the fault. */
  readonly firedAt: number[] = [];
  readonly held = new Map<Request, Route>();

  constructor(
    private readonly tab: Tab,
    private readonly calls: readonly Call[],
    /** `altered` is no fault: the answer only has other values. */
    readonly fault: Fault | 'altered',
    /** Makes the answer of a fault that keeps its status. */
    private readonly change: (answer: unknown) => unknown,
  ) {}

  // The page may have moved on meanwhile.
  private readonly handler = (route: Route): Promise<void> =>
    this.answer(route).catch(() => route.abort().catch(() => undefined));

  async start(): Promise<void> {
    await this.tab.page.route(ANY_REQUEST, this.handler);
  }

  async stop(): Promise<void> {
    await Promise.allSettled([...this.held.values()].map((route) => route.abort('aborted')));
    await this.tab.page.unroute(ANY_REQUEST, this.handler);
  }

  private async answer(route: Route): Promise<void> {
    const request = route.request();
    const parts = partsMeant(this.tab, request, this.calls);
    if (!parts.includes(true)) return route.fallback();
    const { fault } = this;
    const isGraphql = this.calls.some(({ operation }) => operation !== undefined);
    if (fault !== 'loading' && fault !== 'dropped' && (isGraphql || fault === 'altered' || !isFailure(fault)))
      return this.rewrite(route, parts);

    this.firedAt.push(Date.now());
    if (fault === 'loading') this.held.set(request, route);
    else if (fault === 'dropped') await route.abort('connectionreset');
    else
      await route.fulfill({ status: fault === 'forbidden' ? 403 : fault === 'not-found' ? 404 : 500, json: problemOf(REASON) });
  }

  private async rewrite(route: Route, parts: boolean[]): Promise<void> {
    const response = await route.fetch({ timeout: this.tab.app.config.timeouts.load });
    const answer = parseJson(await response.text());
    const isBatch =
      Array.isArray(answer) && this.calls.some(({ operation }) => operation !== undefined) && answer.length === parts.length;
    const changed = isBatch ? answer.map((part, at) => (parts[at] ? this.change(part) : part)) : this.change(answer);
    if (!response.ok() || !differs(changed, answer)) return route.fulfill({ response });

    const headers = Object.entries(response.headers()).filter(([name]) => !/^(content-(length|encoding)|etag)$/.test(name));
    const recounted = headers.flatMap(([name, value]) =>
      name === 'link'
        ? []
        : [[name, /^(x-)?total(-count)?$/.test(name) ? '0' : value.replace(/(?<=^\w+ )\d+-\d+\/\d+$/, '0-0/0')]],
    );
    this.firedAt.push(Date.now());
    await route.fulfill({
      status: response.status(),
      headers: Object.fromEntries(this.fault === 'empty' ? recounted : headers),
      body: JSON.stringify(changed),
    });
  }
}

/** What a fault makes of an answer. `fields` are those that are to be null. */
export function answerWith(fault: Fault, answer: unknown, fields: readonly string[] = []): unknown {
  if (fault === 'empty') return emptied(answer);
  if (fault === 'nulls') return nulled(answer, fields);
  if (fault === 'long-text') return lengthened(answer);
  // GraphQL reports a failure with status 200.
  const code = fault === 'forbidden' ? 'FORBIDDEN' : 'INTERNAL_SERVER_ERROR';
  return { data: null, errors: [{ message: REASON, extensions: { code } }] };
}

/** For each part of a request, whether it is one of these calls. A request that also writes is left to the write blocker. */
export function partsMeant({ address, redactor, app }: Tab, request: Request, calls: readonly Call[]): boolean[] {
  if (!['fetch', 'xhr'].includes(request.resourceType())) return [];
  const url = new URL(request.url());
  const path = redactor.text(url.origin === address.origin ? address.withoutPrefix(url.pathname) : url.pathname);
  const alike = calls.filter(
    (call) => call.path === path && call.method === request.method() && (call.origin || address.origin) === url.origin,
  );
  const parts = alike.length > 0 ? partsOf(request, app.config.reads, address) : [];
  return parts.some(({ write }) => write) ? [] : parts.map((part) => alike.some(({ operation }) => operation === part.operation));
}
