import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { resolveConfig } from '../../src/config/define';
import type { ParityOptions } from '../../src/model/config';
import { sharedBrowser } from '../support/judge-pair';
import { report } from './samples';

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** The config of a project in a folder of its own, with the apps' sources in `old/` and `new/`. */
export function configWith(files: Record<string, string> = {}, options: Partial<ParityOptions> = {}) {
  const root = mkdtempSync(path.join(tmpdir(), 'parity-report-'));
  folders.push(root);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), text);
  }
  const { reference, candidate } = report().apps;
  const apps = { reference: { ...reference, source: 'old' }, candidate: { ...candidate, source: 'new' } };
  return resolveConfig({ ...apps, ...options }, root, 'The test config');
}

let tab: Promise<Page> | undefined;

/** Opens a report from disk. The test fails if the page logs anything, or asks for anything outside of its folder. */
export async function open(file: string, hash = ''): Promise<Page> {
  const page = await (tab ??= sharedBrowser().then((browser) => browser.newPage()));
  await page.goto('about:blank');
  const folder = pathToFileURL(path.dirname(file)).href;
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(`${folder}/`) || faults.push(request.url()));
  onTestFinished(() => {
    for (const event of ['pageerror', 'console', 'request']) page.removeAllListeners(event);
    expect(faults).toEqual([]);
  });
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.emulateMedia({ colorScheme: 'light', media: null });
  await page.goto(pathToFileURL(file).href + hash);
  return page;
}

/** Follows a link within the page, and waits until that is drawn. */
export const visit = (page: Page, hash: string) =>
  page.evaluate(
    (to) =>
      new Promise((resolve) => {
        addEventListener('hashchange', () => resolve(undefined), { once: true });
        location.hash = to;
      }),
    hash,
  );

/** What axe finds in the light theme, and then of contrast in the dark. */
export async function violationsOn(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const found: string[] = [];
    // The page's addresses are hashes, which axe takes for skip links.
    const rules = { 'skip-link': { enabled: false } };
    for (const theme of ['light', 'dark']) {
      document.documentElement.dataset.theme = theme;
      const options = theme === 'dark' ? { runOnly: ['color-contrast', 'link-in-text-block'] } : { rules };
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
        ...options,
        resultTypes: ['violations'],
      });
      found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${location.hash} ${theme} ${id} ${html}`)));
    }
    return found;
  });
}
