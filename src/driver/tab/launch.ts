import { chromium, type Browser } from '@playwright/test';
import { findBrowser } from '../../config/find-browser';
import { firstLine, ParityError } from '../../model/errors';

const ARGUMENTS = [
  '--disable-quic',
  // A page lives for about a second, and what V8's middle tier compiles for it in that time is thrown away with it.
  '--js-flags=--no-maglev',
  // This level of RenderDocument keeps a frame's compositor from one load to the next, which spares a third of a small page's load.
  // Chromium reads only the last list of features, so the two that Playwright turns on are repeated.
  '--enable-features=RenderDocument:level/crashed-frame,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies',
];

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
