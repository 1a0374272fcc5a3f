import type { Page } from '@playwright/test';
import type { Address } from '../address';
import { refusalOf } from '../conventions';
import { onlyReads, type Message } from '../protocols/messages';
import { askByGet, notePersisted } from '../protocols/persisted';
import type { PageRequest } from '../request';
import { partsOf, type RequestPart } from '../request-parts';
import type { Route } from '../route';
import { riskOfGet, type Asked, type Operated } from './gets';
import { hold, noteWrite, REFUSAL, type Grounds, type HeldAside } from './held';
import type { Site } from './links';
import { entryForName, isListed } from './reads';
import { renewsSession } from './renewal';
import type { Risk } from './risk';

const PREFETCH_HEADERS = ['sec-purpose', 'purpose', 'x-sec-purpose', 'next-router-prefetch'];
const TEXT_WANTED = { errors: [{ message: 'PersistedQueryNotFound', extensions: { code: 'PERSISTED_QUERY_NOT_FOUND' } }] };

/** Stops each write inside the browser. It is still recorded, and so can be compared. */
export class WriteBlocker {
  /** Names the writes that may leave: the login's, and those to a record that the run owns. */
  admits: (request: PageRequest) => boolean = () => false;
  /** Set while writes go through to a disposable back end. It says whether one may go to an address. */
  disposable: ((url: URL, answered?: () => Promise<unknown>) => boolean) | undefined;
  /** A login may pass through any address, and so its GETs and redirects are not judged. */
  signsIn = false;
  /** Answer a held write as a server that refuses it would, and not as a broken network. */
  refuses = false;
  operating: Operated | undefined;
  readonly heldAside: HeldAside[] = [];
  /** Set once we click, to keep the page on its origin. */
  private isConfined = false;
  /** Nothing has been operated in the document on show. */
  private isLoading = true;
  /** What we ourselves asked to be loaded. Whoever asked has judged it. */
  private opened: URL | undefined;

  constructor(
    readonly site: Site,
    readonly address: Address,
    private readonly page: Page,
  ) {
    page.on('dialog', (dialog) => dialog.type() === 'confirm' && this.noteConfirmation());
  }

  opens(href: string): void {
    this.opened = new URL(href);
    this.operating = undefined;
  }

  /** From here on the page may not leave the app, and a socket message no longer passes by its name. */
  confine(): void {
    this.isConfined = true;
    this.isLoading = false;
  }

  operate(control: Operated): void {
    // The "OK" of a dialog does what the control that opened it said.
    const risk = control.risk ?? (control.inDialog ? this.operating?.risk : undefined);
    this.operating = { ...control, risk };
    this.isLoading = false;
  }

  /** Why a GET may not be sent, if it may not. */
  riskOfGet(url: URL, asked: Asked): Risk | undefined {
    const { site, address, opened, operating, isLoading } = this;
    return this.signsIn
      ? undefined
      : riskOfGet(url, asked, { site, address, opened, operating, isLoading, shown: new URL(this.page.url()) });
  }

  /** Whether a socket message may be sent. One that may not is recorded. */
  passes(messages: Message[], url: URL, text: string): boolean {
    const [stopped] = this.stoppedAmong(messages, url);
    const wasSent = stopped !== undefined && this.disposable?.(url) === true;
    if (stopped && !this.signsIn) {
      const grounds = wasSent ? undefined : this.groundsAgainst(stopped, url);
      this.heldAside.push({ method: 'SEND', url, text, onLoad: this.isLoading, grounds, wasSent });
    }
    return !stopped || wasSent;
  }

  /** Lets a write through if it goes to a disposable back end. */
  passToDisposable({ request, url }: Route, risk?: Risk): boolean {
    if (risk?.does === 'untouchable' || !this.disposable?.(url, () => request.response())) return false;
    noteWrite(request);
    // Where the app goes after a real write is no longer the control's doing.
    if (this.operating) this.operating.risk = undefined;
    return true;
  }

  private stoppedAmong(messages: Message[], url: URL): Message[] {
    const { address, isLoading } = this;
    return messages.filter((message) => !onlyReads(message, url, { reads: this.site.config.reads, address, isLoading }));
  }

  private groundsAgainst({ is, name }: Message, url: URL): Grounds | undefined {
    const because = `its message "${name}" is not known to subscribe or to read`;
    return is === 'mutation' ? undefined : { because, entry: entryForName(url, name, this.address) };
  }

  private noteConfirmation(): void {
    if (this.operating) this.operating.risk ??= { does: 'changes', because: 'it asks for a confirmation' };
  }

  answer(route: Route): Promise<void> {
    const { request, url } = route;
    const isPage = request.isNavigationRequest();

    const leavesApp = isPage && this.isConfined && url.origin !== this.address.origin;
    if (leavesApp)
      return request.method() === 'POST' && this.passToDisposable(route) ? route.continue() : hold(route, this.refusal());

    const parts = partsOf(request, this.site.config.reads, this.address);
    const [stopped] = this.stoppedAmong(parts[0]?.messages ?? [], url);
    const writes = parts.filter(({ write }) => write);
    const isGet = ['GET', 'HEAD'].includes(request.method()) && writes.length === 0;
    const risk = isGet ? this.riskOfGet(url, isPage ? 'page' : 'data') : undefined;
    if (!stopped && !risk && writes.length === 0) {
      if (isPage && route.origin.window === 'page') this.isLoading = true;
      return route.continue();
    }
    if (renewsSession(request, url)) return route.continue();
    const isPrefetch = PREFETCH_HEADERS.some((name) => name in request.headers());
    const isPersisted = writes.length > 0 && writes.every(({ persistedAs }) => persistedAs !== undefined);
    if (!isPrefetch && !isPersisted && this.passToDisposable(route, risk)) return route.continue();
    if (risk?.does === 'signs-out') return hold(route, this.refusal());
    if (this.admits(request)) {
      // Where the app goes after a real write is no longer the control's doing.
      if (this.operating) this.operating.risk = undefined;
      return route.continue();
    }
    if (isPersisted) return this.answerPersisted(route, url, writes);
    // The app did not ask for what the browser fetches ahead.
    if (isPrefetch) return hold(route, false);
    const grounds = risk ? { because: risk.because, entry: risk.entry ?? '' } : stopped && this.groundsAgainst(stopped, url);
    return hold(route, this.refusal(), grounds);
  }

  private async answerPersisted(route: Route, url: URL, parts: RequestPart[]): Promise<void> {
    const isTrusted = this.isLoading && isListed(this.site.config.reads, url, this.address);
    const found = this.operating?.risk ? 'unknown' : await askByGet(this.page.request, route.request);
    if (found === 'text-wanted') return route.fulfill({ json: TEXT_WANTED });
    if (['unknown', 'writes'].includes(found) && this.passToDisposable(route)) return route.continue();
    if (found === 'unknown' && !isTrusted) {
      const entry = entryForName(url, parts[0]?.operation ?? '', this.address);
      return hold(route, this.refusal(), { because: 'its text stays on the server, so it may be a mutation', entry });
    }
    for (const { persistedAs = '' } of parts) notePersisted(url, persistedAs, found === 'writes');
    return found === 'writes' ? hold(route, this.refusal()) : route.continue();
  }

  private refusal(): ReturnType<typeof refusalOf> | false {
    return this.refuses && refusalOf(this.site.config, REFUSAL);
  }
}
