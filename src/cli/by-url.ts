// What the commands that take a URL share.
import path from 'node:path';
import type { Start } from '../agent/referee';
import { ParityError } from '../model/errors';
import { launchBrowser } from '../driver/tab/launch';
import { Sessions } from '../environment/logins/sessions';
import { resolveConfig } from '../config/define';
import { findConfig, loadConfig } from '../config/load';
import { withBudget } from '../config/model-key';
import type { ParityConfig, ParityOptions } from '../model/config';

export interface UrlFlags {
  login?: string;
  storageState?: string;
  attach?: string;
  ignore?: string[];
  neverTouch?: string[];
  read?: string[];
  timeout?: number;
  json?: boolean;
}

export function optionsOf(
  urls: string[],
  { login, storageState, attach, ignore, neverTouch, read, timeout }: UrlFlags,
): Partial<ParityOptions> {
  const bad = urls.find((url) => !/^https?:\/\//i.test(url) || !URL.canParse(url));
  if (bad !== undefined) throw new ParityError(`"${bad}" is not a URL.`, 'Give it in full, as in http://localhost:3000.');
  const ways = [login, storageState, attach].filter((way) => way !== undefined);
  if (ways.length > 1)
    throw new ParityError('--login, --storage-state and --attach are three ways to log in.', 'Give one of them.');
  return {
    login: ways.length === 0 ? undefined : { username: login, storageState, attach },
    ignore: { regions: ignore, controls: neverTouch },
    reads: read,
    timeouts: { load: timeout && timeout * 1000 },
  };
}

export interface PageFlags extends UrlFlags {
  config?: string;
  out?: string;
  headed?: boolean;
  model?: string;
  tokenBudget?: number;
}

/** One app, with the page that the URL names. A project's config gives the model, and what is to be hidden or left alone. */
export async function pageAt(url: string, flags: PageFlags): Promise<{ config: ParityConfig; page: string }> {
  const options = optionsOf([url], flags);
  const project = (flags.config ?? findConfig()) === undefined ? undefined : await loadConfig(flags.config);
  const { origin, pathname, search, hash, username, password } = new URL(url);
  // The config's own check words the refusal of a password in a URL.
  const app = { url: username || password ? url : origin };
  const { model, redact, browser, planDir, outDir } = project ?? {};
  const ignore = { ...options.ignore, controls: [...(flags.neverTouch ?? []), ...(project?.ignore.controls ?? [])] };
  const given = { ...options, reference: app, candidate: app, ignore, model, redact, browser, planDir, outDir };
  const page = pathname + search + hash;
  const config = resolveConfig({ ...given, survey: { paths: [page] } }, process.cwd(), 'The command line');
  return {
    config: { ...config, model: { ...withBudget(config.model, flags.tokenBudget), judge: flags.model ?? config.model.judge } },
    page,
  };
}

export const outFolder = (config: ParityConfig, { out }: PageFlags, name: string): string =>
  path.resolve(out ?? path.join(config.outDir, name));

/** Logs in to the one app, and closes the browser afterwards. */
export async function withApp<T>(
  config: ParityConfig,
  page: string,
  { headed }: PageFlags,
  work: (start: Start) => Promise<T>,
): Promise<T> {
  const browser = await launchBrowser(config.browser.executablePath, !headed);
  try {
    // Logging in starts at the page, since the origin's root may belong to another app.
    const { session } = await new Sessions(
      { ...config, candidate: { ...config.candidate, url: config.candidate.url.replace(/\/$/, '') + page } },
      async () => browser,
    ).app('candidate');
    return await work({ app: { browser, config, side: 'candidate', session }, path: page });
  } finally {
    await browser.close();
  }
}
