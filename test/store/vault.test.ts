import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeVault } from '../../src/runner/run';
import { askForRun } from '../../src/runner/on-demand';

test('a worker that starts after its run has ended neither waits nor brings the vault back', async () => {
  const { folder, remove } = makeVault();
  remove();
  expect([await askForRun(folder), existsSync(folder)]).toEqual([{ failure: 'The run has ended.' }, false]);
});
