// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'settings-roles', planned: '46021a0a' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('button "Edit" in each row', async ({ parity }) => {
    await parity.check('inventory/button:edit');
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

  test('column "Permissions"', async ({ parity }) => {
    await parity.check('completeness/column:permissions');
  });

  test('column "Users"', async ({ parity }) => {
    await parity.check('completeness/column:users');
  });
});

test.describe('content', () => {
  test('the text and values of the screen', async ({ parity }) => {
    await parity.check('content/screen');
  });

  test('the app\'s frame', async ({ parity }) => {
    await parity.check('content/frame');
  });

  test('the table that starts with "Name"', async ({ parity }) => {
    await parity.check('content/table:name');
  });

  test('each field of the answers comes out in the same place', async ({ parity }) => {
    await parity.check('content/traced');
  });
});

test.describe('layout', () => {
  test('the page as a whole', async ({ parity }) => {
    await parity.check('layout/page');
  });

  test('button "Edit" in each row', async ({ parity }) => {
    await parity.check('layout/button:edit');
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

  test('GET /api/roles', async ({ parity }) => {
    await parity.check('network/get:/api/roles');
  });

  test('requests of button "Edit" in each row, then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('network/button:edit+fill+button:save');
  });

  test('requests of button "Edit" in each row, then button "Save"', async ({ parity }) => {
    await parity.check('network/button:edit+button:save');
  });

  test('requests of a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('network/outage+button:try-again');
  });
});

test.describe('gates', () => {
  test('route /settings/roles (role:view)', async ({ parity }) => {
    await parity.check('gates/route-settings-roles');
  });

  test('button Edit (role:edit, role:view)', async ({ parity }) => {
    await parity.check('gates/button-edit');
  });
});

test.describe('behaviour', () => {
  test('the title names the screen', async ({ parity }) => {
    await parity.check('behaviour/title');
  });

  test('button "Edit" in each row', async ({ parity }) => {
    await parity.check('behaviour/button:edit');
  });

  test('button "Edit" in each row, then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/button:edit+button:cancel');
  });

  test('button "Edit" in each row, then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:edit+fill+button:save');
  });

  test('button "Edit" in each row, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:edit+button:save');
  });

  test('button "Edit" in each row, then Escape', async ({ parity }) => {
    await parity.check('behaviour/button:edit+escape');
  });

  test('a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('behaviour/outage+button:try-again');
  });

  test('what follows button "Edit" in each row, then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:edit+fill+button:save/then');
  });
});

test.describe('validation', () => {
  test('field "Name" (after button "Edit" in each row) emptied', async ({ parity }) => {
    await parity.check('validation/button:edit+button:save+textbox:name/empty');
  });

  test('field "Name" (after button "Edit" in each row) only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:edit+button:save+textbox:name/spaces');
  });

  test('field "Name" (after button "Edit" in each row) around its least length', async ({ parity }) => {
    await parity.check('validation/button:edit+button:save+textbox:name/min-length');
  });

  test('field "Name" (after button "Edit" in each row) around its greatest length', async ({ parity }) => {
    await parity.check('validation/button:edit+button:save+textbox:name/max-length');
  });

  test('field "Name" (after button "Edit" in each row) refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:edit+button:save+textbox:name/recovery');
  });
});

test.describe('states', () => {
  test('GET /api/roles is still under way', async ({ parity }) => {
    await parity.check('states/get:/api/roles/loading');
  });

  test('GET /api/roles has no records', async ({ parity }) => {
    await parity.check('states/get:/api/roles/empty');
  });

  test('GET /api/roles has null fields', async ({ parity }) => {
    await parity.check('states/get:/api/roles/nulls');
  });

  test('GET /api/roles has long texts', async ({ parity }) => {
    await parity.check('states/get:/api/roles/long-text');
  });

  test('GET /api/roles fails with 500', async ({ parity }) => {
    await parity.check('states/get:/api/roles/server-error');
  });

  test('GET /api/roles loses its connection', async ({ parity }) => {
    await parity.check('states/get:/api/roles/dropped');
  });

  test('GET /api/roles is refused with 403', async ({ parity }) => {
    await parity.check('states/get:/api/roles/forbidden');
  });

  test('button "Edit" in each row, then the form filled in, then button "Save", refused by the server', async ({ parity }) => {
    await parity.check('states/button:edit+fill+button:save/refused');
  });

  test('button "Edit" in each row, then button "Save", refused by the server', async ({ parity }) => {
    await parity.check('states/button:edit+button:save/refused');
  });
});

test.describe('permissions', () => {
  test('the same is withheld signed out', async ({ parity }) => {
    await parity.check('permissions/signed-out');
  });

  test('the same is withheld without role:view', async ({ parity }) => {
    await parity.check('permissions/without:role:view');
  });

  test('the same is withheld without role:edit', async ({ parity }) => {
    await parity.check('permissions/without:role:edit');
  });

  test('the same is withheld as viewer', async ({ parity }) => {
    await parity.check('permissions/as:viewer');
  });
});

test.describe('security', () => {
  test('its address is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/screen');
  });

  test('its address is refused without role:view', async ({ parity }) => {
    await parity.check('security/without:role:view/screen');
  });

  test('GET /api/roles is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/get:/api/roles');
  });

  test('GET /api/roles is refused without role:view', async ({ parity }) => {
    await parity.check('security/without:role:view/get:/api/roles');
  });

  test('PUT /api/roles/:id is refused without role:edit', async ({ parity }) => {
    await parity.check('security/without:role:edit/write:button:edit+fill+button:save');
  });
});

test.describe('consistency', () => {
  test('every view agrees after button "Edit" in each row, then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('consistency/button:edit+fill+button:save');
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

  test('the rules of axe-core, after button "Edit" in each row', async ({ parity }) => {
    await parity.check('accessibility/button:edit/rules');
  });

  test('the keyboard, after button "Edit" in each row', async ({ parity }) => {
    await parity.check('accessibility/button:edit/keyboard');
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
