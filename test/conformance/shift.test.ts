// One form with a time of day, a range of dates, a tree of checkboxes and rich text, from the libraries' own packages.
import { expect, test } from 'vitest';
import { Driver } from '../../src/driver/driver';
import { walk, walkOn } from '../../src/driver/steps/walk';
import { Tab } from '../../src/driver/tab/tab';
import { NO_RENAMES } from '../../src/match/controls';
import { judgePair } from '../support/judge-pair';
import { appAt } from '../support/look-at';
import { serve } from './apps/server.mjs';
import { SHIFT_REGRESSIONS } from './apps/shared/regressions.mjs';

const SENT = {
  start: { 'body.start': '"14:30"' },
  period: { 'body.from': '"2024-03-15"', 'body.to': '"2024-03-20"' },
  rights: { 'body.rights.0': '"move"', 'body.rights.1': '"sell"', 'body.rights.2': '"refund"' },
  notes: { 'body.notes': '"Open the side gate firss"' },
};
const ALL = Object.keys(SENT);
const NODES = ['count-goods', 'give-refunds', 'move-goods', 'stock', 'take-payments', 'till'];
const keysOf = (field: string) =>
  field === 'rights' ? ['button:stock', 'button:till', ...NODES.map((node) => `checkbox:${node}`)] : [`textbox:${field}`];

test.each([
  ['element', ALL],
  ['antd', ALL],
  ['primevue', ALL],
  ['quasar', ['start', 'rights', 'notes']],
  ['mui', ['start']],
])('in %s, each of %j is one control, and takes its value', async (library, fields) => {
  const site = await serve({ library, screen: 'shift' });
  const { start, moves } = await Tab.using(await appAt(site.url), 'desktop', async (tab) => {
    const driver = new Driver(tab, '/shift', NO_RENAMES);
    return walkOn(driver, await walk(driver, [], []), ['fill', 'button:save'], []);
  }).finally(site.close);

  expect(start.subjects.map(({ key }) => key).sort()).toEqual(['button:save', 'textbox:title', ...fields.flatMap(keysOf)].sort());
  expect(moves.flatMap(({ hitch, unfilled }) => hitch ?? unfilled ?? [])).toEqual([]);
  expect(moves.at(-1)!.view.calls.find(({ write }) => write)?.params).toMatchObject(
    Object.assign({}, ...fields.map((field) => SENT[field])),
  );
});

async function compare(old: string, rewritten: string, options: object, regressions: string[] = []) {
  const { report, checks } = await judgePair(
    await serve({ library: old, screen: 'shift' }),
    await serve({ library: rewritten, screen: 'shift', regressions }),
    { paths: ['/shift'], ...options },
  );
  return {
    errors: report.findings.filter(({ severity }) => severity === 'error').map(({ message }) => message),
    open: checks.filter(({ verdict, id }) => verdict === 'unobserved' && !id.endsWith('/then')).map(({ id }) => id),
  };
}

test('from Element to antd, a healthy rewrite has no error and no gap', async () => {
  const checks = ['inventory', 'completeness', 'content', 'behaviour', 'network', 'accessibility'];
  expect(await compare('element', 'antd', { checks })).toEqual({ errors: [], open: [] });
});

test('a double click that only the library listens for is no check', async () => {
  expect(await compare('antd', 'primevue', { checks: ['behaviour'], only: 'double-click', ignore: { controls: ['*'] } })).toEqual(
    { errors: [], open: [] },
  );
});

test('a value that a widget shows and does not send is an error', async () => {
  const { errors } = await compare(
    'element',
    'primevue',
    { checks: ['behaviour', 'network'], only: 'fill+button:save' },
    Object.keys(SHIFT_REGRESSIONS),
  );
  expect(errors).toHaveLength(1);
  for (const field of ['start', 'to', 'rights', 'notes']) expect(errors[0]).toContain(`sends body.${field}`);
});
