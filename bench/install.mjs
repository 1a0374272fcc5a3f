// Installs this package into projects outside the checkout, and follows docs/getting-started.md in each.
// Usage: npm install && node bench/install.mjs [tarball|git]... [commonjs|module]...
// The git URL is that of the last commit. It needs the npm registry. A project in which a step fails is kept.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import net from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { shopFiles } from './install/shop.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const top = mkdtempSync(path.join(tmpdir(), 'parity-install-'));

function sh(cwd, command, expected = 0) {
  const startedAt = Date.now();
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8', maxBuffer: 1 << 26 });
  console.log(`  ${command}: exit ${status}, ${Math.round((Date.now() - startedAt) / 1000)} s`);
  assert.equal(status, expected, `in ${cwd}\n${stdout}${stderr}`);
  return stdout;
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => net.createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

const SOURCES = {
  tarball: () => path.join(top, sh(root, `npm pack --silent --pack-destination "${top}"`).trim().split('\n').at(-1)),
  git() {
    const clone = path.join(top, 'playwright-parity.git');
    sh(root, `git clone --quiet --bare . "${clone}"`);
    return `git+${pathToFileURL(clone)}#${sh(root, 'git rev-parse HEAD').trim()}`;
  },
};

/** Wraps the project's Playwright config with the lines that `parity init` printed. */
function wrapConfig(folder, { file, lines }) {
  const text = readFileSync(path.join(folder, file), 'utf8');
  const [, imports, options] = /^(.*?\n)\n.*?defineConfig\((.*)\);\n$/s.exec(text);
  writeFileSync(path.join(folder, file), `${imports}${lines.join('\n').replace(/\{ \/\*.*\*\/ \}/, options)}\n`);
}

async function follow(folder, type, spec) {
  for (const [name, text] of Object.entries(shopFiles(type, await freePorts(3)))) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  sh(folder, 'git init --quiet');
  sh(folder, `npm install --no-audit --no-fund -D @playwright/test "${spec}"`);
  const { next } = JSON.parse(sh(folder, 'npx parity init --json'));
  sh(folder, 'npx parity doctor');
  sh(folder, 'npx parity plan');
  assert.match(sh(folder, 'npx parity run'), /Verdict: ready/);
  console.log(`    ${/Verdict: .*/.exec(sh(folder, 'npx parity report'))[0]}`);
  assert.ok(existsSync(path.join(folder, '.parity/report/index.html')));

  wrapConfig(folder, next.at(-1));
  assert.match(sh(folder, 'npx playwright test --project=own'), /1 passed/);
  const orders = path.join(folder, 'new/src/Orders.jsx');
  writeFileSync(orders, readFileSync(orders, 'utf8').replace('setShown(true)', 'setShown(false)'));
  const broken = sh(folder, 'npx playwright test --project=unit:orders', 1);
  assert.match(broken, /orders\/behaviour\/button:show-totals/);
  console.log(`    With a dead button: ${/Verdict: .*/.exec(broken)[0]}`);
}

function chosen(names) {
  const asked = names.filter((name) => process.argv.includes(name));
  return asked.length > 0 ? asked : names;
}

for (const source of chosen(Object.keys(SOURCES))) {
  console.log(`Making the ${source} package`);
  const spec = SOURCES[source]();
  for (const type of chosen(['commonjs', 'module'])) {
    console.log(`From ${source}, in a ${type} project`);
    await follow(path.join(top, `${source}-${type}`), type, spec);
  }
}
rmSync(top, { recursive: true, force: true });
console.log('Every step did what the manual says.');
