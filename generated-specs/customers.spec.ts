// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'customers', planned: '39ac3f71' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('button "Actions" in each row', async ({ parity }) => {
    await parity.check('inventory/button:actions');
  });

  test('button "Credit limit"', async ({ parity }) => {
    await parity.check('inventory/button:credit-limit');
  });

  test('button "Location"', async ({ parity }) => {
    await parity.check('inventory/button:location');
  });

  test('button "Name"', async ({ parity }) => {
    await parity.check('inventory/button:name');
  });

  test('button "New customer"', async ({ parity }) => {
    await parity.check('inventory/button:new-customer');
  });

  test('button "Next"', async ({ parity }) => {
    await parity.check('inventory/button:next');
  });

  test('button "Previous"', async ({ parity }) => {
    await parity.check('inventory/button:previous');
  });

  test('button "Search"', async ({ parity }) => {
    await parity.check('inventory/button:search');
  });

  test('checkbox "Select" in each row', async ({ parity }) => {
    await parity.check('inventory/checkbox:select');
  });

  test('combobox "Status"', async ({ parity }) => {
    await parity.check('inventory/combobox:status');
  });

  test('link "Export CSV"', async ({ parity }) => {
    await parity.check('inventory/link:export-csv');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('inventory/link:name');
  });

  test('field "Search customers"', async ({ parity }) => {
    await parity.check('inventory/searchbox:search-customers');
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

  test('column "Location"', async ({ parity }) => {
    await parity.check('completeness/column:location');
  });

  test('column "Stage"', async ({ parity }) => {
    await parity.check('completeness/column:stage');
  });

  test('column "Credit limit"', async ({ parity }) => {
    await parity.check('completeness/column:credit-limit');
  });
});

test.describe('content', () => {
  test('the text and values of the screen', async ({ parity }) => {
    await parity.check('content/screen');
  });

  test('the app\'s frame', async ({ parity }) => {
    await parity.check('content/frame');
  });

  test('the table that starts with "Select"', async ({ parity }) => {
    await parity.check('content/table:select');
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

  test('button "Credit limit"', async ({ parity }) => {
    await parity.check('layout/button:credit-limit');
  });

  test('button "Location"', async ({ parity }) => {
    await parity.check('layout/button:location');
  });

  test('button "Name"', async ({ parity }) => {
    await parity.check('layout/button:name');
  });

  test('button "New customer"', async ({ parity }) => {
    await parity.check('layout/button:new-customer');
  });

  test('button "Next"', async ({ parity }) => {
    await parity.check('layout/button:next');
  });

  test('button "Previous"', async ({ parity }) => {
    await parity.check('layout/button:previous');
  });

  test('button "Search"', async ({ parity }) => {
    await parity.check('layout/button:search');
  });

  test('checkbox "Select" in each row', async ({ parity }) => {
    await parity.check('layout/checkbox:select');
  });

  test('combobox "Status"', async ({ parity }) => {
    await parity.check('layout/combobox:status');
  });

  test('link "Export CSV"', async ({ parity }) => {
    await parity.check('layout/link:export-csv');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('layout/link:name');
  });

  test('field "Search customers"', async ({ parity }) => {
    await parity.check('layout/searchbox:search-customers');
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

  test('GET /api/customers', async ({ parity }) => {
    await parity.check('network/get:/api/customers');
  });

  test('requests of button "Credit limit"', async ({ parity }) => {
    await parity.check('network/button:credit-limit');
  });

  test('requests of button "Location"', async ({ parity }) => {
    await parity.check('network/button:location');
  });

  test('requests of button "Name"', async ({ parity }) => {
    await parity.check('network/button:name');
  });

  test('requests of button "Next"', async ({ parity }) => {
    await parity.check('network/button:next');
  });

  test('requests of the form filled in, then button "Search"', async ({ parity }) => {
    await parity.check('network/fill+button:search');
  });

  test('requests of combobox "Status"', async ({ parity }) => {
    await parity.check('network/combobox:status');
  });

  test('requests of field "Search customers"', async ({ parity }) => {
    await parity.check('network/searchbox:search-customers');
  });

  test('requests of button "Credit limit", then Back', async ({ parity }) => {
    await parity.check('network/button:credit-limit+back');
  });

  test('requests of button "Credit limit", then a reload', async ({ parity }) => {
    await parity.check('network/button:credit-limit+reload');
  });

  test('requests of button "Credit limit", then its address opened anew', async ({ parity }) => {
    await parity.check('network/button:credit-limit+revisit');
  });

  test('requests of button "New customer", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('network/button:new-customer+fill+button:save');
  });

  test('requests of button "Next", then button "Previous"', async ({ parity }) => {
    await parity.check('network/button:next+button:previous');
  });

  test('requests of button "Next", then Back', async ({ parity }) => {
    await parity.check('network/button:next+back');
  });

  test('requests of button "Next", then a reload', async ({ parity }) => {
    await parity.check('network/button:next+reload');
  });

  test('requests of button "Next", then its address opened anew', async ({ parity }) => {
    await parity.check('network/button:next+revisit');
  });

  test('requests of the form filled in, then button "Search", then Back', async ({ parity }) => {
    await parity.check('network/fill+button:search+back');
  });

  test('requests of the form filled in, then button "Search", then a reload', async ({ parity }) => {
    await parity.check('network/fill+button:search+reload');
  });

  test('requests of the form filled in, then button "Search", then its address opened anew', async ({ parity }) => {
    await parity.check('network/fill+button:search+revisit');
  });

  test('requests of combobox "Status", then Back', async ({ parity }) => {
    await parity.check('network/combobox:status+back');
  });

  test('requests of combobox "Status", then a reload', async ({ parity }) => {
    await parity.check('network/combobox:status+reload');
  });

  test('requests of combobox "Status", then its address opened anew', async ({ parity }) => {
    await parity.check('network/combobox:status+revisit');
  });

  test('requests of a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('network/outage+button:try-again');
  });

  test('requests of button "Next", then combobox "Status"', async ({ parity }) => {
    await parity.check('network/button:next+combobox:status');
  });

  test('requests of button "Next", then field "Search customers"', async ({ parity }) => {
    await parity.check('network/button:next+searchbox:search-customers');
  });

  test('requests of button "Next", then going on to the last page', async ({ parity }) => {
    await parity.check('network/button:next+onward');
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

  test('requests of combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Restore"', async ({ parity }) => {
    await parity.check('network/combobox:status+button:actions+menuitem:restore+button:restore');
  });
});

test.describe('gates', () => {
  test('route /customers (customer:view)', async ({ parity }) => {
    await parity.check('gates/route-customers');
  });

  test('link Export CSV (customer:export, customer:view, exports)', async ({ parity }) => {
    await parity.check('gates/link-export-csv');
  });

  test('button New customer (customer:create, customer:view)', async ({ parity }) => {
    await parity.check('gates/button-new-customer');
  });

  test('link Export selected (customer:export, customer:view, exports)', async ({ parity }) => {
    await parity.check('gates/link-export-selected');
  });

  test('button Actions (customer:archive, customer:edit, customer:view)', async ({ parity }) => {
    await parity.check('gates/button-actions');
  });

  test('button Edit (customer:edit, customer:view)', async ({ parity }) => {
    await parity.check('gates/button-edit');
  });

  test('button Restore (customer:archive, customer:view)', async ({ parity }) => {
    await parity.check('gates/button-restore');
  });
});

test.describe('behaviour', () => {
  test('the title names the screen', async ({ parity }) => {
    await parity.check('behaviour/title');
  });

  test('button "Actions" in each row', async ({ parity }) => {
    await parity.check('behaviour/button:actions');
  });

  test('button "Credit limit"', async ({ parity }) => {
    await parity.check('behaviour/button:credit-limit');
  });

  test('button "Location"', async ({ parity }) => {
    await parity.check('behaviour/button:location');
  });

  test('button "Name"', async ({ parity }) => {
    await parity.check('behaviour/button:name');
  });

  test('button "New customer"', async ({ parity }) => {
    await parity.check('behaviour/button:new-customer');
  });

  test('button "Next"', async ({ parity }) => {
    await parity.check('behaviour/button:next');
  });

  test('the form filled in, then button "Search"', async ({ parity }) => {
    await parity.check('behaviour/fill+button:search');
  });

  test('checkbox "Select" in each row', async ({ parity }) => {
    await parity.check('behaviour/checkbox:select');
  });

  test('combobox "Status"', async ({ parity }) => {
    await parity.check('behaviour/combobox:status');
  });

  test('link "Export CSV"', async ({ parity }) => {
    await parity.check('behaviour/link:export-csv');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('behaviour/link:name');
  });

  test('field "Search customers"', async ({ parity }) => {
    await parity.check('behaviour/searchbox:search-customers');
  });

  test('button "Actions" in each row, then menuitem "Archive"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:archive');
  });

  test('button "Actions" in each row, then menuitem "Edit"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:edit');
  });

  test('button "Credit limit", then Back', async ({ parity }) => {
    await parity.check('behaviour/button:credit-limit+back');
  });

  test('button "Credit limit", then a reload', async ({ parity }) => {
    await parity.check('behaviour/button:credit-limit+reload');
  });

  test('button "Credit limit", then its address opened anew', async ({ parity }) => {
    await parity.check('behaviour/button:credit-limit+revisit');
  });

  test('button "New customer", then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/button:new-customer+button:cancel');
  });

  test('button "New customer", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:new-customer+fill+button:save');
  });

  test('button "New customer", then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:new-customer+button:save');
  });

  test('button "New customer", then Escape', async ({ parity }) => {
    await parity.check('behaviour/button:new-customer+escape');
  });

  test('button "Next", then button "Previous"', async ({ parity }) => {
    await parity.check('behaviour/button:next+button:previous');
  });

  test('button "Next", then Back', async ({ parity }) => {
    await parity.check('behaviour/button:next+back');
  });

  test('button "Next", then a reload', async ({ parity }) => {
    await parity.check('behaviour/button:next+reload');
  });

  test('button "Next", then its address opened anew', async ({ parity }) => {
    await parity.check('behaviour/button:next+revisit');
  });

  test('the form filled in, then button "Search", then Back', async ({ parity }) => {
    await parity.check('behaviour/fill+button:search+back');
  });

  test('the form filled in, then button "Search", then a reload', async ({ parity }) => {
    await parity.check('behaviour/fill+button:search+reload');
  });

  test('the form filled in, then button "Search", then its address opened anew', async ({ parity }) => {
    await parity.check('behaviour/fill+button:search+revisit');
  });

  test('checkbox "Select" in each row, then button "Clear selection"', async ({ parity }) => {
    await parity.check('behaviour/checkbox:select+button:clear-selection');
  });

  test('checkbox "Select" in each row, then link "Export selected"', async ({ parity }) => {
    await parity.check('behaviour/checkbox:select+link:export-selected');
  });

  test('combobox "Status", then button "Actions" in each row', async ({ parity }) => {
    await parity.check('behaviour/combobox:status+button:actions');
  });

  test('combobox "Status", then Back', async ({ parity }) => {
    await parity.check('behaviour/combobox:status+back');
  });

  test('combobox "Status", then a reload', async ({ parity }) => {
    await parity.check('behaviour/combobox:status+reload');
  });

  test('combobox "Status", then its address opened anew', async ({ parity }) => {
    await parity.check('behaviour/combobox:status+revisit');
  });

  test('a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('behaviour/outage+button:try-again');
  });

  test('button "Next", then combobox "Status"', async ({ parity }) => {
    await parity.check('behaviour/button:next+combobox:status');
  });

  test('button "Next", then field "Search customers"', async ({ parity }) => {
    await parity.check('behaviour/button:next+searchbox:search-customers');
  });

  test('button "Next", then going on to the last page', async ({ parity }) => {
    await parity.check('behaviour/button:next+onward');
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

  test('combobox "Status", then button "Actions" in each row, then menuitem "Restore"', async ({ parity }) => {
    await parity.check('behaviour/combobox:status+button:actions+menuitem:restore');
  });

  test('combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/combobox:status+button:actions+menuitem:restore+button:cancel');
  });

  test('combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Restore"', async ({ parity }) => {
    await parity.check('behaviour/combobox:status+button:actions+menuitem:restore+button:restore');
  });

  test('combobox "Status", then button "Actions" in each row, then menuitem "Restore", then Escape', async ({ parity }) => {
    await parity.check('behaviour/combobox:status+button:actions+menuitem:restore+escape');
  });

  test('what follows button "New customer", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:new-customer+fill+button:save/then');
  });

  test('what follows button "Actions" in each row, then menuitem "Archive", then button "Archive"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:archive+button:archive/then');
  });

  test('what follows button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:actions+menuitem:edit+fill+button:save/then');
  });

  test('what follows combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Restore"', async ({ parity }) => {
    await parity.check('behaviour/combobox:status+button:actions+menuitem:restore+button:restore/then');
  });
});

test.describe('validation', () => {
  test('field "Name" (after button "New customer") emptied', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:name/empty');
  });

  test('field "Name" (after button "New customer") only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:name/spaces');
  });

  test('field "Name" (after button "New customer") around its least length', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:name/min-length');
  });

  test('field "Name" (after button "New customer") around its greatest length', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:name/max-length');
  });

  test('field "Name" (after button "New customer") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:name/recovery');
  });

  test('field "Email" (after button "New customer") emptied', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:email/empty');
  });

  test('field "Email" (after button "New customer") only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:email/spaces');
  });

  test('field "Email" (after button "New customer") in another format', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:email/format');
  });

  test('field "Email" (after button "New customer") around its greatest length', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:email/max-length');
  });

  test('field "Email" (after button "New customer") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:email/recovery');
  });

  test('field "Phone" (after button "New customer") emptied', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:phone/empty');
  });

  test('field "Phone" (after button "New customer") never touched', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:phone/untouched');
  });

  test('field "Phone" (after button "New customer") only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:phone/spaces');
  });

  test('field "Phone" (after button "New customer") in another format', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:phone/format');
  });

  test('field "Phone" (after button "New customer") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+textbox:phone/recovery');
  });

  test('combobox "Location" (after button "New customer") emptied', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+combobox:location/empty');
  });

  test('field "Credit limit" (after button "New customer") emptied', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+spinbutton:credit-limit/empty');
  });

  test('field "Credit limit" (after button "New customer") around its least value', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+spinbutton:credit-limit/min');
  });

  test('field "Credit limit" (after button "New customer") around its greatest value', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+spinbutton:credit-limit/max');
  });

  test('field "Credit limit" (after button "New customer") with a fraction', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+spinbutton:credit-limit/fraction');
  });

  test('field "Credit limit" (after button "New customer") refused, then put right', async ({ parity }) => {
    await parity.check('validation/button:new-customer+button:save+spinbutton:credit-limit/recovery');
  });

  test('field "Phone" (after menuitem "Edit") emptied', async ({ parity }) => {
    await parity.check('validation/button:actions+menuitem:edit+button:save+textbox:phone/empty');
  });
});

test.describe('states', () => {
  test('GET /api/customers is still under way', async ({ parity }) => {
    await parity.check('states/get:/api/customers/loading');
  });

  test('GET /api/customers has no records', async ({ parity }) => {
    await parity.check('states/get:/api/customers/empty');
  });

  test('GET /api/customers has null fields', async ({ parity }) => {
    await parity.check('states/get:/api/customers/nulls');
  });

  test('GET /api/customers has long texts', async ({ parity }) => {
    await parity.check('states/get:/api/customers/long-text');
  });

  test('GET /api/customers fails with 500', async ({ parity }) => {
    await parity.check('states/get:/api/customers/server-error');
  });

  test('GET /api/customers loses its connection', async ({ parity }) => {
    await parity.check('states/get:/api/customers/dropped');
  });

  test('GET /api/customers is refused with 403', async ({ parity }) => {
    await parity.check('states/get:/api/customers/forbidden');
  });

  test('button "New customer", then the form filled in, then button "Save", refused by the server', async ({ parity }) => {
    await parity.check('states/button:new-customer+fill+button:save/refused');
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

  test('combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Restore", refused by the server', async ({ parity }) => {
    await parity.check('states/combobox:status+button:actions+menuitem:restore+button:restore/refused');
  });
});

test.describe('permissions', () => {
  test('the same is withheld signed out', async ({ parity }) => {
    await parity.check('permissions/signed-out');
  });

  test('the same is withheld without customer:view', async ({ parity }) => {
    await parity.check('permissions/without:customer:view');
  });

  test('the same is withheld without the module exports', async ({ parity }) => {
    await parity.check('permissions/without:exports@module');
  });

  test('the same is withheld without customer:create', async ({ parity }) => {
    await parity.check('permissions/without:customer:create');
  });

  test('the same is withheld without customer:archive and customer:edit', async ({ parity }) => {
    await parity.check('permissions/without:customer:archive,customer:edit');
  });

  test('the same is withheld without customer:edit', async ({ parity }) => {
    await parity.check('permissions/without:customer:edit');
  });

  test('the same is withheld without customer:archive', async ({ parity }) => {
    await parity.check('permissions/without:customer:archive');
  });

  test('the same is withheld without customer:export', async ({ parity }) => {
    await parity.check('permissions/without:customer:export');
  });

  test('the same is withheld as viewer', async ({ parity }) => {
    await parity.check('permissions/as:viewer');
  });
});

test.describe('security', () => {
  test('its address is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/screen');
  });

  test('its address is refused without customer:view', async ({ parity }) => {
    await parity.check('security/without:customer:view/screen');
  });

  test('GET /api/customers is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/get:/api/customers');
  });

  test('GET /api/customers/export is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/get:/api/customers/export');
  });

  test('GET /api/customers is refused without customer:view', async ({ parity }) => {
    await parity.check('security/without:customer:view/get:/api/customers');
  });

  test('GET /api/customers/export is refused without the module exports', async ({ parity }) => {
    await parity.check('security/without:exports@module/get:/api/customers/export');
  });

  test('PUT /api/customers/:id is refused without customer:edit', async ({ parity }) => {
    await parity.check('security/without:customer:edit/write:button:actions+menuitem:edit+fill+button:save');
  });

  test('POST /api/customers/:id/archive is refused without customer:archive', async ({ parity }) => {
    await parity.check('security/without:customer:archive/write:button:actions+menuitem:archive+button:archive');
  });

  test('POST /api/customers/:id/restore is refused without customer:archive', async ({ parity }) => {
    await parity.check('security/without:customer:archive/write:combobox:status+button:actions+menuitem:restore+button:restore');
  });

  test('GET /api/customers/export is refused without customer:export', async ({ parity }) => {
    await parity.check('security/without:customer:export/get:/api/customers/export');
  });
});

test.describe('consistency', () => {
  test('every view agrees after button "New customer", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('consistency/button:new-customer+fill+button:save');
  });

  test('every view agrees after button "Actions" in each row, then menuitem "Archive", then button "Archive"', async ({ parity }) => {
    await parity.check('consistency/button:actions+menuitem:archive+button:archive');
  });

  test('every view agrees after button "Actions" in each row, then menuitem "Edit", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('consistency/button:actions+menuitem:edit+fill+button:save');
  });

  test('every view agrees after combobox "Status", then button "Actions" in each row, then menuitem "Restore", then button "Restore"', async ({ parity }) => {
    await parity.check('consistency/combobox:status+button:actions+menuitem:restore+button:restore');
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

  test('the rules of axe-core, after button "New customer"', async ({ parity }) => {
    await parity.check('accessibility/button:new-customer/rules');
  });

  test('the keyboard, after button "New customer"', async ({ parity }) => {
    await parity.check('accessibility/button:new-customer/keyboard');
  });

  test('the rules of axe-core, after button "Actions" in each row, then menuitem "Archive"', async ({ parity }) => {
    await parity.check('accessibility/button:actions+menuitem:archive/rules');
  });

  test('the keyboard, after button "Actions" in each row, then menuitem "Archive"', async ({ parity }) => {
    await parity.check('accessibility/button:actions+menuitem:archive/keyboard');
  });

  test('the rules of axe-core, after combobox "Status", then button "Actions" in each row, then menuitem "Restore"', async ({ parity }) => {
    await parity.check('accessibility/combobox:status+button:actions+menuitem:restore/rules');
  });

  test('the keyboard, after combobox "Status", then button "Actions" in each row, then menuitem "Restore"', async ({ parity }) => {
    await parity.check('accessibility/combobox:status+button:actions+menuitem:restore/keyboard');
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
