import { expect, test } from 'vitest';
import { judgePair } from '../../support/judge-pair';
import { edited, FETCHING, fetchingForm, postedForm, rendered, SEEDED, toolShop, type Tool } from '../../support/tool-shop';

const paths = ['/', '/tools/new', '/tools/2/edit'];

/** The rewrite's forms send JSON to an API. */
function pairOf(form: (tool: Tool | undefined) => string = fetchingForm) {
  const shop = toolShop();
  const pages = rendered(shop, 'new', form);
  const either = (request, response, body) => (request.url.startsWith('/api/') ? shop.api : pages['*'])(request, response, body);
  return { shop, apps: [rendered(shop, 'old'), { '*': either }] as const };
}

test('posted forms are added, changed and deleted through a page that asks first', async () => {
  const shop = toolShop();
  const { outcome, checks, requests } = await judgePair(rendered(shop, 'old'), rendered(shop, 'new'), {
    paths,
    checks: ['behaviour', 'consistency'],
    reset: shop.reset,
  });
  expect([outcome, checks.filter(({ id }) => id.includes('/consistency/')).length, shop.state.tools]).toEqual([[], 3, SEEDED]);
  expect(requests.candidate).toEqual(
    expect.arrayContaining([
      'POST /tools/new',
      'POST /tools/2/edit',
      'POST /tools/3/delete',
      'POST /tools/4/edit',
      'POST /tools/4/delete',
    ]),
  );
});

test("a field that the rewrite's server does not store", async () => {
  const shop = toolShop();
  const forgetful = { ...shop, save: (id: number, { name }: { name?: string }) => shop.save(id, { name }) };
  const { outcome } = await judgePair(rendered(shop, 'old'), rendered(forgetful, 'new'), {
    paths,
    checks: ['consistency'],
    only: 'edit/',
    reset: shop.reset,
  });
  expect(outcome).toEqual(['error stored-differs tools-id-edit/consistency/fill+button:save']);
});

test.for([
  ['without a reset', false, ['unobserved tools-id-edit/behaviour/fill+button:save/then']],
  ['with one', true, []],
] as const)('a posted form and a JSON body with the same values are alike, %s', async ([, hasReset, expected]) => {
  const { shop, apps } = pairOf();
  const { outcome } = await judgePair(...apps, {
    paths,
    checks: ['behaviour', 'network'],
    only: 'tools-id-edit/',
    reset: hasReset ? shop.reset : undefined,
  });
  expect(outcome).toEqual(expected);
});

test.for([
  ['another value', 'Number(price.value)', 'price.value * 100', 'sends "2600" for price, where the reference sends "26"'],
  ['a lost value', ', price: Number(price.value)', '', 'does not carry the "26" that the reference sends for price'],
  ['another record', '/api/tools/2', '/api/tools/3', 'goes to 3 in place of 2'],
] as const)('a JSON body with %s than the posted form', async ([, old, rewritten, says]) => {
  const { apps } = pairOf((tool) => edited(fetchingForm(tool), [old, rewritten]));
  const { report } = await judgePair(...apps, {
    paths: ['/tools/2/edit'],
    checks: ['network', 'behaviour'],
    only: 'fill+button:save',
  });
  expect(report.findings.map(({ message }) => message)).toEqual([`The candidate's PUT /api/tools/:id ${says}.`]);
});

test('a page that is rendered on the server stands in for one that fetches, unless its data is written into its script', async () => {
  const shop = toolShop();
  const script = /<script>[^]*/.exec(FETCHING)![0];
  const rows = SEEDED.map(({ name }) => `<tr><td>${name}</td><td><button>Edit</button><button>Delete</button></td></tr>`).join(
    '',
  );
  const onServer = edited(FETCHING, [script, ''], ['<tbody>', `<tbody>${rows}`]);
  const code = `document.body.innerHTML = ${JSON.stringify(onServer)};`;
  const inScript = {
    '/': '<body><script src="/app.js"></script>',
    '/app.js': (_request, response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(code),
  };
  const judge = async (candidate) =>
    (await judgePair({ '/': FETCHING, '*': shop.api }, candidate, { checks: ['network', 'content'] })).outcome.filter((each) =>
      each.startsWith('error'),
    );
  expect([await judge(onServer), await judge(inScript)]).toEqual([[], ['error request-missing home/network/get:/api/tools']]);
});

const EMPTY = 'button:save+textbox:name/empty';
const required = (tool: Tool | undefined) => edited(fetchingForm(tool), ['name="name"', 'name="name" required']);

test.for([
  ['is unobserved without a reset', false, true, [`unobserved tools-new/validation/${EMPTY}`]],
  ["is the server's rule too", true, true, []],
  ['is an error if the server takes the value', true, false, [`error valid-refused tools-new/validation/${EMPTY}`]],
] as const)('a rule that only the rewrite checks in the browser %s', async ([, hasReset, serverRefuses, expected]) => {
  const { shop, apps } = pairOf(required);
  const old = serverRefuses
    ? apps[0]
    : rendered({ ...shop, save: (id, { name, price }) => shop.save(id, { name: name || 'Unnamed', price }) }, 'old');
  const { outcome } = await judgePair(old, apps[1], {
    paths: ['/', '/tools/new'],
    checks: ['validation'],
    only: EMPTY,
    reset: hasReset ? shop.reset : undefined,
  });
  expect(outcome).toEqual(expected);
});

test("a required field that the rewrite's server no longer asks for", async () => {
  const shop = toolShop();
  const lax = rendered(
    { ...shop, save: (id, { name, price }) => shop.save(id, { name: name || 'Unnamed', price }) },
    'new',
    postedForm,
  );
  const { outcome } = await judgePair(rendered(shop, 'old'), lax, {
    paths: ['/', '/tools/new'],
    checks: ['validation'],
    only: EMPTY,
    reset: shop.reset,
  });
  expect(outcome).toEqual([`error rule-lost tools-new/validation/${EMPTY}`]);
});
