import { defineParity } from 'playwright-parity';
import { adapter } from './parity.adapter';

// The demo pair. CANDIDATE_DIR points the run at a copy of the candidate, such as one with defects.
const candidate = process.env.CANDIDATE_DIR ?? 'candidate-app';

const login = (username: string) => ({ username, password: `demo-${username}-7431` });

export default defineParity({
  reference: { url: 'http://127.0.0.1:4310', source: 'reference-app', start: 'node reference-app/server.mjs' },
  candidate: { url: 'http://127.0.0.1:4320', source: candidate, start: `node "${candidate}/server.mjs"` },
  backend: ['reference-app/api'],
  logins: ['bulk', 'admin', 'viewer'].map(login),
  access: { login: login('tester'), adapter },
  locales: ['de-DE'],
  reset: ({ url }) => fetch(`${url}/api/reset`, { method: 'POST' }),
});
