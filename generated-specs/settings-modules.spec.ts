// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'settings-modules' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('switch "module" in each row', async ({ parity }) => {
    await parity.check('inventory/switch:module');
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

  test('switch "module" in each row', async ({ parity }) => {
    await parity.check('layout/switch:module');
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

  test('GET /api/modules', async ({ parity }) => {
    await parity.check('network/get:/api/modules');
  });

  test('requests of switch "module" in each row', async ({ parity }) => {
    await parity.check('network/switch:module');
  });

  test('requests of a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('network/outage+button:try-again');
  });
});

test.describe('behaviour', () => {
  test('switch "module" in each row', async ({ parity }) => {
    await parity.check('behaviour/switch:module');
  });

  test('a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('behaviour/outage+button:try-again');
  });

  test('what follows switch "module" in each row', async ({ parity }) => {
    await parity.check('behaviour/switch:module/then');
  });
});

test.describe('consistency', () => {
  test('every view agrees after switch "module" in each row', async ({ parity }) => {
    await parity.check('consistency/switch:module');
  });
});

test.describe('source', () => {
  test('shows no loss', async ({ parity }) => {
    await parity.expectNoLossInSource();
  });
});
