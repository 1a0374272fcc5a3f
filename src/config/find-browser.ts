import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { globSync } from 'tinyglobby';
import { ParityError } from '../model/errors';

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome', 'chrome.exe', 'msedge.exe'];
/** These open a page in less than half the time that the full browser takes, but cannot show a window. */
const HEADLESS_COMMANDS = ['chromium-headless-shell', 'chrome-headless-shell'];

/** The browser to drive: a setting, then Playwright's own, then Chrome or Chromium on this machine. */
export function findBrowser(configured?: string, { headless = false } = {}): string {
  const setting = process.env.PARITY_BROWSER || configured;
  if (setting) {
    const found = [path.resolve(setting), ...onPath(setting)].find(isProgram);
    if (found) return found;
    const name = process.env.PARITY_BROWSER ? 'PARITY_BROWSER' : 'browser.executablePath';
    throw new ParityError(
      `There is no browser at ${setting}, which ${name} names.`,
      `Point ${name} at Chrome or Chromium, or unset it.`,
    );
  }
  const full = [chromium.executablePath(), ...COMMANDS.flatMap(onPath), ...installedChrome()];
  const shells = [...playwrightShell(), ...HEADLESS_COMMANDS.flatMap(onPath)];
  const found = (headless ? [...shells, ...full] : [...full, ...shells]).find(isProgram);
  if (found) return found;
  throw new ParityError(
    "No browser was found: neither Playwright's own, nor Chrome or Chromium on PATH.",
    'Run "npx playwright install chromium", or set PARITY_BROWSER to the path of Chrome or Chromium.',
  );
}

// Playwright installs its headless shell beside its Chromium, and has no call that names it.
function playwrightShell(): string[] {
  const [, store, revision] = /^(.*)[\\/]chromium-(\d+)[\\/]/.exec(chromium.executablePath()) ?? [];
  const pattern = `chromium_headless_shell-${revision}/*/{chrome-headless-shell,headless_shell}{,.exe}`;
  return store === undefined ? [] : globSync(pattern, { cwd: store, absolute: true });
}

function onPath(command: string): string[] {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter(Boolean)
    .map((folder) => path.join(folder, command));
}

// On macOS and Windows, Chrome's installer does not put it on PATH.
function installedChrome(): string[] {
  const windows = [process.env.PROGRAMFILES, process.env.LOCALAPPDATA].flatMap((folder) =>
    folder ? [path.join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')] : [],
  );
  return ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome', ...windows];
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
