// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'customers' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('button "Actions" in each row', async ({ parity }) => {
    await parity.check('inventory/button:actions');
  });

  test('button "Credit limit"', async ({ parity }) => {
    await parity.check('inventory/button:credit-limit');
  });

  test('button "Location"', async ({ parity }) => {
    await parity.check('inventory/button:location');
  });

  test('button "Name"', async ({ parity }) => {
    await parity.check('inventory/button:name');
  });

  test('button "New customer"', async ({ parity }) => {
    await parity.check('inventory/button:new-customer');
  });

  test('button "Next"', async ({ parity }) => {
    await parity.check('inventory/button:next');
  });

  test('button "Previous"', async ({ parity }) => {
    await parity.check('inventory/button:previous');
  });

  test('button "Search"', async ({ parity }) => {
    await parity.check('inventory/button:search');
  });

  test('combobox "Status"', async ({ parity }) => {
    await parity.check('inventory/combobox:status');
  });

  test('link "Export CSV"', async ({ parity }) => {
    await parity.check('inventory/link:export-csv');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('inventory/link:name');
  });

  test('field "Search customers"', async ({ parity }) => {
    await parity.check('inventory/searchbox:search-customers');
  });
});

test.describe('completeness', () => {
  test('the screen exists', async ({ parity }) => {
    await parity.check('completeness/route');
  });

  test('no control is lost', async ({ parity }) => {
    await parity.check('completeness/controls');
  });

  test('column "Name"', async ({ parity }) => {
    await parity.check('completeness/column:name');
  });

  test('column "Email"', async ({ parity }) => {
    await parity.check('completeness/column:email');
  });

  test('column "Location"', async ({ parity }) => {
    await parity.check('completeness/column:location');
  });

  test('column "Stage"', async ({ parity }) => {
    await parity.check('completeness/column:stage');
  });

  test('column "Credit limit"', async ({ parity }) => {
    await parity.check('completeness/column:credit-limit');
  });
});

test.describe('layout', () => {
  test('the page as a whole', async ({ parity }) => {
    await parity.check('layout/page');
  });

  test('button "Actions" in each row', async ({ parity }) => {
    await parity.check('layout/button:actions');
  });

  test('button "Credit limit"', async ({ parity }) => {
    await parity.check('layout/button:credit-limit');
  });

  test('button "Location"', async ({ parity }) => {
    await parity.check('layout/button:location');
  });

  test('button "Name"', async ({ parity }) => {
    await parity.check('layout/button:name');
  });

  test('button "New customer"', async ({ parity }) => {
    await parity.check('layout/button:new-customer');
  });

  test('button "Next"', async ({ parity }) => {
    await parity.check('layout/button:next');
  });

  test('button "Previous"', async ({ parity }) => {
    await parity.check('layout/button:previous');
  });

  test('button "Search"', async ({ parity }) => {
    await parity.check('layout/button:search');
  });

  test('combobox "Status"', async ({ parity }) => {
    await parity.check('layout/combobox:status');
  });

  test('link "Export CSV"', async ({ parity }) => {
    await parity.check('layout/link:export-csv');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('layout/link:name');
  });

  test('field "Search customers"', async ({ parity }) => {
    await parity.check('layout/searchbox:search-customers');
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

  test('GET /api/customers', async ({ parity }) => {
    await parity.check('network/get:/api/customers');
  });
});

test.describe('source', () => {
  test('shows no loss', async ({ parity }) => {
    await parity.expectNoLossInSource();
  });
});
