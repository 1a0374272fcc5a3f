import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { ParityError } from '../base/errors';

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome', 'chrome.exe', 'msedge.exe'];

/** The browser to drive: a setting, then Playwright's own, then Chrome or Chromium on this machine. */
export function findBrowser(configured?: string): string {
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
  const found = [chromium.executablePath(), ...COMMANDS.flatMap(onPath), ...installedChrome()].find(isProgram);
  if (found) return found;
  throw new ParityError(
    "No browser was found: neither Playwright's own, nor Chrome or Chromium on PATH.",
    'Run "npx playwright install chromium", or set PARITY_BROWSER to the path of Chrome or Chromium.',
  );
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
