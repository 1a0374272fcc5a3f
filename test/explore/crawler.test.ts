import { setImmediate as turn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Crawler, takeFirst } from '../../src/explore/crawler';

test('what is learnt does not hang on which visit is the quickest', async () => {
  const node = fc.record({ links: fc.array(fc.nat(11), { maxLength: 3 }), turns: fc.nat(4) });
  const property = fc.asyncProperty(fc.array(node, { minLength: 12, maxLength: 12 }), async (graph) => {
    const walk = async (atOnce?: number) => {
      const [queue, asked, learnt] = [[0], new Set<number>(), [] as number[]];
      await new Crawler<number, number[]>({
        atOnce,
        next: () => takeFirst(queue, (lead) => !asked.has(lead) && Boolean(asked.add(lead))),
        async visit(lead) {
          for (let turns = 0; turns < graph[lead]!.turns; turns++) await turn();
          return graph[lead]!.links;
        },
        learn: (lead, links) => (learnt.push(lead), queue.push(...links)),
      }).run();
      return learnt;
    };
    expect(await walk()).toEqual(await walk(1));
  });
  await fc.assert(property, { seed: 20 });
});

test('a visit that fails ends the walk, once the others have ended', async () => {
  const [queue, ended] = [['fails', 'slow'], [] as string[]];
  const visit = async (lead: string) => (lead === 'fails' ? Promise.reject(new Error('Down')) : ended.push(await turn(lead)));
  await expect(new Crawler({ next: () => queue.shift(), visit, learn: () => undefined }).run()).rejects.toThrow('Down');
  expect(ended).toEqual(['slow']);
});
