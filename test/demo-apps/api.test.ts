import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { createApi } from '../../reference-app/api/index.js';

type Client = (method: string, path: string, body?: object) => Promise<Response>;
interface Row {
  id: number;
  name: string;
  location: string;
}

let server: Server;

const client =
  (cookie = ''): Client =>
  (method, path, body) =>
    fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/api${path}`, {
      method,
      headers: { cookie, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
const anonymous = client();

async function signIn(username: string): Promise<Client> {
  const response = await anonymous('POST', '/session', { username, password: `demo-${username}-7431` });
  return client(response.headers.get('set-cookie')!.split(';')[0]);
}

const rows = async (as: Client, path: string): Promise<Row[]> => (await (await as('GET', path)).json()).items;

beforeAll(async () => {
  server = express().use('/api', createApi()).listen(0, '127.0.0.1');
  await once(server, 'listening');
});
beforeEach(async () => {
  await anonymous('POST', '/reset');
});
afterAll(() => {
  server.close();
});

test('refuses a wrong password, and data without a session', async () => {
  expect((await anonymous('POST', '/session', { username: 'admin', password: 'wrong' })).status).toBe(401);
  expect((await anonymous('POST', '/session', {})).status).toBe(401);
  expect((await anonymous('GET', '/customers')).status).toBe(401);
});

test.each([
  ['POST', '/users/2/archive', 200],
  ['POST', '/customers/1/archive', 200],
  ['GET', '/customers/export', 200],
  ['DELETE', '/customers/1/notes/10', 204],
  ['DELETE', '/customers/1', 204],
  ['DELETE', '/users/2', 204],
])('%s %s is refused to the viewer and served to the admin', async (method, path, served) => {
  expect((await (await signIn('viewer'))(method, path)).status).toBe(403);
  expect((await (await signIn('admin'))(method, path)).status).toBe(served);
});

test('a module that is off refuses even the admin', async () => {
  const admin = await signIn('admin');
  await admin('PUT', '/modules/notes', { enabled: false });
  expect((await admin('GET', '/customers/1/notes')).status).toBe(403);
  expect((await admin('GET', '/customers/1/files')).status).toBe(200);
});

test('a customer of another location or account is out of reach', async () => {
  const riverside = (await rows(await signIn('admin'), '/customers')).find((row) => row.location === 'Riverside')!;
  const viewer = await signIn('viewer');
  expect(new Set((await rows(viewer, '/customers?pageSize=100')).map((row) => row.location))).toEqual(new Set(['Northgate']));
  expect((await viewer('GET', `/customers/${riverside.id}`)).status).toBe(404);
  expect((await viewer('GET', `/customers/${riverside.id}/files`)).status).toBe(404);
  expect((await (await signIn('bulk'))('GET', `/customers/${riverside.id}`)).status).toBe(404);
});

test('bulk has the most rows, but only the admin has named files', async () => {
  const survey = async (username: string): Promise<{ customers: number; namedFiles: number }> => {
    const as = await signIn(username);
    const customers = await rows(as, '/customers?pageSize=100');
    const files = await rows(as, `/customers/${customers[0]!.id}/files`);
    return { customers: customers.length, namedFiles: files.filter((file) => file.name).length };
  };
  expect(await survey('admin')).toEqual({ customers: 24, namedFiles: 3 });
  expect(await survey('bulk')).toEqual({ customers: 84, namedFiles: 0 });
});

test('a reset restores the data and keeps the session', async () => {
  const admin = await signIn('admin');
  const before = await rows(admin, '/users');
  await admin('POST', '/users/2/archive');
  expect(await rows(admin, '/users')).toHaveLength(before.length - 1);
  await anonymous('POST', '/reset');
  expect(await rows(admin, '/users')).toEqual(before);
});

test('a deleted customer or user is gone, and nobody deletes themselves or a foreign record', async () => {
  const admin = await signIn('admin');
  await admin('DELETE', '/customers/1');
  await admin('DELETE', '/users/2');
  expect((await admin('GET', '/customers/1')).status).toBe(404);
  expect((await rows(admin, '/users')).map(({ id }) => id)).toEqual([1, 3, 4, 5, 7]);
  expect((await admin('DELETE', '/users/1')).status).toBe(409);
  for (const list of ['customers', 'users', 'locations']) expect((await admin('DELETE', `/${list}/101`)).status).toBe(404);
});

test('a location is deleted only while nothing uses it', async () => {
  const admin = await signIn('admin');
  const { id } = await (await admin('POST', '/locations', { name: 'Annexe', code: 'ANX' })).json();
  const user = await (await admin('POST', '/users', { name: 'Jo', email: 'jo@example.com', roleId: 2, locationId: id })).json();
  expect((await admin('DELETE', `/locations/${id}`)).status).toBe(409);
  await admin('DELETE', `/users/${user.id}`);
  expect((await (await signIn('viewer'))('DELETE', `/locations/${id}`)).status).toBe(403);
  expect((await admin('DELETE', `/locations/${id}`)).status).toBe(204);
  expect((await rows(admin, '/locations')).map(({ name }) => name)).toEqual(['Northgate', 'Riverside']);
});

test('an export by ids holds those customers, archived or not, and no foreign one', async () => {
  const csv = await (await (await signIn('admin'))('GET', '/customers/export?ids=8,1,101')).text();
  expect(csv.match(/^[^,\r\n]+/gm)).toEqual(['Name', 'Alder Bakery', 'Hollybank Opticians']);
});

test('a follow-up time is optional, stored as UTC, and refused without a zone', async () => {
  const admin = await signIn('admin');
  const add = (followUpAt: string | null) => admin('POST', '/customers/1/notes', { text: 'Call back', followUpAt });
  expect(await (await add(null)).json()).toMatchObject({ followUpAt: null });
  expect((await add('2025-06-09T10:30')).status).toBe(422);
  await add('2025-06-09T10:30:00+02:00');
  expect((await rows(admin, '/customers/1/notes'))[0]).toMatchObject({ followUpAt: '2025-06-09T08:30:00.000Z' });
});
