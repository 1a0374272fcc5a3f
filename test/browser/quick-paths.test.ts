import { expect, test } from 'vitest';
import { quickPictureOf } from '../../src/browser/pictures';
import { quickClick, quickType } from '../../src/browser/quick-acts';
import { Tab } from '../../src/browser/tab';
import { appAt } from '../support/look-at';
import { serve } from '../support/site';

async function on<T>(html: string, work: (tab: Tab, first: { ref: [number, number] }) => Promise<T>) {
  const site = await serve({ '/': `<script>done = []</script>${html}` });
  try {
    return await Tab.using(await appAt(site.url), 'desktop', async (tab) => {
      await tab.load('/');
      const result = await work(tab, (await tab.read()).controls[0]!);
      return [result, await tab.page.evaluate('done')];
    });
  } finally {
    await site.close();
  }
}

const save = (more = '') => `<button onclick="done.push('save')" ${more}>Save</button>`;

test.concurrent.for([
  ['a ready button is pressed', save(), [true, ['save']]],
  ['one below the window is left to Playwright', save('style="margin-top: 3000px"'), [false, []]],
  [
    'what the pointer brings up over it does not get the press',
    `${save('onpointerenter="wipe.hidden = false"')}
      <button id="wipe" hidden style="position: fixed; left: 0; top: 0; width: 300px; height: 300px" onclick="done.push('wipe')">Wipe</button>`,
    [false, []],
  ],
] as const)('a quick click: %s', async ([, html, expected]) => {
  expect(await on(html, quickClick)).toEqual(expected);
});

test.concurrent.for([
  ['replaces a text', '<input aria-label="Name" value="Old" oninput="done.push(value)">', [true, ['New']]],
  ['leaves words for a number to Playwright', '<input aria-label="Size" type="number" oninput="done.push(value)">', [false, []]],
] as const)('quick typing %s', async ([, html, expected]) => {
  expect(await on(html, (tab, field) => quickType(tab, field, 'New'))).toEqual(expected);
});

test.concurrent.for([
  ['is taken of a short page', save(), true],
  ['would cut a long page', save('style="margin-top: 3000px"'), false],
  ['would show a password', '<input aria-label="Key" name="password" value="open sesame">', false],
] as const)('a quick picture %s', async ([, html, isTaken]) => {
  const [picture] = await on(html, (tab) => quickPictureOf(tab.page, 20_000));
  expect(picture !== undefined).toBe(isTaken);
});
