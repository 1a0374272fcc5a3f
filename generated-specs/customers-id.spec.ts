// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'customers-id' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('button "Archive customer"', async ({ parity }) => {
    await parity.check('inventory/button:archive-customer');
  });

  test('button "Back to customers"', async ({ parity }) => {
    await parity.check('inventory/button:back-to-customers');
  });

  test('button "Edit customer"', async ({ parity }) => {
    await parity.check('inventory/button:edit-customer');
  });

  test('link "Files"', async ({ parity }) => {
    await parity.check('inventory/link:files');
  });

  test('link "Notes"', async ({ parity }) => {
    await parity.check('inventory/link:notes');
  });

  test('link "Overview"', async ({ parity }) => {
    await parity.check('inventory/link:overview');
  });
});

test.describe('completeness', () => {
  test('the screen exists', async ({ parity }) => {
    await parity.check('completeness/route');
  });

  test('no control is lost', async ({ parity }) => {
    await parity.check('completeness/controls');
  });

  test('detail "Email"', async ({ parity }) => {
    await parity.check('completeness/detail:email');
  });

  test('detail "Phone"', async ({ parity }) => {
    await parity.check('completeness/detail:phone');
  });

  test('detail "Location"', async ({ parity }) => {
    await parity.check('completeness/detail:location');
  });

  test('detail "Credit limit"', async ({ parity }) => {
    await parity.check('completeness/detail:credit-limit');
  });

  test('detail "Customer since"', async ({ parity }) => {
    await parity.check('completeness/detail:customer-since');
  });
});

test.describe('layout', () => {
  test('the page as a whole', async ({ parity }) => {
    await parity.check('layout/page');
  });

  test('button "Archive customer"', async ({ parity }) => {
    await parity.check('layout/button:archive-customer');
  });

  test('button "Back to customers"', async ({ parity }) => {
    await parity.check('layout/button:back-to-customers');
  });

  test('button "Edit customer"', async ({ parity }) => {
    await parity.check('layout/button:edit-customer');
  });

  test('link "Files"', async ({ parity }) => {
    await parity.check('layout/link:files');
  });

  test('link "Notes"', async ({ parity }) => {
    await parity.check('layout/link:notes');
  });

  test('link "Overview"', async ({ parity }) => {
    await parity.check('layout/link:overview');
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

  test('GET /api/customers/:id', async ({ parity }) => {
    await parity.check('network/get:/api/customers/:id');
  });
});

test.describe('source', () => {
  test('shows no loss', async ({ parity }) => {
    await parity.expectNoLossInSource();
  });
});
