import { chromium, type Browser } from '@playwright/test';
import { findBrowser } from '../../config/find-browser';
import { firstLine, ParityError } from '../../model/errors';

/** A page lives for about a second, and what V8's middle tier compiles for it in that time is thrown away with it. */
const ARGUMENTS = ['--disable-quic', '--js-flags=--no-maglev'];

export async function launchBrowser(configured?: string, headless = true): Promise<Browser> {
  const executablePath = findBrowser(configured, { headless });
  try {
    // A browser that closed on Ctrl-C would make the check under way see a broken app.
    return await chromium.launch({ executablePath, headless, args: ARGUMENTS, handleSIGINT: false });
  } catch (error) {
    throw new ParityError(
      `The browser at ${executablePath} did not start: ${firstLine(error)}`,
      'Run "npx playwright install --with-deps chromium", or set PARITY_BROWSER to another Chrome or Chromium.',
    );
  }
}
