import { describe, expect, test } from 'vitest';
import type { PlanEntry } from '../../src/model/plan';
import { judgePair } from '../support/judge-pair';
import { screen } from '../support/small-apps';

const unitsOf = ({ plan }: Awaited<ReturnType<typeof judgePair>>) => plan.units.map(({ id }) => id);
const home = (more: Partial<PlanEntry>): PlanEntry => ({ id: 'home', title: 'Home', reference: { route: '/' }, ...more });

describe('tabs without a URL', () => {
  const tabbed = (panes: Record<string, string>) =>
    screen(
      `<div role="tablist">${Object.keys(panes)
        .map((name) => `<button role="tab" onclick="open_(this)">${name}</button>`)
        .join('')}</div><div role="tabpanel"></div>`,
      `function open_(tab) {
        for (const each of document.querySelectorAll('[role=tab]')) each.ariaSelected = each === tab;
        $('[role=tabpanel]').innerHTML = ${JSON.stringify(panes)}[tab.textContent];
      }
      open_($('[role=tab]'));`,
    );
  const panes = {
    Details: '<button>Print</button>',
    'Files (2)': '<button>Upload</button><button>Share</button>',
    About: '<p>Since 1920</p>',
  };

  test('a tab with controls of its own is a unit, and a control lost there is found', async () => {
    const run = await judgePair(tabbed(panes), tabbed({ ...panes, 'Files (2)': '<button>Upload</button>' }), {
      only: '/completeness/',
    });
    expect(unitsOf(run)).toEqual(['home', 'home-files']);
    expect(run.outcome).toEqual(['error control-missing home-files/completeness/button:share']);
  });

  test('a tab that became a route is paired with it', async () => {
    const routed = (pane: string) =>
      screen(
        `<div role="tablist"><a role="tab" href="/">Details</a><a role="tab" href="/files">Files (2)</a><button role="tab">About</button></div>${pane}`,
      );
    const run = await judgePair(
      tabbed(panes),
      { '/': routed(panes.Details), '/files': routed(panes['Files (2)']) },
      { only: 'home-files/completeness/' },
    );
    expect(run.plan.units[1]).toMatchObject({ candidate: { path: '/files' }, pairedBy: 'its tab leads there' });
    expect([run.outcome, run.checks.length]).toEqual([[], 2]);
  });
});

test('an app under a path prefix, with a menu that its server sends, is surveyed', async () => {
  const app = (prefix: string, stock: string) => {
    const frame = (body: string) => `<nav></nav><main>${body}</main><script>
      fetch('${prefix}/menu').then((reply) => reply.json()).then((items) => (document.querySelector('nav').innerHTML = items.map((item) => '<a href="${prefix}/' + item + '">' + item + '</a>').join('')))</script>`;
    return {
      [`${prefix}/`]: frame('<h1>Welcome</h1>'),
      [`${prefix}/stock`]: frame(`<h1>Stock</h1>${stock}`),
      [`${prefix}/menu`]: ['stock'],
    };
  };
  const run = await judgePair(app('/legacy', '<button>Count</button>'), app('', ''), {
    paths: 'survey',
    only: '/completeness/',
    prefix: '/legacy/',
  });
  expect(run.outcome).toEqual(['error control-missing stock/completeness/button:count']);
});

test('a panel divides a screen, and each part answers for its own controls', async () => {
  const page = (billing: string, id: string) =>
    screen(`<button>Print</button><section id="${id}"><h2>Billing</h2><button>Pay</button>${billing}</section>`);
  const edits = [home({}), home({ id: 'billing', panel: { reference: '#old', candidate: '#new' } })];
  const run = await judgePair(page('<button>Refund</button>', 'old'), page('', 'new'), { edits });
  expect(run.checks.map(({ id }) => id).filter((id) => id.includes('/inventory/button'))).toEqual([
    'home/inventory/button:print',
    'billing/inventory/button:pay',
    'billing/inventory/button:refund',
  ]);
  expect(run.outcome).toEqual(['error control-missing billing/completeness/button:refund']);
});

test('controls that the plan pairs are counterparts', async () => {
  const apps = [
    screen('<button>Print</button><button>Archive</button>'),
    screen('<button>Put away</button><button>Hide</button><button>Print</button>'),
  ] as const;
  const outcomeOf = async (edits: PlanEntry[]) => (await judgePair(...apps, { edits, only: '/completeness/' })).outcome;
  expect(await outcomeOf([])).toEqual(['unobserved home/completeness/controls']);
  expect(await outcomeOf([home({ controls: { Archive: 'Put away' } })])).toEqual([]);
});

test("a field's value from the plan gets a form past a rule that nothing declares", async () => {
  const form = (field: string) =>
    screen(
      '<form><label>Voucher <input name="voucher" required></label><button>Save</button></form>',
      `$('form').onsubmit = (event) => {
        event.preventDefault();
        if ($('input').value === 'K-77') send('POST', '/api/vouchers', { ${field}: $('input').value }); else say('That is no voucher.');
      };`,
    );
  const { outcome } = await judgePair(form('code'), form('key'), {
    checks: ['behaviour'],
    only: 'fill',
    edits: [home({ values: { Voucher: 'K-77' } })],
  });
  expect(outcome).toEqual([
    'error request-changed home/network/fill+button:save',
    'unobserved home/behaviour/fill+button:save/then',
  ]);
});

describe('a journey', () => {
  const basket = (onThird: string) =>
    screen(
      '<label>Item <input></label><button id="add">Add</button>',
      `const items = [];
       $('#add').onclick = () => say(items.push($('input').value) < 3 ? 'Added' : ${onThird});`,
    );
  const steps = [{ type: 'Anvil', into: 'Item' }, ...Array(3).fill({ press: 'Add' })];
  const travel = (candidate: string, own = steps) =>
    judgePair(basket("'The basket is full'"), candidate, {
      checks: ['behaviour'],
      only: 'journey:',
      edits: [home({ journeys: { fill: { steps: own } } })],
    });

  test('finds a difference that only its last step shows', async () => {
    const { outcome, report } = await travel(basket("'Added'"));
    expect(outcome).toEqual([expect.stringMatching(/^error \S+ home\/behaviour\/journey:fill$/)]);
    expect(report.findings[0]?.message).toMatch(/^Step 4: /);
  });

  test('passes on other wording', async () => {
    const { checks } = await travel(basket("'Your basket is full'").replace('>Add<', '>Add item<'));
    expect(checks.map(({ verdict }) => verdict)).toEqual(['pass']);
  });

  test('with a step that the reference cannot take is unobserved, and says which', async () => {
    const { checks } = await travel(basket("''"), [{ press: 'Ad' }]);
    expect(checks).toMatchObject([
      { verdict: 'unobserved', reason: expect.stringMatching(/^Step 1 could not be taken.*Did you mean "Add"/) },
    ]);
  });
});
