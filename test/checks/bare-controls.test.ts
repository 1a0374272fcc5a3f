// Controls that have no words, and confirmations that a rewrite adds.
import { describe, expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import { screen } from '../support/small-apps';

const ACTING = { checks: ['inventory', 'completeness', 'behaviour', 'network'] };
const errorsOf = async (...args: Parameters<typeof judgePair>) =>
  (await judgePair(...args)).outcome.filter((line) => !line.endsWith('/then'));

const NAMES = ['Anvil', 'Bellows', 'Chisel'];
const table = (cell: (id: number, name: string) => string, more = '') =>
  screen(
    `<table><thead><tr><th>Name</th><th>Actions</th></tr></thead><tbody>${NAMES.map((name, at) => `<tr><td>${name}</td><td>${cell(at + 1, name)}</td></tr>`).join('')}</tbody></table>${more}`,
  );
const posts = (id: number, action: string) => `send('POST', '/api/orders/${id}/${action}')`;

describe('two icons in each row', () => {
  const FONT = '<style>.fa-star::before { content: "\\f005" } .fa-flag::before { content: "\\f024" }</style>';
  const glyph = (name: string, code: string) => `<button onclick="${code}"><i class="fa fa-${name}"></i></button>`;
  const drawn = (path: string, code: string) =>
    `<button onclick="${code}"><svg width="16" height="16"><path d="${path}"/></svg></button>`;
  const old = table((id) => glyph('star', posts(id, 'star')) + glyph('flag', posts(id, 'flag')), FONT);

  test('are two controls, so a dead second one is found', async () => {
    const dead = table((id) => glyph('star', posts(id, 'star')) + glyph('flag', ''), FONT);
    expect(await errorsOf(old, dead, ACTING)).toEqual(['error silent home/behaviour/button:actions~fa-flag']);
  });

  test('are paired by what they send when they are drawn anew, in another order', async () => {
    const redrawn = table((id) => drawn('M0 0h9v9z', posts(id, 'flag')) + drawn('M0 0h16v16z', posts(id, 'star')));
    expect(await errorsOf(old, redrawn, ACTING)).toEqual([]);
  });

  test('are one control where each row has one of them', async () => {
    const page = table((id) => glyph(id === 2 ? 'flag' : 'star', ''), FONT);
    const { plan } = await judgePair(page, page);
    expect(Object.keys(plan.units[0]!.checks.inventory!)).toEqual(['screen', 'button:actions']);
  });
});

test('two selects without names in one row are compared one by one', async () => {
  const select = (...options: string[]) => `<select>${options.map((option) => `<option>${option}</option>`).join('')}</select>`;
  const page = (...types: string[]) => table(() => select('Equals', 'Contains') + select(...types));
  expect(await errorsOf(page('Text', 'Number'), page('Text', 'Number'))).toEqual([]);
  expect(await errorsOf(page('Text', 'Number'), page('Text'))).toEqual([expect.stringMatching(/^error option-missing .*~text$/)]);
});

describe('the one checkbox in each row', () => {
  const box = (label: string, code: string) => `<input type="checkbox" aria-label="${label}" onchange="${code}">`;
  const old = table((id) => box('Click to rename', posts(id, 'pick')));
  const rewrite = (action: string) =>
    table((id, name) => box(`Select ${id === 1 ? 'folder' : 'file'} ${name}`, posts(id, action)));
  const errorsWith = (action: string) => errorsOf(old, rewrite(action), ACTING);

  test('is paired whatever it is called', async () => expect(await errorsWith('pick')).toEqual([]));

  test('is still judged by what it does', async () =>
    expect(await errorsWith('drop')).toEqual([expect.stringMatching(/^error request-/)]));
});

describe('a confirmation that the rewrite adds', () => {
  const old = screen(`<button onclick="${posts(1, 'pack')}">Pack</button>`);
  const asking = (code: string) =>
    screen(`<button onclick="$('dialog').showModal()">Pack</button>
      <dialog><p>Are you sure?</p><button onclick="${code}; $('dialog').close()">Confirm</button><button onclick="$('dialog').close()">Cancel</button></dialog>`);

  test('is answered, and only noted', async () => {
    const { outcome, notes } = await judgePair(old, asking(posts(1, 'pack')), ACTING);
    expect(outcome.filter((line) => !line.endsWith('/then'))).toEqual([]);
    expect(notes).toContain('confirm-added home/behaviour/button:pack');
  });

  test('fails when going ahead sends nothing', async () =>
    expect(await errorsOf(old, asking(''), ACTING)).toEqual(['error request-missing home/network/button:pack']));
});

test('a button deep in a card is pressed in the card of the same record', async () => {
  const card = (depth: number) => (id: number) =>
    `<article><h2>${NAMES[id - 1]}</h2>${'<div>'.repeat(depth)}<button onclick="${posts(id, 'pack')}">Pack</button>${'</div>'.repeat(depth)}</article>`;
  const cards = (ids: number[], depth: number) => screen(`<div>${ids.map(card(depth)).join('')}</div>`);
  expect(await errorsOf(cards([1, 2, 3], 1), cards([3, 2, 1], 9), ACTING)).toEqual([]);
});
