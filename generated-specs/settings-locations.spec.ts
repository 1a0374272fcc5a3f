// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'settings-locations', planned: '5e1bacf7' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('button "Add location"', async ({ parity }) => {
    await parity.check('inventory/button:add-location');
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

  test('column "Code"', async ({ parity }) => {
    await parity.check('completeness/column:code');
  });

  test('column "Address"', async ({ parity }) => {
    await parity.check('completeness/column:address');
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

  test('button "Add location"', async ({ parity }) => {
    await parity.check('layout/button:add-location');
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

  test('GET /api/locations', async ({ parity }) => {
    await parity.check('network/get:/api/locations');
  });

  test('requests of button "Add location", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('network/button:add-location+fill+button:save');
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
  test('route /settings/locations (location:view)', async ({ parity }) => {
    await parity.check('gates/route-settings-locations');
  });

  test('button Add location (location:create, location:view)', async ({ parity }) => {
    await parity.check('gates/button-add-location');
  });

  test('button Edit (location:edit, location:view)', async ({ parity }) => {
    await parity.check('gates/button-edit');
  });
});

test.describe('behaviour', () => {
  test('the title names the screen', async ({ parity }) => {
    await parity.check('behaviour/title');
  });

  test('button "Add location"', async ({ parity }) => {
    await parity.check('behaviour/button:add-location');
  });

  test('button "Edit" in each row', async ({ parity }) => {
    await parity.check('behaviour/button:edit');
  });

  test('button "Add location", then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/button:add-location+button:cancel');
  });

  test('button "Add location", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:add-location+fill+button:save');
  });

  test('button "Add location", then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:add-location+button:save');
  });

  test('button "Add location", then Escape', async ({ parity }) => {
    await parity.check('behaviour/button:add-location+escape');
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

  test('what follows button "Add location", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:add-location+fill+button:save/then');
  });

  test('what follows button "Edit" in each row, then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:edit+fill+button:save/then');
  });
});

test.describe('validation', () => {
  test('field "Name" (after button "Add location") emptied', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:name/empty');
  });

  test('field "Name" (after button "Add location") only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:name/spaces');
  });

  test('field "Name" (after button "Add location") around its least length', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:name/min-length');
  });

  test('field "Name" (after button "Add location") around its greatest length', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:name/max-length');
  });

  test('field "Name" (after button "Add location") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:name/recovery');
  });

  test('field "Code" (after button "Add location") emptied', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:code/empty');
  });

  test('field "Code" (after button "Add location") only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:code/spaces');
  });

  test('field "Code" (after button "Add location") in another format', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:code/format');
  });

  test('field "Code" (after button "Add location") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:code/recovery');
  });

  test('field "Address" (after button "Add location") emptied', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:address/empty');
  });

  test('field "Address" (after button "Add location") never touched', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:address/untouched');
  });

  test('field "Address" (after button "Add location") only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:address/spaces');
  });

  test('field "Address" (after button "Add location") in another format', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:address/format');
  });

  test('field "Address" (after button "Add location") around its greatest length', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:address/max-length');
  });

  test('field "Address" (after button "Add location") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:add-location+button:save+textbox:address/recovery');
  });

  test('field "Address" (after button "Edit" in each row) emptied', async ({ parity }) => {
    await parity.check('validation/button:edit+button:save+textbox:address/empty');
  });
});

test.describe('states', () => {
  test('GET /api/locations is still under way', async ({ parity }) => {
    await parity.check('states/get:/api/locations/loading');
  });

  test('GET /api/locations has no records', async ({ parity }) => {
    await parity.check('states/get:/api/locations/empty');
  });

  test('GET /api/locations has null fields', async ({ parity }) => {
    await parity.check('states/get:/api/locations/nulls');
  });

  test('GET /api/locations has long texts', async ({ parity }) => {
    await parity.check('states/get:/api/locations/long-text');
  });

  test('GET /api/locations fails with 500', async ({ parity }) => {
    await parity.check('states/get:/api/locations/server-error');
  });

  test('GET /api/locations loses its connection', async ({ parity }) => {
    await parity.check('states/get:/api/locations/dropped');
  });

  test('GET /api/locations is refused with 403', async ({ parity }) => {
    await parity.check('states/get:/api/locations/forbidden');
  });

  test('button "Add location", then the form filled in, then button "Save", refused by the server', async ({ parity }) => {
    await parity.check('states/button:add-location+fill+button:save/refused');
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

  test('the same is withheld without location:view', async ({ parity }) => {
    await parity.check('permissions/without:location:view');
  });

  test('the same is withheld without location:create', async ({ parity }) => {
    await parity.check('permissions/without:location:create');
  });

  test('the same is withheld without location:edit', async ({ parity }) => {
    await parity.check('permissions/without:location:edit');
  });

  test('the same is withheld as viewer', async ({ parity }) => {
    await parity.check('permissions/as:viewer');
  });
});

test.describe('security', () => {
  test('its address is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/screen');
  });

  test('its address is refused without location:view', async ({ parity }) => {
    await parity.check('security/without:location:view/screen');
  });

  test('GET /api/locations is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/get:/api/locations');
  });

  test('GET /api/locations is refused without location:view', async ({ parity }) => {
    await parity.check('security/without:location:view/get:/api/locations');
  });

  test('POST /api/locations is refused without location:create', async ({ parity }) => {
    await parity.check('security/without:location:create/write:button:add-location+fill+button:save');
  });

  test('PUT /api/locations/:id is refused without location:edit', async ({ parity }) => {
    await parity.check('security/without:location:edit/write:button:edit+fill+button:save');
  });
});

test.describe('consistency', () => {
  test('every view agrees after button "Add location", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('consistency/button:add-location+fill+button:save');
  });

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

  test('the rules of axe-core, after button "Add location"', async ({ parity }) => {
    await parity.check('accessibility/button:add-location/rules');
  });

  test('the keyboard, after button "Add location"', async ({ parity }) => {
    await parity.check('accessibility/button:add-location/keyboard');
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
