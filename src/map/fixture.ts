// `playwright-parity/map`: what the emitted specs import.
import path from 'node:path';
import { test as base, type PlaywrightTestConfig } from '@playwright/test';
import { findBrowser } from '../config/find-browser';
import { readLinkSources } from '../config/link-sources';
import { findConfig, loadConfig } from '../config/load';
import type { WriteScope } from '../driver/tab/app';
import { Tab } from '../driver/tab/tab';
import { backEndOf } from '../environment/reset/back-end';
import { forBoth } from '../model/sides';
import { REDACTED } from '../secrets/url-credentials';
import { configOf, mappedAppOf, type MapSettings } from './mapped-app';
import { Player } from './play/player';
import type { MappedApp } from './play/replay';

export type { MapSettings, Player };

/** The config of the emitted specs. PARITY_URL points them at another app, such as the rewrite. */
export function mapConfig(
  settings: MapSettings,
  { writes = false } = {},
): PlaywrightTestConfig<object, { mapSettings: MapSettings }> {
  return {
    testDir: 'specs',
    timeout: 180_000,
    fullyParallel: !writes,
    // A record of one flow's own would shift the rows that another asserts.
    ...(writes && { workers: 1 }),
    use: { mapSettings: settings, launchOptions: { executablePath: findBrowser(undefined, { headless: true }) } },
  };
}

export const test = base.extend<{ login: string; app: Player }, { mapSettings: MapSettings | undefined; mappedApp: MappedApp }>({
  login: ['', { option: true }],
  mapSettings: [undefined, { option: true, scope: 'worker' }],

  mappedApp: [
    async ({ browser, mapSettings }, use, { config: { configFile = '' } }) => {
      if (!mapSettings) throw new Error('These specs need the playwright.config.ts beside their folder. Give it with -c.');
      const folder = path.dirname(configFile);
      const { pathname, search, hash } = new URL(mapSettings.url);
      // A credential in the mapped address was not stored, so PARITY_URL has to give the whole of it.
      const page = mapSettings.url.includes(REDACTED) ? '' : pathname + search + hash;
      const url = process.env.PARITY_URL ? new URL(page, process.env.PARITY_URL).href : mapSettings.url;
      if (url.includes(REDACTED)) throw new Error(`${url} needs a credential. Give the whole URL in PARITY_URL.`);
      readLinkSources(folder);
      const storageState = mapSettings.storageState && path.resolve(folder, mapSettings.storageState);
      const file = findConfig(folder);
      // The reset is that of the app that was mapped. Another app has a back end of its own.
      const reset = process.env.PARITY_RESET ?? (process.env.PARITY_URL ? undefined : mapSettings.reset);
      const config = configOf(
        { ...mapSettings, url, storageState, reset },
        file === undefined ? undefined : await loadConfig(file),
      );
      await use(mappedAppOf(config, { ...mapSettings, url }, browser));
    },
    { scope: 'worker', box: true },
  ],

  app: async ({ mappedApp: { config, sessions, safePages }, login }, use) => {
    const withPage = async (writes?: WriteScope): Promise<void> => {
      const app = { ...(await sessions.app('candidate', login)), config, isolated: true, writes };
      await Tab.using(app, 'desktop', (tab) => use(new Player(tab, safePages)), { acceptDownloads: true });
    };
    const start = config.survey.paths.slice(0, 1).map((screen) => forBoth(() => screen));
    await (backEndOf(config, sessions)?.writing('candidate', start, withPage) ?? withPage());
  },
});
