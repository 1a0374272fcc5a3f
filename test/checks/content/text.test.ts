import { describe, expect, test } from 'vitest';
import { content, drawing, page } from './pages';

const terms = (details: Record<string, string>) =>
  `<dl>${Object.entries(details)
    .map(([term, value]) => `<dt>${term}</dt><dd>${value}</dd>`)
    .join('')}</dl>`;
const tiles = (details: Record<string, string>) =>
  Object.entries(details)
    .map(([term, value]) => `<div class="tile"><div>${value}</div><small>${term}</small></div>`)
    .join('');
const DETAILS = { Owner: 'Ada Byron', Status: 'Paid', Opened: '12', Closed: '7', Updated: 'March 14, 2024, 3:05 PM' };

describe('details', () => {
  test('they may take any shape, order and wording', async () => {
    const { Owner, Status, Opened, Closed } = DETAILS;
    expect(
      (await content(terms(DETAILS), tiles({ Changed: '2024-03-14 15:05', Closed, Opened, State: Status, 'Owned by': Owner })))
        .found,
    ).toEqual([]);
    expect((await content(tiles(DETAILS), terms(DETAILS))).found).toEqual([]);
  });

  test.each([
    [{ Opened: '7', Closed: '12' }, ['error value-changed details/opened', 'error value-changed details/closed']],
    [{ Owner: 'Alan Turing' }, ['error value-changed details/owner']],
    [{ Status: 'Overdue' }, ['error value-changed details/status']],
    [{ Status: '12', Opened: 'Paid' }, ['error value-changed details/status', 'error value-changed details/opened']],
    [{ Status: 'Not paid' }, ['unobserved details']],
    [{ Status: '' }, ['error value-lost details/status']],
    [{ Updated: 'March 14, 2024' }, ['warning precision-lost details/updated']],
    [{ Updated: '2024-03-14 19:05' }, ['error value-changed details/updated']],
  ])('%j', async (changes, findings) => {
    expect((await content(terms(DETAILS), terms({ ...DETAILS, ...changes }))).found).toEqual(findings);
  });

  test('a term that names nothing is found, though another has the same value', async () => {
    const dates = { Created: '2024-03-14', Changed: '2024-03-14' };
    expect((await content(terms(dates), terms({ ...dates, Changed: '' }))).found).toEqual(['error value-lost details/changed']);
  });

  test('a text of an answer is not found inside another', async () => {
    const app = (field: string) =>
      drawing({ name: 'Tools', about: 'Hand Tools' }, `(o) => '<dl><dt>Name<dd>' + o.${field} + '<dt>About<dd>' + o.about`);
    expect((await content(app('name'), app('about'), 'details')).found).toEqual(['error value-changed details/name']);
  });

  test('two fields may be shown as one that holds both', async () => {
    const answer = { name: 'Ada Byron', address: 'ada@example.com', both: 'Ada Byron (ada@example.com)' };
    const app = (from: string) => drawing(answer, `(o) => '<dl><dt>From<dd>' + ${from}`);
    expect((await content(app("o.name + ' <i>' + o.address"), app('o.both'), 'details')).found).toEqual([]);
  });

  test('two values that changed tiles are found', async () => {
    const { found } = await content(terms(DETAILS), tiles({ ...DETAILS, Opened: '7', Closed: '12' }));
    expect(found).toEqual(['error value-changed details/opened', 'error value-changed details/closed']);
  });

  test('a tooltip may hold the rest of a date, and a closed section a detail', async () => {
    const { Owner, ...rest } = DETAILS;
    const rewritten = `${terms({ ...rest, Updated: '<span title="2024-03-14 15:05">Mar 14, 2024</span>' })}<details><summary>More</summary>${terms({ Owner })}</details>`;
    expect((await content(terms(DETAILS), rewritten)).found).toEqual([]);
  });

  test('one other label, where no answer says which is right, cannot be told from wording', async () => {
    const app = (label: string) =>
      drawing({ name: 'Acme Ltd', level: 2 }, `({ name }) => '<dl><dt>Name<dd>' + name + '<dt>Level<dd>${label}</dl>'`);
    const { found, checks } = await content(app('Gold'), app('Silver'), 'details');
    expect(found).toEqual(['unobserved details']);
    expect(checks[0]!.reason).toContain('the old app shows "Gold" and the new one "Silver"');
  });
});

describe('running text', () => {
  test.each([
    [
      '<p>Showing 1 to 10 of 57 orders</p>',
      '<p>Showing 1 to 10 of 56 orders</p>',
      'error value-changed screen/showing-to-of-orders',
    ],
    ['<p>3 items left</p>', '<p>Remaining: 4</p>', 'error value-changed screen/items-left'],
    [
      '<div><span>Late</span> <b>12</b></div><ul><li>Ask<li>Buy<li>Pay<li>Ship<li>Rate<li>Return</ul>',
      '<div><b>12</b></div><ul><li>Ask<li>Buy<li>Pay<li>Ship<li>Rate<li>Return</ul>',
      'warning text-lost screen/text',
    ],
    ['<p>共57条</p>', '<p>共56条</p>', 'error value-changed screen/共-条'],
    [
      '<p>Posted by Ada Byron on 14 March 2024</p>',
      '<p>Posted by Alan Turing on 14 March 2024</p>',
      'error value-changed screen/text',
    ],
    ['<button>Inbox <span>3</span></button>', '<button>Inbox</button>', 'error value-lost screen/inbox'],
    ['<p>Prices include tax.</p><button>Pay</button>', '<button>Pay</button>', 'warning text-lost screen/text'],
    [
      '<p role="alert">Payments are delayed today.</p><button>Pay</button>',
      '<button>Pay</button>',
      'error message-lost screen/message',
    ],
    [
      '<p>Thanks</p><img src="data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22/%3E" width="200" height="100" alt="Map">',
      '<p>Thanks</p>',
      'warning picture-lost screen/image',
    ],
  ])('%s against %s', async (old, rewritten, finding) => {
    expect((await content(old, rewritten)).found).toEqual([finding]);
  });

  test.each([
    ['<p>Showing 1 to 10 of 57 orders</p>', '<p><span>1–10</span> of <b>57</b></p>'],
    ['<p>Showing 1 to 10 of 57 orders</p>', '<p>57 orders</p>'],
    ['<p>Total: <b>$1,200.50</b></p>', '<div>Summe</div><div><span>1.200</span><sup>,50</sup> <span>$</span></div>'],
    ['<p>Prices include tax.</p><button>Pay</button>', '<p>VAT is part of every amount.</p><button>Pay</button>'],
    ['<p>Prices include tax.</p><button>Pay</button>', '<button>Pay</button><p>All prices include tax</p>'],
    [
      '<label>Roles</label><select multiple></select><button>Cancel</button>',
      '<label>Roles</label><select multiple></select><button>Back</button>',
    ],
    ['<p>Version 4.18.2, build 7731</p><p>© 2019 Shop</p>', '<p>Version 5.0.1, build 212</p><p>© 2026 Shop</p>'],
    ['<ul><li>Fast delivery</li><li>Free returns</li></ul>', '<ul><li>Ships at once</li><li>Send it back at no cost</li></ul>'],
  ])('%s may become %s', async (old, rewritten) => {
    expect((await content(old, rewritten)).found).toEqual([]);
  });

  test('a sentence that is gone is found beside one that is reworded', async () => {
    const old = '<p>Orders are shipped on weekdays.</p><p>Fragile goods are packed by hand and insured.</p>';
    const { found, messages } = await content(old, '<p>We ship on weekdays.</p>');
    expect(found).toEqual(['warning text-lost screen/text']);
    expect(messages[0]).toContain('Fragile goods');
  });
});

describe('the current one of several links', () => {
  const tabs = (mark: (name: string) => string) =>
    `<style>[aria-current], .on { font-weight: bold }</style><div>${['Open', 'Paid', 'Late'].map((name) => `<a href="#${name}" ${mark(name)}>${name}</a>`).join(' ')}</div>`;
  const OLD = tabs((name) => (name === 'Paid' ? 'aria-current="page"' : ''));

  test.each([
    [(name: string) => (name === 'Paid' ? 'class="on"' : ''), []],
    [() => '', ['warning mark-lost screen/current']],
    [(name: string) => (name === 'Open' ? 'aria-current="page"' : ''), ['error mark-moved screen/current']],
  ])('%#', async (mark, findings) => {
    expect((await content(OLD, tabs(mark))).found).toEqual(findings);
  });
});

describe('noise', () => {
  const showing = (script: string) => `<p>Visitors: <b id="count"></b></p><script>count.textContent = ${script}</script>`;
  const RANDOM = 'crypto.getRandomValues(new Uint32Array(1))[0]';

  test('a value that differs between two loads of the reference is compared by presence and type', async () => {
    expect((await content(showing(RANDOM), showing(RANDOM))).found).toEqual([]);
    expect((await content(showing(RANDOM), showing('""'))).found).toEqual(['error value-lost screen/visitors']);
  });

  test("what a parser says of each app's own page, sent in place of JSON, is not the rewrite's doing", async () => {
    const app = {
      '/spec': page(''),
      '/': page(`<label>Filter <input></label><p id="out"></p><script>fetch('/spec', { headers: { accept: 'application/json' } }).then((answer) => answer.text())
        .then((text) => (out.textContent = 'Fault at: ' + (text.includes('<!-- ' + 'old') ? 44 : 6)))</script>`),
    };
    expect((await content(app, app, 'screen')).found).toEqual(['unobserved screen']);
  });

  test('a countdown may be read a moment later, and may not start elsewhere', async () => {
    const countdown = (from: number) =>
      `<p>Ends in <b id="left"></b></p><script>let seconds = ${from}; const draw = () => (left.textContent = seconds-- + ' s'); draw(); setInterval(draw, 1000)</script>`;
    expect((await content(countdown(300), countdown(298))).found).toEqual([]);
    expect((await content(countdown(300), countdown(200))).found).toEqual(['error value-changed screen/ends-in']);
  });

  test("a build's stamp may differ on each of its lines, and the data beside it may not", async () => {
    const app = (stamp: string[], more = 0) =>
      drawing(
        { sizes: [40, 24] },
        `({ sizes }) => '<p>First: ' + sizes[0] + '</p><p>Used: ' + (sizes[0] + sizes[1] + ${more}) + '</p><div><p>${stamp.join('<p>')}</div>'`,
      );
    const old = app(['Version 4.18.2', 'Build 7731']);
    expect((await content(old, app(['Version 5.0.1', 'Build 212']), 'screen')).found).toEqual([]);
    expect((await content(old, app(['Version 5.0.1', 'Build 212'], 1), 'screen')).found).toEqual([
      'error value-changed screen/used',
    ]);
  });

  test('both apps draw the same random numbers, and a clock may tick', async () => {
    const { found, requests } = await content(
      showing('Math.floor(Math.random() * 1e6)'),
      showing('Math.floor(Math.random() * 1e6)'),
    );
    expect(found).toEqual([]);
    // One load by the survey and one by the check, with no rerun.
    expect(requests.candidate.filter((request) => request === 'GET /').length).toBeLessThanOrEqual(3);
    const clock = (ahead: number) => showing(`new Date(Date.now() + ${ahead}).toLocaleTimeString()`);
    expect((await content(clock(0), clock(3000))).found).toEqual([]);
  });
});

describe('what is not there at first', () => {
  const lazy = (text: string) =>
    `<div style="height: 2500px"></div><div id="late">…</div><script>
     new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && (late.textContent = '${text}')).observe(late)</script>`;

  test('what loads on scrolling is scrolled to in both apps', async () => {
    expect((await content('<div style="height: 2500px"></div><div>Rating: 4.5</div>', lazy('Rating: 4.5'))).found).toEqual([]);
    expect((await content(lazy('Rating: 4.5'), lazy('Rating: 3.5'))).found).toEqual(['error value-changed screen/rating']);
  });

  const consent = (delay: number) => `<script>
    if (!localStorage.asked) setTimeout(() => document.body.insertAdjacentHTML('beforeend',
      '<div role="dialog" aria-modal="true" style="position: fixed; inset: 0; background: white"><p>Wir zählen Besuche.</p><button onclick="localStorage.asked = 1; this.parentNode.remove()">Gut</button></div>'), ${delay})</script>`;

  test('an overlay that asks once is answered in both apps, however late it comes, and is missed when it is gone', async () => {
    const body = '<p>Total: 12</p>';
    const { found, plan } = await content(body + consent(0), body + consent(3500));
    expect(found).toEqual([]);
    expect(Object.keys(plan.units[0]!.checks.inventory!)).toEqual(['screen']);
    expect((await content(body + consent(3500), body)).found).toEqual(['warning overlay-lost frame/overlay']);
  });
});
