import { defineParity } from 'playwright-parity';

// The demo pair. CANDIDATE_DIR points the run at a copy of the candidate, such as one with defects.
const candidate = process.env.CANDIDATE_DIR ?? 'candidate-app';

export default defineParity({
  reference: { url: 'http://127.0.0.1:4310', source: 'reference-app', start: 'node reference-app/server.mjs' },
  candidate: { url: 'http://127.0.0.1:4320', source: candidate, start: `node "${candidate}/server.mjs"` },
  backend: ['reference-app/api'],
  login: { username: 'admin', password: 'demo-admin-7431' },
});
