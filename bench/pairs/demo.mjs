// The demo pair, healthy. bench/patches.mjs scores its defects and harmless changes.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parity, root, serve } from './processes.mjs';

export const labels = {};
export const customers = ['customers', 'customers-dashboard', 'customers-id', 'customers-id-files', 'customers-id-notes'];
export const unit = 'settings-users';
/** The candidate's file of that unit's screen. */
export const screenFile = 'src/features/admin/TeamPage.tsx';

export async function open(folder, { self, port }) {
  const copy = (from, to) => cpSync(path.join(root, from), path.join(folder, to), { recursive: true, filter: (file) => path.basename(file) !== 'dist' });
  copy('reference-app', 'old');
  copy(self ? 'reference-app' : 'candidate-app', 'new');
  copy('parity.adapter.ts', 'parity.adapter.ts');
  copy('parity.config.ts', 'demo.config.ts');
  if (!self) copy('parity', 'parity');
  if (self) writeFileSync(path.join(folder, 'new/index.html'), `${readFileSync(path.join(root, 'reference-app/index.html'))}<!-- copy -->`);
  const start = async (app, at) => {
    const url = await serve(at, process.execPath, [`${app}/server.mjs`], { cwd: folder, env: { PORT: at, API_URL: `http://127.0.0.1:${port}` } });
    await parity(folder, ['stamp', `${app}/dist/${at}`, '--source', app]);
    return { url, source: app };
  };
  const apps = { reference: await start('old', port), candidate: await start('new', port + 1), backend: ['old/api'] };
  return `import demo from './demo.config';\n\nexport default { ...demo, ...${JSON.stringify(apps)} };\n`;
}
