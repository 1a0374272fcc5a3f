// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'customers-dashboard' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('button "New customer"', async ({ parity }) => {
    await parity.check('inventory/button:new-customer');
  });

  test('button "Refresh"', async ({ parity }) => {
    await parity.check('inventory/button:refresh');
  });

  test('button "Review prospects"', async ({ parity }) => {
    await parity.check('inventory/button:review-prospects');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('inventory/link:name');
  });
});

test.describe('completeness', () => {
  test('the screen exists', async ({ parity }) => {
    await parity.check('completeness/route');
  });

  test('no control is lost', async ({ parity }) => {
    await parity.check('completeness/controls');
  });

  test('detail "Customers"', async ({ parity }) => {
    await parity.check('completeness/detail:customers');
  });

  test('detail "Prospects"', async ({ parity }) => {
    await parity.check('completeness/detail:prospects');
  });

  test('detail "Archived"', async ({ parity }) => {
    await parity.check('completeness/detail:archived');
  });

  test('detail "Credit extended"', async ({ parity }) => {
    await parity.check('completeness/detail:credit-extended');
  });

  test('column "Name"', async ({ parity }) => {
    await parity.check('completeness/column:name');
  });

  test('column "Stage"', async ({ parity }) => {
    await parity.check('completeness/column:stage');
  });

  test('column "Since"', async ({ parity }) => {
    await parity.check('completeness/column:since');
  });
});

test.describe('layout', () => {
  test('the page as a whole', async ({ parity }) => {
    await parity.check('layout/page');
  });

  test('button "New customer"', async ({ parity }) => {
    await parity.check('layout/button:new-customer');
  });

  test('button "Refresh"', async ({ parity }) => {
    await parity.check('layout/button:refresh');
  });

  test('button "Review prospects"', async ({ parity }) => {
    await parity.check('layout/button:review-prospects');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('layout/link:name');
  });
});

test.describe('console', () => {
  test('no new error on load', async ({ parity }) => {
    await parity.check('console/load');
  });
});

test.describe('network', () => {
  test('no other request fails', async ({ parity }) => {
    await parity.check('network/other');
  });

  test('GET /api/session', async ({ parity }) => {
    await parity.check('network/get:/api/session');
  });

  test('GET /api/dashboard', async ({ parity }) => {
    await parity.check('network/get:/api/dashboard');
  });
});

test.describe('source', () => {
  test('shows no loss', async ({ parity }) => {
    await parity.expectNoLossInSource();
  });
});
