// Records runs of the demo into test/recorded/, where `parity replay` judges them again as regression tests.
// Record again when a probe changes what it observes, or a judge is meant to decide otherwise.
// Usage: npm run build && node bench/record.mjs [healthy] [defects]
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants } from 'node:zlib';
import { globSync } from 'tinyglobby';
import { checksOf, defects, packDefects } from './patch-rounds.mjs';
import { patchedRun } from './patched-run.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

/** The plan, and the report's fresh results with what their judges saw. Screenshots are left out. */
function pack(name, outDir, { units }) {
  const files = {};
  const add = (folder, file, as) => (files[`${as}/${file}`] = readFileSync(path.join(root, folder, file), 'utf8'));
  for (const file of globSync(['plan/*', 'survey.json', 'profile.yaml'], { cwd: path.join(root, 'parity') })) add('parity', file, 'parity');
  for (const { result, stale } of units.flatMap(({ checks }) => checks)) {
    if (!result || stale) continue;
    const { recordings, stamp } = JSON.parse(add(outDir, result, '.parity'));
    const seen = Object.keys(recordings).flatMap((folder) => [`${folder}/manifest.json`, `${folder}/observation.json`]);
    for (const file of [...seen, `evidence/${stamp.run}/own-writes.log`]) if (existsSync(path.join(root, outDir, file))) add(outDir, file, '.parity');
  }
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
  const packed = brotliCompressSync(JSON.stringify(files), { params });
  writeFileSync(path.join(root, 'test/recorded', `${name}.json.br`), packed);
  console.log(`${name}: ${Object.keys(files).length} files in ${Math.round(packed.length / 1024)} kB`);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ['healthy', 'defects'];
if (wanted.includes('healthy')) {
  const options = { cwd: root, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 1 << 28 };
  pack('healthy', '.parity', JSON.parse(spawnSync(process.execPath, ['dist/src/cli/main.js', 'run', '--json', '--no-model'], options).stdout));
}
if (wanted.includes('defects')) {
  const [round] = packDefects(defects).sort((a, b) => b.length - a.length);
  const report = await patchedRun('recorded', round.map(({ file }) => file), checksOf(round), { port: 4330 });
  pack('defects', '.parity/patches/shared/out', report);
}
