import { expect, test } from 'vitest';
import { quickPictureOf } from '../../src/driver/read/pictures';
import { quickClick, quickType } from '../../src/driver/input/quick-acts';
import { Tab } from '../../src/driver/tab/tab';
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

test('after an action, the middle of a long table is read only where a row is of its own kind', async () => {
  const name = (at: number) => at.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));
  const odd: Record<number, [string, string]> = {
    300: ['Late', '<button>Reopen</button>'],
    310: ['0parityabcde', '<button>Pin</button>'],
    320: ['<a href="/lost">Lost</a>', '<button>Pin</button>'],
  };
  const rows = Array.from({ length: 400 }, (_, at) => odd[at] ?? [name(at), '<button>Pin</button>']);
  const [rowsRead] = await on(`<table>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`, async (tab) => {
    tab.ownMark = '0parityabcde';
    const read = async (depth?: 'changes') => [...new Set((await tab.read(depth)).controls.map(({ row }) => row!.index))];
    return [(await read()).length, (await read('changes')).slice(199, 205)];
  });
  expect(rowsRead).toEqual([400, [199, 300, 310, 320, 380, 381]]);
});
