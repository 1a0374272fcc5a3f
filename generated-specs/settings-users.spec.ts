// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'settings-users', planned: '546cc79c' });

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

  test('requests of button "Invite user"', async ({ parity }) => {
    await parity.check('network/button:invite-user');
  });

  test('requests of the form filled in, then button "Search"', async ({ parity }) => {
    await parity.check('network/fill+button:search');
  });

  test('requests of checkbox "Show archived"', async ({ parity }) => {
    await parity.check('network/checkbox:show-archived');
  });

  test('requests of field "Search users"', async ({ parity }) => {
    await parity.check('network/searchbox:search-users');
  });

  test('requests of button "Actions" in each row, then menuitem "Edit"', async ({ parity }) => {
    await parity.check('network/button:actions+menuitem:edit');
  });

  test('requests of button "Invite user", then the form filled in, then button "Send invitation"', async ({ parity }) => {
    await parity.check('network/button:invite-user+fill+button:send-invitation');
  });

  test('requests of a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('network/outage+button:try-again');
  });

  test('requests of button "Actions" in each row, then menuitem "Archive", then button "Archive"', async ({ parity }) => {
    await parity.check('network/button:actions+menuitem:archive+button:archive');
  });

  test('requests of button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('network/button:actions+menuitem:edit+fill+button:save');
  });

  test('requests of button "Actions" in each row, then menuitem "Edit", then button "Save"', async ({ parity }) => {
    await parity.check('network/button:actions+menuitem:edit+button:save');
  });

  test('requests of checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"', async ({ parity }) => {
    await parity.check('network/checkbox:show-archived+button:actions+menuitem:restore');
  });
});

test.describe('gates', () => {
  test('route /settings/users (user:view)', async ({ parity }) => {
    await parity.check('gates/route-settings-users');
  });

  test('button Invite user (user:create, user:view)', async ({ parity }) => {
    await parity.check('gates/button-invite-user');
  });

  test('button Actions (user:archive, user:edit, user:view)', async ({ parity }) => {
    await parity.check('gates/button-actions');
  });

  test('button Edit (user:edit, user:view)', async ({ parity }) => {
    await parity.check('gates/button-edit');
  });

  test('button Restore (user:archive, user:view)', async ({ parity }) => {
    await parity.check('gates/button-restore');
  });

  test('button Archive (user:archive, user:view)', async ({ parity }) => {
    await parity.check('gates/button-archive');
  });
});

test.describe('behaviour', () => {
  test('the title names the screen', async ({ parity }) => {
    await parity.check('behaviour/title');
  });

  test('button "Actions" in each row', async ({ parity }) => {
    await parity.check('behaviour/button:actions');
  });

  test('button "Invite user"', async ({ parity }) => {
    await parity.check('behaviour/button:invite-user');
  });

  test('the form filled in, then button "Search"', async ({ parity }) => {
    await parity.check('behaviour/fill+button:search');
  });

  test('checkbox "Show archived"', async ({ parity }) => {
    await parity.check('behaviour/checkbox:show-archived');
  });

  test('field "Search users"', async ({ parity }) => {
    await parity.check('behaviour/searchbox:search-users');
  });

  test('button "Actions" in each row, then menuitem "Archive"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:archive');
  });

  test('button "Actions" in each row, then menuitem "Edit"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:edit');
  });

  test('button "Invite user", then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/button:invite-user+button:cancel');
  });

  test('button "Invite user", then the form filled in, then button "Send invitation"', async ({ parity }) => {
    await parity.check('behaviour/button:invite-user+fill+button:send-invitation');
  });

  test('button "Invite user", then button "Send invitation"', async ({ parity }) => {
    await parity.check('behaviour/button:invite-user+button:send-invitation');
  });

  test('button "Invite user", then Escape', async ({ parity }) => {
    await parity.check('behaviour/button:invite-user+escape');
  });

  test('checkbox "Show archived", then button "Actions" in each row', async ({ parity }) => {
    await parity.check('behaviour/checkbox:show-archived+button:actions');
  });

  test('a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('behaviour/outage+button:try-again');
  });

  test('button "Actions" in each row, then menuitem "Archive", then button "Archive"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:archive+button:archive');
  });

  test('button "Actions" in each row, then menuitem "Archive", then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:archive+button:cancel');
  });

  test('button "Actions" in each row, then menuitem "Archive", then Escape', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:archive+escape');
  });

  test('button "Actions" in each row, then menuitem "Edit", then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:edit+button:cancel');
  });

  test('button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:edit+fill+button:save');
  });

  test('button "Actions" in each row, then menuitem "Edit", then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:edit+button:save');
  });

  test('button "Actions" in each row, then menuitem "Edit", then Escape', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:edit+escape');
  });

  test('checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"', async ({ parity }) => {
    await parity.check('behaviour/checkbox:show-archived+button:actions+menuitem:restore');
  });

  test('what follows button "Invite user", then the form filled in, then button "Send invitation"', async ({ parity }) => {
    await parity.check('behaviour/button:invite-user+fill+button:send-invitation/then');
  });

  test('what follows button "Actions" in each row, then menuitem "Archive", then button "Archive"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:archive+button:archive/then');
  });

  test('what follows button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:edit+fill+button:save/then');
  });

  test('what follows checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"', async ({ parity }) => {
    await parity.check('behaviour/checkbox:show-archived+button:actions+menuitem:restore/then');
  });
});

test.describe('validation', () => {
  test('field "Name" (after button "Invite user") emptied', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+textbox:name/empty');
  });

  test('field "Name" (after button "Invite user") only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+textbox:name/spaces');
  });

  test('field "Name" (after button "Invite user") around its least length', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+textbox:name/min-length');
  });

  test('field "Name" (after button "Invite user") around its greatest length', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+textbox:name/max-length');
  });

  test('field "Name" (after button "Invite user") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+textbox:name/recovery');
  });

  test('field "Email" (after button "Invite user") emptied', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+textbox:email/empty');
  });

  test('field "Email" (after button "Invite user") only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+textbox:email/spaces');
  });

  test('field "Email" (after button "Invite user") in another format', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+textbox:email/format');
  });

  test('field "Email" (after button "Invite user") around its greatest length', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+textbox:email/max-length');
  });

  test('field "Email" (after button "Invite user") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+textbox:email/recovery');
  });

  test('combobox "Role" (after button "Invite user") emptied', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+combobox:role/empty');
  });

  test('combobox "Location" (after button "Invite user") emptied', async ({ parity }) => {
    await parity.check('validation/button:invite-user+button:send-invitation+combobox:location/empty');
  });
});

test.describe('states', () => {
  test('GET /api/users is still under way', async ({ parity }) => {
    await parity.check('states/get:/api/users/loading');
  });

  test('GET /api/users has no records', async ({ parity }) => {
    await parity.check('states/get:/api/users/empty');
  });

  test('GET /api/users has null fields', async ({ parity }) => {
    await parity.check('states/get:/api/users/nulls');
  });

  test('GET /api/users has long texts', async ({ parity }) => {
    await parity.check('states/get:/api/users/long-text');
  });

  test('GET /api/users fails with 500', async ({ parity }) => {
    await parity.check('states/get:/api/users/server-error');
  });

  test('GET /api/users loses its connection', async ({ parity }) => {
    await parity.check('states/get:/api/users/dropped');
  });

  test('GET /api/users is refused with 403', async ({ parity }) => {
    await parity.check('states/get:/api/users/forbidden');
  });

  test('button "Invite user", then the form filled in, then button "Send invitation", refused by the server', async ({ parity }) => {
    await parity.check('states/button:invite-user+fill+button:send-invitation/refused');
  });

  test('button "Actions" in each row, then menuitem "Archive", then button "Archive", refused by the server', async ({ parity }) => {
    await parity.check('states/button:actions+menuitem:archive+button:archive/refused');
  });

  test('button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save", refused by the server', async ({ parity }) => {
    await parity.check('states/button:actions+menuitem:edit+fill+button:save/refused');
  });

  test('button "Actions" in each row, then menuitem "Edit", then button "Save", refused by the server', async ({ parity }) => {
    await parity.check('states/button:actions+menuitem:edit+button:save/refused');
  });

  test('checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore", refused by the server', async ({ parity }) => {
    await parity.check('states/checkbox:show-archived+button:actions+menuitem:restore/refused');
  });
});

test.describe('permissions', () => {
  test('the same is withheld signed out', async ({ parity }) => {
    await parity.check('permissions/signed-out');
  });

  test('the same is withheld without user:view', async ({ parity }) => {
    await parity.check('permissions/without:user:view');
  });

  test('the same is withheld without user:create', async ({ parity }) => {
    await parity.check('permissions/without:user:create');
  });

  test('the same is withheld without user:archive and user:edit', async ({ parity }) => {
    await parity.check('permissions/without:user:archive,user:edit');
  });

  test('the same is withheld without user:edit', async ({ parity }) => {
    await parity.check('permissions/without:user:edit');
  });

  test('the same is withheld without user:archive', async ({ parity }) => {
    await parity.check('permissions/without:user:archive');
  });

  test('the same is withheld as viewer', async ({ parity }) => {
    await parity.check('permissions/as:viewer');
  });
});

test.describe('security', () => {
  test('its address is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/screen');
  });

  test('its address is refused without user:view', async ({ parity }) => {
    await parity.check('security/without:user:view/screen');
  });

  test('GET /api/users is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/get:/api/users');
  });

  test('GET /api/users is refused without user:view', async ({ parity }) => {
    await parity.check('security/without:user:view/get:/api/users');
  });

  test('POST /api/users is refused without user:create', async ({ parity }) => {
    await parity.check('security/without:user:create/write:button:invite-user+fill+button:send-invitation');
  });

  test('PUT /api/users/:id is refused without user:edit', async ({ parity }) => {
    await parity.check('security/without:user:edit/write:button:actions+menuitem:edit+fill+button:save');
  });

  test('POST /api/users/:id/archive is refused without user:archive', async ({ parity }) => {
    await parity.check('security/without:user:archive/write:button:actions+menuitem:archive+button:archive');
  });

  test('POST /api/users/:id/restore is refused without user:archive', async ({ parity }) => {
    await parity.check('security/without:user:archive/write:checkbox:show-archived+button:actions+menuitem:restore');
  });
});

test.describe('consistency', () => {
  test('every view agrees after button "Invite user", then the form filled in, then button "Send invitation"', async ({ parity }) => {
    await parity.check('consistency/button:invite-user+fill+button:send-invitation');
  });

  test('every view agrees after button "Actions" in each row, then menuitem "Archive", then button "Archive"', async ({ parity }) => {
    await parity.check('consistency/button:actions+menuitem:archive+button:archive');
  });

  test('every view agrees after button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('consistency/button:actions+menuitem:edit+fill+button:save');
  });

  test('every view agrees after checkbox "Show archived", then button "Actions" in each row, then menuitem "Restore"', async ({ parity }) => {
    await parity.check('consistency/checkbox:show-archived+button:actions+menuitem:restore');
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

  test('the rules of axe-core, after button "Actions" in each row', async ({ parity }) => {
    await parity.check('accessibility/button:actions/rules');
  });

  test('the keyboard, after button "Actions" in each row', async ({ parity }) => {
    await parity.check('accessibility/button:actions/keyboard');
  });

  test('the rules of axe-core, after button "Invite user"', async ({ parity }) => {
    await parity.check('accessibility/button:invite-user/rules');
  });

  test('the keyboard, after button "Invite user"', async ({ parity }) => {
    await parity.check('accessibility/button:invite-user/keyboard');
  });

  test('the rules of axe-core, after button "Actions" in each row, then menuitem "Archive"', async ({ parity }) => {
    await parity.check('accessibility/button:actions+menuitem:archive/rules');
  });

  test('the keyboard, after button "Actions" in each row, then menuitem "Archive"', async ({ parity }) => {
    await parity.check('accessibility/button:actions+menuitem:archive/keyboard');
  });

  test('the rules of axe-core, after button "Actions" in each row, then menuitem "Edit"', async ({ parity }) => {
    await parity.check('accessibility/button:actions+menuitem:edit/rules');
  });

  test('the keyboard, after button "Actions" in each row, then menuitem "Edit"', async ({ parity }) => {
    await parity.check('accessibility/button:actions+menuitem:edit/keyboard');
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
