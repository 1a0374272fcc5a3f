import { expect, test } from 'vitest';
import { markdownOf } from '../../reporters/markdown';
import { summaryOf } from '../../reporters/terminal';
import { fieldChanges, writeDifference } from '../../src/checks/network/writes';
import type { Call } from '../../src/model/observation';
import { readPlan } from '../../src/plan/plan-files';
import { decisionOn, toAccept } from '../../src/store/accepting';
import { writeDecisions } from '../../src/store/decisions-file';
import { readOverview } from '../../src/store/overview';
import { counted, workspace } from '../support/counted';

const [SAVE, PRINT, VOID] = ['save', 'print', 'void'].map((name) => `orders/behaviour/button:${name}`) as [
  string,
  string,
  string,
];

async function failing() {
  const shop = workspace();
  shop.plan([counted('/orders', ['save', 'print', 'void'])]);
  await shop.store(SAVE, 'Save does nothing, see Save.vue:12.');
  await shop.store(PRINT, 'Print does nothing.');
  await shop.store(VOID);
  return {
    ...shop,
    async accept(id: string, reason = 'Agreed.') {
      const stock = await readOverview(shop.config, readPlan(shop.config));
      const accepted = toAccept(stock, id);
      await writeDecisions(shop.config, [decisionOn(id, reason, accepted, {})]);
    },
    async stands() {
      const { verdict, coverage, decisions } = await shop.report();
      return [verdict, coverage.verified, ...decisions.map(({ status }) => status)];
    },
  };
}

test('one id accepts one finding, and what is accepted is never verified', async () => {
  const shop = await failing();
  await shop.accept(SAVE);
  expect(await shop.stands()).toEqual(['not-ready', 1, 'in-force']);
  await shop.accept(PRINT);
  expect(await shop.stands()).toEqual(['ready-with-exceptions', 1, 'in-force', 'in-force']);
});

test('a pattern covers what it fitted when it was accepted, and no later failure', async () => {
  const shop = await failing();
  await shop.accept('*/behaviour/*');
  expect(await shop.stands()).toEqual(['ready-with-exceptions', 1, 'in-force']);
  await shop.store(VOID, 'Void does nothing.');
  expect(await shop.stands()).toEqual(['not-ready', 0, 'in-force']);
});

test('a decision outlives a moved line, lapses when the finding changes, and is unused when that is mended', async () => {
  const shop = await failing();
  await shop.store(PRINT);
  await shop.accept(SAVE);
  await shop.store(SAVE, 'Save does nothing, see forms/Save.vue:90.');
  expect(await shop.stands()).toEqual(['ready-with-exceptions', 2, 'in-force']);
  await shop.store(SAVE, 'Save deletes the order.');
  expect(await shop.stands()).toEqual(['not-ready', 2, 'lapsed']);
  await shop.store(SAVE);
  expect(await shop.stands()).toEqual(['ready', 3, 'unused']);
});

test('a gap can be accepted, and a stale result undoes the exception until it has run', async () => {
  const shop = await failing();
  await shop.store(SAVE);
  await shop.store(PRINT, undefined, { verdict: 'unobserved', reason: 'Two buttons match.' });
  await shop.accept(PRINT);
  expect(await shop.stands()).toEqual(['ready-with-exceptions', 2, 'in-force']);
  shop.config.locale = 'de-DE';
  expect(await shop.stands()).toEqual(['not-ready', 0, 'waiting']);
  await expect(shop.accept(PRINT)).rejects.toThrow('is stale: the config changed');
});

test('a pass, a check that has not run and an unknown id cannot be accepted', async () => {
  const shop = await failing();
  await expect(shop.accept(VOID)).rejects.toThrow('passes');
  await expect(shop.accept('orders/behaviour/button:sav')).rejects.toThrow(`Did you mean "${SAVE}"?`);
  shop.plan([counted('/orders', ['copy'])]);
  await expect(shop.accept('orders/behaviour/button:copy')).rejects.toThrow('has no result to accept');
});

test("a reason stays text, and accepting keeps people's comments", async () => {
  const shop = await failing();
  const reason = 'no: "yes" # `${x}`\n- *a';
  await shop.accept(SAVE, reason);
  shop.edit('parity/decisions.yaml', `id: ${SAVE}`, `id: ${SAVE} # ask sales`);
  await Promise.all([shop.accept(PRINT), shop.accept(SAVE, reason)]);
  expect((await shop.report()).decisions.map((decision) => decision.reason)).toEqual([reason, 'Agreed.']);
  expect(shop.read('parity/decisions.yaml')).toContain('# ask sales');
});

test('a decision without a reason is refused at its line', async () => {
  const shop = await failing();
  shop.write('parity/decisions.yaml', `schemaVersion: 1\ndecisions:\n  - id: ${SAVE}\n    reason: " "\n`);
  await expect(shop.report()).rejects.toThrow('parity/decisions.yaml:4: decisions.0.reason: must say why.');
});

const FIELDS = ['a', 'b', 'c', 'd', 'e', 'f', 'password'];

/** A shop whose Save sends none of some fields, with the finding that the network check makes of that. */
async function dropping() {
  const shop = await failing();
  const post = (fields: string[]) =>
    ({ method: 'POST', path: '/users', params: Object.fromEntries(fields.map((name) => [`body.${name}`, 'x'])) }) as Call;
  const drop = (fields: string[]) => {
    const [{ message, details } = { message: '' }] = writeDifference(
      'POST /users',
      post(fields),
      post([]),
      fieldChanges(post(fields), post([])),
    );
    const place = { id: SAVE, unit: 'orders', route: '/', check: 'network', kind: 'request-changed' } as const;
    const rest = { severity: 'error', shared: false, reference: {}, candidate: {}, evidence: [] as string[] } as const;
    return shop.store(SAVE, message, { findings: [{ ...place, ...rest, message, details }] });
  };
  await drop(FIELDS.slice(0, -1));
  await shop.accept(SAVE);
  return { ...shop, drop };
}

test('a lapsed decision shows what it accepted beside what is there now, and names what "and 3 more" hides', async () => {
  const shop = await dropping();
  await shop.drop(FIELDS);
  const report = await shop.report();
  const said = (more: number) =>
    `The candidate's POST /users drops body.a=x, drops body.b=x, drops body.c=x, drops body.d=x and ${more} more.`;
  expect(report.decisions[0]?.lapses).toEqual([
    { id: SAVE, accepted: said(2), now: said(3), gone: [], added: ['drops body.password=x'] },
  ]);
  expect(summaryOf(report, '', (_style, text) => text)).toContain(
    `    Accepted: ${said(2)}\n    Now:      ${said(3)}\n    New:      drops body.password=x\n`,
  );
  expect(markdownOf(report)).toContain(`  - Now: \`${said(3)}\`\n  - New: \`drops body.password=x\``);
});

test('a decision lapses when only what the message hides changes, and not when that only changes its order', async () => {
  const shop = await dropping();
  await shop.drop(['a', 'b', 'c', 'd', 'f', 'e']);
  expect((await shop.report()).decisions).toMatchObject([{ status: 'in-force', lapses: undefined }]);
  await shop.drop(['a', 'b', 'c', 'd', 'e', 'password']);
  expect((await shop.report()).decisions).toMatchObject([
    { status: 'lapsed', lapses: [{ gone: ['drops body.f=x'], added: ['drops body.password=x'] }] },
  ]);
});

test('a decision that does not keep the words lists the present finding in full, and keeps them once it is renewed', async () => {
  const shop = await dropping();
  shop.edit('parity/decisions.yaml', / {4}said:[^]*/, '');
  await shop.drop(FIELDS);
  expect((await shop.report()).decisions[0]?.lapses).toMatchObject([
    { accepted: undefined, added: FIELDS.map((name) => `drops body.${name}=x`) },
  ]);
  await shop.accept(SAVE);
  await shop.drop(FIELDS.slice(1));
  expect((await shop.report()).decisions[0]?.lapses).toMatchObject([{ gone: ['drops body.a=x'], added: [] }]);
});
