import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { SharedLock } from '../../src/system/locks';
import { answerKeeping, grantsIn } from '../../src/environment/rights/grants';
import { replyBeside } from '../../src/environment/rights/replies';
import { judgeServed } from '../../src/checks/security/served';
import { grantsShutting } from '../../src/explore/access/denials';
import type { Formula } from '../../src/model/gate';
import { admits } from '../../src/source/gates/formula';

const seeded = { seed: 5, numRuns: 200 };
const NAMES = ['a', 'b', 'c', 'd'];

test('the grants that shut a gate do shut it, and none of them is needless', () => {
  const { formula } = fc.letrec<{ formula: Formula }>((tie) => {
    const parts = fc.array(tie('formula'), { minLength: 1, maxLength: 3 });
    return {
      formula: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(...NAMES.map((name) => `permission:${name}`)),
        fc.record({ and: parts }),
        fc.record({ or: parts }),
      ),
    };
  });
  fc.assert(
    fc.property(formula, fc.subarray(NAMES), (gate, spare) => {
      const opens = (lost: string[]) =>
        admits(
          gate,
          NAMES.filter((name) => !lost.includes(name)).map((name) => `permission:${name}`),
        );
      const lost = grantsShutting(gate, () => true, spare)!;
      expect([opens(lost), ...lost.map((name) => !opens(lost.filter((other) => other !== name)))]).not.toContain(true);
    }),
    seeded,
  );
});

test('rewriting an answer takes out just the lost grants, however it spells them', () => {
  const answer = {
    user: { name: 'a', roles: [{ name: 'a', permissions: ['b'] }] },
    abilities: { c: true, e: false },
    modules: ['d'],
    items: [{ permissions: ['f'] }],
  };
  expect(grantsIn(answer)).toEqual(['a', 'b', 'c', 'd@module']);
  fc.assert(
    fc.property(fc.subarray(['b', 'c', 'd@module']), (lost) => {
      const fewer = answerKeeping(answer, (grant) => !lost.includes(grant));
      expect(grantsIn(fewer)).toEqual(grantsIn(answer).filter((grant) => !lost.includes(grant)));
      expect(fewer).toMatchObject({ user: { name: 'a' }, items: answer.items });
    }),
    seeded,
  );
});

const ROWS = { status: 200, text: '{"items":[{"id":1,"error":"Late"}]}' };

test.each([
  ['refused', { status: 403, text: '' }],
  ['refused', { status: 302, location: '/login?next=/orders', text: '' }],
  ['refused', { status: 200, text: '{"success":false,"message":"No"}' }],
  ['refused', { status: 200, text: '{"data":{"orders":null},"errors":[{"message":"No"}]}' }],
  ['refused', { status: 200, text: '{"items":[],"total":0}' }],
  ['refused', { status: 200, text: '<!doctype html><form><input type="password"></form>' }],
  ['served', ROWS],
  ['served', { status: 200, text: '{"error":null,"data":[{"id":2}]}' }],
  ['served', { status: 200, text: '{"id":2,"status":"failed"}' }],
  ['unclear', { status: 500, text: '' }],
  ['unclear', { status: 429, text: '' }],
])('%s: %j', (fate, answer) => expect(replyBeside(ROWS, answer).fate).toBe(fate));

test('a refusal proves nothing where full rights get the same', () => {
  for (const answer of [
    { status: 404, text: '' },
    { status: 200, text: '[]' },
  ])
    expect(replyBeside(answer, answer).fate).toBe('unclear');
});

test('a request that both apps serve fails, as pre-existing', () => {
  const served = { fate: 'served' as const, how: '200' };
  expect(
    judgeServed(
      { reference: served, candidate: served },
      { kind: 'request-served', when: 'Signed out', what: 'GET /api/pay', cause: '' },
    ),
  ).toMatchObject({ verdict: 'fail', differences: [{ shared: true, message: expect.stringContaining('pre-existing') }] });
});

test('nothing shares the lock while one has it alone, and a dead holder does not keep it', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'parity-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, `alone-${2 ** 22 + 1}-0`), '');
  const lock = new SharedLock(folder);
  const inside = new Set<number>();
  const company = await Promise.all(
    [false, false, true, false, true].map((isAlone, id) =>
      lock[isAlone ? 'alone' : 'shared'](async () => {
        inside.add(id);
        await pause(40);
        const others = inside.size - 1;
        inside.delete(id);
        return others;
      }),
    ),
  );
  expect([company[0], company[2], company[4]]).toEqual([1, 0, 0]);
});
