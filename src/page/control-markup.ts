// The markup by which a page says that an element is a control or a field.
export const ROLES = [
  'button',
  'link',
  'checkbox',
  'radio',
  'switch',
  'tab',
  'menuitem',
  'menuitemcheckbox',
  'menuitemradio',
  'combobox',
  'listbox',
  'textbox',
  'searchbox',
  'spinbutton',
  'slider',
  'treeitem',
];
export const DECLARED_CONTROL = [
  'a[href]',
  'area[href]',
  'button',
  'input:not([type=hidden])',
  'select',
  'textarea',
  'summary',
  '[contenteditable=""]',
  '[contenteditable=true]',
  ...ROLES.map((role) => `[role=${role}]`),
].join();
export const FIELD =
  'input:not([type=button], [type=submit], [type=reset], [type=image]), select, textarea, ' +
  '[role=combobox], [role=listbox], [role=textbox], [role=searchbox], [role=spinbutton], [role=slider]';
