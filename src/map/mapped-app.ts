// The one app that a map and its specs work on, and who logs in to it.
import type { Browser } from '@playwright/test';
import { resolveConfig } from '../config/define';
import { candidateLogins, mainLogin, NOBODY } from '../config/logins';
import { Sessions } from '../environment/logins/sessions';
import type { ParityConfig } from '../model/config';
import { nameOfLogin, type Login } from '../model/login';
import { forBoth } from '../model/sides';
import { isSecretName } from '../secrets/redact';
import type { MappedApp } from './play/replay';

/** What the command line said about the app. It holds no credential. */
export interface MapSettings {
  url: string;
  logins?: string[];
  storageState?: string;
  attach?: string;
  ignore?: string[];
  neverTouch?: string[];
  read?: string[];
  safePages?: string[];
  timeout?: number;
  reset?: string;
  disposable?: string[];
}

const ownPassword = (name: string): string | undefined =>
  process.env[`PARITY_PASSWORD_${name.toUpperCase().replace(/[^A-Z\d]/g, '_')}`];

function loginsOf({ logins = [], storageState, attach }: MapSettings, project?: ParityConfig): Login[] {
  if (storageState !== undefined || attach !== undefined) return [{ storageState, attach }];
  const known = project ? candidateLogins(project) : [];
  const names =
    logins.length > 0 || !project ? logins : [mainLogin(project), ...known.map(nameOfLogin)].filter((name) => name !== NOBODY);
  return [...new Set(names)].map(
    (name) => known.find((login) => nameOfLogin(login) === name) ?? { username: name, password: ownPassword(name) },
  );
}

/** A project's config gives its folders, its model and what to leave alone. Its logins go only to its own two apps. */
export function configOf(settings: MapSettings, project?: ParityConfig): ParityConfig {
  const { origin, username, password, pathname, search, hash } = new URL(settings.url);
  const own = [project?.reference, project?.candidate].some((app) => app && new URL(app.url).origin === origin)
    ? project
    : undefined;
  // The config's own check words the refusal of a password in a URL.
  const app = { url: username || password ? settings.url : origin };
  const { model, redact, browser, planDir, outDir, root } = project ?? {};
  const { use, survey, ceiling, locale, timezone, isolate, values = {} } = own ?? {};
  const options = {
    ...{ reference: app, candidate: app, logins: loginsOf(settings, own), model, redact, browser, planDir, outDir },
    ...{ use, ceiling, locale, timezone, isolate },
    reset: settings.reset,
    disposable: settings.disposable,
    // The browser takes a credential in the first page's address from here.
    survey: { ...survey, paths: [pathname + search + hash, ...(survey?.paths ?? [])] },
    // What is typed is written into the flows.
    values: Object.fromEntries(Object.entries(values).filter(([name]) => !isSecretName(name))),
    reads: [...(settings.read ?? []), ...(own?.reads ?? [])],
    ignore: {
      ...own?.ignore,
      regions: [...(settings.ignore ?? []), ...(own?.ignore.regions ?? [])],
      controls: [...(settings.neverTouch ?? []), ...(project?.ignore.controls ?? [])],
    },
    timeouts: { load: settings.timeout === undefined ? own?.timeouts.load : settings.timeout * 1000 },
  };
  return {
    ...resolveConfig(options, process.cwd(), 'The command line'),
    root: settings.reset === undefined ? (root ?? process.cwd()) : process.cwd(),
  };
}

/** The logins in their order, and then being signed out. */
export const loginNames = (config: ParityConfig): string[] => [...config.logins.map(nameOfLogin), NOBODY];

export function mappedAppOf(config: ParityConfig, { url, safePages }: MapSettings, browser: Browser): MappedApp {
  // Logging in starts at the page, since the origin's root may belong to another app.
  return {
    config,
    safePages,
    sessions: new Sessions({ ...config, ...forBoth((side) => ({ ...config[side], url })) }, async () => browser),
  };
}
