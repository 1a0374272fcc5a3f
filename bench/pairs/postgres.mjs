// A PostgreSQL server on the loopback that lasts as long as a benchmark's other servers. It needs Debian's postgresql.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { globSync } from 'tinyglobby';
import { keep } from './processes.mjs';

/** Points this process, and those that it starts, at the new server. */
export async function startPostgres(port) {
  const [bin = ''] = globSync('/usr/lib/postgresql/*/bin', { onlyDirectories: true, absolute: true });
  const cwd = mkdtempSync(path.join(tmpdir(), 'parity-postgres-'));
  chmodSync(cwd, 0o777);
  // Its programs refuse to run as root.
  const asOwner = { cwd, stdio: 'ignore', ...(process.getuid() === 0 && { uid: 65534, gid: 65534 }) };
  execFileSync(path.join(bin, 'initdb'), ['--no-sync', '--auth=trust', '--username=shop', '--encoding=UTF8', 'data'], asOwner);
  const server = keep(path.join(bin, 'postgres'), ['-D', 'data', '-F', '-h', '127.0.0.1', '-p', String(port), '-k', cwd], asOwner);
  server.on('exit', () => rmSync(cwd, { recursive: true, force: true }));
  Object.assign(process.env, { PGHOST: '127.0.0.1', PGPORT: String(port), PGUSER: 'shop' });
  while (spawnSync('pg_isready').status !== 0) {
    if (server.exitCode !== null) throw new Error(`PostgreSQL did not start on port ${port}.`);
    await pause(200);
  }
}
