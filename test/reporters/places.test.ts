import { expect, test } from 'vitest';
import { withRequestPlaces } from '../../src/store/places';
import type { SourceReport } from '../../src/model/source-report';
import { finding } from './samples';

const call = (method: string, path: string, file: string, route = '/orders') => ({
  method,
  path,
  file,
  line: 7,
  routes: [route],
});
const source = {
  reference: {
    endpoints: [call('GET', '/api/orders/:id', 'Invoice.vue', '/invoices'), call('GET', '/api/orders/:id', 'Orders.vue')],
  },
  candidate: { endpoints: [call('PUT', '/orders/:orderId', 'save.ts'), call('GET', '/orders/:orderId', 'api.ts')] },
} as SourceReport;

test("a finding about a request is placed where each app makes it, on the finding's own screen first", () => {
  const { reference, candidate } = withRequestPlaces(finding({ cause: 'request:GET /api/orders/:id' }), source);
  expect([reference, candidate]).toEqual([
    { file: 'Orders.vue', line: 7 },
    { file: 'api.ts', line: 7 },
  ]);
});

test('a place that is known is kept, and none is guessed for a request that the source lacks', () => {
  const placed = finding({ cause: 'request:PUT /api/orders/:id', candidate: { file: 'Form.tsx', line: 3 } });
  expect(withRequestPlaces(placed, source)).toEqual(placed);
});
