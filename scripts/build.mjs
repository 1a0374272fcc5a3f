import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// Code that runs inside the apps' pages ships as one script, so that no test runner's transform touches it.
// It is minified, because each load parses it again.
buildSync({
  entryPoints: ['src/page/index.ts'],
  outfile: 'dist/in-page.js',
  bundle: true,
  minify: true,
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

// Of these parsers' packages, which weigh 100 MB together, one file each is shipped, with its licence.
mkdirSync('dist/parsers', { recursive: true });
for (const [name, from, file] of [
  ['python.wasm', 'tree-sitter-python', 'tree-sitter-python.wasm'],
  ['java.wasm', 'tree-sitter-java', 'tree-sitter-java.wasm'],
  ['kotlin.wasm', '@tree-sitter-grammars/tree-sitter-kotlin', 'tree-sitter-kotlin.wasm'],
  ['ruby.wasm', 'tree-sitter-ruby', 'tree-sitter-ruby.wasm'],
  ['erb.wasm', 'tree-sitter-embedded-template', 'tree-sitter-embedded_template.wasm'],
  ['svelte.cjs', 'svelte', 'compiler/index.js'],
]) {
  copyFileSync(`node_modules/${from}/${file}`, `dist/parsers/${name}`);
  copyFileSync(`node_modules/${from}/${from === 'svelte' ? 'LICENSE.md' : 'LICENSE'}`, `dist/parsers/${name}.LICENSE`);
}
buildSync({
  stdin: { contents: "export { SQLDialect } from '@codemirror/lang-sql';", resolveDir: '.' },
  outfile: 'dist/parsers/sql.cjs',
  bundle: true,
  minify: true,
  platform: 'node',
  banner: { js: '// Includes CodeMirror and Lezer, MIT licence, copyright (c) 2018-2021 Marijn Haverbeke and others.' },
});

const tsc = spawnSync(process.execPath, [createRequire(import.meta.url).resolve('typescript/bin/tsc')], { stdio: 'inherit' });
if (tsc.status !== 0) process.exit(tsc.status ?? 1);
chmodSync('dist/src/cli/main.js', 0o755);
await import('./describe-build.mjs');
