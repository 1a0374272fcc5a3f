import { expect, onTestFinished, test } from 'vitest';
import type { Report } from '../../src/model/report';
import { configOf, project } from '../support/project';
import { serve } from '../support/site';
import { screen } from '../support/small-apps';

test('a journey counts towards the gaps that it reaches, for as long as it has those steps', async () => {
  // No search for actions guesses the code.
  const page = screen(
    `<label>Code <input oninput="$('button').hidden = this.value !== 'K-77'"></label><button hidden onclick="fetch('/api/prize').then(() => say('Yours'))">Redeem</button>`,
  );
  const sites = [await serve({ '/': page, '*': {} }, 'old'), await serve({ '/': page, '*': {} }, 'new')];
  onTestFinished(async () => void (await Promise.all(sites.map((site) => site.close()))));
  const place = { file: 'app.html', line: 1, routes: ['/'] };
  const inventory = JSON.stringify({
    routes: [{ path: '/', kind: 'page', file: 'app.html', line: 1 }],
    controls: ['Redeem', 'Refund'].map((label) => ({ kind: 'button', label, ...place })),
    endpoints: [{ method: 'GET', path: '/api/prize', ...place }],
  });
  const shop = project({
    'old/app.json': inventory,
    'new/app.json': inventory,
    'parity.config.ts': configOf({
      reference: { url: sites[0]!.url, source: 'old' },
      candidate: { url: sites[1]!.url, source: 'new' },
      source: { inventory: { reference: 'old/app.json', candidate: 'new/app.json' } },
    }),
  });
  const gaps = async () => {
    const { units }: Report = JSON.parse((await shop.parity(['status', '--json'])).stdout);
    return units
      .flatMap(({ checks }) => checks)
      .flatMap(({ id, reason }) => (reason?.startsWith('The source declares') ? id.replace('home/behaviour/', '') : []));
  };

  await shop.parity(['plan']);
  expect(await gaps()).toEqual(['button:redeem', 'button:refund', 'get:/api/prize']);
  shop.edit(
    'parity/plan/home.yaml',
    '    checks:',
    '    journeys: { prize: { steps: [{ type: K-77, into: Code }, { press: Redeem }] } }\n    checks:',
  );
  await shop.parity(['plan']);
  expect(await gaps()).toEqual(['button:refund']);
  shop.edit('parity/plan/home.yaml', 'K-77', 'K-78');
  expect(await gaps()).toHaveLength(3);
});
