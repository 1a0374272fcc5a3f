// What apps that were never seen before did to the matching, each on a small page.
import type { Locator } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import { reply } from '../support/replies';
import type { Pages } from '../support/site';
import { LISTING, screen, TABLE } from '../support/small-apps';

const ACTING = { checks: ['inventory', 'completeness', 'behaviour'] };
const withoutThen = (outcome: string[]) => outcome.filter((line) => !line.endsWith('/then'));
const errorsOf = async (...args: Parameters<typeof judgePair>) => withoutThen((await judgePair(...args)).outcome);

describe('what is no word', () => {
  const table = (header: string) =>
    screen(
      `<table><thead><tr>${header}<th>Name</th></tr></thead><tbody><tr>${header && '<td>Up</td>'}<td>Anvil</td></tr></tbody></table>`,
    );
  const old = table(`<th>Status <i style="font-family: 'Material Icons'">arrow_drop_down</i></th>`);

  test("an icon's ligature and a hint for screen readers are no part of a column's name", async () => {
    const hint = '<span style="position: absolute; clip: rect(0 0 0 0)">Sort ascending by this</span>';
    const { outcome, report } = await judgePair(old, table(`<th>Status ${hint}</th>`));
    expect(outcome).toEqual([]);
    expect(report.units[0]!.checks.map(({ id }) => id)).toContain('home/completeness/column:status');
  });

  test('that column is still missed when it is gone', async () => {
    expect(await errorsOf(old, table(''))).toEqual(['error column-missing home/completeness/column:status']);
  });
});

describe('an element that only has a listener', () => {
  const tag = (code: string) => screen('<span id="tag">Urgent</span>', `$('#tag').addEventListener('click', () => { ${code} });`);
  const plain = screen('<span>Urgent</span>');

  test('is no control when a press does nothing', async () => expect(await errorsOf(tag(''), plain, ACTING)).toEqual([]));

  test('is one when a press does something', async () => {
    expect(await errorsOf(tag("say('Only urgent orders')"), plain, ACTING)).toEqual([
      'error control-missing home/completeness/button:urgent',
    ]);
  });
});

describe('controls whose names do not pair them', () => {
  const app = (buttons: Record<string, string>) => ({
    ...LISTING,
    '/': screen(
      Object.entries(buttons)
        .map(([name, query]) => `<button onclick="load('${query}')">${name}</button>`)
        .join('') + TABLE,
      "const load = (query) => fetch('/api/orders?' + query).then((answer) => answer.json()).then(show); load('');",
    ),
  });
  const old = app({ 甲类: 'q=A', 乙类: 'q=B' });

  test('are one when they send the same request', async () => {
    const { outcome, plan } = await judgePair(old, app({ Bravo: 'q=B', Alpha: 'q=A' }), ACTING);
    expect([outcome, Object.values(plan.units[0]!.sameEffect ?? {}).sort()]).toEqual([[], ['button:alpha', 'button:bravo']]);
  });

  test('are not when they send another', async () => {
    const { checks } = await judgePair(old, app({ Bravo: 'q=C', Alpha: 'q=A' }), ACTING);
    const pressed = checks.filter(({ check, id }) => check === 'behaviour' && id.includes('button'));
    expect(pressed.map(({ verdict }) => verdict === 'pass').sort()).toEqual([false, true]);
  });
});

describe('a form', () => {
  const form = (body: string, extra = '', script = '') =>
    screen(
      `<form onsubmit="return false"><label>名称 <input name="name"></label>${extra}<button type="button" id="go">提交</button><button type="button" onclick="say('帮助')">说明</button></form>`,
      `$('#go').onclick = () => send('POST', '/api/orders', ${body}); ${script}`,
    );
  const NAME = "{ name: $('input').value }";
  const changed = [expect.stringMatching(/^error request-changed home\/network\/fill\+/)];

  test('is sent by the button that sends it, whatever that says', async () => {
    expect(await errorsOf(form(NAME), form(NAME), ACTING)).toEqual([]);
    const found = await errorsOf(form(NAME), form("{ name: $('input').value.toUpperCase() }"), ACTING);
    expect(found).toEqual(changed);
  });

  test('is no pass when a select does not take its choice in either app', async () => {
    const select = `<span id="size">尺寸</span><div role="combobox" aria-labelledby="size" tabindex="0">小</div>
      <div role="listbox" hidden style="position: absolute; background: white"><p role="option">小</p><p role="option">大</p></div>`;
    const script = `const list = $('[role=listbox]'); $('[role=combobox]').onclick = () => (list.hidden = false);
      list.onclick = () => (list.hidden = true);`;
    const stuck = form(NAME, select, script);
    expect(await errorsOf(stuck, stuck, ACTING)).toContainEqual(expect.stringMatching(/^unobserved home\/behaviour\/fill\+/));
  });

  test("has the config's own widget filled by the config's function", async () => {
    const pad = '<div class="pad" aria-label="代码"><b></b><u onclick="this.previousSibling.textContent += 7">7</u></div>';
    const widgets = [{ selector: '.pad', value: 'b', fill: (widget: Locator) => widget.locator('u').click() }];
    const sending = (code: string) => form(`{ ...${NAME}, code: ${code} }`, pad);
    const old = sending("$('b').textContent");
    expect(await errorsOf(old, old, { ...ACTING, widgets })).toEqual([]);
    expect(await errorsOf(old, sending("''"), { ...ACTING, widgets })).toEqual(changed);
  });

  test('that wraps its body is one finding, which the config settles', async () => {
    const wrapped = form(`{ order: ${NAME} }`);
    const { report } = await judgePair(form(NAME), wrapped, ACTING);
    expect(report.findings.map(({ message }) => message)).toContainEqual(expect.stringContaining('puts its body under "order"'));
    expect(await errorsOf(form(NAME), wrapped, { ...ACTING, ignore: { wrappers: ['order'] } })).toEqual([]);
  });

  test('is refused in the shape that the config gives', async () => {
    const telling = (words: string) =>
      screen(
        '<button id="go">Archive</button>',
        `$('#go').onclick = () => send('POST', '/api/archive').then((answer) => answer.json()).then((body) => say(${words}));`,
      );
    const options = { checks: ['states'], only: 'refused', refusal: { status: 422, body: { errors: { body: ['{reason}'] } } } };
    const strict = telling('body.errors.body.join()');
    expect(await errorsOf(telling('Object.values(body.errors).flat().join()'), strict, options)).toEqual([]);
    expect(await errorsOf(strict, telling("''"), options)).toEqual([expect.stringMatching(/^error error-swallowed/)]);
  });
});

test('a prefix and a default that change everywhere are one finding each, and one line of config each', async () => {
  const calling = (...urls: string[]) => ({
    '/': screen('<p>None yet</p>', urls.map((url) => `fetch('${url}');`).join('')),
    '*': reply([]),
  });
  const old = calling('/shop/users', '/shop/notes', '/tags?limit=10', '/files?limit=10');
  const rewritten = calling('/store/users', '/store/notes', '/tags', '/files');
  expect(await errorsOf(old, rewritten)).toEqual(Array(2).fill(expect.stringMatching(/^error request-changed/)));
  const settled = { renamedEndpoints: { '/shop/*': '/store/*' }, ignore: { parameters: ['limit'] } };
  expect(await errorsOf(old, rewritten, settled)).toEqual([]);
});

test('a search that finds nothing is made again with a word that has hits', async () => {
  const searching = (draw: string) => ({
    ...LISTING,
    '/': screen(
      `<input placeholder="名称" onchange="load(this.value)">${TABLE}`,
      `const load = (q) => fetch('/api/orders?q=' + q).then((answer) => answer.json()).then((names) => show(${draw})); load('');`,
    ),
  });
  expect(await errorsOf(searching('names'), searching('names'), ACTING)).toEqual([]);
  expect(await errorsOf(searching('names'), searching('q ? [] : names'), ACTING)).toEqual([
    expect.stringMatching(/^error .*textbox/),
  ]);
});

test('a screen is one unit, however its records are named', async () => {
  const people = ['alice', 'bob'];
  const rows = (link: (name: string) => string) => people.map((name) => `<tr>${link(name)}<td>Active</td></tr>`).join('');
  const app = (at: string) => ({
    '/api/people': people.map((name) => ({ name })),
    '/': screen(
      `<table><thead><tr><th>Profile</th><th>State</th></tr></thead><tbody>${rows((name) => `<td><a href="/@${name}">${name}</a></td>`)}</tbody></table>
      <table><thead><tr><th>Mail</th><th>State</th></tr></thead><tbody>${rows((name) => `<td><a href="/mail/${name}${at}shop">${name}</a></td>`)}</tbody></table>
      <table><thead><tr><th>Team</th><th>State</th></tr></thead><tbody>${rows((name) => `<td><a href="/${name}">${name}</a></td>`)}</tbody></table>`,
      "fetch('/api/people');",
    ),
    ...Object.fromEntries(
      people.flatMap((name) =>
        [`/@${name}`, `/mail/${name}${at}shop`, `/${name}`].map((path) => [
          path,
          screen(`<button>Follow</button><p>${name}</p>`),
        ]),
      ),
    ),
  });
  const { plan } = await judgePair(app('@'), app('@'), { paths: 'survey', checks: [] });
  expect(plan.units.map(({ reference }) => reference.route).sort()).toEqual(['/', '/:id', '/@:id', '/mail/:id']);
});

test('a contrast that axe-core could not judge in the reference is no error in the candidate', async () => {
  const page = (backdrop: string, colour: string) => screen(`<p style="${backdrop}; color: ${colour}">Nothing is overdue</p>`);
  const options = { checks: ['accessibility'], only: 'rules' };
  const pale = page('background: white', '#bbb');
  const found = (kind: string) => [`${kind} rule-broken home/accessibility/rules:color-contrast`];
  expect(await errorsOf(page('background: linear-gradient(white, #fefefe)', '#bbb'), pale, options)).toEqual(found('warning'));
  expect(await errorsOf(page('background: white', '#111'), pale, options)).toEqual(found('error'));
});

describe('controls with no name to go by', () => {
  const select = (field: string, ...options: string[]) =>
    `<select name="${field}">${options.map((option) => `<option>${option}</option>`).join('')}</select>`;
  const old = screen(select('op', '=', '&lt;', '&gt;'));

  test('a select is paired by its choices, and a choice that it lost is still missed', async () => {
    const beside = (...options: string[]) => screen(select('kind', 'Text', 'Number') + select('comparison', ...options));
    expect(await errorsOf(old, beside('=', '&lt;', '&gt;'))).toEqual([]);
    expect(await errorsOf(old, beside('=', '&lt;'))).toEqual([expect.stringContaining('error option-missing')]);
  });
});

test('marks of direction in a date make no difference, and another day does', async () => {
  const field = (value: string) => screen(`<input aria-label="Due" value="${value}">`);
  expect(await errorsOf(field('14/03/2026'), field('14&rlm;/3&rlm;/2026'))).toEqual([]);
  expect(await errorsOf(field('14/03/2026'), field('15&rlm;/3&rlm;/2026'))).toEqual([
    expect.stringContaining('error value-changed'),
  ]);
});

test('a request that fails in the reference is not owed, and one that it is served is', async () => {
  const asking = (path: string) => ({ '/': screen('<button>Print</button>', `fetch('${path}')`), '/api/orders': [] });
  const silent = screen('<button>Print</button>');
  expect((await errorsOf(asking('/api/gone'), silent)).filter((line) => line.startsWith('error'))).toEqual([]);
  expect(await errorsOf(asking('/api/orders'), silent)).toEqual([expect.stringContaining('error request-missing')]);
});

test('a column of links at the edge of the window is the menu, though nothing marks it', async () => {
  const links = ['orders', 'staff', 'stock'].map((name) => `<p><a href="/${name}">${name}</a></p>`).join('');
  const keysWith = async (style: string) => {
    const page = `<div style="position: fixed; top: 0; ${style}">${links}</div><h1 style="margin-left: 300px">Home</h1>`;
    return (await judgePair(page, page, { checks: ['inventory'] })).checks.map(({ id }) => id).join();
  };
  expect(await keysWith('left: 0; width: 200px; height: 100vh')).toContain('link:staff@nav');
  expect(await keysWith('left: 500px; width: 200px')).not.toContain('@nav');
});

test('an address that the reference forwards has to lead somewhere in the candidate too', async () => {
  const orders = screen('<button>Print</button><button>Export</button>');
  const forwarding: Pages = { '/': (_, response) => response.writeHead(302, { location: '/orders' }).end(), '/orders': orders };
  const options = { paths: 'survey' as const, checks: ['completeness'], survey: { paths: ['/orders'] } };
  expect(await errorsOf(forwarding, { ...forwarding }, options)).toEqual([]);
  expect(await errorsOf(forwarding, { '/orders': orders }, options)).toEqual([expect.stringContaining('error redirect-lost')]);
});

test('a record whose state is "Error" is on a screen, and that word alone is an error page', async () => {
  const record = (state: string) =>
    screen(['State', 'Rule', 'Service'].map((title) => `<h2>${title}</h2><p>${state}</p>`).join(''));
  expect(await errorsOf(record('Failed'), record('Error'))).toEqual([]);
  expect(await errorsOf(record('Failed'), screen('<p>Error</p>'))).toContain('error screen-broken home/completeness/route');
});

test("an option that a form's widget lost is missed, and reworded options are not", async () => {
  const form = (...options: string[]) =>
    screen(
      `<form onsubmit="send('POST', '/api/orders', { state: $('#state').value }); return false"><label>State <input id="state" role="combobox" readonly></label>
<ul role="listbox" hidden style="position: absolute"></ul><button style="margin-left: 200px">Save</button></form>`,
      `const list = $('ul');
$('#state').onclick = () => { list.hidden = false; list.innerHTML = ${JSON.stringify(options.map((option) => `<li role="option">${option}</li>`).join(''))}; };
list.onclick = ({ target }) => { $('#state').value = target.textContent; list.hidden = true; list.innerHTML = ''; };`,
    );
  const outcomeWith = (...options: string[]) =>
    errorsOf(form('Open', 'Paid', 'Shipped'), form(...options), { ...ACTING, only: 'fill+button:save' });
  expect(await outcomeWith('Open', 'Paid')).toEqual(['error option-missing home/completeness/options:combobox:state']);
  expect(await outcomeWith('Open', 'Paid', 'Dispatched')).toEqual([]);
});
