// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'settings-modules', planned: 'b82013a3' });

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

test.describe('content', () => {
  test('the text and values of the screen', async ({ parity }) => {
    await parity.check('content/screen');
  });

  test('the app\'s frame', async ({ parity }) => {
    await parity.check('content/frame');
  });

  test('the list', async ({ parity }) => {
    await parity.check('content/list');
  });

  test('each field of the answers comes out in the same place', async ({ parity }) => {
    await parity.check('content/traced');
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

test.describe('gates', () => {
  test('route /settings/modules (module:view)', async ({ parity }) => {
    await parity.check('gates/route-settings-modules');
  });

  test('field toggle (module:edit, module:view)', async ({ parity }) => {
    await parity.check('gates/field-toggle');
  });
});

test.describe('behaviour', () => {
  test('the title names the screen', async ({ parity }) => {
    await parity.check('behaviour/title');
  });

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

test.describe('states', () => {
  test('GET /api/modules is still under way', async ({ parity }) => {
    await parity.check('states/get:/api/modules/loading');
  });

  test('GET /api/modules has no records', async ({ parity }) => {
    await parity.check('states/get:/api/modules/empty');
  });

  test('GET /api/modules has null fields', async ({ parity }) => {
    await parity.check('states/get:/api/modules/nulls');
  });

  test('GET /api/modules has long texts', async ({ parity }) => {
    await parity.check('states/get:/api/modules/long-text');
  });

  test('GET /api/modules fails with 500', async ({ parity }) => {
    await parity.check('states/get:/api/modules/server-error');
  });

  test('GET /api/modules loses its connection', async ({ parity }) => {
    await parity.check('states/get:/api/modules/dropped');
  });

  test('GET /api/modules is refused with 403', async ({ parity }) => {
    await parity.check('states/get:/api/modules/forbidden');
  });

  test('switch "module" in each row, refused by the server', async ({ parity }) => {
    await parity.check('states/switch:module/refused');
  });
});

test.describe('permissions', () => {
  test('the same is withheld signed out', async ({ parity }) => {
    await parity.check('permissions/signed-out');
  });

  test('the same is withheld without module:view', async ({ parity }) => {
    await parity.check('permissions/without:module:view');
  });

  test('the same is withheld without module:edit', async ({ parity }) => {
    await parity.check('permissions/without:module:edit');
  });

  test('the same is withheld as viewer', async ({ parity }) => {
    await parity.check('permissions/as:viewer');
  });
});

test.describe('security', () => {
  test('its address is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/screen');
  });

  test('its address is refused without module:view', async ({ parity }) => {
    await parity.check('security/without:module:view/screen');
  });

  test('GET /api/modules is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/get:/api/modules');
  });

  test('GET /api/modules is refused without module:view', async ({ parity }) => {
    await parity.check('security/without:module:view/get:/api/modules');
  });

  test('PUT /api/modules/files is refused without module:edit', async ({ parity }) => {
    await parity.check('security/without:module:edit/write:switch:module');
  });
});

test.describe('consistency', () => {
  test('every view agrees after switch "module" in each row', async ({ parity }) => {
    await parity.check('consistency/switch:module');
  });
});

test.describe('accessibility', () => {
  test('no rule of axe-core is newly broken', async ({ parity }) => {
    await parity.check('accessibility/rules');
  });

  test('the keyboard reaches and operates each control', async ({ parity }) => {
    await parity.check('accessibility/keyboard');
  });

  test('each control shows its focus', async ({ parity }) => {
    await parity.check('accessibility/focus');
  });

  test('no raw key or value shows', async ({ parity }) => {
    await parity.check('accessibility/text');
  });

  test('the text is translated in de-DE', async ({ parity }) => {
    await parity.check('accessibility/text:de-DE');
  });
});

test.describe('visual', () => {
  test('what changed much more than the rest', async ({ parity }) => {
    await parity.check('visual/screen');
  });
});

test.describe('source', () => {
  test('shows no loss', async ({ parity }) => {
    await parity.expectNoLossInSource();
  });
});
