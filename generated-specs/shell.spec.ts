// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'shell' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('button "Sign out" (aside)', async ({ parity }) => {
    await parity.check('inventory/button:sign-out@aside');
  });

  test('link "Customers" (aside)', async ({ parity }) => {
    await parity.check('inventory/link:customers@aside');
  });

  test('link "Dashboard" (aside)', async ({ parity }) => {
    await parity.check('inventory/link:dashboard@aside');
  });

  test('link "Harbour Desk" (aside)', async ({ parity }) => {
    await parity.check('inventory/link:harbour-desk@aside');
  });

  test('link "Locations" (aside)', async ({ parity }) => {
    await parity.check('inventory/link:locations@aside');
  });

  test('link "Modules" (aside)', async ({ parity }) => {
    await parity.check('inventory/link:modules@aside');
  });

  test('link "Roles" (aside)', async ({ parity }) => {
    await parity.check('inventory/link:roles@aside');
  });

  test('link "Users" (aside)', async ({ parity }) => {
    await parity.check('inventory/link:users@aside');
  });
});

test.describe('completeness', () => {
  test('no control is lost', async ({ parity }) => {
    await parity.check('completeness/controls');
  });
});

test.describe('layout', () => {
  test('the page as a whole', async ({ parity }) => {
    await parity.check('layout/page');
  });

  test('button "Sign out" (aside)', async ({ parity }) => {
    await parity.check('layout/button:sign-out@aside');
  });

  test('link "Customers" (aside)', async ({ parity }) => {
    await parity.check('layout/link:customers@aside');
  });

  test('link "Dashboard" (aside)', async ({ parity }) => {
    await parity.check('layout/link:dashboard@aside');
  });

  test('link "Harbour Desk" (aside)', async ({ parity }) => {
    await parity.check('layout/link:harbour-desk@aside');
  });

  test('link "Locations" (aside)', async ({ parity }) => {
    await parity.check('layout/link:locations@aside');
  });

  test('link "Modules" (aside)', async ({ parity }) => {
    await parity.check('layout/link:modules@aside');
  });

  test('link "Roles" (aside)', async ({ parity }) => {
    await parity.check('layout/link:roles@aside');
  });

  test('link "Users" (aside)', async ({ parity }) => {
    await parity.check('layout/link:users@aside');
  });
});

test.describe('behaviour', () => {
  test('link "Customers" (aside)', async ({ parity }) => {
    await parity.check('behaviour/link:customers@aside');
  });

  test('link "Dashboard" (aside)', async ({ parity }) => {
    await parity.check('behaviour/link:dashboard@aside');
  });

  test('link "Harbour Desk" (aside)', async ({ parity }) => {
    await parity.check('behaviour/link:harbour-desk@aside');
  });

  test('link "Locations" (aside)', async ({ parity }) => {
    await parity.check('behaviour/link:locations@aside');
  });

  test('link "Modules" (aside)', async ({ parity }) => {
    await parity.check('behaviour/link:modules@aside');
  });

  test('link "Roles" (aside)', async ({ parity }) => {
    await parity.check('behaviour/link:roles@aside');
  });

  test('link "Users" (aside)', async ({ parity }) => {
    await parity.check('behaviour/link:users@aside');
  });
});

test.describe('source', () => {
  test('shows no loss', async ({ parity }) => {
    await parity.expectNoLossInSource();
  });
});
