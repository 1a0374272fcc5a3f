// Makes a fresh clone ready with only Node: packages, a build and a browser. It may import nothing but Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const require = createRequire(import.meta.url);

const PACKAGE_MANAGERS = [
  ['apt-get', 'apt-get update -qq && { apt-get install -y -qq chromium-headless-shell || apt-get install -y -qq chromium; }'],
  ['dnf', 'dnf install -y chromium'],
  ['apk', 'apk add chromium'],
];

function stop(message) {
  console.error(message);
  process.exit(2);
}

function succeeds(command, options = {}) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { cwd: root, shell: true, env, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

export function installPackages(folder = '.') {
  const cwd = path.join(root, folder);
  const installed = path.join(cwd, 'node_modules/.package-lock.json');
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(path.join(cwd, 'package-lock.json')).mtimeMs) return;
  console.error(`Installing packages in ${cwd}`);
  if (!succeeds('npm ci --include=dev --ignore-scripts', { cwd }))
    stop('The packages could not be installed.\nRun "npm ci" there to see why.');
}

/** Why there is no browser to drive, if there is none. */
function browserProblem() {
  try {
    require(path.join(root, 'dist/src/config/find-browser.js')).findBrowser();
    return undefined;
  } catch (error) {
    return error.message;
  }
}

function installBrowser() {
  if (!browserProblem()) return;
  // A setting that names no browser is a mistake to correct, and no reason to install another.
  if (process.env.PARITY_BROWSER) stop(browserProblem());
  const quiet = { stdio: 'ignore' };
  const asRoot =
    process.getuid?.() === 0 ? '' : process.platform === 'linux' && succeeds('sudo -n true', quiet) ? 'sudo -n ' : undefined;

  console.error("Installing Playwright's Chromium");
  const withLibraries = asRoot !== undefined && succeeds('command -v apt-get', quiet);
  if (succeeds('npx playwright install chromium', { ...quiet, timeout: 600_000 }) && !browserProblem()) {
    if (withLibraries) succeeds('npx playwright install-deps chromium');
    return;
  }
  const install = PACKAGE_MANAGERS.find(([manager]) => succeeds(`command -v ${manager}`, quiet))?.[1];
  if (install && asRoot !== undefined) {
    console.error(`That download failed. Installing the system's Chromium: ${install}`);
    succeeds(`${asRoot}sh -c '${install}'`, { stdio: ['ignore', 'ignore', 2] });
  }
  if (browserProblem()) stop(browserProblem());
}

export function setUp() {
  installPackages();
  console.error('Building');
  if (!succeeds(`"${process.execPath}" scripts/build.mjs`)) stop('The build failed. Its messages are above.');
  installBrowser();
}
