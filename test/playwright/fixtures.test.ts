import { expect, onTestFinished, test } from 'vitest';
import { project } from '../support/project';
import { serve } from '../support/site';

const SPEC = `import { test } from 'playwright-parity';

for (const screen of ['healthy', 'broken']) {
  test(screen + ' layout', async ({ page, layout }) => { await page.goto(screen); await layout.expectSound(); });
  test(screen + ' console', async ({ page, consoleLog }) => { await page.goto(screen); await consoleLog.expectNoErrors(); });
  test(screen + ' network', async ({ page, network }) => { await page.goto(screen); await network.expectNoFailures(); });
}
test.describe(() => {
  test.use({ permissions: ['geolocation'] });
  test.afterEach(async ({ page }) => {
    if ((await page.evaluate(async () => (await navigator.permissions.query({ name: 'geolocation' })).state)) !== 'granted') throw new Error('Not granted');
  });
  test('healthy permissions', ({ page }) => page.goto('healthy').then(() => undefined));
});`;

const screen = (
  overflow: string,
  log: string,
  endpoint: string,
) => `<div style="width:60px;overflow:${overflow}"><button style="width:140px">Export</button></div>
  <script>setTimeout(() => { console.${log}('No totals'); fetch('${endpoint}'); }, 300)</script>`;

test("layout, console and network work in a project's own specs", async () => {
  const site = await serve({
    '/healthy': screen('auto', 'info', '/api/orders'),
    '/broken': screen('hidden', 'error', '/api/gone'),
    '/api/orders': [],
  });
  onTestFinished(site.close);
  const shop = project({
    'own.spec.ts': SPEC,
    'playwright.config.ts': `import { findBrowser } from 'playwright-parity';
      export default { testDir: '.', use: { baseURL: '${site.url}', launchOptions: { executablePath: findBrowser() } } };`,
  });
  const { suites } = JSON.parse((await shop.playwright(['--reporter=json'])).stdout);
  const errors = Object.fromEntries(
    suites[0].specs.map((spec) => [spec.title, spec.tests[0].results[0].error?.message ?? spec.tests[0].results[0].status]),
  );
  expect(errors).toEqual({
    'healthy layout': 'passed',
    'healthy console': 'passed',
    'healthy network': 'passed',
    'broken layout': expect.stringContaining('57% cut off by its container'),
    'broken console': expect.stringContaining('No totals'),
    'broken network': expect.stringContaining('GET /api/gone (404)'),
  });
});
