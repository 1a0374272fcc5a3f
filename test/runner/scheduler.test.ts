import { setImmediate as turn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scheduler, type Claims, type Job } from '../../src/runner/scheduler';

/** Jobs that end when they are told to. */
function scheduling(pages: number) {
  const scheduler = new Scheduler(pages);
  const started: string[] = [];
  const ends = new Map<string, () => void>();
  const add = (name: string, job: Job) =>
    scheduler.run(job, () => new Promise<void>((resolve) => (started.push(name), ends.set(name, resolve)))).catch(String);
  return { scheduler, started, add, end: (name: string) => (ends.get(name)!(), turn()) };
}

const WRITES: Claims = { data: 'changes' };

test('a write of a later unit goes before the reads of an earlier one, and the next write waits for it', async () => {
  const { started, add, end } = scheduling(2);
  for (const name of ['a', 'b', 'c']) void add(name, { rank: 0 });
  for (const name of ['write 1', 'write 2']) void add(name, { rank: 1, claims: WRITES });
  await turn();
  await end('a');
  await end('b');
  expect(started).toEqual(['a', 'b', 'write 1', 'c']);
  await end('write 1');
  expect(started.at(-1)).toBe('write 2');
});

test('a write that waits is not overtaken by the later jobs that need the data still', async () => {
  const { started, add, end } = scheduling(4);
  void add('look 1', { rank: 0, claims: { data: 'still' } });
  void add('write', { rank: 0, claims: WRITES });
  void add('look 2', { rank: 0, claims: { data: 'still' } });
  await turn();
  expect(started).toEqual(['look 1']);
  await end('look 1');
  expect(started).toEqual(['look 1', 'write']);
});

test('a write that shuts out the reads waits for all of them, and none starts while it runs', async () => {
  const { started, add, end } = scheduling(2);
  const read = (name: string) => void add(name, { rank: 1, claims: { data: 'still' } });
  read('a');
  void add('write', { rank: 0, claims: WRITES, isExclusive: true });
  read('b');
  await turn();
  await end('a');
  expect(started).toEqual(['a', 'b']);
  await end('b');
  read('c');
  await turn();
  expect(started).toEqual(['a', 'b', 'write']);
  await end('write');
  expect(started.at(-1)).toBe('c');
});

test('stopping waits for the write under way, and starts no other', async () => {
  const { scheduler, started, add, end } = scheduling(2);
  const [, second] = ['write 1', 'write 2'].map((name) => add(name, { rank: 0, claims: WRITES }));
  let hasStopped = false;
  void scheduler.stop('ended').then(() => (hasStopped = true));
  await turn();
  expect([hasStopped, await second, await add('late', { rank: 0 })]).toEqual([false, 'ended', 'ended']);
  await end('write 1');
  expect([hasStopped, started]).toEqual([true, ['write 1']]);
});

test('every job runs, never beside one that it collides with, and never on more pages than there are', async () => {
  const use = fc.constantFrom(undefined, 'changes' as const, 'still' as const);
  const job = fc.record({
    rank: fc.integer({ min: -1, max: 3 }),
    claims: fc.record({ data: use, rights: use }),
    drivesPage: fc.boolean(),
    turns: fc.nat(3),
    fails: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(job, { maxLength: 30 }), fc.integer({ min: 1, max: 4 }), async (jobs, pages) => {
    const scheduler = new Scheduler(pages);
    const running = new Set<(typeof jobs)[0]>();
    const faults: string[] = [];
    const work = async (own: (typeof jobs)[0]) => {
      running.add(own);
      if ([...running].filter(({ drivesPage }) => drivesPage).length > pages) faults.push('pages');
      for (const name of ['data', 'rights'] as const) {
        const uses = [...running].flatMap(({ claims }) => claims[name] ?? []);
        if (uses.length > 1 && uses.includes('changes')) faults.push(name);
      }
      for (let turns = 0; turns < own.turns; turns++) await turn();
      running.delete(own);
      if (own.fails) throw new Error('Refused');
    };
    const ended = await Promise.allSettled(jobs.map((each) => scheduler.run(each, () => work(each))));
    expect([faults, ended.map(({ status }) => status === 'rejected')]).toEqual([[], jobs.map(({ fails }) => fails)]);
  });
  await fc.assert(property, { seed: 20 });
});
