// Written by `parity plan`, which overwrites it.
import { test } from 'playwright-parity';

test.use({ unit: 'customers-id-files', planned: '9c7bf5c2' });

test.describe('inventory', () => {
  test('every control on the screen is accounted for', async ({ parity }) => {
    await parity.check('inventory/screen');
  });

  test('button "Back to customers"', async ({ parity }) => {
    await parity.check('inventory/button:back-to-customers');
  });

  test('button "Delete" in each row', async ({ parity }) => {
    await parity.check('inventory/button:delete');
  });

  test('button "Upload file"', async ({ parity }) => {
    await parity.check('inventory/button:upload-file');
  });

  test('link "Files"', async ({ parity }) => {
    await parity.check('inventory/link:files');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('inventory/link:name');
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

  test('column "Name"', async ({ parity }) => {
    await parity.check('completeness/column:name');
  });

  test('column "Size"', async ({ parity }) => {
    await parity.check('completeness/column:size');
  });

  test('column "Added"', async ({ parity }) => {
    await parity.check('completeness/column:added');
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

  test('button "Back to customers"', async ({ parity }) => {
    await parity.check('layout/button:back-to-customers');
  });

  test('button "Delete" in each row', async ({ parity }) => {
    await parity.check('layout/button:delete');
  });

  test('button "Upload file"', async ({ parity }) => {
    await parity.check('layout/button:upload-file');
  });

  test('link "Files"', async ({ parity }) => {
    await parity.check('layout/link:files');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('layout/link:name');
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

  test('GET /api/customers/:id/files', async ({ parity }) => {
    await parity.check('network/get:/api/customers/:id/files');
  });

  test('requests of button "Delete" in each row, then button "Delete"', async ({ parity }) => {
    await parity.check('network/button:delete+button:delete');
  });

  test('requests of button "Upload file", then the form filled in, then button "Upload"', async ({ parity }) => {
    await parity.check('network/button:upload-file+fill+button:upload');
  });

  test('requests of a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('network/outage+button:try-again');
  });
});

test.describe('gates', () => {
  test('route /customers/:id/files (customer:view, file:view, files)', async ({ parity }) => {
    await parity.check('gates/route-customers-id-files');
  });

  test('link Files (file:view, files)', async ({ parity }) => {
    await parity.check('gates/link-files');
  });

  test('link Notes (note:view, notes)', async ({ parity }) => {
    await parity.check('gates/link-notes');
  });

  test('button Upload file (customer:view, file:upload, file:view, files)', async ({ parity }) => {
    await parity.check('gates/button-upload-file');
  });

  test('button Delete (customer:view, file:delete, file:view, files)', async ({ parity }) => {
    await parity.check('gates/button-delete');
  });
});

test.describe('behaviour', () => {
  test('the title names the screen', async ({ parity }) => {
    await parity.check('behaviour/title');
  });

  test('button "Back to customers"', async ({ parity }) => {
    await parity.check('behaviour/button:back-to-customers');
  });

  test('button "Delete" in each row', async ({ parity }) => {
    await parity.check('behaviour/button:delete');
  });

  test('button "Upload file"', async ({ parity }) => {
    await parity.check('behaviour/button:upload-file');
  });

  test('link "Files"', async ({ parity }) => {
    await parity.check('behaviour/link:files');
  });

  test('link "Name" in each row', async ({ parity }) => {
    await parity.check('behaviour/link:name');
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

  test('button "Upload file", then button "Cancel"', async ({ parity }) => {
    await parity.check('behaviour/button:upload-file+button:cancel');
  });

  test('button "Upload file", then the form filled in, then button "Upload"', async ({ parity }) => {
    await parity.check('behaviour/button:upload-file+fill+button:upload');
  });

  test('button "Upload file", then button "Upload"', async ({ parity }) => {
    await parity.check('behaviour/button:upload-file+button:upload');
  });

  test('button "Upload file", then Escape', async ({ parity }) => {
    await parity.check('behaviour/button:upload-file+escape');
  });

  test('a reload on which its data fails, then button "Try again"', async ({ parity }) => {
    await parity.check('behaviour/outage+button:try-again');
  });

  test('what follows button "Delete" in each row, then button "Delete"', async ({ parity }) => {
    await parity.check('behaviour/button:delete+button:delete/then');
  });

  test('what follows button "Upload file", then the form filled in, then button "Upload"', async ({ parity }) => {
    await parity.check('behaviour/button:upload-file+fill+button:upload/then');
  });
});

test.describe('validation', () => {
  test('button "File" (after button "Upload file") never touched', async ({ parity }) => {
    await parity.check('validation/button:upload-file+button:upload+button:file/untouched');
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

  test('GET /api/customers/:id/files is still under way', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/files/loading');
  });

  test('GET /api/customers/:id/files has no records', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/files/empty');
  });

  test('GET /api/customers/:id/files has null fields', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/files/nulls');
  });

  test('GET /api/customers/:id/files has long texts', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/files/long-text');
  });

  test('GET /api/customers/:id/files fails with 500', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/files/server-error');
  });

  test('GET /api/customers/:id/files loses its connection', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/files/dropped');
  });

  test('GET /api/customers/:id/files is refused with 403', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/files/forbidden');
  });

  test('button "Delete" in each row, then button "Delete", refused by the server', async ({ parity }) => {
    await parity.check('states/button:delete+button:delete/refused');
  });

  test('button "Upload file", then the form filled in, then button "Upload", refused by the server', async ({ parity }) => {
    await parity.check('states/button:upload-file+fill+button:upload/refused');
  });

  test('GET /api/customers/:id is answered with 404', async ({ parity }) => {
    await parity.check('states/get:/api/customers/:id/not-found');
  });
});

test.describe('permissions', () => {
  test('the same is withheld signed out', async ({ parity }) => {
    await parity.check('permissions/signed-out');
  });

  test('the same is withheld without the module files', async ({ parity }) => {
    await parity.check('permissions/without:files@module');
  });

  test('the same is withheld without the module notes', async ({ parity }) => {
    await parity.check('permissions/without:notes@module');
  });

  test('the same is withheld without file:upload', async ({ parity }) => {
    await parity.check('permissions/without:file:upload');
  });

  test('the same is withheld without file:delete', async ({ parity }) => {
    await parity.check('permissions/without:file:delete');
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

  test('its address is refused without the module files', async ({ parity }) => {
    await parity.check('security/without:files@module/screen');
  });

  test('its address is refused without customer:view', async ({ parity }) => {
    await parity.check('security/without:customer:view/screen');
  });

  test('its address is refused without file:view', async ({ parity }) => {
    await parity.check('security/without:file:view/screen');
  });

  test('GET /api/customers/:id/files is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/get:/api/customers/:id/files');
  });

  test('GET /api/customers/:id/files/:id is refused signed out', async ({ parity }) => {
    await parity.check('security/signed-out/get:/api/customers/:id/files/:id');
  });

  test('GET /api/customers/:id/files is refused without the module files', async ({ parity }) => {
    await parity.check('security/without:files@module/get:/api/customers/:id/files');
  });

  test('GET /api/customers/:id/files/:id is refused without the module files', async ({ parity }) => {
    await parity.check('security/without:files@module/get:/api/customers/:id/files/:id');
  });

  test('POST /api/customers/:id/files is refused without file:upload', async ({ parity }) => {
    await parity.check('security/without:file:upload/write:button:upload-file+fill+button:upload');
  });

  test('DELETE /api/customers/:id/files/:id is refused without file:delete', async ({ parity }) => {
    await parity.check('security/without:file:delete/write:button:delete+button:delete');
  });

  test('GET /api/customers/:id/files is refused without file:view', async ({ parity }) => {
    await parity.check('security/without:file:view/get:/api/customers/:id/files');
  });

  test('GET /api/customers/:id/files/:id is refused without file:view', async ({ parity }) => {
    await parity.check('security/without:file:view/get:/api/customers/:id/files/:id');
  });
});

test.describe('consistency', () => {
  test('every view agrees after button "Delete" in each row, then button "Delete"', async ({ parity }) => {
    await parity.check('consistency/button:delete+button:delete');
  });

  test('every view agrees after button "Upload file", then the form filled in, then button "Upload"', async ({ parity }) => {
    await parity.check('consistency/button:upload-file+fill+button:upload');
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

  test('the rules of axe-core, after button "Upload file"', async ({ parity }) => {
    await parity.check('accessibility/button:upload-file/rules');
  });

  test('the keyboard, after button "Upload file"', async ({ parity }) => {
    await parity.check('accessibility/button:upload-file/keyboard');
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
