import { expect, test as base, type Page } from '@playwright/test';
import { hasFailed, spell } from '../checks/network/endpoints';
import { isInSight } from '../driver/probes/menus';
import { enumerate } from '../driver/read/enumerate';
import { isTelling, watchConsole } from '../driver/tab/console-log';
import { settle } from '../driver/tab/settle';
import { subjectsOf, titleOf } from '../match/subjects';
import type { Call, ConsoleEntry, LayoutFault } from '../model/observation';
import { Address } from '../network/address';
import { callsOf } from '../network/calls';
import { instrument } from '../network/instrument';
import { Traffic } from '../network/traffic';
import { Redactor } from '../secrets/redact';

export interface LayoutFixture {
  /** The faults of the controls on show, at the page's present size. */
  faults(): Promise<(LayoutFault & { control: string })[]>;
  expectSound(): Promise<void>;
}

export interface ConsoleFixture {
  /** The errors and warnings so far, without the benign ones. */
  entries(): Promise<ConsoleEntry[]>;
  expectNoErrors(options?: { ignore?: string[] }): Promise<void>;
}

export interface NetworkFixture {
  /** The data requests so far. */
  calls(): Promise<Call[]>;
  expectNoFailures(): Promise<void>;
}

/** @public It is part of the type of `test`. */
export interface PageWatchers {
  /** Waits until the page has settled, and fails if it does not. */
  settle(): Promise<void>;
  layout: LayoutFixture;
  consoleLog: ConsoleFixture;
  network: NetworkFixture;
}

const SETTLE_TIMEOUT_MS = 20_000;

const addressOf = (page: Page): Address => new Address(new URL('/', page.url()).href);

/** The measurements of the checks, on one app, for people's own specs. Each waits for the page to settle first. */
export const test = base.extend<PageWatchers & { parityTraffic: Traffic }>({
  parityTraffic: async ({ page }, use) => {
    await instrument(page.context());
    await use(new Traffic(page));
  },

  settle: async ({ page, parityTraffic }, use) => {
    await use(async () => {
      const late = await page.evaluate(() =>
        location.href === 'about:blank' ? document.body.childElementCount === 0 : window.__parity === undefined,
      );
      if (late)
        throw new Error(
          'There is no watched page yet. Ask for this fixture before the first page.goto(), in beforeEach if that is where it is.',
        );
      const result = await settle(page, parityTraffic, SETTLE_TIMEOUT_MS);
      if (!result.settled) throw new Error(`The page did not settle: ${result.reason}.`);
    });
  },

  layout: async ({ page, settle }, use) => {
    const faults: LayoutFixture['faults'] = async () => {
      await settle();
      const subjects = subjectsOf((await enumerate(page, [])).controls.filter(isInSight), new Set());
      return subjects.flatMap((subject) => subject.faults.map((fault) => ({ ...fault, control: titleOf(subject) })));
    };
    await use({
      faults,
      expectSound: async () =>
        expect(
          (await faults()).map(({ control, detail }) => `${control} ${detail}`),
          'layout faults',
        ).toEqual([]),
    });
  },

  consoleLog: async ({ page, settle }, use) => {
    const logged = watchConsole(page, new Redactor());
    const entries = async (ignore: string[] = []): Promise<ConsoleEntry[]> => {
      await settle();
      return logged.filter((entry) => isTelling(entry, ignore));
    };
    await use({
      entries: () => entries(),
      expectNoErrors: async ({ ignore } = {}) =>
        expect(
          (await entries(ignore)).filter(({ level }) => level === 'error').map(({ text }) => text),
          'console errors',
        ).toEqual([]),
    });
  },

  network: async ({ page, settle, parityTraffic }, use) => {
    const all = async (): Promise<Call[]> => {
      await settle();
      return callsOf(parityTraffic.exchanges, { address: addressOf(page), reads: [], redactor: new Redactor() });
    };
    await use({
      calls: async () => (await all()).filter(({ kind }) => kind === 'data'),
      expectNoFailures: async () => {
        const failed = (await all()).filter((call) => hasFailed(call) && !call.path.includes('favicon'));
        expect(
          failed.map((call) => `${spell(call)} (${call.status ?? 'no answer'})`),
          'failed requests',
        ).toEqual([]);
      },
    });
  },
});
