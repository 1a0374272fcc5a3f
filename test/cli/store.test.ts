import { once } from 'node:events';
import { statSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import type { Report } from '../../src/model/report';
import { resultFiles } from '../../src/store/results';
import { configOf, filesUnder } from '../support/project';
import { studio } from '../support/studio';

const PART = ['run', '--all', 'clients/layout', 'clients/behaviour', 'orders/layout'];

describe('the store', { sequential: true, timeout: 900_000 }, async () => {
  const shop = await studio();
  const servers = (['old', 'new'] as const).map((app) => () => shop.start('serve.mjs', app, String(shop.ports[app]), 'stamp'));
  const started: ReturnType<typeof shop.start>[] = [];
  afterAll(() => started.forEach((server) => server.kill()));
  const timesOf = ({ units }: Report) => new Map(units.flatMap(({ checks }) => checks).map(({ id, at }) => [id, at]));

  /** Every result is still a pass whose evidence reads back, and every JSON file is whole. */
  async function expectWhole() {
    const { printed } = await shop.json('report');
    expect([printed.verdict, printed.coverage]).toEqual(['ready', { verified: 54, total: 54 }]);
    for (const [name, text] of Object.entries(filesUnder(shop.at('.parity'))))
      if (/\.(json|har)$/.test(name) && !name.startsWith('runner')) expect(() => JSON.parse(text), name).not.toThrow();
    return printed;
  }

  test('a run of a part updates just those checks', async () => {
    started.push(...servers.map((start) => start()));
    await Promise.all(started.map(({ stdout }) => once(stdout, 'data')));
    const { reference, candidate } = shop.options;
    shop.write(
      'parity.config.ts',
      configOf({ reference: { ...reference, reuse: true }, candidate: { ...candidate, reuse: true } }),
    );
    await shop.json('plan');
    const before = timesOf((await shop.json('run')).printed);
    await shop.json('run', '--all', 'orders/layout');
    const moved = [...timesOf(await expectWhole())].filter(([id, at]) => before.get(id) !== at);
    expect(moved.map(([id]) => id)).toEqual(['orders/layout/page', 'orders/layout/button:pin']);
  });

  test('two runs at once both end well', async () => {
    const both = await Promise.all([shop.parity(PART), shop.parity(PART)]);
    expect(both.map(({ code }) => code)).toEqual([0, 0]);
    await expectWhole();
  });

  /** How many results were stored after this moment. */
  const storedSince = (moment: number) =>
    resultFiles(shop.at('.parity')).filter((name) => statSync(shop.at(`.parity/${name}`)).mtimeMs > moment).length;

  test('twenty kills at random moments, and Ctrl-C, lose no result', async () => {
    const from = Date.now();
    await shop.parity(PART);
    const whole = Date.now() - from;
    const shares = fc.sample(fc.noBias(fc.integer({ min: 30, max: 99 })), { seed: 5, numRuns: 22 });
    let [before, cutMidway] = [timesOf(await expectWhole()), 0];
    for (const [at, share] of shares.entries()) {
      const [startedAt, running] = [Date.now(), shop.start(shop.cli, ...PART)];
      const closed = once(running, 'close');
      // Results are stored in a small part of a run's time, which the clock alone can miss. So some kills wait for the first one.
      const isDue = () => (at % 4 ? Date.now() - startedAt > (whole * share) / 100 : storedSince(startedAt) > 0);
      while (running.exitCode === null && !isDue()) await pause(5);
      // The command alone, or with Playwright and its workers.
      if (running.exitCode === null) process.kill(at % 2 ? running.pid! : -running.pid!, at < 20 ? 'SIGKILL' : 'SIGINT');
      running.stdout.resume();
      running.stderr.resume();
      await closed;
      const after = timesOf(await expectWhole());
      const moved = [...after].filter(([id, time]) => before.get(id) !== time).length;
      if (moved > 0 && moved < 7) cutMidway++;
      before = after;
    }
    expect(cutMidway).toBeGreaterThan(0);
  });
});
