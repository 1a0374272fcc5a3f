// The same form in nine component libraries, from their own packages.
import { expect, test } from 'vitest';
import { Driver } from '../../src/driver/driver';
import { walk, walkOn } from '../../src/driver/steps/walk';
import { Tab } from '../../src/driver/tab/tab';
import { NO_RENAMES } from '../../src/match/controls';
import { familyOf } from '../../src/match/labels';
import { appAt } from '../support/look-at';
import { LIBRARIES } from './apps/build.mjs';
import { LANGUAGES, serve } from './apps/server.mjs';
import { TEXTS } from './apps/shared/texts.mjs';

const cases = (LIBRARIES as string[]).map((library, at) => ({ library, language: LANGUAGES[at % LANGUAGES.length] }));

test.each(cases)('each widget of $library is one control, and takes its value, in $language', async (app) => {
  const site = await serve(app);
  const words = TEXTS[app.language];
  const { start, moves } = await Tab.using(await appAt(site.url), 'desktop', async (tab) => {
    const driver = new Driver(tab, '/orders', NO_RENAMES);
    const keyOf = (name: string) =>
      driver.subjects.find(({ label }) => label.replace(/\s/g, '').toLowerCase() === name.toLowerCase())!.key;
    const trial = await walk(driver, [], []);
    const edit = keyOf(words.edit);
    await walkOn(driver, trial, [edit], []);
    return walkOn(driver, trial, [edit, 'fill', keyOf(words.save)], []);
  }).finally(site.close);

  expect(start.subjects.map(({ pager }) => pager)).toEqual(expect.arrayContaining(['previous', 'next', 'size']));
  const fields = moves[0]!.view.subjects.filter((subject) => familyOf(subject) !== 'action');
  const names = ['customer', 'amount', 'status', 'labels', 'owner', 'dueDate', 'urgent'].map((name) => words[name]);
  expect(fields.map(({ label }) => label).sort()).toEqual([...names, ...Object.values(words.channels)].sort());
  expect(moves.flatMap(({ hitch, unfilled }) => hitch ?? unfilled ?? [])).toEqual([]);
  expect(moves.at(-1)!.view.calls.find(({ write }) => write)?.params).toEqual({
    'body.customer': '"Alder Freighs"',
    'body.amount': '547.25',
    'body.status': '"paid"',
    'body.labels.0': '"export"',
    'body.labels.1': '"fragile"',
    'body.owner': '"Logistics team"',
    'body.dueDate': '"2024-03-15"',
    'body.urgent': 'true',
    'body.channel': '"phone"',
  });
});
