import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { patchedCopy } from '../../bench/patched-copy.mjs';
import { project, ROOT } from './project';
import { freePort } from './site';

const COMMITTED = ['parity', 'generated-specs'];
export const defect = (name: string) => path.join(ROOT, 'bench/defects', `${name}.patch`);

/** The demo on ports of its own, with the committed plan and these patches. */
export async function demo(patches: string[]) {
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
