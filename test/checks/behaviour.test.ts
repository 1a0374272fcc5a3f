import { describe, expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import { LISTING, NAMES, screen, TABLE, writesAmong } from '../support/small-apps';

const checks = ['behaviour'];
/** What follows a held write is never seen, and is not what these tests are about. */
const told = ({ outcome }: { outcome: string[] }) => outcome.filter((line) => !line.endsWith('/then')).sort();

describe('single controls', () => {
  const csv = (text: string) =>
    `Object.assign(document.createElement('a'), { href: window.URL.createObjectURL(new Blob(['${text}'])), download: 'orders.csv' }).click()`;
  const old = {
    '/': screen(
      `<button onclick="send('POST', '/api/orders/7/archive')">Archive</button>
      <button onclick="confirm('Sure?') && send('DELETE', '/api/orders/7')">Delete</button>
      <button onclick="send('POST', '/api/orders/7/pay', { amount: 5 })">Pay</button>
      <button onclick="send('POST', '/api/orders/7/ship')">Ship</button>
      <button onclick="${csv('Name,Day\\nAnvil,1 March')}">Export</button>
      <button onclick="say('Reminder set')">Remind</button>
      <button onclick="location = '/help'">Help</button>`,
    ),
    '/help': '<h1>Help</h1><p>Ask the front desk.</p>',
  };

  test('a dead button, a lost question, a changed or doubled write, another file, a raw key and a wrong destination', async () => {
    const result = await judgePair(
      old,
      screen(
        `<button>Archive</button>
        <button onclick="send('DELETE', '/api/orders/7')">Delete</button>
        <button onclick="send('POST', '/api/orders/7/pay', { amount: '5' })">Pay</button>
        <button onclick="send('POST', '/api/orders/7/ship'); send('POST', '/api/orders/7/ship')">Ship</button>
        <button onclick="${csv('Name,Day\\nAnvil,1709251200')}">Export</button>
        <button onclick="say('orders.reminder.set')">Remind</button>
        <button onclick="location = '/support'">Help</button>`,
      ),
      { checks },
    );
    expect(told(result)).toEqual([
      'error confirm-lost home/behaviour/button:delete',
      'error destination-changed home/behaviour/button:help',
      'error download-changed home/behaviour/button:export',
      'error raw-key home/behaviour/button:remind',
      'error request-changed home/network/button:pay',
      'error request-doubled home/network/button:ship',
      'error silent home/behaviour/button:archive',
    ]);
    expect(result.report.findings.find(({ kind }) => kind === 'silent')).toMatchObject({
      message:
        'After pressing the button "Archive", the reference sends POST /api/orders/7/archive, and the candidate does nothing.',
      steps: 'button "Archive"',
    });
    expect(writesAmong([...result.requests.reference, ...result.requests.candidate])).toEqual([]);
  });

  test('a menu, a dialog of its own, other words and another way to write a file are the same behaviour', async () => {
    const result = await judgePair(
      old,
      {
        '/': screen(
          `<button aria-haspopup="menu" onclick="$('[role=menu]').hidden = false">More</button>
          <div role="menu" hidden><button role="menuitem" onclick="send('POST', '/api/orders/7/archive')">Archive</button></div>
          <button onclick="$('dialog').showModal()">Remove</button>
          <dialog><p>Remove it?</p><button>Cancel</button><button onclick="send('DELETE', '/api/orders/7')">Yes</button></dialog>
          <a href="#" onclick="send('POST', '/api/orders/7/pay', { id: null, amount: 5 })">Pay</a>
          <button onclick="send('POST', '/api/orders/7/ship?_=' + Date.now())">Ship</button>
          <button onclick="${csv('\\ufeffDay;Name\\r\\n1 March;Anvil\\r\\n')}">Download</button>
          <button onclick="say('We will let you know')">Remind</button>
          <a href="/help">Help</a>`,
        ),
        '/help': old['/help'],
      },
      { checks },
    );
    expect(told(result)).toEqual([]);
    expect(result.checks.filter(({ verdict }) => verdict === 'pass')).toHaveLength(7);
    expect(result.checks.find(({ id }) => id.endsWith('button:pay/then'))?.reason).toMatch(/was held in the browser.*"records"/);
  });
});

describe('lists and addresses', () => {
  const list = ({ reset = 'page: 1,', history = 'pushState', reads = 'location.search' } = {}) => ({
    ...LISTING,
    '/': screen(
      `<input type="search" aria-label="Search" onkeyup="event.key === 'Enter' && go({ ${reset} q: value })">${TABLE}<button onclick="go({ page: 2 })">Next</button>`,
      `let state = Object.fromEntries(new URLSearchParams(${reads}));
      const load = async () => show(await (await fetch('/api/orders?' + new URLSearchParams({ page: 1, ...state }))).json());
      const go = (change) => { state = { ...state, ...change }; history.${history}(null, '', '?' + new URLSearchParams(state)); load(); };
      onpopstate = () => { state = Object.fromEntries(new URLSearchParams(location.search)); load(); };
      load();`,
    ),
  });

  test('a search that keeps the page, a Back that skips a change, and an address that is not read', async () => {
    const result = await judgePair(list(), list({ reset: '', history: 'replaceState', reads: "''" }), {
      checks,
      only: 'button:next+',
    });
    expect(told(result)).toEqual([
      'error destination-changed home/behaviour/button:next+back',
      'error request-changed home/network/button:next+reload',
      'error request-changed home/network/button:next+searchbox:search',
    ]);
    expect(result.report.findings.find(({ id }) => id.endsWith('+reload'))?.also).toContain('home/behaviour/button:next+revisit');
  });

  test('the same list stays quiet through those sequences', async () => {
    const result = await judgePair(list(), list(), { checks, only: 'button:next+' });
    expect(result.checks.map(({ id, verdict }) => `${verdict} ${id.split('+')[1]}`).sort()).toEqual([
      'pass back',
      'pass reload',
      'pass revisit',
      'pass searchbox:search',
    ]);
  });

  test('a last page that cannot be reached, and a Next that is only disabled there', async () => {
    const paged = (disabledAt: number) =>
      screen(
        `${TABLE}<button onclick="go(at + 1)">Next</button>`,
        `let at; const go = (page) => { at = Math.min(page, 3); show([${JSON.stringify(NAMES)}[at]]); $('button').disabled = at === ${disabledAt}; }; go(0);`,
      );
    const options = { checks, only: '+onward' };
    expect(told(await judgePair(paged(9), paged(2), options))).toEqual(['error disabled home/inventory/button:next/disabled']);
    expect((await judgePair(paged(9), paged(3), options)).checks).toMatchObject([{ verdict: 'pass' }]);
  });

  const sorted = (sort: string, filter: string, draw = 'show') =>
    screen(
      `<button onclick="${draw}(${sort})">Sort</button>${filter}${TABLE}<div id="cards"></div>`,
      `const names = ${JSON.stringify(NAMES)}; const only = (letter) => ${draw}(names.filter((name) => name >= letter));
      const cards = (all) => ($('#cards').innerHTML = '<ul>' + all.map((name) => '<li>Order ' + name + '</li>').join('') + '</ul>'); ${draw}(names);`,
    );
  const select = (late: string) =>
    `<select aria-label="Range" onchange="only(value)"><option value="A">Everything</option><option value="${late}">Late</option></select>`;

  test('rows in another order, and other rows', async () => {
    const result = await judgePair(
      sorted('names.toReversed()', select('C')),
      sorted('[...names.slice(1), names[0]]', select('B')),
      { checks },
    );
    expect(told(result)).toEqual([
      'error order-changed home/behaviour/button:sort',
      'error rows-changed home/behaviour/combobox:range',
    ]);
  });

  test('rows that tie in the sorted column may stand in any order, and no others may', async () => {
    const STATES = { Anvil: 'Paid', Bellows: 'Open', Chisel: 'Paid', Dowel: 'Open', Easel: 'Paid', File: 'Paid', Gouge: 'Void' };
    // Each header shows the rows whose initials it is given, and a second press undoes that.
    const table = (orders: Record<string, string>) =>
      screen(
        `<table><thead><tr><th colspan="2">Name</th>${Object.entries(orders)
          .map(
            ([header, initials]) =>
              `<th><button onclick="draw((this.sorts = !this.sorts) ? '${initials}' : 'ABCD')">${header}</button></th>`,
          )
          .join('')}</tr></thead><tbody></tbody></table>`,
        `const rows = Object.entries(${JSON.stringify(STATES)}).map(([name, state]) =>
          [name, 'Tool', state, state, state, state, '1 March', '<svg width=9 height=9><circle r=' + (state === 'Open' ? 4 : 8) + ' /></svg>']);
        const draw = (initials) => ($('tbody').innerHTML = [...initials].map((initial) =>
          '<tr><td>' + rows.find(([name]) => name[0] === initial).join('</td><td>') + '</td></tr>').join(''));
        draw('ABCD');`,
      );
    const result = await judgePair(
      table({ State: 'BDAC', Paged: 'BDAE', Reversed: 'BDAC', Stray: 'BDAE', Created: 'DCBA', Icon: 'BDAC' }),
      table({ State: 'DBCA', Paged: 'DBFC', Reversed: 'ACBD', Stray: 'BDAG', Created: 'BCDA', Icon: 'BADC' }),
      { checks },
    );
    expect(told(result)).toEqual(['error order-changed home/behaviour/button:icon', 'unobserved home/behaviour/button:created']);
    const verdicts = Object.fromEntries(result.checks.map(({ id, verdict }) => [id.split(':')[1], verdict]));
    expect(verdicts).toEqual({
      state: 'pass',
      paged: 'pass',
      reversed: 'fail',
      stray: 'fail',
      created: 'unobserved',
      icon: 'fail',
    });
    expect(result.notes).toContain('ties-reordered home/behaviour/button:state');
  });

  test('cards for a table, and a custom list for a select, show the same rows', async () => {
    const custom = `<div role="combobox" tabindex="0" aria-label="Range" onclick="$('[role=listbox]').hidden = false">Everything</div>
      <div role="listbox" hidden onclick="hidden = true; previousElementSibling.textContent = event.target.textContent"><div role="option" aria-selected="true">Everything</div><div role="option" onclick="only('C')">Late</div></div>`;
    const result = await judgePair(sorted('names.toReversed()', select('C')), sorted('names.toReversed()', custom, 'cards'), {
      checks,
    });
    expect([told(result), result.checks.length]).toEqual([[], 2]);
  });
});

describe('what opens', () => {
  const dialog = (inside: string, onOpen = '', close = 'onclick="$(\'dialog\').close()"') =>
    screen(
      `<button onclick="$('dialog').showModal(); ${onOpen}">Details</button><dialog><h2>Details</h2>${inside}<button ${close}>Close</button></dialog>`,
    );
  const print = '<button onclick="print()">Print</button>';
  const old = dialog(`${print}<button onclick="say('Shared')">Share</button>`);

  test('a lost control, a clipped one, a console error and a dialog that stays', async () => {
    const clipped = `<div style="height: 8px; overflow: hidden">${print}</div>`;
    const result = await judgePair(old, dialog(clipped, "console.error('No details')", 'onclick="say(\'Closing\')"'), { checks });
    expect(told(result)).toEqual([
      'error clipped home/layout/button:details+button:print',
      'error console-error home/console/error:no-details',
      'error control-missing home/completeness/button:details+button:share',
      'error dialog-stays home/behaviour/button:details+button:close',
    ]);
  });

  test('a dialog that does not open is one finding, which blocks what is in it', async () => {
    const { report, outcome } = await judgePair(old, screen('<button>Details</button>'), {
      checks,
      only: 'details+button:print',
    });
    expect(outcome).toEqual(['error silent home/behaviour/button:details']);
    expect(report.units[0]!.checks.find(({ id }) => id.endsWith('+button:print') && id.includes('behaviour'))?.verdict).toBe(
      'blocked',
    );
  });

  test('the ceiling cuts depth, and what it cuts still counts', async () => {
    const { checks: all } = await judgePair(old, old, { checks, ceiling: { depth: 1 } });
    expect(all.map(({ id, verdict }) => `${verdict} ${id.split('/')[2]}`)).toEqual([
      'pass button:details',
      'pass button:details+escape',
      'unobserved button:details+button:close',
      'unobserved button:details+button:print',
      'unobserved button:details+button:share',
    ]);
    expect(all.at(-1)?.reason).toContain('beyond the ceiling');
  });
});

test('a lost control is not taken for its namesake in the main menu', async () => {
  const menu = `<nav><button aria-haspopup="menu" onclick="nextElementSibling.hidden = false">Go to</button><a hidden href="/tags">Tags</a></nav>`;
  const result = await judgePair(menu + screen('<button onclick="print()">Tags</button>'), menu + screen('<p>None yet.</p>'), {
    checks,
    only: 'button:tags',
  });
  expect(told(result)).toEqual(['error control-missing home/completeness/button:tags']);
});

test('a GET that is held for its wording is no lost question, and passes nothing until the config says that it reads', async () => {
  const question = '<dialog><h2>Delete it?</h2><button>No</button></dialog>';
  const old = screen(`<button onclick="$('dialog').showModal()">Delete</button>${question}`);
  const rewritten = screen(`<button onclick="location = '/orders/7/delete'">Delete</button>`);
  const { checks: all } = await judgePair(old, rewritten, { checks, ceiling: { depth: 1 }, only: 'button:delete' });
  expect(all[0]).toMatchObject({
    verdict: 'unobserved',
    findings: [],
    reason: expect.stringMatching(/GET \/orders\/7\/delete was held.*"reads"/),
  });
});

describe('a clock on the screen', () => {
  // The timer that a press sets is waited for, so the clock ticks during every press, on a machine of any speed.
  const page = (
    count: string,
    draw = "say('Now ' + Date.now()); if ($('#total').textContent !== total()) $('#total').textContent = total()",
  ) =>
    screen(
      `<button onclick="setTimeout(() => {}, 900); ${count}">Count</button><div id="part"><p id="total"></p></div>`,
      `let picked = 0; const total = () => picked + ' picked'; const draw = () => { ${draw} }; setInterval(draw, 400); draw();`,
    );
  const COUNT = 'picked += 1; draw()';

  test('does not make a dead button look alive', async () => {
    expect(told(await judgePair(page(COUNT), page(''), { checks }))).toEqual(['error silent home/behaviour/button:count']);
  });

  test('does not make two buttons that do nothing a pass', async () => {
    expect(told(await judgePair(page(''), page(''), { checks }))).toEqual(['unobserved home/behaviour/button:count']);
  });

  test('does not make one look alive from the rows of a table', async () => {
    const rows = `$('#total').textContent = total();
      document.querySelectorAll('time').forEach((time) => (time.textContent = Date.now() + ' ms'))`;
    const jobs = `<table><tr><th>Job<th>Running for${NAMES.map((name) => `<tr><td>${name}<td><time></time>`).join('')}</table>`;
    const [old, dead] = [COUNT, ''].map((count) => page(count, rows).replace('</div>', `</div>${jobs}`));
    expect(told(await judgePair(old!, dead!, { checks }))).toEqual(['error silent home/behaviour/button:count']);
  });

  test('is seen to be set back, also where the app keeps its text node', async () => {
    const stopwatch = (write: string) => page('picked = -9000; draw()', `picked += 1; ${write}`).replace('<p id="total">', '$&-');
    const [old, rewritten] = [stopwatch("$('#total').textContent = total()"), stopwatch("$('#total').firstChild.data = total()")];
    const { checks: all } = await judgePair(old, rewritten, { checks });
    expect(all.map(({ verdict }) => verdict)).toEqual(['pass']);
  });

  test('does not hide a count in the part that it draws anew', async () => {
    const whole = "$('#part').innerHTML = '<p>' + total() + '</p><p>Now ' + Date.now() + '</p>'";
    expect(told(await judgePair(page(COUNT), page(COUNT, whole), { checks }))).toEqual([]);
  });
});

test('an edit in place that Escape keeps, where the reference drops it', async () => {
  const page = (escape: string) =>
    screen(
      '<ul><li><span ondblclick="edit(this)">Anvil</span></li><li><span>Bellows</span></li></ul>',
      `const edit = (span) => {
        const input = Object.assign(document.createElement('input'), { value: span.textContent, ariaLabel: 'Name' });
        const end = (keep) => { if (keep) span.textContent = input.value; input.replaceWith(span); };
        input.onkeydown = ({ key }) => (key === 'Enter' ? end(true) : key === 'Escape' && end(${escape}));
        span.replaceWith(input); input.focus();
      };`,
    );
  expect(told(await judgePair(page('false'), page('true'), { checks }))).toEqual([
    'error rows-changed home/behaviour/double-click+abandon',
  ]);
});

test('a title that no longer names the screen, and one that names it in other words', async () => {
  const titled = (title: string) => screen('<p>None yet.</p>', `document.title = '${title}';`);
  expect(told(await judgePair(titled('Orders - Shop'), titled('Shop'), { checks }))).toEqual([
    'error title-lost home/behaviour/title',
  ]);
  const healthy = await judgePair(titled('Orders - Shop'), titled('Shop: your orders'), { checks });
  expect(healthy.checks.map(({ verdict }) => verdict)).toEqual(['pass']);
});

test('no write, logout or other origin is reached, and a control that the config names is never touched', async () => {
  const page = screen(
    `<a href="/orders/7/delete?sure=1">Delete</a><a href="/logout">Log out</a><a href="http://localhost:1/">Partner</a>
    <button onclick="fetch('/api/launch')">Launch rocket</button>
    <form method="post" action="/api/pay"><button>Pay</button></form>
    <button onclick="opened.then(({ target }) => target.send('{&quot;ship&quot;:7}'))">Ship</button>
    <script>const opened = new Promise((resolve) => (new WebSocket('ws://' + location.host + '/live').onopen = resolve))</script>`,
  );
  const { requests, plan, checks: all } = await judgePair(page, page, { checks, ignore: { controls: ['launch *'] } });
  expect(
    [...requests.reference, ...requests.candidate].filter((request) => !/^GET \/(favicon.ico|live)?$/.test(request)),
  ).toEqual([]);
  expect(Object.keys(plan.units[0]!.untouched)).toEqual(['button "Launch rocket"', 'link "Log out"', 'link "Partner"']);
  expect(Object.values(plan.units[0]!.writes)).toEqual(['POST /api/pay', 'SEND /live', 'GET /orders/:id/delete']);
  expect(all.filter(({ verdict }) => verdict === 'pass')).toHaveLength(3);
});

test('a button that did nothing may be disabled, and one that did something may not', async () => {
  const { outcome } = await judgePair(
    screen(`<button>Choose</button> <button onclick="say('Pinned')">Pin</button>`),
    screen('<button disabled>Choose</button> <button disabled>Pin</button>'),
    { checks: ['inventory', 'behaviour'] },
  );
  expect(outcome.sort()).toEqual([
    'error disabled home/inventory/button:pin/disabled',
    'unobserved home/behaviour/button:choose',
    'warning disabled home/inventory/button:choose/disabled',
  ]);
});

test('a dialog may become a screen, and a screen without its fields is one finding', async () => {
  const fields = `<form onsubmit="event.preventDefault(); fetch('/api/people', { method: 'POST' })">
    <label>Name <input></label><label>Town <input></label><button>Save</button></form>`;
  const reference = screen(`<button onclick="$('dialog').showModal()">Invite</button><dialog><h2>Invite</h2>${fields}</dialog>`);
  const leadingTo = (other: string) => ({
    '/': screen(`<button onclick="location = '/invite'">Invite</button>`),
    '/invite': other,
  });
  const bypassed = await judgePair(reference, leadingTo('<h1>Welcome</h1><p>Nothing to do.</p>'), {
    checks: ['validation'],
    only: 'name/empty',
  });
  expect(bypassed.outcome).toEqual(['error destination-changed home/behaviour/button:invite']);
  const { outcome, checks: all } = await judgePair(reference, leadingTo(`<h1>Invite</h1>${fields}`), {
    checks: ['validation'],
    only: 'name/empty',
  });
  expect([outcome, all.length]).toEqual([[], 1]);
});
