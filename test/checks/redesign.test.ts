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

test('a checkbox that may have become a button is in doubt, and one with no such heir is missing', async () => {
  const old = screen('<label><input type="checkbox"> Email weekly reports</label>');
  const outcomeWith = async (name: string) => (await judgePair(old, screen(`<button>${name}</button>`))).outcome.join();
  expect(await outcomeWith('Reports, weekly digest')).toMatch(/^(?!.*error).*unobserved/);
  expect(await outcomeWith('Print')).toContain('error control-missing');
});

test('a checkbox that may have become a button in a header is in doubt, and one with no such heir is missing', async () => {
  const old = screen('<label><input type="checkbox"> Email weekly reports</label>');
  const outcomeWith = async (name: string) =>
    (await judgePair(old, `<header><button>${name}</button></header>${screen('')}`)).outcome.join();
  expect(await outcomeWith('Auto-send weekly reports')).toMatch(/^(?!.*error).*unobserved/);
  expect(await outcomeWith('Print sales reports')).toContain('error control-missing');
});

test('an item in doubt is not called missing because the search for it closed its menu, and a lost item is', async () => {
  const menu = (item: string) =>
    screen(
      `<button aria-haspopup="true" onclick="items.hidden = !items.hidden">Settings</button>
      <div id="items" hidden><button onclick="say('Printed')">Print</button>${item}</div>`,
    );
  const old = menu('<label><input type="checkbox"> Email weekly reports</label>');
  const options = { checks, only: 'email-weekly-reports' };
  const outcomeWith = async (item: string) => (await judgePair(old, menu(item), options)).outcome.join();
  expect(await outcomeWith('<button>Auto-send weekly reports</button>')).toMatch(/^(?!.*error).*unobserved/);
  expect(await outcomeWith('')).toContain('error control-missing');
});

test('a lost number is an error only if it did something', async () => {
  const lose = async (onclick: string) =>
    (await judgePair(screen(`<button onclick="${onclick}">3</button><p>In stock</p>`), screen('<p>In stock</p>'), { checks }))
      .outcome;
  expect(await lose('')).toEqual(['warning control-missing home/completeness/button:number']);
  expect(await lose("say('Three are late')")).toEqual(['error control-missing home/completeness/button:number']);
});

test('of links that became one column, the one with the same destination is pressed', async () => {
  const kinds = ['groups', 'users'];
  const app = (head: string, leadsTo = (kind: string) => kind) => ({
    '/': screen(
      `<table>${head}${kinds.map((kind) => `<tr><th scope="row">${kind}</th><td><a href="/${leadsTo(kind)}/add">Add</a></td></tr>`).join('')}</table>`,
    ),
    '/groups/add': '<main><h1>New group</h1><p>Groups share rights.</p></main>',
    '/users/add': '<main><h1>New user</h1><label>Email <input></label><button>Invite</button></main>',
  });
  const head = '<thead><tr><th>Model</th><th>Link</th></tr></thead>';
  const options = { checks: ['behaviour'], only: 'link:add~users' };
  const healthy = await judgePair(app(''), app(head), options);
  expect([healthy.outcome, healthy.checks[0]?.verdict]).toEqual([[], 'pass']);
  const { outcome } = await judgePair(
    app(''),
    app(head, () => 'groups'),
    options,
  );
  expect(outcome).toEqual(['error control-missing home/completeness/link:add~users']);
});

test('a button that only moves options between two lists is seen to be dead', async () => {
  const lists = (onclick: string) =>
    screen(`<select multiple id="free" aria-label="Available"><option>Read<option>Write</select>
      <button onclick="${onclick}">Choose all</button><select multiple id="chosen" aria-label="Chosen"></select>`);
  const old = lists('chosen.append(...free.options)');
  const options = { checks: ['behaviour'], only: 'button:choose-all' };
  expect((await judgePair(old, old, options)).outcome).toEqual([]);
  expect((await judgePair(old, lists(''), options)).outcome).toEqual(['error silent home/behaviour/button:choose-all']);
});
