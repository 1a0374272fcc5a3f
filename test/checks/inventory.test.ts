import { describe, expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';

const page = (body: string) => `<main><h1>Orders</h1>${body}</main>`;
const inventory = (reference: string, candidate: string, options = {}) =>
  judgePair(page(reference), page(candidate), { only: '/inventory/', ...options });

describe('inventory', () => {
  test('matches across other roles, order and wording, and says so in notes', async () => {
    const { outcome, notes } = await inventory(
      '<button>Create order</button><button>Cancel</button><label>Username <input name="u"></label>',
      '<input placeholder="Your username"><a href="/orders">Back</a><a href="/orders/new">New order</a>',
    );
    expect(outcome).toEqual([]);
    expect(notes).toEqual([
      'wording-changed home/inventory/button:cancel/wording-changed',
      'role-changed home/inventory/button:cancel/role-changed',
      'wording-changed home/inventory/button:create-order/wording-changed',
      'role-changed home/inventory/button:create-order/role-changed',
      'wording-changed home/inventory/textbox:username/wording-changed',
    ]);
  });

  test('does not take another action on the same noun for the lost one', async () => {
    const { outcome } = await inventory('<button>Export orders</button>', '<button>Delete orders</button>');
    expect(outcome).toEqual(['error control-missing home/completeness/button:export-orders']);
  });

  test('names the candidates when it cannot tell, and takes the pairing from the config', async () => {
    const apps = ['<button>Quarterly figures</button>', '<button>Revenue summary</button><button>Stock levels</button>'] as const;
    const { outcome, checks } = await inventory(...apps);
    expect(outcome).toEqual(['unobserved home/inventory/button:quarterly-figures']);
    expect(checks.at(-1)?.reason).toContain('button "Revenue summary" and button "Stock levels"');
    expect((await inventory(...apps, { renamedControls: { 'Quarterly figures': 'Revenue summary' } })).outcome).toEqual([]);
  });

  test('tells two alike buttons apart by their sections, and by nothing else', async () => {
    const section = (title: string, body = '<button>Save</button>') => `<section><h2>${title}</h2>${body}</section>`;
    const swapped = await inventory(
      section('Billing') + section('Shipping'),
      section('Shipping') + section('Billing', '<p>None</p>'),
    );
    expect(swapped.outcome).toEqual(['error control-missing home/completeness/button:save~billing']);
    const doubled = await inventory('<button>Save</button>', '<button>Save</button><button>Save</button>');
    expect(doubled.outcome).toEqual(['unobserved home/inventory/button:save']);
  });

  test('catches a control that is newly disabled, or starts with other data', async () => {
    const { outcome } = await inventory(
      '<button>Archive</button><label>Limit <input value="10"></label><label><input type="checkbox" checked> Notify</label>',
      '<button disabled>Archive</button><label>Limit <input value="25"></label><label><input type="checkbox"> Notify</label>',
    );
    expect(outcome).toEqual([
      'error disabled home/inventory/button:archive/disabled',
      'error value-changed home/inventory/checkbox:notify/value-changed',
      'error value-changed home/inventory/textbox:limit/value-changed',
    ]);
  });

  test("compares a list's switches row by row, in any order, and misses no row", async () => {
    const list = (...rows: [string, boolean][]) =>
      `<table><thead><tr><th>Module</th><th>On</th></tr></thead><tbody>${rows
        .map(
          ([name, on]) =>
            `<tr><td>${name}</td><td><input type="checkbox" aria-label="Enable ${name}" ${on ? 'checked' : ''}></td></tr>`,
        )
        .join('')}</tbody></table>`;
    const old = list(['Files', true], ['Notes', false], ['Exports', true]);
    expect((await inventory(old, list(['Notes', false], ['Exports', true], ['Files', true]))).outcome).toEqual([]);
    expect((await inventory(old, list(['Files', true], ['Notes', true]))).outcome).toEqual([
      'error value-changed home/inventory/checkbox:enable/value-changed',
      'error rows-fewer home/inventory/checkbox:enable/rows-fewer',
    ]);
  });

  test('takes another format, another prompt and a native picker for the same', async () => {
    const { outcome } = await inventory(
      `<label>Price <input value="10"></label><label>Owner <select><option value=""></option><option>Ops</option></select></label>
       <label for="d">Due</label><div style="display:flex">
       <span><button aria-haspopup="dialog">1 March 2024</button><input type="hidden"></span><input id="d" value="01/03/2024"></div>
       <nav aria-label="Pagination"><button aria-label="Go to page 1">1</button><button aria-label="Go to page 2">2</button></nav>`,
      `<label>Price <input value="10.00"></label><label>Owner <select><option value="">Choose…</option><option>Ops</option></select></label>
       <label>Due <input type="date" value="2024-03-01"></label><a href="?page=1">1</a> <a href="?page=2">2</a>`,
    );
    expect(outcome).toEqual([]);
  });

  test('catches a link that leads to another screen', async () => {
    const screens = {
      '/invoices': '<main><h1>Invoices</h1><p>Amounts due</p></main>',
      '/returns': '<main><h1>Returns</h1><p>Parcels back</p></main>',
    };
    const home = (target: string) => ({
      ...screens,
      '/': page(`<a href="${target}">Invoices</a> <a href="/returns">Returns</a>`),
    });
    const { outcome } = await judgePair(home('/invoices'), home('/returns'), { paths: 'survey', only: 'home/inventory/' });
    expect(outcome).toEqual(['error destination-changed home/inventory/link:invoices/destination-changed']);
  });

  test('takes a list whose items are each one control for one subject, whatever each app says in them', async () => {
    const notes = [
      { id: 'kQzt', topic: 'Roof repair', by: 'Ada Byron' },
      { id: 'wPlm', topic: 'Garden party', by: 'Alan Turing' },
    ];
    const app = (item: string) => ({
      '/api/notes': notes,
      '/': page(`<ul></ul><script>fetch('/api/notes').then((answer) => answer.json()).then((notes) => {
        document.querySelector('ul').innerHTML = notes.map(({ id, topic, by }) => \`<li>${item}</li>\`).join('');
      })</script>`),
    });
    const old = app('<a href="/notes/${id}"><b>${topic}</b> Filed today</a>');
    const kept = await judgePair(old, app('<button>From ${by}: ${topic}</button>'), { only: '/inventory/' });
    expect(kept.outcome).toEqual([]);
    expect(kept.checks.map(({ id }) => id)).toEqual(['home/inventory/screen', 'home/inventory/link:item']);
    const lost = await judgePair(old, app('${topic}'), { only: '/inventory/' });
    expect(lost.outcome).toEqual(['error control-missing home/completeness/link:item']);
  });

  test('tells groups of filters apart by their summaries', async () => {
    const links = (name: string) => `<ul><li><a href="?${name}=1">Yes</a></li><li><a href="?${name}=0">No</a></li></ul>`;
    const old = ['paid', 'sent'].map((name) => `<h3>By ${name}</h3>${links(name)}`).join('');
    const folded = (names: string[]) =>
      names.map((name) => `<details open><summary>By ${name}</summary>${links(name)}</details>`).join('');
    expect((await inventory(old, folded(['sent', 'paid']))).outcome).toEqual([]);
    expect((await inventory(old, folded(['sent']))).outcome.join()).toMatch(/link:no~by-paid.*link:yes~by-paid/);
  });

  test('matches a breadcrumb that became a landmark, and a header box that gained a name', async () => {
    const link = '<a href="/sales">Sales</a>';
    const table = (name: string) =>
      `<table><thead><tr><th><input type="checkbox" ${name}></th><th>Item</th></tr></thead><tr><td></td><td>Rope</td></tr></table>`;
    const old = `<div>${link}</div><nav>${link}</nav>${page(table(''))}`;
    const rewritten = (crumbs: string) => `${crumbs}<nav>${link}</nav>${page(table('aria-label="Select all"'))}`;
    expect((await judgePair(old, rewritten(`<nav>${link}</nav>`), { only: '/inventory/' })).outcome).toEqual([]);
    expect((await judgePair(old, rewritten(''), { only: '/inventory/' })).outcome).toEqual([
      'error control-missing home/completeness/link:sales',
    ]);
  });

  test('finds each link of a table in the column that a new header makes of them', async () => {
    const table = (head: string, kinds: string[]) =>
      `<table>${head}${kinds.map((kind) => `<tr><th>${kind}</th><td><a href="/hire/${kind}/add">Add</a></td></tr>`).join('')}</table>`;
    const [old, head] = [table('', ['bikes', 'boats']), '<thead><tr><th>Kind</th><th>Action</th></tr></thead>'];
    expect((await inventory(old, table(head, ['bikes', 'boats']))).outcome).toEqual([]);
    expect((await inventory(old, table(head, ['bikes', 'vans']))).outcome).toEqual([
      'error control-missing home/completeness/link:add~boats',
    ]);
  });

  test('lists a region that it cannot read', async () => {
    const sealed = '<div><template shadowrootmode="closed"><button>Pay</button></template></div>';
    expect((await inventory(sealed, sealed)).outcome).toEqual(['unobserved home/inventory/screen']);
    const spacers = `<style>span:empty { display: none } div { height: 30px }</style>
      <div></div><div style="content-visibility: hidden"></div><button>Pay</button>`;
    expect((await inventory(spacers, spacers)).outcome).toEqual([]);
  });
});

test('notes a lost first focus and required mark, and nothing where they are kept', async () => {
  const form = (marks: string) => `<h1>Orders</h1><label>Name <input ${marks}></label>`;
  const lost = await judgePair(form('required autofocus'), form(''));
  expect([lost.outcome, lost.notes.map((note) => note.split(' ')[0]).sort()]).toEqual([[], ['focus-moved', 'required-unmarked']]);
  expect((await judgePair(form('required autofocus'), form('aria-required="true" autofocus'))).notes).toEqual([]);
});
