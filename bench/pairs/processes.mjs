// Servers and commands of a benchmark, with their time and memory. Memory is read from /proc, so it needs Linux.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { findBrowser } from '../../dist/src/config/find-browser.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const running = new Set();
export const stopAll = () => [...running].forEach((child) => running.delete(child) && child.kill());
process.on('exit', stopAll);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(2));

/** A process that lasts until `stopAll`. */
export function keep(command, args, options = {}) {
  const child = spawn(command, args, { stdio: 'ignore', ...options, env: { ...process.env, ...options.env } });
  running.add(child);
  return child;
}

/** Starts a server on this port of the loopback, and returns its URL once it answers. */
export async function serve(port, command, args, options) {
  const probe = net.createServer();
  await once(probe.listen(port, '127.0.0.1'), 'listening');
  await new Promise((resolve) => probe.close(resolve));
  const [child, url] = [keep(command, args, options), `http://127.0.0.1:${port}`];
  while (!(await fetch(url).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error(`${command} ${args.join(' ')} ended before it answered at ${url}.`);
    await pause(200);
  }
  return url;
}

/** Installs packages from npm into a folder, unless that has been done, and returns the folder. */
export function install(folder, packages) {
  if (!existsSync(path.join(folder, 'node_modules')))
    execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--no-audit', '--prefix', folder, ...packages]);
  return folder;
}

/** Writes a command that starts the browser with no host but the loopback in reach, and returns its path. */
export function onLoopback(folder) {
  const file = path.join(folder, 'browser.sh');
  const rules = 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
  const browser = findBrowser(undefined, { headless: true });
  writeFileSync(file, `#!/bin/sh\nexec '${browser}' --no-proxy-server --host-resolver-rules='${rules}' "$@"\n`, { mode: 0o755 });
  return file;
}

function read(file) {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** Of a process and all below it, with shared pages counted once. */
function megabytesOf(pid) {
  const tasks = existsSync(`/proc/${pid}/task`) ? readdirSync(`/proc/${pid}/task`) : [];
  const children = tasks.flatMap((task) => read(`/proc/${pid}/task/${task}/children`).split(' ').filter(Boolean));
  const own = Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${pid}/smaps_rollup`))?.[1] ?? 0) / 1024;
  return children.reduce((sum, child) => sum + megabytesOf(child), own);
}

export async function measured(args, { cwd, env } = {}) {
  const startedAt = performance.now();
  const child = keep(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let peak = 0;
  const timer = setInterval(() => {
    try {
      peak = Math.max(peak, megabytesOf(child.pid));
    } catch {
      // A process ended while it was being read.
    }
  }, 2000);
  const [stdout, stderr] = await Promise.all([child.stdout.toArray(), child.stderr.toArray(), once(child, 'close')]);
  clearInterval(timer);
  running.delete(child);
  if (![0, 1].includes(child.exitCode)) throw new Error(`${args.slice(1).join(' ')} could not run:\n${Buffer.concat(stderr)}`);
  return { stdout: Buffer.concat(stdout).toString(), seconds: (performance.now() - startedAt) / 1000, megabytes: Math.round(peak) };
}

/** `checkout` is the built checkout whose command runs. */
export async function parity(cwd, args, env, checkout = root) {
  const { stdout, ...cost } = await measured([`${checkout}/dist/src/cli/main.js`, args[0], '--json', ...args.slice(1)], { cwd, env });
  return { printed: JSON.parse(stdout), ...cost };
}
