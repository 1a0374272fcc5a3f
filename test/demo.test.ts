import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { patchedCopy } from '../bench/patched-copy.mjs';
import type { Report } from '../src/schema/report';
import { filesUnder, project, ROOT } from './support/project';
import { freePort } from './support/site';
import { slowTest } from './support/slow';

const LIMIT = { timeout: 600_000 };
const COMMITTED = ['parity', 'generated-specs'];
const DEFECTS = ['clipped-button', 'dropped-route', 'console-error', 'changed-request', 'dead-archive'].map((name) =>
  path.join(ROOT, 'bench/defects', `${name}.patch`),
);

// A run of every check is a benchmark.
const CHECKS = [
  'customers-dashboard/layout',
  'customers-id/behaviour/button:archive-customer',
  'customers-id-notes/console',
  'settings-modules',
  'settings-users/network',
];

/** The demo on ports of its own, with the committed plan and these patches. */
async function demo(patches: string[]) {
  const [old, rewritten] = [await freePort(), await freePort()];
  const apps = {
    reference: { url: `http://127.0.0.1:${old}`, source: 'old', start: `node serve.mjs old ${old}` },
    candidate: {
      url: `http://127.0.0.1:${rewritten}`,
      source: 'new',
      start: `node serve.mjs new ${rewritten} http://127.0.0.1:${old}`,
    },
    backend: ['old/api'],
  };
  const shop = project({
    'serve.mjs':
      'const [app, PORT, API_URL] = process.argv.slice(2); Object.assign(process.env, { PORT, API_URL }); await import(`./${app}/server.mjs`);',
    'parity.adapter.ts': readFileSync(path.join(ROOT, 'parity.adapter.ts'), 'utf8'),
    'demo.config.ts': readFileSync(path.join(ROOT, 'parity.config.ts'), 'utf8'),
    'parity.config.ts': `import demo from './demo.config';\n\nexport default { ...demo, ...${JSON.stringify(apps)} };\n`,
  });
  cpSync(path.join(ROOT, 'reference-app'), shop.at('old'), {
    recursive: true,
    filter: (file) => !['dist', 'node_modules'].includes(path.basename(file)),
  });
  await patchedCopy(shop.at('new'), patches);
  for (const folder of COMMITTED) cpSync(path.join(ROOT, folder), shop.at(folder), { recursive: true });
  return shop;
}

slowTest('five planted defects are reported, and nothing else', LIMIT, async () => {
  const shop = await demo(DEFECTS);
  const { code, stdout, stderr } = await shop.parity(['run', '--json', ...CHECKS]);
  const report: Report = JSON.parse(stdout);
  expect([code, report.verdict]).toEqual([1, 'not-ready']);
  expect(report.findings.map(({ unit, kind }) => `${unit} ${kind}`).sort()).toEqual([
    'customers-dashboard clipped',
    'customers-id silent',
    'customers-id-notes console-error',
    'settings-modules route-missing',
    'settings-users request-changed',
  ]);
  expect(
    report.units
      .flatMap(({ checks }) => checks)
      .filter(({ at, verdict, findings }) => at && verdict !== 'pass' && findings.length === 0),
  ).toEqual([]);
  expect([stderr, ...Object.values(filesUnder(shop.at('.parity')))].filter((text) => text.includes('demo-admin-7431'))).toEqual(
    [],
  );
});
