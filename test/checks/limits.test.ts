import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';

const page = (body: string) => `<html lang="en"><main><h1>Orders</h1>${body}</main>`;
const times = (count: number, item: (at: number) => string) => Array.from({ length: count }, (_, at) => item(at)).join('');

test('an answer that is too large to read keeps its checks, as unobserved', async () => {
  const app = {
    '/': page(`<p>Anvil</p><button>Export</button><script>fetch('/api/all').then((answer) => answer.text())</script>`),
    '/api/all': { items: [{ id: 1, name: 'Anvil', note: 'x'.repeat(50e6) }] },
  };
  const { plan, checks } = await judgePair(app, app, { checks: ['states'], only: '/nulls' });
  expect(Object.keys(plan.units[0]?.known.states ?? {})).toEqual(['get:/api/all/nulls']);
  expect(checks).toMatchObject([{ verdict: 'unobserved', reason: expect.stringContaining('GET /api/all is too large') }]);
});

test.concurrent('nulls that the search did not get to are named', async () => {
  const record = { id: 1, name: 'Anvil', ...Object.fromEntries([...'abcdefghijkl'].map((letter) => [letter, 'text'])) };
  const app = {
    '/': page(`<p></p><script>fetch('/api/order').then((answer) => answer.json()).then((order) =>
      (document.querySelector('p').textContent = order.name + ' ' + [...'aceg'].map((key) => String(order[key])).join(' ')))</script>`),
    '/api/order': record,
  };
  const { checks } = await judgePair(app, app, { checks: ['states'], only: '/nulls' });
  expect(checks).toMatchObject([{ verdict: 'unobserved', reason: expect.stringMatching(/12 loads did not get to "[a-g]"/) }]);
});

test.concurrent('the rows past those that are compared are counted, and files that are not read must be equal', async () => {
  const download = (text: string) =>
    `Object.assign(document.createElement('a'), { href: window.URL.createObjectURL(new Blob(['%PDF ${text}'])), download: 'order.pdf' }).click()`;
  const app = (open: number, total: string) =>
    page(`<button onclick="keep(${open})">Open</button><button onclick="keep(240)">Paid</button>
      <button onclick="${download(total)}">Invoice</button><button onclick="${download('terms')}">Terms</button>
      <table><thead><tr><th>Name</thead><tbody>${times(300, (at) => `<tr><td>Order ${at}`)}</table>
      <script>const keep = (count) => document.querySelectorAll('tbody tr').forEach((row, at) => at >= count && row.remove())</script>`);
  const { outcome, checks } = await judgePair(app(280, '10'), app(250, '99'), { checks: ['behaviour'], only: 'button' });
  expect(outcome).toEqual(['error rows-changed home/behaviour/button:open', 'unobserved home/behaviour/button:invoice']);
  expect(checks).toHaveLength(4);
});

test.concurrent('a change past the text that is compared is unobserved, and a raw key there is found', async () => {
  const app = (total: string, last: string) =>
    page(`<button onclick="end.textContent = '${total}'; document.body.style.color = 'green'">Sum</button>
      <button onclick="document.body.style.color = 'navy'">Colour</button>
      <p>${times(2100, () => '<i>A line of some thirty letters</i> ')}</p><p id="end">${last}</p>`);
  const { outcome } = await judgePair(app('Ten', 'The end'), app('Nine', 'orders.list.end'), {
    checks: ['behaviour', 'accessibility'],
  });
  expect(outcome.sort()).toEqual([
    'error raw-key home/accessibility/text:orders.list.end',
    'unobserved home/behaviour/button:sum',
  ]);
});

test.concurrent('controls are judged under a clip-path, under a cover that lets clicks through, and in frames', async () => {
  const frame = (style: string, image: string) =>
    `<div style="${style}"><iframe title="Help" srcdoc="<button>Help</button><img ${image} width=20 height=20>"></iframe></div>`;
  const cover = (style: string) => `<i style="position: absolute; inset: 0; pointer-events: none; ${style}"></i>`;
  const reference = page(
    `${['Export', 'Print', 'Share', 'Copy'].map((name) => `<p><button>${name}</button></p>`).join('')}
    <button onclick="this.after('Pinned')">Pin</button><button onclick="this.after('Marked')">Mark</button>${frame('', 'alt=Logo')}`,
  );
  const candidate = page(
    `<p style="clip-path: inset(0 99% 0 0)"><button>Export</button></p>
    <p style="position: relative"><button>Print</button>${cover('background: white')}</p>
    <p style="clip-path: inset(0 round 4px)"><button>Share</button></p>
    <p style="position: relative"><button>Copy</button>${cover('background: rgb(0 0 0 / 2%)')}</p>
    <button onmousedown="this.after('Pinned')">Pin</button><button onmousedown="this.focus()" onclick="this.after('Marked')">Mark</button>
    ${frame('width: 40px; overflow: hidden', '')}`,
  );
  const { outcome } = await judgePair(reference, candidate, { checks: ['layout', 'accessibility'] });
  expect(outcome.filter((line) => !line.includes('focus-invisible')).sort()).toEqual([
    'error clipped home/layout/button:export',
    'error keyboard-inoperable home/accessibility/keyboard:button:pin',
    'error overlapped home/layout/button:print',
    'error rule-broken home/accessibility/rules:image-alt',
    'unobserved home/layout/button:help',
  ]);
});

test.concurrent('the buttons that the survey does not press are listed', async () => {
  const app = page([...'ABCDEFGHIJKLMNOPQRSTUVWXY'].map((letter) => `<button>Team ${letter}${letter}</button>`).join('Or'));
  const { report } = await judgePair(app, app, { paths: 'survey', only: '/completeness/route' });
  expect(report.limits).toContainEqual(expect.stringContaining('Left out: the screens behind button "Team YY" on /. Only 24'));
});

test.concurrent('a long body is compared to its end', async () => {
  const sending = (name: string, end: string) =>
    `<button onclick="fetch('/api/${name}', { method: 'POST', body: 'line '.repeat(200) + '${end}' })">${name}</button>`;
  const app = (end: string) => page(sending('Note', end) + sending('Draft', 'Regards'));
  const { outcome, checks } = await judgePair(app('Regards'), app('Goodbye'), { checks: ['behaviour'], only: 'button' });
  expect(outcome.filter((line) => !line.endsWith('/then'))).toEqual(['error request-changed home/network/button:note']);
  expect(checks.find(({ id }) => id.endsWith('button:draft'))?.verdict).toBe('pass');
});
