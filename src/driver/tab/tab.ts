import type { Browser, Page } from '@playwright/test';
import { within } from '../../system/deadline';
import { firstLine, ParityError } from '../../model/errors';
import type { Redactor } from '../../secrets/redact';
import { tabsIn } from '../../model/tabs';
import { redactorOf } from '../../config/logins';
import type { ParityConfig } from '../../model/config';
import type { Box, Side } from '../../model/finding';
import type { ConsoleEntry, Control, Observation, ViewportName } from '../../model/observation';
import type { Prompt } from '../../model/trial';
import { Address } from '../../network/address';
import { watchConsole } from './console-log';
import { newContext } from './context';
import { elementOf, enumerate } from '../read/enumerate';
import type { Depth, PageReading } from '../../page/read-page';
import { instrument } from '../../network/instrument';
import { familyOf, spokenName } from '../../match/labels';
import { withoutMarked } from '../../match/marks';
import { noteAnswers } from './outage';
import { overhear } from '../../network/credentials';
import { overlaysOf, startWithout } from './overlays';
import { patiently, type Action } from '../input/patience';
import { pictureOf } from '../read/pictures';
import { quickClick } from '../input/quick-acts';
import { secretsOf, type Session } from '../../network/session';
import type { Sessions } from '../../environment/logins/sessions';
import { settle } from './settle';
import { noteLinks, urlToOpen } from './signed-links';
import { Traffic } from '../../network/traffic';
import { BLANK_PATH, goBlank, keepWarm, noteStartingState, takeWarmPage } from './warm-pages';
import { textLikeness } from '../../language/likeness';
import { WriteBlocker } from '../../network/writes/blocker';
import { groundsFor } from '../../network/writes/held';
import { forbidsPress, reasonFor, riskOfControl } from '../../network/writes/links';

/** One app, as one login sees it. */
export interface App {
  browser: Browser;
  config: ParityConfig;
  side: Side;
  session: Session;
  /** The run's other sessions. */
  sessions?: Sessions;
}

interface TabOptions {
  locale?: string;
  acceptDownloads?: boolean;
  /** Use a page that has been put back into the starting state, and leave this one so. */
  warm?: boolean;
}

const TALLEST_SCREENSHOT = 6000;

/** A page in a context of its own, so that every load starts from the same session, with its writes held. */
export class Tab {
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

  private constructor(
    readonly app: App,
    readonly page: Page,
    readonly blocker: WriteBlocker,
    readonly locale: string,
    /** It may have served other trials, and its evidence is the lighter kind. */
    readonly isWarm: boolean,
  ) {
    this.address = blocker.address;
    this.redactor = redactorOf(app.config, secretsOf(app.session));
    this.traffic = new Traffic(page, app.config.ignore.requests, this.address);
    this.console = watchConsole(page, this.redactor);
    page.on('dialog', (dialog) => {
      this.prompts.push({ type: dialog.type(), text: this.redactor.text(dialog.message()) });
      const agreed = this.agrees || dialog.type() === 'beforeunload';
      (agreed ? dialog.accept(dialog.defaultValue() || 'Sample') : dialog.dismiss()).catch(() => undefined);
    });
  }

  static async using<T>(app: App, viewport: ViewportName, work: (tab: Tab) => Promise<T>, options: TabOptions = {}): Promise<T> {
    const { config, session } = app;
    const { locale = config.locale, warm = false } = options;
    const address = new Address(config[app.side].url);
    const kind = [app.side, viewport, locale, options.acceptDownloads ?? false, overlaysOf(app).length].join();
    const page = (warm ? takeWarmPage(session, kind) : undefined) ?? (await newPage(app, viewport, { ...options, locale }));
    let isKept = false;
    try {
      const blocker = new WriteBlocker(app, address, page);
      await blocker.start();
      const tab = new Tab(app, page, blocker, locale, warm);
      const result = await work(tab).finally(() => (noteAnswers(tab), overhear(tab)));
      isKept = warm && (await keepWarm(page, session, kind, address.origin));
      return result;
    } finally {
      if (!isKept)
        await page
          .context()
          .close()
          .catch(() => undefined);
    }
  }

  get path(): string {
    const url = this.page.url();
    return url.endsWith(BLANK_PATH) ? 'about:blank' : this.address.pathOf(url);
  }

  /** A path that differs only in its hash would not load the page anew. */
  async leave(): Promise<void> {
    await goBlank(this.page, this.address.origin);
  }

  /** The status with which the page on show was served. */
  get status(): number | undefined {
    return this.traffic.exchanges
      .findLast(
        ({ request, failure }) =>
          request.isNavigationRequest() && request.frame() === this.page.mainFrame() && !failure?.includes('ABORTED'),
      )
      ?.response?.status();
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
  async settleWhole(): Promise<Observation['load']> {
    const load = await this.settle();
    return load.outcome === 'settled' && (await this.scrollToLazyParts()) ? this.settle() : load;
  }

  /** True when the page has such parts. */
  scrollToLazyParts(): Promise<boolean> {
    const scrolling = this.page.evaluate(() => window.__parity.scrollToLazyParts()).catch(() => false);
    return within(this.app.config.timeouts.load, scrolling, false);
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

  async settle(): Promise<Observation['load']> {
    const result = await settle(this.page, this.traffic, this.app.config.timeouts.load);
    return result.settled ? { outcome: 'settled' } : { outcome: 'timed-out', reason: this.redactor.text(result.reason) };
  }

  async read(depth: Depth = 'whole'): Promise<PageReading> {
    const { ignore, timeouts } = this.app.config;
    const reading = await within(timeouts.load, enumerate(this.page, ignore.regions, depth), undefined).catch(
      (error: unknown) => {
        const selector = /'(.*)' is not a valid selector/.exec(firstLine(error))?.[1];
        throw selector
          ? new ParityError(`ignore.regions has "${selector}", which is not a CSS selector.`, 'Correct it in the config.')
          : error;
      },
    );
    if (!reading) throw new Error(`the page did not answer in ${timeouts.load / 1000} s`);
    const controls = reading.controls.map((control) => ({ ...control, destination: this.address.pathOf(control.destination) }));
    noteLinks(
      this,
      this.path,
      controls.map(({ destination }) => destination),
    );
    return withoutMarked({ ...reading, controls }, this.ownMark);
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

  patiently<T>(action: Action<T>): Promise<T> {
    return patiently(this.page, this.app.config.timeouts.load, action);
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

  private async click(control: Pick<Control, 'ref' | 'role'>): Promise<boolean> {
    try {
      if (await quickClick(this, control)) return true;
      const element = await elementOf(this.page, control);
      if (!element) return false;
      // A custom select draws its chosen value over its input, and that is what a user clicks.
      await this.patiently((options) => element.click({ ...options, force: control.role === 'combobox' }));
      return true;
    } catch {
      return false;
    }
  }
}

async function newPage(app: App, viewport: ViewportName, options: TabOptions): Promise<Page> {
  const context = await newContext(app, {
    viewport: app.config.viewports[viewport],
    locale: options.locale,
    timezoneId: app.config.timezone,
    acceptDownloads: options.acceptDownloads ?? false,
  });
  await startWithout(overlaysOf(app), context);
  await instrument(context, 'window.__parity.keepWritesInterceptable();');
  const page = await context.newPage();
  if (options.warm) await noteStartingState(page);
  return page;
}
