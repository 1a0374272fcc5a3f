// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'customers-id-notes' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('button "Add note"', async ({ parity }) => {
    await parity.check('inventory/button:add-note');
  });

  test('button "Back to customers"', async ({ parity }) => {
    await parity.check('inventory/button:back-to-customers');
  });

  test('button "Delete" in each row', async ({ parity }) => {
    await parity.check('inventory/button:delete');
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

  test('field "New note"', async ({ parity }) => {
    await parity.check('inventory/textbox:new-note');
  });
});

test.describe('completeness', () => {
  test('the screen exists', async ({ parity }) => {
    await parity.check('completeness/route');
  });

  test('no control is lost', async ({ parity }) => {
    await parity.check('completeness/controls');
  });
});

test.describe('layout', () => {
  test('the page as a whole', async ({ parity }) => {
    await parity.check('layout/page');
  });

  test('button "Add note"', async ({ parity }) => {
    await parity.check('layout/button:add-note');
  });

  test('button "Back to customers"', async ({ parity }) => {
    await parity.check('layout/button:back-to-customers');
  });

  test('button "Delete" in each row', async ({ parity }) => {
    await parity.check('layout/button:delete');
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

  test('field "New note"', async ({ parity }) => {
    await parity.check('layout/textbox:new-note');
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

  test('GET /api/customers/:id/notes', async ({ parity }) => {
    await parity.check('network/get:/api/customers/:id/notes');
  });
});

test.describe('source', () => {
  test('shows no loss', async ({ parity }) => {
    await parity.expectNoLossInSource();
  });
});
