// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'customers-id', planned: '719ee02b' });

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

test.describe('content', () => {
  test('the text and values of the screen', async ({ parity }) => {
    await parity.check('content/screen');
  });

  test('the app\'s frame', async ({ parity }) => {
    await parity.check('content/frame');
  });

  test('the details under "Details"', async ({ parity }) => {
    await parity.check('content/details:details');
  });

  test('each field of the answers comes out in the same place', async ({ parity }) => {
    await parity.check('content/traced');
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

  test('requests of button "Archive customer", then button "Archive"', async ({ parity }) => {
    await parity.check('network/button:archive-customer+button:archive');
  });

  test('requests of button "Edit customer", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('network/button:edit-customer+fill+button:save');
  });

  test('requests of button "Edit customer", then button "Save"', async ({ parity }) => {
    await parity.check('network/button:edit-customer+button:save');
  });

  test('requests of a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('network/outage+button:try-again');
  });

  test('requests of opening a record that offers "restore customer"', async ({ parity }) => {
    await parity.check('network/record:restore-customer');
  });

  test('requests of opening a record that offers "restore customer", then button "Restore customer", then button "Restore"', async ({ parity }) => {
    await parity.check('network/record:restore-customer+button:restore-customer+button:restore');
  });
});

test.describe('gates', () => {
  test('route /customers/:id (customer:view)', async ({ parity }) => {
    await parity.check('gates/route-customers-id');
  });

  test('link Files (file:view, files)', async ({ parity }) => {
    await parity.check('gates/link-files');
  });

  test('link Notes (note:view, notes)', async ({ parity }) => {
    await parity.check('gates/link-notes');
  });

  test('button Edit customer (customer:edit, customer:view)', async ({ parity }) => {
    await parity.check('gates/button-edit-customer');
  });

  test('button Restore customer (customer:archive, customer:view)', async ({ parity }) => {
    await parity.check('gates/button-restore-customer');
  });
});

test.describe('behaviour', () => {
  test('the title names the screen', async ({ parity }) => {
    await parity.check('behaviour/title');
  });

  test('button "Archive customer"', async ({ parity }) => {
    await parity.check('behaviour/button:archive-customer');
  });

  test('button "Back to customers"', async ({ parity }) => {
    await parity.check('behaviour/button:back-to-customers');
  });

  test('button "Edit customer"', async ({ parity }) => {
    await parity.check('behaviour/button:edit-customer');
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

  test('button "Archive customer", then button "Archive"', async ({ parity }) => {
    await parity.check('behaviour/button:archive-customer+button:archive');
  });

  test('button "Archive customer", then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/button:archive-customer+button:cancel');
  });

  test('button "Archive customer", then Escape', async ({ parity }) => {
    await parity.check('behaviour/button:archive-customer+escape');
  });

  test('button "Edit customer", then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/button:edit-customer+button:cancel');
  });

  test('button "Edit customer", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:edit-customer+fill+button:save');
  });

  test('button "Edit customer", then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:edit-customer+button:save');
  });

  test('button "Edit customer", then Escape', async ({ parity }) => {
    await parity.check('behaviour/button:edit-customer+escape');
  });

  test('a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('behaviour/outage+button:try-again');
  });

  test('what follows button "Archive customer", then button "Archive"', async ({ parity }) => {
    await parity.check('behaviour/button:archive-customer+button:archive/then');
  });

  test('what follows button "Edit customer", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:edit-customer+fill+button:save/then');
  });

  test('opening a record that offers "restore customer"', async ({ parity }) => {
    await parity.check('behaviour/record:restore-customer');
  });

  test('opening a record that offers "restore customer", then button "Restore customer"', async ({ parity }) => {
    await parity.check('behaviour/record:restore-customer+button:restore-customer');
  });

  test('opening a record that offers "restore customer", then button "Restore customer", then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/record:restore-customer+button:restore-customer+button:cancel');
  });

  test('opening a record that offers "restore customer", then button "Restore customer", then button "Restore"', async ({ parity }) => {
    await parity.check('behaviour/record:restore-customer+button:restore-customer+button:restore');
  });

  test('opening a record that offers "restore customer", then button "Restore customer", then Escape', async ({ parity }) => {
    await parity.check('behaviour/record:restore-customer+button:restore-customer+escape');
  });

  test('what follows opening a record that offers "restore customer", then button "Restore customer", then button "Restore"', async ({ parity }) => {
    await parity.check('behaviour/record:restore-customer+button:restore-customer+button:restore/then');
  });
});

test.describe('validation', () => {
  test('field "Name" (after button "Edit customer") emptied', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:name/empty');
  });

  test('field "Name" (after button "Edit customer") only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:name/spaces');
  });

  test('field "Name" (after button "Edit customer") around its least length', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:name/min-length');
  });

  test('field "Name" (after button "Edit customer") around its greatest length', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:name/max-length');
  });

  test('field "Name" (after button "Edit customer") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:name/recovery');
  });

  test('field "Email" (after button "Edit customer") emptied', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:email/empty');
  });

  test('field "Email" (after button "Edit customer") only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:email/spaces');
  });

  test('field "Email" (after button "Edit customer") in another format', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:email/format');
  });

  test('field "Email" (after button "Edit customer") around its greatest length', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:email/max-length');
  });

  test('field "Email" (after button "Edit customer") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:email/recovery');
  });

  test('field "Phone" (after button "Edit customer") emptied', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:phone/empty');
  });

  test('field "Phone" (after button "Edit customer") only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:phone/spaces');
  });

  test('field "Phone" (after button "Edit customer") in another format', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:phone/format');
  });

  test('field "Phone" (after button "Edit customer") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+textbox:phone/recovery');
  });

  test('combobox "Location" (after button "Edit customer") emptied', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+combobox:location/empty');
  });

  test('field "Credit limit" (after button "Edit customer") emptied', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+spinbutton:credit-limit/empty');
  });

  test('field "Credit limit" (after button "Edit customer") around its least value', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+spinbutton:credit-limit/min');
  });

  test('field "Credit limit" (after button "Edit customer") around its greatest value', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+spinbutton:credit-limit/max');
  });

  test('field "Credit limit" (after button "Edit customer") with a fraction', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+spinbutton:credit-limit/fraction');
  });

  test('field "Credit limit" (after button "Edit customer") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:edit-customer+button:save+spinbutton:credit-limit/recovery');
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

  test('button "Archive customer", then button "Archive", refused by the server', async ({ parity }) => {
    await parity.check('states/button:archive-customer+button:archive/refused');
  });

  test('button "Edit customer", then the form filled in, then button "Save", refused by the server', async ({ parity }) => {
    await parity.check('states/button:edit-customer+fill+button:save/refused');
  });

  test('button "Edit customer", then button "Save", refused by the server', async ({ parity }) => {
    await parity.check('states/button:edit-customer+button:save/refused');
  });

  test('GET /api/customers/:id is answered with 404', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/not-found');
  });

  test('opening a record that offers "restore customer", then button "Restore customer", then button "Restore", refused by the server', async ({ parity }) => {
    await parity.check('states/record:restore-customer+button:restore-customer+button:restore/refused');
  });
});

test.describe('permissions', () => {
  test('the same is withheld signed out', async ({ parity }) => {
    await parity.check('permissions/signed-out');
  });

  test('the same is withheld without customer:view', async ({ parity }) => {
    await parity.check('permissions/without:customer:view');
  });

  test('the same is withheld without the module files', async ({ parity }) => {
    await parity.check('permissions/without:files@module');
  });

  test('the same is withheld without the module notes', async ({ parity }) => {
    await parity.check('permissions/without:notes@module');
  });

  test('the same is withheld without customer:edit', async ({ parity }) => {
    await parity.check('permissions/without:customer:edit');
  });

  test('the same is withheld without customer:archive', async ({ parity }) => {
    await parity.check('permissions/without:customer:archive');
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

  test('its address is refused without customer:view', async ({ parity }) => {
    await parity.check('security/without:customer:view/screen');
  });

  test('GET /api/customers/:id is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/get:/api/customers/:id');
  });

  test('GET /api/customers/:id is refused without customer:view', async ({ parity }) => {
    await parity.check('security/without:customer:view/get:/api/customers/:id');
  });
});

test.describe('consistency', () => {
  test('every view agrees after button "Archive customer", then button "Archive"', async ({ parity }) => {
    await parity.check('consistency/button:archive-customer+button:archive');
  });

  test('every view agrees after button "Edit customer", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('consistency/button:edit-customer+fill+button:save');
  });

  test('every view agrees after opening a record that offers "restore customer", then button "Restore customer", then button "Restore"', async ({ parity }) => {
    await parity.check('consistency/record:restore-customer+button:restore-customer+button:restore');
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

  test('the rules of axe-core, after button "Archive customer"', async ({ parity }) => {
    await parity.check('accessibility/button:archive-customer/rules');
  });

  test('the keyboard, after button "Archive customer"', async ({ parity }) => {
    await parity.check('accessibility/button:archive-customer/keyboard');
  });

  test('the rules of axe-core, after button "Edit customer"', async ({ parity }) => {
    await parity.check('accessibility/button:edit-customer/rules');
  });

  test('the keyboard, after button "Edit customer"', async ({ parity }) => {
    await parity.check('accessibility/button:edit-customer/keyboard');
  });

  test('the rules of axe-core, after opening a record that offers "restore customer", then button "Restore customer"', async ({ parity }) => {
    await parity.check('accessibility/record:restore-customer+button:restore-customer/rules');
  });

  test('the keyboard, after opening a record that offers "restore customer", then button "Restore customer"', async ({ parity }) => {
    await parity.check('accessibility/record:restore-customer+button:restore-customer/keyboard');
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
