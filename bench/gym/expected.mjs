// The flows that each app has, model-labelled from its source before the mapper was run on it.
// A flow counts when it asserts the evidence given here, and its name has the words, where any are given.

const write = (name, request, words) => ({ name, evidence: request, words });
const list = (name, words) => ({ name, evidence: 'list', words });
const download = (name, words) => ({ name, evidence: 'download', words });
const sorts = (noun, stem, columns) => columns.map((column) => list(`Sort ${noun} by ${column}`, ['sort', stem, `by ${column}$`]));
const refusals = (noun, fault, fields) =>
  fields.map((field) => ({ name: `Refuse a ${noun} with ${fault} ${field}`, evidence: 'refusal', words: [noun, `${fault} ${field}$`] }));

export const demo = [
  write('Sign in', 'POST /api/session'),
  write('Sign out', 'DELETE /api/session'),
  write('Create a customer', 'POST /api/customers'),
  write('Edit a customer', 'PUT /api/customers/:id'),
  write('Archive a customer', 'POST /api/customers/:id/archive'),
  write('Restore a customer', 'POST /api/customers/:id/restore'),
  ...refusals('customer', 'no', ['name', 'email', 'location', 'credit limit']),
  ...refusals('customer', 'invalid', ['email', 'phone', 'credit limit']),
  list('Search customers', ['search', 'customer']),
  list('Filter customers by status', ['filter', 'customer', 'status']),
  ...sorts('customers', 'customer', ['name', 'location', 'credit limit']),
  list('Page through customers', ['page', 'customer']),
  download('Export customers', ['csv']),
  download('Export selected customers', ['selected']),
  write('Upload a file', 'POST /api/customers/:id/files'),
  write('Delete a file', 'DELETE /api/customers/:id/files/:id'),
  download('Download a file', ['file']),
  { name: 'Refuse an upload with no file', evidence: 'refusal', words: ['no file$'] },
  write('Add a note', 'POST /api/customers/:id/notes'),
  write('Delete a note', 'DELETE /api/customers/:id/notes/:id'),
  { name: 'Refuse an empty note', evidence: 'refusal', words: ['note', 'no '] },
  write('Invite a user', 'POST /api/users'),
  write('Edit a user', 'PUT /api/users/:id'),
  write('Archive a user', 'POST /api/users/:id/archive'),
  write('Restore a user', 'POST /api/users/:id/restore'),
  ...refusals('user', 'no', ['name', 'email', 'role']),
  ...refusals('user', 'invalid', ['email']),
  list('Search users', ['search', 'user']),
  list('Show archived users', ['user', 'archived']),
  write('Edit a role', 'PUT /api/roles/:id'),
  ...refusals('role', 'no', ['name']),
  write('Add a location', 'POST /api/locations'),
  write('Edit a location', 'PUT /api/locations/:id'),
  ...refusals('location', 'no', ['name', 'code']),
  ...refusals('location', 'invalid', ['code']),
  write('Switch a module', 'PUT /api/modules/:id'),
];

const entity = (noun, path) => [
  write(`Create a ${noun}`, `POST ${path}`),
  write(`Edit a ${noun}`, `PUT ${path}/:id`),
  write(`Delete a ${noun}`, `DELETE ${path}/:id`),
];

export const jhipster = [
  write('Sign in', 'POST /api/authenticate'),
  { name: 'Sign out', evidence: 'storage', words: ['sign out'] },
  write('Register', 'POST /api/register'),
  write('Ask for a password reset', 'POST /api/account/reset-password/init'),
  write('Edit the account', 'POST /api/account'),
  ...refusals('account', 'no', ['first name', 'email']),
  write('Change the password', 'POST /api/account/change-password'),
  ...entity('category', '/api/categories'),
  ...refusals('category', 'no', ['name']),
  ...entity('product', '/api/products'),
  ...refusals('product', 'no', ['name', 'sku', 'price', 'status']),
  ...refusals('product', 'invalid', ['price']),
  ...sorts('products', 'product', ['id', 'name', 'sku', 'price', 'stock', 'status', 'released', 'featured', 'category']),
  ...entity('review', '/api/reviews'),
  ...refusals('review', 'no', ['title', 'rating', 'product']),
  ...refusals('review', 'invalid', ['rating']),
  write('Create a user', 'POST /api/admin/users'),
  write('Edit a user', 'PUT /api/admin/users', ['edit']),
  write('Deactivate a user', 'PUT /api/admin/users', ['activ']),
  write('Delete a user', 'DELETE /api/admin/users/:id'),
  ...refusals('user', 'no', ['login', 'email']),
  ...refusals('user', 'invalid', ['email']),
  ...sorts('users', 'user', ['id', 'login', 'email', 'created date', 'modified by', 'modified date']),
];
