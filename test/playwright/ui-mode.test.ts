import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../src/driver/tab/launch';
import { readResult } from '../../src/store/results';
import { PLAYWRIGHT_CONFIG, ROOT } from '../support/project';
import { freePort } from '../support/site';
import { staticShop } from '../support/static-shop';

const PATIENCE = { timeout: 120_000, interval: 500 };

test('UI mode looks again on each run, and starts the apps again only after an edit', { timeout: 600_000 }, async () => {
  const shop = await staticShop([]);
  shop.write('playwright.config.ts', PLAYWRIGHT_CONFIG);
  expect(await shop.parity(['plan'])).toMatchObject({ code: 0 });
  const port = await freePort();
  const ui = shop.start(
    `${ROOT}/node_modules/@playwright/test/cli.js`,
    'test',
    '--ui-host=127.0.0.1',
    `--ui-port=${port}`,
    '--project=unit:home',
    '-g',
    'console',
  );
  const browser = await launchBrowser();
  onTestFinished(async () => {
    await browser.close();
    if (ui.kill('SIGINT')) await once(ui, 'exit');
  });
  await once(ui.stdout, 'data');
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  await page.goto(`http://127.0.0.1:${port}`);
  await page.getByRole('treeitem', { name: /home\.spec\.ts/ }).waitFor();

  const stored = () => {
    const read = readResult(shop.at('.parity'), 'home/console/load');
    return read.state === 'found' ? read.result : undefined;
  };
  const runAll = async () => {
    const last = stored()?.stamp.run;
    await page.getByRole('button', { name: /^Run all/ }).click();
    await expect.poll(() => stored()?.stamp.run, PATIENCE).not.toBe(last);
    await page.getByRole('button', { name: /^Run all/ }).click({ trial: true });
    // Planning started each app once.
    return [stored()?.verdict, shop.starts().length / 2 - 1];
  };
  expect(await runAll()).toEqual(['pass', 1]);
  expect(await runAll()).toEqual(['pass', 1]);
  shop.edit('new/home.html', '</main>', '<script>console.error("No totals")</script></main>');
  expect(await runAll()).toEqual(['fail', 2]);
});
