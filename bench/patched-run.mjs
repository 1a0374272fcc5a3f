// Runs units or checks of the committed plan against a patched copy of the candidate.
import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { patchedCopy } from './patched-copy.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

// The rounds share an output folder, and so the reference's recordings. Each makes the results of the one before stale.
const SHARED = '.parity/patches/shared';

// Sets a server's variables in a way that works in every shell.
const SERVE = `const [app, PORT, API_URL] = process.argv.slice(2);
Object.assign(process.env, { PORT, API_URL });
await import(\`../../../\${app}/server.mjs\`);
`;

const configText = (folder, old, rewritten) => `import base from '../../../parity.config';

export default {
  ...base,
  reference: { ...base.reference, url: 'http://127.0.0.1:${old}', start: 'node ${SHARED}/serve.mjs reference-app ${old}' },
  candidate: {
    ...base.candidate,
    url: 'http://127.0.0.1:${rewritten}',
    source: '${folder}/candidate-app',
    start: 'node ${SHARED}/serve.mjs ${folder}/candidate-app ${rewritten} http://127.0.0.1:${old}',
  },
  specsDir: '${folder}/specs',
  outDir: '${SHARED}/out',
};
`;

function freePortFrom(port) {
  return new Promise((resolve, reject) => {
    const server = net.createServer();
    server.once('error', (error) => (error.code === 'EADDRINUSE' ? resolve(freePortFrom(port + 1)) : reject(error)));
    server.listen(port, '127.0.0.1', () => server.close(() => resolve(port)));
  });
}

/** Leaves the copy, its config, `run.log` and `report.json` in `.parity/patches/<name>/`, and returns the report. */
export async function patchedRun(name, patchFiles, names, { port, workers }) {
  const folder = `.parity/patches/${name}`;
  const at = (file) => path.join(root, folder, file);
  rmSync(at('.'), { recursive: true, force: true });
  mkdirSync(at('specs'), { recursive: true });
  patchedCopy(at('candidate-app'), patchFiles);
  const old = await freePortFrom(port);
  mkdirSync(path.join(root, SHARED), { recursive: true });
  writeFileSync(path.join(root, SHARED, 'serve.mjs'), SERVE);
  writeFileSync(at('parity.config.ts'), configText(folder, old, await freePortFrom(old + 1)));

  const flags = ['--all', '--json', '--no-model', '--config', at('parity.config.ts'), ...(workers ? ['--workers', workers] : [])];
  const outputs = [openSync(at('report.json'), 'w'), openSync(at('run.log'), 'w')];
  const { status } = spawnSync(process.execPath, ['dist/src/cli/main.js', 'run', ...names, ...flags], {
    cwd: root,
    stdio: ['ignore', ...outputs],
  });
  outputs.forEach((output) => closeSync(output));
  const report = readFileSync(at('report.json'), 'utf8');
  if ((status !== 0 && status !== 1) || !report) throw new Error(`The round "${name}" could not run. See ${folder}/run.log.`);
  return JSON.parse(report);
}
