import type { Browser, Page, TestType } from '@playwright/test';
import { loadConfig } from '../config/load';
import { mainLogin, profileOf, switchedLogin } from '../config/logins';
import { readProfile } from '../config/profile';
import type { App } from '../driver/tab/app';
import { newContext } from '../driver/tab/context';
import { launchBrowser } from '../driver/tab/launch';
import { Sessions } from '../environment/logins/sessions';
import { keepsOf, moduleGrant, spellGrant } from '../environment/rights/grants';
import { RightsRewriter, tellsRights } from '../environment/rights/rewriting';
import { rightsSwitcherOf } from '../environment/rights/switcher';
import { currentVault } from '../environment/vault';
import type { ParityConfig } from '../model/config';
import { ParityError } from '../model/errors';
import type { Side } from '../model/finding';
import type { Session } from '../network/session';
import { didYouMean } from '../text/nearest';
import { listOf } from '../text/words';
import { test as base } from './page-watchers';

/** Give it as the `lock` of each test that changes rights, or that must not see them changed. */
export const PERMISSIONS_LOCK = 'parity-permissions';

export interface Denied {
  /** Logged in, with the app's URL as its base. */
  page: Page;
  /** `rewrite` only tells the front end: it can show that something is hidden, and never that it is refused. */
  means: 'adapter' | 'login' | 'rewrite';
}

type Work<T> = (denied: Denied) => Promise<T>;

export interface PermissionsFixture {
  /** Does the work as someone who lacks these permissions or roles, and restores them afterwards. */
  without<T>(permissions: string | string[], work: Work<T>): Promise<T>;
  withoutModule<T>(modules: string | string[], work: Work<T>): Promise<T>;
}

type Logins = { config: ParityConfig; sessions: Sessions };

const withLogins = base.extend<
  { parityApp: Side },
  { parityConfig: ParityConfig | undefined; parityLogins: () => Promise<Logins> }
>({
  parityConfig: [undefined, { option: true, scope: 'worker' }],
  parityApp: ['candidate', { option: true }],

  // Every test sets up `permissions`, so nothing is loaded or launched before one uses it.
  parityLogins: [
    async ({ parityConfig }, use) => {
      let logins: Promise<Logins> | undefined;
      let browser: Promise<Browser> | undefined;
      const make = async (): Promise<Logins> => {
        const config = parityConfig ?? (await loadConfig());
        return {
          config,
          sessions: new Sessions(config, () => (browser ??= launchBrowser(config.browser.executablePath)), currentVault()),
        };
      };
      await use(() => (logins ??= make()));
      await browser?.then(
        (launched) => launched.close(),
        () => undefined,
      );
    },
    { scope: 'worker', box: true },
  ],
});

// Playwright has an option of this name, the browser's own permissions. The fixture is still that list, with our methods on it.
export const test = withLogins.extend({
  permissions: [
    async ({ permissions, parityLogins, parityApp: side }, use) => {
      const methods: PermissionsFixture = {
        without: async (names, work) => lacking([names].flat(), await parityLogins(), side, work),
        withoutModule: async (names, work) => lacking([names].flat().map(moduleGrant), await parityLogins(), side, work),
      };
      await use(Object.assign([...(permissions ?? [])], methods));
    },
    { scope: 'test', box: true },
  ],
  // An empty list denies what no list leaves at the browser's default.
  context: async ({ context, permissions }, use) => {
    if (permissions?.length === 0) await context.clearPermissions();
    await use(context);
  },
}) as unknown as WithPermissions<typeof withLogins>;

type WithPermissions<T> =
  T extends TestType<infer Own, infer Worker>
    ? TestType<Omit<Own, 'permissions'> & { permissions: string[] & PermissionsFixture }, Worker>
    : never;

function restoreSessionStorage({ origin, items }: NonNullable<Session['sessionStorage']>): void {
  if (location.origin !== origin || sessionStorage.length > 0) return;
  for (const [name, value] of Object.entries(items)) sessionStorage.setItem(name, value);
}

async function onPageOf<T>(app: App, work: (page: Page) => Promise<T>): Promise<T> {
  const context = await newContext(app, { baseURL: app.config[app.side].url });
  if (app.session.sessionStorage) await context.addInitScript(restoreSessionStorage, app.session.sessionStorage);
  return work(await context.newPage()).finally(() => context.close());
}

async function lacking<T>(without: string[], { config, sessions }: Logins, side: Side, work: Work<T>): Promise<T> {
  const keeps = keepsOf({ without, ways: [] }, config, side);
  // A misspelt name would take nothing away, and the test would prove nothing.
  const insistOn = (held: string[]): void => {
    const unknown = without.find((grant) => held.every(keepsOf({ without: [grant], ways: [] }, config, side)));
    if (unknown !== undefined)
      throw new ParityError(
        `The login does not have ${spellGrant(unknown)} to begin with.${didYouMean(unknown, held)}`,
        `It has ${listOf(held, 30)}.`,
      );
  };
  if (config.access.adapter) {
    const switcher = rightsSwitcherOf(config, sessions);
    const login = switchedLogin(config);
    return switcher.alone(async () => {
      const app = await sessions.app(side, login);
      insistOn(await switcher.held(side));
      return switcher.keeping(side, keeps, async () =>
        onPageOf(config.access.relogin ? await sessions.fresh(side, login) : app, (page) => work({ page, means: 'adapter' })),
      );
    });
  }

  const held = profileOf(config)?.grants;
  if (!held)
    throw new ParityError(
      'Nothing tells what rights the logins have.',
      'Give access.adapter in the config, or run "parity plan" on an app that is told its rights.',
    );
  insistOn(held);
  const [other] = (readProfile(config)?.logins ?? [])
    .filter(({ grants }) => grants && without.every((grant) => !grants.includes(grant)))
    .sort((a, b) => (b.grants?.length ?? 0) - (a.grants?.length ?? 0));
  if (other) return onPageOf(await sessions.app(side, other.name), (page) => work({ page, means: 'login' }));

  const app = await sessions.app(side, mainLogin(config));
  return onPageOf(app, async (page) => {
    const rewriter = new RightsRewriter(app, keeps);
    // The page is the test's own, and so are its routes.
    await page.route(
      (url) => tellsRights(app, url),
      async (route) => {
        if (!rewriter.isMeant(route.request())) return route.fallback();
        const rewrite = async (): Promise<void> => {
          const response = await route.fetch({ timeout: config.timeouts.load });
          await route.fulfill({ response, ...rewriter.rewrite(await response.text()) });
        };
        // The page may have moved on meanwhile.
        await rewrite().catch(() => route.abort().catch(() => undefined));
      },
    );
    const result = await work({ page, means: 'rewrite' });
    if (!rewriter.hasFired)
      throw new ParityError(
        'The page never asked for its rights, so none were taken away.',
        'Open a screen inside the callback.',
      );
    return result;
  });
}
