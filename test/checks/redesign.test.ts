import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import { screen } from '../support/small-apps';

const checks = ['inventory', 'completeness', 'behaviour'];

test('a menu that became tabs has lost nothing, and a dead menu button has', async () => {
  const views = ['Headers', 'Source'].map((name) => `<button onclick="say('All of the ${name}')">${name}</button>`).join('');
  const menu = (onclick: string) => screen(`<button onclick="${onclick}">Text</button><div id="views" hidden>${views}</div>`);
  const options = { checks, only: 'behaviour/button:text' };
  const old = menu('views.hidden = false');
  expect((await judgePair(old, screen(`<button>Plain text</button>${views}`), options)).outcome).toEqual([]);
  expect((await judgePair(old, menu(''), options)).outcome).toEqual(['error silent home/behaviour/button:text']);
});

test('a control that was reworded and moved into a header is not called missing', async () => {
  const old = screen(
    '<button>Additional configuration</button><button>Toggle between light and dark theme</button><button>Print</button>',
  );
  const { outcome } = await judgePair(
    old,
    `<header><button>Settings</button><button>Switch to dark mode</button></header>${screen('')}`,
  );
  expect(outcome.filter((line) => line.startsWith('error'))).toEqual(['error control-missing home/completeness/button:print']);
});

test('a lost number is an error only if it did something', async () => {
  const lose = async (onclick: string) =>
    (await judgePair(screen(`<button onclick="${onclick}">3</button><p>In stock</p>`), screen('<p>In stock</p>'), { checks }))
      .outcome;
  expect(await lose('')).toEqual(['warning control-missing home/completeness/button:number']);
  expect(await lose("say('Three are late')")).toEqual(['error control-missing home/completeness/button:number']);
});
