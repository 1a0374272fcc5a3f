/** Every permission that a role can hold. */
export const PERMISSIONS = [
  'customer:view', 'customer:create', 'customer:edit', 'customer:archive', 'customer:export',
  'file:view', 'file:upload', 'file:delete',
  'note:view', 'note:create', 'note:delete',
  'user:view', 'user:create', 'user:edit', 'user:archive',
  'role:view', 'role:edit',
  'location:view', 'location:create', 'location:edit',
  'module:view', 'module:edit',
];
