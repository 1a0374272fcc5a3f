import { expect, onTestFinished, test } from 'vitest';
import { appAt, lookAt } from '../support/look-at';
import { serve, type Pages } from '../support/site';

async function subjectsOf(pages: Pages, options = {}) {
  const site = await serve(pages);
  onTestFinished(site.close);
  return (await lookAt(await appAt(site.url, options))).observation.subjects;
}
const keysOf = async (pages: Pages, options = {}) => (await subjectsOf(pages, options)).map(({ key }) => key);

test('finds controls in shadow roots, frames, portals and plain elements that take clicks', async () => {
  expect(
    await keysOf({
      '/': `<main><h1>Orders</h1><div id="open"></div><div id="closed"></div><iframe src="/frame"></iframe><iframe src="/frame" hidden></iframe>
      <div id="listens">Refresh</div><span style="cursor:pointer"><b>Collapse</b></span><a onclick="void 0">Sign up</a>
      <div id="catches"><p>Only text</p><a href="/a"><button>Wrapped</button></a></div><button hidden>Hidden</button></main>
      <div><button>In a portal</button></div>
      <script>
        for (const mode of ['open', 'closed']) document.getElementById(mode).attachShadow({ mode }).innerHTML = '<button>In ' + mode + ' root</button>';
        for (const id of ['listens', 'catches']) document.getElementById(id).addEventListener('click', () => {});
      </script>`,
      '/frame': '<label>Card number <input></label>',
    }),
  ).toEqual([
    'button:collapse',
    'button:in-a-portal',
    'button:in-closed-root',
    'button:in-open-root',
    'button:refresh',
    'button:wrapped',
    'link:sign-up',
    'textbox:card-number',
  ]);
});

test('gives role, name, state and box, and takes a styled checkbox with its label as one control', async () => {
  expect(
    await subjectsOf({
      '/': `<body style="margin:0"><button disabled style="display:block;width:80px;height:30px" aria-label="Archive">x</button>
      <input id="c" type="checkbox" checked style="display:none"><label for="c" style="cursor:pointer">Notify me</label>`,
    }),
  ).toMatchObject([
    { role: 'button', name: 'Archive', state: { disabled: true }, box: { x: 0, y: 0, width: 80, height: 30 } },
    { role: 'checkbox', name: 'Notify me', state: { checked: true }, faults: [], box: { y: 30 } },
  ]);
});

test("a component's inner parts, and a table that listens on every cell, are no controls of their own", async () => {
  expect(
    await keysOf({
      '/': `<main><div class="press" style="width:200px"><input role="combobox" aria-label="Role"><i class="press" style="cursor:pointer">▾</i></div>
      <ul><li class="press" style="cursor:pointer"><button aria-label="Next page">›</button></li></ul>
      <table><thead><tr><th class="press">Name <svg width="8" height="8"></svg></th><th class="press">Enabled</th></tr></thead>
      <tbody><tr class="press"><td class="press">Anvil</td><td class="press"><div style="display:inline-flex;cursor:pointer">
        <input type="checkbox" role="switch" style="opacity:0;position:absolute"><span class="press" style="width:40px;height:20px"><svg width="8" height="8"></svg></span>
      </div></td></tr></tbody></table></main>
      <script>for (const element of document.querySelectorAll('.press')) element.addEventListener('click', () => {})</script>`,
    }),
  ).toEqual(['button:name', 'button:next-page', 'combobox:role', 'switch:enabled']);
});

const LIST = `<main><h1>Suppliers</h1><button id="count"></button>
  <table><thead><tr><th></th><th>Name</th><th>Group</th><th>Actions</th></tr></thead><tbody></tbody></table><ul></ul></main>
  <script>
    fetch('/api/suppliers').then((response) => response.json()).then((rows) => {
      document.getElementById('count').textContent = 'Archived (' + rows.length + ')';
      document.querySelector('tbody').innerHTML = rows.map(({ id, name, group }) => \`<tr><td><input type="checkbox" aria-label="Select \${name}"></td>
        <td><a href="/suppliers/\${id}">\${name}</a></td><td><a href="/groups/1">\${group}</a></td>
        <td><button aria-label="Edit \${name}">Edit</button><button>Delete</button></td></tr>\`).join('');
      document.querySelector('ul').innerHTML = rows.map(({ name }) => \`<li><span>\${name}</span> <button aria-label="Call \${name}">☎</button></li>\`).join('');
    });
  </script>`;

test('rows that repeat are one subject, whose key is the same for any data', async () => {
  const rows = (group: string, ...names: string[]) => ({
    '/': LIST,
    '/api/suppliers': names.map((name, id) => ({ id: id + 1, name, group })),
  });
  const keys = ['button:archived', 'button:call', 'button:delete', 'button:edit', 'checkbox:select', 'link:group', 'link:name'];
  const three = await subjectsOf(rows('Metals', 'Anvil Works', 'Bolt', 'Copper & Co'));
  expect(three.map(({ key }) => key)).toEqual(keys);
  expect(three.map(({ count }) => count)).toEqual([1, 3, 3, 3, 3, 3, 3]);
  expect(await keysOf(rows('Timber', 'Oakworks'))).toEqual(keys);
});

test('a list of different controls, and a form laid out in a table, are not rows', async () => {
  expect(
    await keysOf(
      {
        '/': `<nav><ul><li><a href="/orders">Orders</a></li><li><a href="/stock">Stock</a></li></ul></nav><main>
      <ul><li><label><input type="checkbox"> Read</label></li><li><label><input type="checkbox"> Write</label></li></ul>
      <table><tr><th>Town</th><td><input name="town"></td></tr><tr><th>Phone</th><td><input name="phone"></td></tr></table>
      <div><label>Address line 1 <input></label></div><div><label>Address line 2 <input></label></div>
      <button>保存</button><aside class="advert"><a href="/buy">Buy</a></aside></main>`,
      },
      { ignore: { regions: ['.advert'] } },
    ),
  ).toEqual([
    'button:保存',
    'checkbox:read',
    'checkbox:write',
    'link:orders@nav',
    'link:stock@nav',
    'textbox:address-line-1',
    'textbox:address-line-2',
    'textbox:phone',
    'textbox:town',
  ]);
});
