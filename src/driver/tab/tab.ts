import type { BrowserContextOptions, Page } from '@playwright/test';
import { redactorOf } from '../../config/logins';
import { textLikeness } from '../../language/likeness';
import { familyOf, spokenName } from '../../match/labels';
import { BLANK_PATH } from '../../model/blank-page';
import { firstLine, ParityError } from '../../model/errors';
import type { Box } from '../../model/finding';
import type { ConsoleEntry, Control, Observation, ViewportName } from '../../model/observation';
import { tabsIn } from '../../model/tabs';
import type { Prompt } from '../../model/trial';
import { Address } from '../../network/address';
import { noteCredentials } from '../../network/credentials';
import { instrument } from '../../network/instrument';
import { Network } from '../../network/network';
import { secretsOf } from '../../network/session';
import { statusOf, type Traffic } from '../../network/traffic';
import type { WriteBlocker } from '../../network/writes/blocker';
import { groundsFor } from '../../network/writes/held';
import { forbidsPress, reasonFor, riskOfControl } from '../../network/writes/links';
import type { Depth, PageReading } from '../../page/read-page';
import type { Redactor } from '../../secrets/redact';
import { within } from '../../system/deadline';
import { click, type Operable } from '../input/click';
import { enumerate } from '../read/enumerate';
import { pictureOf } from '../read/pictures';
import { withoutMarked } from '../read/without-marked';
import type { App, AppPage } from './app';
import { callPage } from './call-page';
import { watchConsole } from './console-log';
import { newContext } from './context';
import { noteAnswers } from './outage';
import { closeContextOf, keepIdle, kindOfPage, takeIdlePage } from './page-pool';
import { settle, type SettleOptions } from './settle';
import { noteLinks, urlToOpen } from './signed-links';
import { goBlank, needsMoreThanContext, restoreStartingState, retirePage } from './starting-state';

interface TabOptions {
  locale?: string;
  /** Without this, a download is called off as it starts. */
  acceptDownloads?: boolean;
}

const TALLEST_SCREENSHOT = 6000;

/** A page that starts from its login's session, with its writes held. */
export class Tab implements AppPage {
  readonly network: Network;
  readonly blocker: WriteBlocker;
  readonly address: Address;
  readonly redactor: Redactor;
  readonly traffic: Traffic;
  readonly console: ConsoleEntry[];
  /** What the page asked through the browser's own dialogs. */
  readonly prompts: Prompt[] = [];
  /** Whether to answer those with OK. Leaving the page is always agreed to. */
  agrees = false;
  /** The mark of the one record of ours that is not kept out of sight. */
  ownMark: string | undefined;
  /** A tab that the last load should have pressed, and could not. */
  missedTab: string | undefined;
  viewport: ViewportName = 'desktop';
  /** The milliseconds of waiting that were skipped. */
  private skipped = 0;
  private hasBeenLarge = false;

  private constructor(
    readonly app: App,
    readonly page: Page,
    readonly locale: string,
  ) {
    this.address = new Address(app.config[app.side].url);
    this.redactor = redactorOf(app.config, secretsOf(app.session));
    this.network = new Network(app, this.address, page);
    this.traffic = this.network.traffic;
    this.blocker = this.network.blocker;
    this.console = watchConsole(page, this.redactor);
    page.on('dialog', (dialog) => {
      this.prompts.push({ type: dialog.type(), text: this.redactor.text(dialog.message()) });
      const agreed = this.agrees || dialog.type() === 'beforeunload';
      (agreed ? dialog.accept(dialog.defaultValue() || 'Sample') : dialog.dismiss()).catch(() => undefined);
    });
  }

  static async using<T>(app: App, viewport: ViewportName, work: (tab: Tab) => Promise<T>, options: TabOptions = {}): Promise<T> {
    const { browser, config } = app;
    const { locale = config.locale, acceptDownloads = false } = options;
    const { origin } = new URL(config[app.side].url);
    const size = config.viewports[viewport];
    const kind = kindOfPage(app, origin, locale);
    const used = kind === undefined ? undefined : takeIdlePage(browser, kind);
    const page = used ?? (await newPage(app, { viewport: size, locale }));
    const trace = app.nextTrace?.();
    let isKept = false;
    try {
      const tab = new Tab(app, page, locale);
      await tab.network.start();
      if (!acceptDownloads) page.on('download', (download) => void download.cancel().catch(() => undefined));
      await tab.resize(viewport);
      if (used) await restoreStartingState(page, app, origin);
      else if (needsMoreThanContext(app)) await tab.reset();
      if (trace) await page.context().tracing.start({ screenshots: true, snapshots: true });
      const result = await work(tab).finally(() => (noteAnswers(tab), noteCredentials(page, tab.traffic)));
      isKept = kind !== undefined && !tab.hasBeenLarge && (await keepIdle(tab, kind));
      return result;
    } finally {
      if (trace)
        await page
          .context()
          .tracing.stop({ path: trace })
          .catch(() => undefined);
      if (!isKept) await closeContextOf(page);
    }
  }

  /** The time as the app has seen it pass, with the waits that were skipped. */
  now(): number {
    return Date.now() + this.skipped;
  }

  get path(): string {
    const url = this.page.url();
    return url.endsWith(BLANK_PATH) ? 'about:blank' : this.address.pathOf(url);
  }

  /** A path that differs only in its hash would not load the page anew. */
  async leave(): Promise<void> {
    await goBlank(this.page, this.address.origin);
  }

  /** Leaves the page, and takes out of the browser whatever this session's login did not put there. */
  async reset(session = this.app.session): Promise<void> {
    await retirePage(this);
    await restoreStartingState(this.page, { ...this.app, session }, this.address.origin);
  }

  async resize(viewport: ViewportName): Promise<void> {
    const size = this.app.config.viewports[viewport];
    this.viewport = viewport;
    if (JSON.stringify(this.page.viewportSize()) !== JSON.stringify(size)) await this.page.setViewportSize(size);
  }

  /** The status with which the page on show was served. */
  get status(): number | undefined {
    const served = this.traffic.exchanges.findLast(
      ({ request, failure }) =>
        request.isNavigationRequest() && request.frame() === this.page.mainFrame() && !failure?.includes('ABORTED'),
    );
    return served && statusOf(served);
  }

  async load(path: string): Promise<Observation['load']> {
    const timeout = this.app.config.timeouts.load;
    if (this.app.session.timedOut !== undefined) return { outcome: 'timed-out', reason: this.app.session.timedOut };
    try {
      await this.goto(await urlToOpen(this, path));
    } catch (error) {
      const reason = this.redactor.text(this.whyHeld(error) ?? firstLine(error).replace(/^page\.goto: /, ''));
      if (/Timeout \d+ms/.test(reason))
        return { outcome: 'timed-out', reason: `its server did not answer in ${timeout / 1000} s` };
      // An error status with an empty body, or a redirect by script, still leaves a page to look at.
      if (!/ERR_HTTP_RESPONSE_CODE_FAILURE|interrupted by another navigation/.test(reason))
        return { outcome: 'unreachable', reason };
    }
    await this.enterTabs(path);
    return this.settleWhole().finally(() => noteLinks(this, path, [this.path]));
  }

  /** Waits for the page, and for the parts of it that load only once they are scrolled to. */
  async settleWhole(ignoring?: SettleOptions['ignoring']): Promise<Observation['load']> {
    const load = await this.settle(ignoring);
    const hasLazyParts = load.outcome === 'settled' && (await this.ask('scrollToLazyParts'));
    return hasLazyParts ? this.settle(ignoring) : load;
  }

  /** Starts to load a URL, and does not wait. Whoever asks has judged it, and the write blocker judges where it redirects. */
  async goto(url: string): Promise<void> {
    this.blocker.opens(url);
    await this.page.goto(url, { waitUntil: 'commit', timeout: this.app.config.timeouts.load });
  }

  private whyHeld(error: unknown): string | undefined {
    if (!firstLine(error).includes('ERR_ABORTED')) return undefined;
    const asked = this.traffic.exchanges.findLast(({ request }) => request.isNavigationRequest());
    const own = asked && groundsFor(asked.request);
    if (own) return `it was not opened, since ${reasonFor(own)}`;
    const { url, grounds } = this.blocker.heldAside.findLast(({ method }) => method === 'GET') ?? {};
    return url && grounds && `it redirects to ${this.address.pathOf(url.href)}, which was held, since ${reasonFor(grounds)}`;
  }

  /** Presses the tabs that a path names, and does not wait for the last. An app without one of them may show its content anyway. */
  async enterTabs(path: string): Promise<void> {
    this.missedTab = undefined;
    for (const name of tabsIn(path)) {
      if ((await this.settle()).outcome !== 'settled') return;
      const { controls } = await enumerate(this.page, [], 'changes').catch(() => ({ controls: [] }));
      const fit = (control: Control): number =>
        textLikeness(spokenName(control).replace(/\d+/g, ''), name.replace(/\d+/g, '')) +
        textLikeness(spokenName(control), name) / 10;
      const [tab] = controls
        .filter((control) => control.presence === 'shown' && familyOf(control) !== 'field' && fit(control) >= 1)
        .sort((a, b) => Number(b.role === 'tab') - Number(a.role === 'tab') || fit(b) - fit(a));
      if (!tab || riskOfControl({ ...tab, label: spokenName(tab) }, this.app) || !(await this.click(tab))) this.missedTab = name;
    }
  }

  async settle(ignoring?: SettleOptions['ignoring']): Promise<Observation['load']> {
    const { use, timeouts } = this.app.config;
    // To answer a challenge for credentials, Playwright pauses each request itself, and then reports it late.
    const onSkip = use.httpCredentials ? undefined : (milliseconds: number): void => void (this.skipped += milliseconds);
    const result = await settle(this.page, this.traffic, timeouts.load, { onSkip, ignoring });
    return result.settled ? { outcome: 'settled' } : { outcome: 'timed-out', reason: this.redactor.text(result.reason) };
  }

  /** Whether it shows a spinner or a loading message, or nothing at all. */
  looksBusy(): Promise<boolean> {
    return this.ask('looksBusy');
  }

  /** False also when the page does not answer. */
  ask(question: 'scrollToLazyParts' | 'looksBusy' | 'fireTimers' | 'hasOpenStream'): Promise<boolean> {
    return within(
      this.app.config.timeouts.load,
      callPage(this.page.mainFrame(), question).catch(() => false),
      false,
    );
  }

  /** Reads the controls and the screen. `main` is what has been read of the main frame already. */
  async read(depth: Depth = 'whole', main?: PageReading): Promise<PageReading> {
    const reading = await this.answerTo(enumerate(this.page, this.app.config.ignore.regions, depth, main));
    this.hasBeenLarge ||= reading.screen.large === true;
    const controls = reading.controls.map((control) => ({ ...control, destination: this.address.pathOf(control.destination) }));
    noteLinks(
      this,
      this.path,
      controls.map(({ destination }) => destination),
    );
    return withoutMarked({ ...reading, controls }, this.ownMark);
  }

  /** Waits for a reading of the page, and says why if there is none. */
  async answerTo<T>(reading: Promise<T>): Promise<T> {
    const { load } = this.app.config.timeouts;
    const answer = await within(load, reading, undefined).catch((error: unknown) => {
      const selector = /'(.*)' is not a valid selector/.exec(firstLine(error))?.[1];
      throw selector
        ? new ParityError(`ignore.regions has "${selector}", which is not a CSS selector.`, 'Correct it in the config.')
        : error;
    });
    if (answer === undefined) throw new Error(`the page did not answer in ${load / 1000} s`);
    return answer;
  }

  /** A picture of the whole page, with its password fields covered. */
  screenshot(width: number, timeout?: number): Promise<Buffer> {
    return pictureOf(this.page, { fullPage: true, clip: { x: 0, y: 0, width, height: TALLEST_SCREENSHOT }, timeout });
  }

  /** What is in view, or this part of the page, as a small JPEG for a model. */
  glimpse(clip?: Box): Promise<Buffer> {
    return pictureOf(this.page, {
      fullPage: clip !== undefined,
      clip,
      type: 'jpeg',
      quality: 40,
      timeout: this.app.config.timeouts.load,
    });
  }

  /** Clicks as a user would, and waits for what follows. False when the control could not be reached. */
  async press(control: Omit<Control, 'row'> & { label?: string }): Promise<boolean> {
    const name = spokenName(control);
    const risk = riskOfControl({ label: name, ...control }, this.app);
    if (forbidsPress(risk)) return false;
    this.blocker.operate({ ...control, name, risk });
    if (!(await this.click(control))) return false;
    await this.settle();
    return true;
  }

  private click(control: Operable): Promise<boolean> {
    return click(this, control).then(
      () => true,
      () => false,
    );
  }
}

async function newPage(app: App, options: BrowserContextOptions): Promise<Page> {
  const context = await newContext(app, { ...options, timezoneId: app.config.timezone, acceptDownloads: true });
  await instrument(context, `window.__parity.prepareForDriving(${JSON.stringify(app.config.widgets)});`);
  return context.newPage();
}
