// The limit: a plain Playwright script that makes a tape's loads and actions, and reads, stores and judges nothing.
// It keeps one page for each session and viewport, stops writes, and waits only for the requests to end.
// Usage: node bench/pairs/bare.mjs TAPE
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../dist/src/config/find-browser.js';

const entries = readFileSync(process.argv[2], 'utf8').trim().split('\n').map(JSON.parse);
const browser = await chromium.launch({ executablePath: findBrowser(undefined, { headless: true }) });
const pages = new Map();

async function pageFor({ viewport, locale, storageState }) {
  const key = JSON.stringify([viewport, locale, storageState]);
  if (pages.has(key)) return pages.get(key);
  const page = await (await browser.newContext({ viewport, locale, storageState })).newPage();
  await page.route('**', (route) => (route.request().method() === 'GET' ? route.fallback() : route.fulfill({ status: 400, json: {} })));
  const open = new Set();
  page.on('request', (request) => open.add(request)).on('dialog', (dialog) => dialog.accept());
  for (const event of ['requestfinished', 'requestfailed']) page.on(event, (request) => open.delete(request));
  const idle = async () => {
    const from = Date.now();
    do await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))).catch(() => undefined);
    while (open.size > 0 && Date.now() - from < 3000);
    open.clear();
  };
  return pages.set(key, { page, idle }).get(key);
}

const done = { loads: 0, actions: 0, skipped: 0 };
for (const opening of entries.filter((entry) => entry.do === 'open')) {
  const { page, idle } = await pageFor(opening);
  for (const { do: act, url, key, at, value } of entries.filter((entry) => entry.id === opening.id && entry !== opening)) {
    // What only an injected fault or a record of the run's own brings up is not there.
    const isThere = at === undefined || (await page.locator(at).isVisible());
    const options = { timeout: 300 };
    const doing = !isThere ? Promise.reject() : at ? page[act](at, value ?? options, options) : key ? page.keyboard.press(key) : page[act](url);
    done[await doing.then(() => (at || key ? 'actions' : 'loads'), () => 'skipped')]++;
    await idle();
  }
}
await browser.close();
console.log(JSON.stringify(done));
