import { Client } from '@modelcontextprotocol/client';
import { InMemoryTransport } from '@modelcontextprotocol/server';
import { expect, onTestFinished, test } from 'vitest';
import { mcpServer } from '../../src/agent/mcp';

test('a long call says that it is running, and a later call gets the answer of that same run', async () => {
  const ends: ((printed: unknown) => void)[] = [];
  const server = mcpServer((_args, { onLine }) => (onLine('orders: 3 of 9'), new Promise((resolve) => ends.push(resolve))), 50);
  const client = new Client({ name: 'agent', version: '1' });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());
  const verify = async () =>
    JSON.parse(((await client.callTool({ name: 'verify', arguments: { id: 'a' } })).content[0] as { text: string }).text);

  expect([await verify(), await verify()]).toMatchObject([
    { status: 'running', latest: 'orders: 3 of 9' },
    { status: 'running' },
  ]);
  ends[0]!({ status: 'fixed' });
  await new Promise((resolve) => setTimeout(resolve));
  expect([await verify(), ends.length]).toEqual([{ status: 'fixed' }, 1]);
  expect([await verify(), ends.length]).toMatchObject([{ status: 'running' }, 2]);
});
