// The defects that break something which a user does, and the flows that each may fail. Model-labelled from the patches,
// before any spec was run on one. The others are about looks, access, the keyboard, failed loads or odd data.

const on = (screen, flows) => ({ screen, flows });

export const BREAKS = {
  'dropped-route': on('modules', /module/),
  'dead-toggle': on('modules', /module/),
  'double-submit': on('modules', /module/),
  'silent-save': on('roles', /Edit a role/),
  'browser-time-zone': on('notes', /Add a note/),
  'lost-confirm-step': on('files', /Delete a file/),
  'lost-bulk-export': on('list', /selected/),
  'csv-timestamps': on('list', /(Export|Download).* customers/),
  'sort-appends-rows': on('list', /(Sort|Search|Filter|Page through) customers/),
  'last-page-unreachable': on('list', /Page through customers/),
  'search-keeps-page': on('list', /Search customers/),
  'dead-archive': on('customer', /Archive a customer/),
  'lost-edit': on('customer', /(Create|Edit) a customer/),
  'number-as-string': on('customer', /(Create|Edit) a customer/),
  'zero-refused': on('customer', /(Create|Edit) a customer/),
  'stale-after-edit': on('customer', /Edit a customer/),
  'masked-value-saved': on('users', /Edit a user/),
  'lost-option': on('users', /(Invite|Edit) a user/),
  'changed-method': on('locations', /Edit a location/),
  'permission-never-issued': on('locations', /Edit a location/),
  'rule-never-fires': on('locations', /location with an invalid code/),
  'lost-validation-message': on('locations', /location with (no|an invalid) name/),
  'cleared-field-refilled': on('locations', /Edit a location/),
};
