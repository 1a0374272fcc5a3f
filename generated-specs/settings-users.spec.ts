// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'settings-users' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('button "Actions" in each row', async ({ parity }) => {
    await parity.check('inventory/button:actions');
  });

  test('button "Invite user"', async ({ parity }) => {
    await parity.check('inventory/button:invite-user');
  });

  test('button "Search"', async ({ parity }) => {
    await parity.check('inventory/button:search');
  });

  test('checkbox "Show archived"', async ({ parity }) => {
    await parity.check('inventory/checkbox:show-archived');
  });

  test('field "Search users"', async ({ parity }) => {
    await parity.check('inventory/searchbox:search-users');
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

  test('column "Role"', async ({ parity }) => {
    await parity.check('completeness/column:role');
  });

  test('column "Location"', async ({ parity }) => {
    await parity.check('completeness/column:location');
  });
});

test.describe('layout', () => {
  test('the page as a whole', async ({ parity }) => {
    await parity.check('layout/page');
  });

  test('button "Actions" in each row', async ({ parity }) => {
    await parity.check('layout/button:actions');
  });

  test('button "Invite user"', async ({ parity }) => {
    await parity.check('layout/button:invite-user');
  });

  test('button "Search"', async ({ parity }) => {
    await parity.check('layout/button:search');
  });

  test('checkbox "Show archived"', async ({ parity }) => {
    await parity.check('layout/checkbox:show-archived');
  });

  test('field "Search users"', async ({ parity }) => {
    await parity.check('layout/searchbox:search-users');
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

  test('GET /api/users', async ({ parity }) => {
    await parity.check('network/get:/api/users');
  });
});

test.describe('source', () => {
  test('shows no loss', async ({ parity }) => {
    await parity.expectNoLossInSource();
  });
});
