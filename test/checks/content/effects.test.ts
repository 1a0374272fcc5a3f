import { describe, expect, test } from 'vitest';
import { judgePair } from '../../support/judge-pair';
import { drawing, page, table } from './pages';

const pressing = (body: string, script: string) =>
  page(`<button onclick="act()">Apply</button>${body}<script>function act() { ${script} }</script>`);
const effects = (reference: string, candidate: string, only = '') =>
  judgePair(reference, candidate, { checks: ['behaviour'], only });

describe('an action that does half of what it did', () => {
  const BODY = `<p id="chip">Region: North</p><p>Total: <b id="total">30</b></p><p id="note"></p>
    <svg width="200" height="40"><rect id="bar" width="30" height="20"/></svg>`;
  const PARTS = {
    chip: 'chip.remove();',
    total: 'total.textContent = 75;',
    note: "note.textContent = 'Archived orders are left out.';",
    chart: "bar.setAttribute('width', 75);",
  };
  const doing = (changes: Partial<typeof PARTS>) => pressing(BODY, Object.values({ ...PARTS, ...changes }).join(''));

  test.each([
    [{ note: "note.textContent = 'This leaves out the archive.';" }, []],
    [{ chip: '' }, ['error content-stays home/behaviour/button:apply']],
    [{ total: '' }, ['error value-changed home/behaviour/button:apply']],
    [{ note: '' }, ['error content-missing home/behaviour/button:apply']],
    [{ chart: '' }, ['error chart-unchanged home/behaviour/button:apply']],
  ])('%j', async (changes, findings) => {
    expect((await effects(doing({}), doing(changes))).outcome).toEqual(findings);
  });

  test('what already differed as the screen loaded is not laid to the action', async () => {
    const app = (count: number) => pressing(`<p>Open: ${count}</p><p id="note"></p>`, "note.textContent = 'Applied.'");
    const { outcome } = await judgePair(app(3), app(4), { checks: ['behaviour', 'content'] });
    expect(outcome).toEqual(['error value-changed home/content/screen/open']);
  });
});

test('a list that agreed must show the same records after a step, though they are only words', async () => {
  const app = (names: string[]) =>
    pressing('<ul id="list"><li>Anvil</li><li>Bellows</li></ul>', `list.innerHTML = '<li>${names.join('<li>')}'`);
  expect((await effects(app(['Chisel', 'Dowel']), app(['Chisel', 'Dowel']))).outcome).toEqual([]);
  expect((await effects(app(['Chisel', 'Dowel']), app(['Easel', 'Gouge']))).outcome).toEqual([
    'error rows-changed home/behaviour/button:apply',
  ]);
});

test('a value in a dialog is compared', async () => {
  const app = (amount: string) =>
    pressing(`<dialog id="box"><p>Refund: ${amount}</p><button onclick="box.close()">Close</button></dialog>`, 'box.showModal()');
  expect((await effects(app('$20.00'), app('20 USD'))).outcome).toEqual([]);
  expect((await effects(app('$20.00'), app('$2,000.00'))).outcome).toEqual(['error value-changed home/behaviour/button:apply']);
});

test('a sorted column must still be marked, in any way', async () => {
  const sorting = (mark: string) =>
    page(`${table(
      ['<button onclick="sort(this)">Name</button>', 'Size'],
      [
        ['Birch', 12],
        ['Alder', 30],
        ['Cedar', 21],
      ],
    )}
      <style>.up::after { content: ''; display: inline-block; border: 5px solid transparent; border-bottom-color: black }</style><script>
      function sort(button) { const body = document.querySelector('tbody'); body.append(...[...body.rows].reverse()); ${mark} }</script>`);
  const old = sorting("button.className = 'up'");
  expect((await effects(old, sorting("button.textContent = 'Name ▲'"))).outcome).toEqual([]);
  expect((await effects(old, sorting("button.className = 'ascending'"))).outcome).toEqual([
    'warning sort-mark-lost home/behaviour/button:name',
  ]);
});

test('a menu whose items wrap is a warning, and a narrower one that fits them is none', async () => {
  const menu = (width: number) =>
    pressing(
      `<div id="menu" role="menu" hidden style="width: ${width}px">${['Send it again', 'Move to the archive'].map((name) => `<a role="menuitem" href="#" style="display: block">${name}</a>`).join('')}</div>`,
      'menu.hidden = false',
    );
  expect((await effects(menu(300), menu(60), 'button:apply')).outcome).toContain(
    'warning menu-squeezed home/behaviour/button:apply',
  );
  expect((await effects(menu(300), menu(180), 'button:apply')).outcome).not.toContain(
    'warning menu-squeezed home/behaviour/button:apply',
  );
});

test('the records that the reference shows with a null in them are still shown', async () => {
  const orders = [
    { id: 1, name: 'Acme Ltd', remark: 'Call first' },
    { id: 2, name: 'Birch GmbH', remark: 'Ring twice' },
  ];
  const app = (row: string) => drawing(orders, `(all) => table(['Name', 'Remark'], all.map((o) => ${row}))`);
  const nulls = async (row: string) =>
    (await judgePair(app("[o.name, o.remark ?? 'None']"), app(row), { checks: ['states'], only: '/nulls' })).outcome;
  expect(await nulls("[o.name, o.remark ?? '']")).toEqual([]);
  expect(await nulls("o.remark ? [o.name, o.remark] : ['', 'None']")).toEqual([
    expect.stringMatching(/^error .* home\/states\/get:\/api\/orders\/nulls$/),
  ]);
});
