// What a plan does not count is still said.
import { expect, test } from 'vitest';
import type { Report } from '../../src/model/report';
import { configOf } from '../support/project';
import { checksIn, pageOf, staticShop } from '../support/static-shop';

const table = (rows: string) => `<table><thead><tr><th>Name</th><th>Town</th></tr></thead><tbody>${rows}</tbody></table>`;

test('with no source, a report names the domains that have no plan, and a table with no rows is a gap', async () => {
  const shop = await staticShop([]);
  const { reference, candidate } = shop.apps;
  shop.write(
    'parity.config.ts',
    configOf({ reference: { ...reference, source: undefined }, candidate: { ...candidate, source: undefined } }),
  );
  for (const app of ['old', 'new'])
    shop.writeAll({
      [`${app}/home.html`]: pageOf(app, 'Welcome', '<a href="/staff">Staff</a> <a href="/clients">Clients</a>'),
      [`${app}/staff.html`]: pageOf(app, 'Staff', table('<tr><td colspan="2">Niemand</td></tr>')),
      [`${app}/clients.html`]: pageOf(app, 'Clients', table('<tr><td>Ada</td><td>Bath</td></tr>')),
    });
  const planned = async (domain: string) => {
    await shop.parity(['plan', domain]);
    const report = JSON.parse((await shop.parity(['report', '--json'])).stdout) as Report;
    return [report.scope, checksIn(report).flatMap(({ id }) => (id.includes('/data:') ? id : []))];
  };
  const gaps = ['staff/completeness/data:table:/staff'];
  expect(await planned('staff')).toEqual([{ covered: ['staff'], leftOut: [], unplanned: ['clients', 'home'] }, gaps]);
  expect(await planned('clients')).toEqual([{ covered: ['clients', 'staff'], leftOut: [], unplanned: ['home'] }, gaps]);
});
