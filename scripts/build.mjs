import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// Code that runs inside the apps' pages ships as one script, so that no test runner's transform touches it.
buildSync({
  entryPoints: ['src/page/index.ts'],
  outfile: 'dist/in-page.js',
  bundle: true,
  format: 'iife',
  target: 'es2022',
  banner: { js: '// Includes dom-accessibility-api, MIT licence, copyright (c) 2020 Sebastian Silbermann.' },
});

// The part of it that also runs in the apps' workers.
buildSync({ entryPoints: ['src/page/worker.ts'], outfile: 'dist/in-worker.js', bundle: true, format: 'iife', target: 'es2022' });

// The report's script and styles, which every report embeds.
buildSync({
  entryPoints: [
    { in: 'reporters/html/app/main.tsx', out: 'report' },
    { in: 'reporters/html/app/styles/index.css', out: 'report' },
  ],
  outdir: 'dist',
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  banner: { js: '// Includes Preact, MIT licence, copyright (c) 2015-present Jason Miller.' },
});

const tsc = spawnSync(process.execPath, [createRequire(import.meta.url).resolve('typescript/bin/tsc')], { stdio: 'inherit' });
if (tsc.status !== 0) process.exit(tsc.status ?? 1);
chmodSync('dist/src/cli/main.js', 0o755);
await import('./describe-build.mjs');
