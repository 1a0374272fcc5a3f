import { defineParity } from 'playwright-parity';
import { adapter } from './parity.adapter';

// The demo pair. CANDIDATE_DIR points the run at a copy of the candidate, such as one with defects.
const candidate = process.env.CANDIDATE_DIR ?? 'candidate-app';

const login = (username: string) => ({ username, password: `demo-${username}-7431` });

const customer = {
  path: '/api/customers',
  body: { name: '{mark}', email: '{mark}@example.com', stage: 'client', locationId: 1, creditLimit: 100 },
  remove: { method: 'DELETE', path: '/api/customers/{id}' },
} as const;
const user = {
  path: '/api/users',
  body: { name: '{mark}', email: '{mark}@example.com', roleId: 1, locationId: null },
  remove: { method: 'DELETE', path: '/api/users/{id}' },
} as const;

export default defineParity({
  reference: { url: 'http://127.0.0.1:4310', source: 'reference-app', start: 'node reference-app/server.mjs' },
  candidate: { url: 'http://127.0.0.1:4320', source: candidate, start: `node "${candidate}/server.mjs"` },
  backend: ['reference-app/api'],
  logins: ['bulk', 'admin', 'viewer'].map(login),
  access: { login: login('tester'), adapter },
  locales: ['de-DE'],
  records: {
    customer: {
      ...customer,
      then: [
        { path: '/api/customers/{id}/notes', body: { text: 'First call' } },
        { path: '/api/customers/{id}/files', upload: 'file' },
      ],
    },
    archivedCustomer: { ...customer, then: [{ path: '/api/customers/{id}/archive' }] },
    user,
    archivedUser: { ...user, then: [{ path: '/api/users/{id}/archive' }] },
    location: {
      path: '/api/locations',
      body: { name: '{mark}', code: 'ZZZ' },
      remove: { method: 'DELETE', path: '/api/locations/{id}' },
    },
  },
});
