import { cpSync, existsSync, readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Report } from '../../src/model/report';
import type { Result } from '../../src/model/result';
import { PLAYWRIGHT_CONFIG, project, ROOT } from '../support/project';
import { checksIn, EXPORT, pageOf, staticShop } from '../support/static-shop';

type Project = ReturnType<typeof project>;

describe('three shards', { sequential: true }, async () => {
  const shop = await staticShop(['orders', 'stock']);
  const shards: Project[] = [];
  const reportIn = (machine: Project): Report => JSON.parse(machine.read('.parity/report/report.json'));
  const essenceOf = (report: Report) => ({
    verdict: report.verdict,
    coverage: report.coverage,
    domains: report.domains,
    findings: report.findings.map(({ id, message }) => [id, message]),
    checks: checksIn(report).map(({ id, verdict, stale }) => [id, verdict, stale]),
  });
  const checkOut = (): Project => {
    const machine = project();
    for (const name of [...Object.keys(shop.files), 'playwright.config.ts', 'parity', 'generated-specs'])
      cpSync(shop.at(name), machine.at(name), { recursive: true });
    return machine;
  };
  const merge = async (from: Project[], ...options: string[]) => {
    const machine = checkOut();
    for (const shard of from) cpSync(shard.at('blob-report'), machine.at('blobs'), { recursive: true });
    return {
      machine,
      ...(await machine.node(`${ROOT}/node_modules/@playwright/test/cli.js`, 'merge-reports', ...options, 'blobs')),
    };
  };

  beforeAll(async () => {
    shop.write('playwright.config.ts', PLAYWRIGHT_CONFIG);
    // Playwright shares files out by their number of tests.
    for (const app of ['old', 'new']) shop.write(`${app}/home.html`, pageOf(app, 'Welcome', EXPORT));
    shop.write('new/stock.html', pageOf('new', 'stock', '<p>Nothing to export.</p>'));
    expect(await shop.parity(['plan'])).toMatchObject({ code: 0 });
    expect(await shop.playwright(['--project=unit:*'])).toMatchObject({ code: 1 });
    for (const shard of [1, 2, 3]) {
      shards.push(checkOut());
      await shards.at(-1)!.playwright(['--project=unit:*', `--shard=${shard}/3`, '--reporter=blob']);
    }
  }, 900_000);

  test('each run a part', () => {
    expect(shards.map((shard) => readdirSync(shard.at('.parity/results')))).toEqual([['home'], ['orders'], ['stock']]);
  });

  test('give the ids, verdicts and coverage of one run, with the evidence', async () => {
    const { machine, code, stderr } = await merge(shards, '--config=playwright.config.ts');
    const report = reportIn(machine);
    expect(essenceOf(report)).toEqual(essenceOf(reportIn(shop)));
    expect([code, stderr]).toEqual([1, expect.stringMatching(/\d+ checks? of the shards did not pass/)]);
    expect(report.findings[0]?.message).toContain('"Export" is missing');

    const results = checksIn(report).map(({ result }): Result => JSON.parse(machine.read(`.parity/${result}`)));
    const evidence = results.flatMap((result) => [...result.evidence.reference, ...result.evidence.candidate]);
    expect(evidence.length).toBeGreaterThan(results.length);
    expect(evidence.filter(({ path }) => !existsSync(machine.at(`.parity/${path}`)))).toEqual([]);
    expect(existsSync(machine.at('playwright-report/index.html'))).toBe(true);
    expect(JSON.parse((await machine.parity(['replay', '--json'])).stdout)).toEqual(
      JSON.parse((await shop.parity(['replay', '--json'])).stdout),
    );
  });

  test('leave the checks of a missing one unobserved, which fails the merge', async () => {
    const { machine, code, stderr } = await merge(shards.slice(0, 1), '--reporter=playwright-parity/reporter');
    const verdicts = reportIn(machine).units.map(({ id, checks }) => [id, ...new Set(checks.map(({ verdict }) => verdict))]);
    expect(verdicts).toEqual([
      ['home', 'pass'],
      ['orders', 'unobserved'],
      ['stock', 'unobserved'],
    ]);
    expect([code, stderr]).toEqual([
      1,
      expect.stringContaining('No shard brought a fresh result for every check of orders and stock.'),
    ]);
  });

  test('pass the merge once the finding is accepted', async () => {
    expect(await shop.parity(['accept', 'stock/*', '--reason', 'Nobody exports stock.'])).toMatchObject({ code: 0 });
    const { machine, code } = await merge(shards, '--config=playwright.config.ts');
    expect([code, reportIn(machine).verdict]).toEqual([0, 'ready-with-exceptions']);
  });
});
