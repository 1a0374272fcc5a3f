// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'customers-id-notes', planned: '3cf80cc5' });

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

  test('field "Follow up at"', async ({ parity }) => {
    await parity.check('inventory/textbox:follow-up-at');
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

  test('field "Follow up at"', async ({ parity }) => {
    await parity.check('layout/textbox:follow-up-at');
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

  test('requests of the form filled in, then button "Add note"', async ({ parity }) => {
    await parity.check('network/fill+button:add-note');
  });

  test('requests of the form filled in, then a reload', async ({ parity }) => {
    await parity.check('network/fill+reload');
  });

  test('requests of button "Delete" in each row, then button "Delete"', async ({ parity }) => {
    await parity.check('network/button:delete+button:delete');
  });

  test('requests of a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('network/outage+button:try-again');
  });
});

test.describe('gates', () => {
  test('route /customers/:id/notes (customer:view, note:view, notes)', async ({ parity }) => {
    await parity.check('gates/route-customers-id-notes');
  });

  test('link Files (file:view, files)', async ({ parity }) => {
    await parity.check('gates/link-files');
  });

  test('link Notes (note:view, notes)', async ({ parity }) => {
    await parity.check('gates/link-notes');
  });

  test('field New note (customer:view, note:create, note:view, notes)', async ({ parity }) => {
    await parity.check('gates/field-new-note');
  });

  test('field Follow up at (customer:view, note:create, note:view, notes)', async ({ parity }) => {
    await parity.check('gates/field-follow-up-at');
  });

  test('button Add note (customer:view, note:create, note:view, notes)', async ({ parity }) => {
    await parity.check('gates/button-add-note');
  });

  test('button Delete (customer:view, note:delete, note:view, notes)', async ({ parity }) => {
    await parity.check('gates/button-delete');
  });
});

test.describe('behaviour', () => {
  test('the title names the screen', async ({ parity }) => {
    await parity.check('behaviour/title');
  });

  test('the form filled in, then button "Add note"', async ({ parity }) => {
    await parity.check('behaviour/fill+button:add-note');
  });

  test('button "Add note"', async ({ parity }) => {
    await parity.check('behaviour/button:add-note');
  });

  test('the form filled in, then a reload', async ({ parity }) => {
    await parity.check('behaviour/fill+reload');
  });

  test('the form filled in, then a link to another screen', async ({ parity }) => {
    await parity.check('behaviour/fill+leave');
  });

  test('button "Back to customers"', async ({ parity }) => {
    await parity.check('behaviour/button:back-to-customers');
  });

  test('button "Delete" in each row', async ({ parity }) => {
    await parity.check('behaviour/button:delete');
  });

  test('link "Files"', async ({ parity }) => {
    await parity.check('behaviour/link:files');
  });

  test('link "Notes"', async ({ parity }) => {
    await parity.check('behaviour/link:notes');
  });

  test('link "Overview"', async ({ parity }) => {
    await parity.check('behaviour/link:overview');
  });

  test('button "Delete" in each row, then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/button:delete+button:cancel');
  });

  test('button "Delete" in each row, then button "Delete"', async ({ parity }) => {
    await parity.check('behaviour/button:delete+button:delete');
  });

  test('button "Delete" in each row, then Escape', async ({ parity }) => {
    await parity.check('behaviour/button:delete+escape');
  });

  test('a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('behaviour/outage+button:try-again');
  });

  test('what follows the form filled in, then button "Add note"', async ({ parity }) => {
    await parity.check('behaviour/fill+button:add-note/then');
  });

  test('what follows button "Delete" in each row, then button "Delete"', async ({ parity }) => {
    await parity.check('behaviour/button:delete+button:delete/then');
  });
});

test.describe('validation', () => {
  test('field "New note" emptied', async ({ parity }) => {
    await parity.check('validation/button:add-note+textbox:new-note/empty');
  });

  test('field "New note" only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:add-note+textbox:new-note/spaces');
  });

  test('field "New note" around its least length', async ({ parity }) => {
    await parity.check('validation/button:add-note+textbox:new-note/min-length');
  });

  test('field "New note" around its greatest length', async ({ parity }) => {
    await parity.check('validation/button:add-note+textbox:new-note/max-length');
  });

  test('field "New note" refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:add-note+textbox:new-note/recovery');
  });

  test('field "Follow up at" emptied', async ({ parity }) => {
    await parity.check('validation/button:add-note+textbox:follow-up-at/empty');
  });

  test('field "Follow up at" never touched', async ({ parity }) => {
    await parity.check('validation/button:add-note+textbox:follow-up-at/untouched');
  });

  test('field "Follow up at" refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:add-note+textbox:follow-up-at/recovery');
  });
});

test.describe('states', () => {
  test('GET /api/customers/:id is still under way', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/loading');
  });

  test('GET /api/customers/:id has null fields', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/nulls');
  });

  test('GET /api/customers/:id has long texts', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/long-text');
  });

  test('GET /api/customers/:id fails with 500', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/server-error');
  });

  test('GET /api/customers/:id loses its connection', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/dropped');
  });

  test('GET /api/customers/:id is refused with 403', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/forbidden');
  });

  test('GET /api/customers/:id/notes is still under way', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/notes/loading');
  });

  test('GET /api/customers/:id/notes has no records', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/notes/empty');
  });

  test('GET /api/customers/:id/notes has null fields', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/notes/nulls');
  });

  test('GET /api/customers/:id/notes has long texts', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/notes/long-text');
  });

  test('GET /api/customers/:id/notes fails with 500', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/notes/server-error');
  });

  test('GET /api/customers/:id/notes loses its connection', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/notes/dropped');
  });

  test('GET /api/customers/:id/notes is refused with 403', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/notes/forbidden');
  });

  test('the form filled in, then button "Add note", refused by the server', async ({ parity }) => {
    await parity.check('states/fill+button:add-note/refused');
  });

  test('button "Delete" in each row, then button "Delete", refused by the server', async ({ parity }) => {
    await parity.check('states/button:delete+button:delete/refused');
  });

  test('GET /api/customers/:id is answered with 404', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/not-found');
  });
});

test.describe('permissions', () => {
  test('the same is withheld signed out', async ({ parity }) => {
    await parity.check('permissions/signed-out');
  });

  test('the same is withheld without the module notes', async ({ parity }) => {
    await parity.check('permissions/without:notes@module');
  });

  test('the same is withheld without the module files', async ({ parity }) => {
    await parity.check('permissions/without:files@module');
  });

  test('the same is withheld without note:create', async ({ parity }) => {
    await parity.check('permissions/without:note:create');
  });

  test('the same is withheld without note:delete', async ({ parity }) => {
    await parity.check('permissions/without:note:delete');
  });

  test('the same is withheld without customer:view', async ({ parity }) => {
    await parity.check('permissions/without:customer:view');
  });

  test('the same is withheld without file:view', async ({ parity }) => {
    await parity.check('permissions/without:file:view');
  });

  test('the same is withheld without note:view', async ({ parity }) => {
    await parity.check('permissions/without:note:view');
  });

  test('the same is withheld as viewer', async ({ parity }) => {
    await parity.check('permissions/as:viewer');
  });
});

test.describe('security', () => {
  test('a record that is not its own is refused as bulk', async ({ parity }) => {
    await parity.check('security/as:bulk/foreign-record');
  });

  test('a record that is not its own is refused as viewer', async ({ parity }) => {
    await parity.check('security/as:viewer/foreign-record');
  });

  test('its address is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/screen');
  });

  test('its address is refused without the module notes', async ({ parity }) => {
    await parity.check('security/without:notes@module/screen');
  });

  test('its address is refused without customer:view', async ({ parity }) => {
    await parity.check('security/without:customer:view/screen');
  });

  test('its address is refused without note:view', async ({ parity }) => {
    await parity.check('security/without:note:view/screen');
  });

  test('GET /api/customers/:id/notes is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/get:/api/customers/:id/notes');
  });

  test('GET /api/customers/:id/notes is refused without the module notes', async ({ parity }) => {
    await parity.check('security/without:notes@module/get:/api/customers/:id/notes');
  });

  test('POST /api/customers/:id/notes is refused without note:create', async ({ parity }) => {
    await parity.check('security/without:note:create/write:fill+button:add-note');
  });

  test('DELETE /api/customers/:id/notes/:id is refused without note:delete', async ({ parity }) => {
    await parity.check('security/without:note:delete/write:button:delete+button:delete');
  });

  test('GET /api/customers/:id/notes is refused without note:view', async ({ parity }) => {
    await parity.check('security/without:note:view/get:/api/customers/:id/notes');
  });
});

test.describe('consistency', () => {
  test('every view agrees after the form filled in, then button "Add note"', async ({ parity }) => {
    await parity.check('consistency/fill+button:add-note');
  });

  test('every view agrees after button "Delete" in each row, then button "Delete"', async ({ parity }) => {
    await parity.check('consistency/button:delete+button:delete');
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

  test('the rules of axe-core, after button "Delete" in each row', async ({ parity }) => {
    await parity.check('accessibility/button:delete/rules');
  });

  test('the keyboard, after button "Delete" in each row', async ({ parity }) => {
    await parity.check('accessibility/button:delete/keyboard');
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
