import { setImmediate as turn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { LookAhead } from '../../src/runner/look-ahead';

function linedUp(names: string[]) {
  const started: string[] = [];
  const ends = new Map<string, (failure?: Error) => void>();
  const ahead = new LookAhead();
  const run = (name: string) =>
    new Promise<void>((resolve, reject) => {
      started.push(name);
      ends.set(name, (failure) => (failure ? reject(failure) : resolve()));
    });
  ahead.lineUp(names.map((name) => ({ name, writes: name.startsWith('write'), run: () => run(name) })));
  const end = (name: string, failure?: Error) => (ends.get(name)!(failure), turn());
  return { ahead, started, end };
}

test('a write starts beside the reads before it, and the next waits for it, also when it fails', async () => {
  const { started, end } = linedUp(['a', 'a', 'b', 'c', 'd', 'write 1', 'write 2']);
  expect(started).toEqual(['a', 'b', 'c', 'write 1']);
  await end('b');
  expect(started.slice(4)).toEqual(['d']);
  await end('write 1', new Error('Refused'));
  expect(started.slice(5)).toEqual(['write 2']);
});

test('stopping waits for the write under way, and starts no other', async () => {
  const { ahead, started, end } = linedUp(['write 1', 'write 2']);
  let hasStopped = false;
  void ahead.stop().then(() => (hasStopped = true));
  await turn();
  expect(hasStopped).toBe(false);
  await end('write 1');
  expect([hasStopped, started]).toEqual([true, ['write 1']]);
});
