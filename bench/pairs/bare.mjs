// The limit: a plain Playwright script that makes a tape's loads and actions, and reads, stores and judges nothing.
// It keeps one page for each session and viewport, stops writes, and waits only for each control and for the requests to end.
// Usage: node bench/pairs/bare.mjs TAPE [--rehearse]   (a rehearsal takes what cannot be repeated off the tape)
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../dist/src/config/find-browser.js';

const entries = readFileSync(process.argv[2], 'utf8').trim().split('\n').map(JSON.parse);
const browser = await chromium.launch({ executablePath: findBrowser(undefined, { headless: true }) });
const pages = new Map();

async function pageFor({ viewport, locale, storageState, session = {} }) {
  const key = JSON.stringify([viewport, locale, storageState, session]);
  if (pages.has(key)) return pages.get(key);
  const page = await (await browser.newContext({ viewport, locale, storageState })).newPage();
  await page.addInitScript((items) => void Object.assign(sessionStorage, items), session);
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

const done = { loads: 0, actions: 0 };
const failed = new Set();
for (const opening of entries.filter((entry) => entry.do === 'open')) {
  const { page, idle } = await pageFor(opening);
  for (const entry of entries.filter(({ id }) => id === opening.id).slice(1)) {
    const { do: act, url, key, at, value } = entry;
    const options = { timeout: 1500 };
    const doing = at ? page[act](at, value ?? options, options) : key ? page.keyboard.press(key) : page[act](url);
    await doing.then(() => done[at || key ? 'actions' : 'loads']++, () => failed.add(entry));
    await idle();
  }
}
await browser.close();
// What only an injected fault or a record of the run's own brings up is not there. A timed run must not wait for it.
if (process.argv[3] === '--rehearse') writeFileSync(process.argv[2], entries.flatMap((entry) => (failed.has(entry) ? [] : JSON.stringify(entry))).join('\n'));
console.log(JSON.stringify({ ...done, failed: failed.size }));
