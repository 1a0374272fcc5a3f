// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'shell', planned: '8912d7e3' });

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

test.describe('network', () => {
  test('requests of button "Sign out" (aside)', async ({ parity }) => {
    await parity.check('network/button:sign-out@aside');
  });

  test('requests of being signed out, then the form filled in, then button "Sign in"', async ({ parity }) => {
    await parity.check('network/signed-out+fill+button:sign-in');
  });

  test('requests of coming back to log in, then the form filled in, then button "Sign in"', async ({ parity }) => {
    await parity.check('network/own-login+fill+button:sign-in');
  });
});

test.describe('gates', () => {
  test('link Harbour Desk (being signed in)', async ({ parity }) => {
    await parity.check('gates/link-harbour-desk');
  });

  test('link Dashboard (customer:view)', async ({ parity }) => {
    await parity.check('gates/link-dashboard');
  });

  test('link Customers (customer:view)', async ({ parity }) => {
    await parity.check('gates/link-customers');
  });

  test('link Users (user:view)', async ({ parity }) => {
    await parity.check('gates/link-users');
  });

  test('link Roles (role:view)', async ({ parity }) => {
    await parity.check('gates/link-roles');
  });

  test('link Locations (location:view)', async ({ parity }) => {
    await parity.check('gates/link-locations');
  });

  test('link Modules (module:view)', async ({ parity }) => {
    await parity.check('gates/link-modules');
  });

  test('button Sign out (being signed in)', async ({ parity }) => {
    await parity.check('gates/button-sign-out');
  });

  test('button Menu (being signed in)', async ({ parity }) => {
    await parity.check('gates/button-menu');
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

  test('where a link ends after the login', async ({ parity }) => {
    await parity.check('behaviour/deep-link');
  });

  test('button "Sign out" (aside)', async ({ parity }) => {
    await parity.check('behaviour/button:sign-out@aside');
  });

  test('the width of a phone, then button "Menu" (aside)', async ({ parity }) => {
    await parity.check('behaviour/phone+button:menu@aside');
  });

  test('being signed out, then the form filled in, then button "Sign in"', async ({ parity }) => {
    await parity.check('behaviour/signed-out+fill+button:sign-in');
  });

  test('being signed out, then button "Sign in"', async ({ parity }) => {
    await parity.check('behaviour/signed-out+button:sign-in');
  });

  test('coming back to log in, then the form filled in, then button "Sign in"', async ({ parity }) => {
    await parity.check('behaviour/own-login+fill+button:sign-in');
  });

  test('what follows button "Sign out" (aside)', async ({ parity }) => {
    await parity.check('behaviour/button:sign-out@aside/then');
  });

  test('what follows being signed out, then the form filled in, then button "Sign in"', async ({ parity }) => {
    await parity.check('behaviour/signed-out+fill+button:sign-in/then');
  });

  test('what follows coming back to log in, then the form filled in, then button "Sign in"', async ({ parity }) => {
    await parity.check('behaviour/own-login+fill+button:sign-in/then');
  });
});

test.describe('validation', () => {
  test('field "Username" (after being signed out) emptied', async ({ parity }) => {
    await parity.check('validation/signed-out+button:sign-in+textbox:username/empty');
  });

  test('field "Username" (after being signed out) only spaces, and padded with them', async ({ parity }) => {
    await parity.check('validation/signed-out+button:sign-in+textbox:username/spaces');
  });

  test('field "Username" (after being signed out) around its least length', async ({ parity }) => {
    await parity.check('validation/signed-out+button:sign-in+textbox:username/min-length');
  });

  test('field "Username" (after being signed out) around its greatest length', async ({ parity }) => {
    await parity.check('validation/signed-out+button:sign-in+textbox:username/max-length');
  });

  test('field "Username" (after being signed out) refused, then put right', async ({ parity }) => {
    await parity.check('validation/signed-out+button:sign-in+textbox:username/recovery');
  });

  test('field "Password" (after being signed out) emptied', async ({ parity }) => {
    await parity.check('validation/signed-out+button:sign-in+textbox:password/empty');
  });

  test('field "Password" (after being signed out) refused, then put right', async ({ parity }) => {
    await parity.check('validation/signed-out+button:sign-in+textbox:password/recovery');
  });
});

test.describe('states', () => {
  test('GET /api/session is still under way', async ({ parity }) => {
    await parity.check('states/get:/api/session/loading');
  });

  test('GET /api/session has no records', async ({ parity }) => {
    await parity.check('states/get:/api/session/empty');
  });

  test('GET /api/session has null fields', async ({ parity }) => {
    await parity.check('states/get:/api/session/nulls');
  });

  test('GET /api/session has long texts', async ({ parity }) => {
    await parity.check('states/get:/api/session/long-text');
  });

  test('GET /api/session fails with 500', async ({ parity }) => {
    await parity.check('states/get:/api/session/server-error');
  });

  test('GET /api/session loses its connection', async ({ parity }) => {
    await parity.check('states/get:/api/session/dropped');
  });

  test('GET /api/session is refused with 403', async ({ parity }) => {
    await parity.check('states/get:/api/session/forbidden');
  });

  test('button "Sign out" (aside), refused by the server', async ({ parity }) => {
    await parity.check('states/button:sign-out@aside/refused');
  });

  test('being signed out, then the form filled in, then button "Sign in", refused by the server', async ({ parity }) => {
    await parity.check('states/signed-out+fill+button:sign-in/refused');
  });

  test('coming back to log in, then the form filled in, then button "Sign in", refused by the server', async ({ parity }) => {
    await parity.check('states/own-login+fill+button:sign-in/refused');
  });
});

test.describe('permissions', () => {
  test('the same is withheld signed out', async ({ parity }) => {
    await parity.check('permissions/signed-out');
  });

  test('the same is withheld without customer:view', async ({ parity }) => {
    await parity.check('permissions/without:customer:view');
  });

  test('the same is withheld without user:view', async ({ parity }) => {
    await parity.check('permissions/without:user:view');
  });

  test('the same is withheld without role:view', async ({ parity }) => {
    await parity.check('permissions/without:role:view');
  });

  test('the same is withheld without location:view', async ({ parity }) => {
    await parity.check('permissions/without:location:view');
  });

  test('the same is withheld without module:view', async ({ parity }) => {
    await parity.check('permissions/without:module:view');
  });

  test('the same is withheld as viewer', async ({ parity }) => {
    await parity.check('permissions/as:viewer');
  });
});

test.describe('consistency', () => {
  test('every view agrees after button "Sign out" (aside)', async ({ parity }) => {
    await parity.check('consistency/button:sign-out@aside');
  });

  test('every view agrees after being signed out, then the form filled in, then button "Sign in"', async ({ parity }) => {
    await parity.check('consistency/signed-out+fill+button:sign-in');
  });

  test('every view agrees after coming back to log in, then the form filled in, then button "Sign in"', async ({ parity }) => {
    await parity.check('consistency/own-login+fill+button:sign-in');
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

  test('the rules of axe-core, after the width of a phone, then button "Menu" (aside)', async ({ parity }) => {
    await parity.check('accessibility/phone+button:menu@aside/rules');
  });

  test('the keyboard, after the width of a phone, then button "Menu" (aside)', async ({ parity }) => {
    await parity.check('accessibility/phone+button:menu@aside/keyboard');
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
