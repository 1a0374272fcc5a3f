// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'customers-dashboard', planned: '1f022b53' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('button "New customer"', async ({ parity }) => {
    await parity.check('inventory/button:new-customer');
  });

  test('button "Refresh"', async ({ parity }) => {
    await parity.check('inventory/button:refresh');
  });

  test('button "Review prospects"', async ({ parity }) => {
    await parity.check('inventory/button:review-prospects');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('inventory/link:name');
  });
});

test.describe('completeness', () => {
  test('the screen exists', async ({ parity }) => {
    await parity.check('completeness/route');
  });

  test('no control is lost', async ({ parity }) => {
    await parity.check('completeness/controls');
  });

  test('detail "Customers"', async ({ parity }) => {
    await parity.check('completeness/detail:customers');
  });

  test('detail "Prospects"', async ({ parity }) => {
    await parity.check('completeness/detail:prospects');
  });

  test('detail "Archived"', async ({ parity }) => {
    await parity.check('completeness/detail:archived');
  });

  test('detail "Credit extended"', async ({ parity }) => {
    await parity.check('completeness/detail:credit-extended');
  });

  test('column "Name"', async ({ parity }) => {
    await parity.check('completeness/column:name');
  });

  test('column "Stage"', async ({ parity }) => {
    await parity.check('completeness/column:stage');
  });

  test('column "Since"', async ({ parity }) => {
    await parity.check('completeness/column:since');
  });
});

test.describe('content', () => {
  test('the text and values of the screen', async ({ parity }) => {
    await parity.check('content/screen');
  });

  test('the app\'s frame', async ({ parity }) => {
    await parity.check('content/frame');
  });

  test('the details', async ({ parity }) => {
    await parity.check('content/details');
  });

  test('the table that starts with "Name"', async ({ parity }) => {
    await parity.check('content/table:name');
  });

  test('the region under "Follow-ups"', async ({ parity }) => {
    await parity.check('content/region:follow-ups');
  });

  test('the list under "By location"', async ({ parity }) => {
    await parity.check('content/list:by-location');
  });

  test('each field of the answers comes out in the same place', async ({ parity }) => {
    await parity.check('content/traced');
  });
});

test.describe('layout', () => {
  test('the page as a whole', async ({ parity }) => {
    await parity.check('layout/page');
  });

  test('button "New customer"', async ({ parity }) => {
    await parity.check('layout/button:new-customer');
  });

  test('button "Refresh"', async ({ parity }) => {
    await parity.check('layout/button:refresh');
  });

  test('button "Review prospects"', async ({ parity }) => {
    await parity.check('layout/button:review-prospects');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('layout/link:name');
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

  test('GET /api/dashboard', async ({ parity }) => {
    await parity.check('network/get:/api/dashboard');
  });

  test('requests of button "Refresh"', async ({ parity }) => {
    await parity.check('network/button:refresh');
  });

  test('requests of button "New customer", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('network/button:new-customer+fill+button:save');
  });

  test('requests of a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('network/outage+button:try-again');
  });
});

test.describe('gates', () => {
  test('route /customers/dashboard (customer:view)', async ({ parity }) => {
    await parity.check('gates/route-customers-dashboard');
  });

  test('button New customer (customer:create, customer:view)', async ({ parity }) => {
    await parity.check('gates/button-new-customer');
  });
});

test.describe('behaviour', () => {
  test('the title names the screen', async ({ parity }) => {
    await parity.check('behaviour/title');
  });

  test('button "New customer"', async ({ parity }) => {
    await parity.check('behaviour/button:new-customer');
  });

  test('button "Refresh"', async ({ parity }) => {
    await parity.check('behaviour/button:refresh');
  });

  test('button "Review prospects"', async ({ parity }) => {
    await parity.check('behaviour/button:review-prospects');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('behaviour/link:name');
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

  test('a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('behaviour/outage+button:try-again');
  });

  test('what follows button "New customer", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('behaviour/button:new-customer+fill+button:save/then');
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
});

test.describe('states', () => {
  test('GET /api/dashboard is still under way', async ({ parity }) => {
    await parity.check('states/get:/api/dashboard/loading');
  });

  test('GET /api/dashboard has no records', async ({ parity }) => {
    await parity.check('states/get:/api/dashboard/empty');
  });

  test('GET /api/dashboard has null fields', async ({ parity }) => {
    await parity.check('states/get:/api/dashboard/nulls');
  });

  test('GET /api/dashboard has long texts', async ({ parity }) => {
    await parity.check('states/get:/api/dashboard/long-text');
  });

  test('GET /api/dashboard fails with 500', async ({ parity }) => {
    await parity.check('states/get:/api/dashboard/server-error');
  });

  test('GET /api/dashboard loses its connection', async ({ parity }) => {
    await parity.check('states/get:/api/dashboard/dropped');
  });

  test('GET /api/dashboard is refused with 403', async ({ parity }) => {
    await parity.check('states/get:/api/dashboard/forbidden');
  });

  test('button "New customer", then the form filled in, then button "Save", refused by the server', async ({ parity }) => {
    await parity.check('states/button:new-customer+fill+button:save/refused');
  });
});

test.describe('permissions', () => {
  test('the same is withheld signed out', async ({ parity }) => {
    await parity.check('permissions/signed-out');
  });

  test('the same is withheld without customer:view', async ({ parity }) => {
    await parity.check('permissions/without:customer:view');
  });

  test('the same is withheld without customer:create', async ({ parity }) => {
    await parity.check('permissions/without:customer:create');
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

  test('GET /api/dashboard is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/get:/api/dashboard');
  });

  test('GET /api/dashboard is refused without customer:view', async ({ parity }) => {
    await parity.check('security/without:customer:view/get:/api/dashboard');
  });

  test('POST /api/customers is refused without customer:create', async ({ parity }) => {
    await parity.check('security/without:customer:create/write:button:new-customer+fill+button:save');
  });
});

test.describe('consistency', () => {
  test('every view agrees after button "New customer", then the form filled in, then button "Save"', async ({ parity }) => {
    await parity.check('consistency/button:new-customer+fill+button:save');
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

  test('the rules of axe-core, after button "New customer"', async ({ parity }) => {
    await parity.check('accessibility/button:new-customer/rules');
  });

  test('the keyboard, after button "New customer"', async ({ parity }) => {
    await parity.check('accessibility/button:new-customer/keyboard');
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
