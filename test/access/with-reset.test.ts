import { expect, onTestFinished, test } from 'vitest';
import type { Report } from '../../src/model/report';
import { guardedShop } from '../support/guarded-shop';
import { serve } from '../support/site';

test('with a reset, a hidden write is sent on the seeded data: a refusal passes, and one that is served fails', async () => {
  const shop = await guardedShop();
  const seeded = structuredClone(shop.state.orders);
  const resetter = await serve({
    '*': (_request, response) => {
      shop.state.orders = structuredClone(seeded);
      response.end();
    },
  });
  onTestFinished(() => resetter.close());
  shop.edit('parity.config.ts', /records: .*/, `reset: () => fetch('${resetter.url}'),`);
  await shop.parity(['plan']);
  const id = 'home/security/without:order:close/write:button:close';
  const run = async () => {
    const { units, findings }: Report = JSON.parse((await shop.parity(['run', '--all', '--json', id])).stdout);
    return [
      units.flatMap(({ checks }) => checks).find((check) => check.id === id)?.verdict,
      findings.map(({ kind }) => kind),
      shop.state.orders,
    ];
  };

  expect(await run()).toEqual(['pass', [], seeded]);
  shop.state.faults = { servesClose: true };
  expect(await run()).toEqual(['fail', ['request-served'], seeded]);
});
