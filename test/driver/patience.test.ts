import { expect, test } from 'vitest';
import { Tab } from '../../src/driver/tab/tab';
import { appAt } from '../support/look-at';
import { serve } from '../support/site';

/** Whether the button could be pressed, and how often the page saw that. */
async function pressOn(extra: string) {
  const site = await serve({
    '/': `<h1>Orders</h1><button onclick="window.presses++">Save</button><script>presses = 0</script>${extra}`,
  });
  try {
    return await Tab.using(await appAt(site.url, { timeouts: { load: 60_000 } }), 'desktop', async (tab) => {
      await tab.load('/');
      const [button] = (await tab.read()).controls;
      return [await tab.press(button!), await tab.page.evaluate('presses')];
    });
  } finally {
    await site.close();
  }
}

test.concurrent('a page that is slow to answer still gets its one click', async () => {
  const stall = `<script>addEventListener('pointermove', () => {
    for (const end = Date.now() + 4000; Date.now() < end; );
  }, { once: true })</script>`;
  expect(await pressOn(stall)).toEqual([true, 1]);
});

test.concurrent('a covered control is given up', async () => {
  expect(await pressOn('<div style="position: fixed; inset: 0"></div>')).toEqual([false, 0]);
});
