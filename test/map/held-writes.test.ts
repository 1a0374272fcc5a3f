import type { Request } from '@playwright/test';
import { expect, test, vi } from 'vitest';
import { resolveConfig } from '../../src/config/define';
import type { Tab } from '../../src/driver/tab/tab';
import { configOf } from '../../src/map/mapped-app';
import { leftRecords, MarkedRecord } from '../../src/map/play/marked-record';
import { Address } from '../../src/network/address';
import { workspace } from '../support/counted';

const APP = 'http://localhost:3000';

function requestOf(line: string, body: object = {}): Request {
  const [method, path = ''] = line.split(' ');
  const response = { status: () => 201, text: async () => '{"id":7}' };
  const url = new URL(path, APP).href;
  return {
    method: () => method,
    url: () => url,
    postData: () => JSON.stringify(body),
    response: async () => response,
  } as unknown as Request;
}

test('a marked record admits its one creation, and then only the writes that name it', async () => {
  const { config } = workspace({});
  const record = new MarkedRecord({ address: new Address(APP), app: { config } } as Tab, 'POST /api/orders');
  const admits = (line: string, body?: object) => record.admits(requestOf(line, body));
  const name = record.mark;
  expect([
    admits('POST /api/orders', { name: 'Theirs' }),
    admits('POST /api/users', { name }),
    admits('PUT /api/orders/1', { name }),
  ]).toEqual([false, false, false]);
  expect(leftRecords(config)).toEqual([]);

  expect(admits('POST /api/orders', { name })).toBe(true);
  expect(leftRecords(config)).toMatchObject([{ mark: name }]);
  expect(admits('DELETE /api/orders/7')).toBe(false);
  await record.learnId();
  const own = [
    admits('DELETE /api/orders/7'),
    admits('POST /api/orders/7/archive'),
    admits(`DELETE /api/orders/${name}`),
    admits('PUT /api/orders', { id: 7, name }),
  ];
  expect(own).toEqual([true, true, true, true]);
  const foreign = [
    admits('POST /api/orders', { name }),
    admits('DELETE /api/orders'),
    admits('DELETE /api/orders/70'),
    admits('PUT /api/orders/1', { id: 7, name }),
    admits('PUT /api/orders', { id: 1, name }),
    admits('DELETE /api/users/7'),
    admits('DELETE /api/orders-old/7'),
  ];
  expect(foreign).toEqual(foreign.map(() => false));
});

test("a project's logins and headers go to its own apps alone", () => {
  vi.stubEnv('PARITY_PASSWORD_MARY_ANN', 'her-own-word');
  const login = { username: 'ops', password: 'of-the-project' };
  const use = { extraHTTPHeaders: { 'x-team': 'blue' } };
  const project = resolveConfig(
    { reference: { url: APP }, candidate: { url: APP }, login, use, values: { Password: 'x', Code: 'ABC' } },
    '.',
    '',
  );
  expect(configOf({ url: `${APP}/orders` }, project)).toMatchObject({ logins: [login], use });
  expect(configOf({ url: APP }, project).values).toEqual({ Code: 'ABC' });
  const { logins, use: sent } = configOf({ url: 'http://localhost:5000', logins: ['ops', 'mary.ann'] }, project);
  expect([logins.map(({ password }) => password), sent]).toEqual([[undefined, 'her-own-word'], {}]);
  vi.unstubAllEnvs();
});
