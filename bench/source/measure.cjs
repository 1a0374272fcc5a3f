// One measurement in a fresh process, after the modules have loaded. Prints JSON.
// Usage: node bench/source/measure.cjs BUILT_MODULE parse|analyse REFERENCE_DIR CANDIDATE_DIR CACHE_DIR [BACKEND_DIR]...
/* eslint-disable @typescript-eslint/no-require-imports */
const { readFileSync } = require('node:fs');
const path = require('node:path');
const { parse: parseScript } = require('@typescript-eslint/typescript-estree');
const { parse: parseComponent } = require('@vue/compiler-sfc');
const { globSync } = require('tinyglobby');

const [build, mode, reference, candidate, cacheDir, ...backend] = process.argv.slice(2);
const { analyseSource } = require(build);

function parseOnly(folder) {
  for (const file of globSync('**/*.{js,jsx,ts,tsx,vue}', {
    cwd: folder,
    ignore: ['**/node_modules/**', '**/*.{spec,test}.*'],
  })) {
    const text = readFileSync(path.join(folder, file), 'utf8');
    const { script, scriptSetup } = file.endsWith('.vue')
      ? parseComponent(text, { sourceMap: false }).descriptor
      : { script: { content: text } };
    for (const block of [script, scriptSetup]) {
      if (block) parseScript(block.content, { loc: true, range: true, comment: true, jsx: !file.endsWith('.ts') });
    }
  }
}

(async () => {
  const [cpu, started] = [process.cpuUsage(), performance.now()];
  const report =
    mode === 'parse'
      ? [reference, candidate].forEach(parseOnly)
      : await analyseSource({ reference, candidate, cacheDir, backend });
  const { user, system } = process.cpuUsage(cpu);
  console.log(
    JSON.stringify({
      seconds: (performance.now() - started) / 1000,
      cpuSeconds: (user + system) / 1e6,
      megabytes: process.resourceUsage().maxRSS / 1024,
      findings: report?.findings.length,
      gaps: report && [report.reference, report.candidate].flatMap((app) => [...app.unresolved, ...app.unreached]).length,
    }),
  );
})();
