// Runs of the demo, as bench/record.mjs stored them. Today's judges must decide each check as it was decided then.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { project, ROOT } from '../support/project';

function recorded(name: string) {
  const files: Record<string, string> = JSON.parse(
    brotliDecompressSync(readFileSync(path.join(__dirname, `${name}.json.br`))).toString(),
  );
  const configs = ['parity.config.ts', 'parity.adapter.ts'].map((file) => [file, readFileSync(path.join(ROOT, file), 'utf8')]);
  const results = Object.entries(files).flatMap(([file, text]) => (file.endsWith('/verdict.json') ? JSON.parse(text) : []));
  const shop = project({ ...files, ...Object.fromEntries(configs) });
  const replay = async () => {
    const { code, stdout, stderr } = await shop.parity(['replay', '--json'], { PARITY_BROWSER: '/no/browser' });
    return { code, ...JSON.parse(stdout || JSON.stringify({ stderr })) };
  };
  return { ...shop, results, replay };
}

test('the healthy pair still passes', async () => {
  const { results, replay } = recorded('healthy');
  const passes = results.filter(({ verdict }) => verdict === 'pass').length;
  expect(passes).toBeGreaterThan(900);
  expect(await replay()).toMatchObject({
    code: 0,
    changed: [],
    skipped: [],
    judged: expect.toSatisfy((judged) => judged >= passes),
  });
});

test('the planted defects still fail', async () => {
  const shop = recorded('defects');
  expect(shop.results.filter(({ verdict }) => verdict === 'fail').length).toBeGreaterThan(4);
  expect(await shop.replay()).toMatchObject({ code: 0, changed: [], skipped: [] });
});
