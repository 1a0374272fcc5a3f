// The manual's recipes, run as they are printed, on real databases.
import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, onTestFinished, test, vi } from 'vitest';
import { judgePair } from '../support/judge-pair';
import { examplesIn } from '../support/manual';
import { freePort, type Handler } from '../support/site';
import { FETCHING, SEEDED } from '../support/tool-shop';

const recipeWith = (word: string) =>
  /^reset: '(.*)',$/m.exec(
    examplesIn('ts').find(({ place, code }) => place.startsWith('docs/reset.md') && code.includes(word))!.code,
  )![1]!;
const SEED = `create table tools (id integer primary key, name text, price integer); insert into tools values ${SEEDED.map(({ id, name, price }) => `(${id}, '${name}', ${price})`).join()};`;

/** Both programs print a row as its values between bars. */
async function deleteAndReset(sql: (statement: string) => string, reset: string, root: string) {
  const tools = () =>
    sql('select * from tools order by id')
      .trim()
      .split('\n')
      .map((row) => row.split('|'))
      .map(([id, name, price]) => ({ id: Number(id), name, price: Number(price) }));
  const api: Handler = (request, response) => {
    if (request.method === 'DELETE') sql(`delete from tools where id = ${Number(request.url!.split('/')[3])}`);
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(tools()));
  };
  const app = { '/': FETCHING, '*': api };
  const { checks, requests } = await judgePair(app, app, { checks: ['consistency'], only: 'button:delete', reset, root });
  expect([checks.map(({ verdict }) => verdict), requests.candidate.includes('DELETE /api/tools/3'), tools()]).toEqual([
    ['pass'],
    true,
    SEEDED,
  ]);
}

function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), 'parity-recipe-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Like a server, it keeps a connection open through every reset. */
function stayConnected(command: string, args: string[], cwd: string) {
  const client = spawn(command, args, { cwd, stdio: ['pipe', 'ignore', 'ignore'] });
  client.stdin.write('select count(*) from tools;\n');
  onTestFinished(() => void client.kill());
}

test('a SQLite file', async () => {
  const cwd = scratch();
  const sql = (statement: string) => execFileSync('sqlite3', ['app.db', statement], { cwd, encoding: 'utf8' });
  sql(`pragma journal_mode = wal; ${SEED}`);
  sql('.backup seed.db');
  stayConnected('sqlite3', ['app.db'], cwd);
  await deleteAndReset(sql, recipeWith('sqlite3'), cwd);
});

test('a PostgreSQL template', async () => {
  const cwd = scratch();
  chmodSync(cwd, 0o777);
  // Debian keeps the server's programs out of the path, and they refuse to run as root.
  const [bin = ''] = globSync('/usr/lib/postgresql/*/bin', { onlyDirectories: true, absolute: true });
  const asOwner = { cwd, stdio: 'ignore', ...(process.getuid?.() === 0 && { uid: 65534, gid: 65534 }) } as const;
  const port = String(await freePort());
  execFileSync(path.join(bin, 'initdb'), ['--no-sync', '--auth=trust', '--username=shop', 'data'], asOwner);
  execFileSync(path.join(bin, 'pg_ctl'), ['start', '-D', 'data', '-o', `-F -h 127.0.0.1 -p ${port} -k ${cwd}`], asOwner);
  onTestFinished(() => {
    execFileSync(path.join(bin, 'pg_ctl'), ['stop', '-D', 'data', '-m', 'immediate'], asOwner);
    vi.unstubAllEnvs();
  });
  for (const [name, value] of Object.entries({ PGHOST: '127.0.0.1', PGPORT: port, PGUSER: 'shop' })) vi.stubEnv(name, value);

  const sql = (statement: string) => execFileSync('psql', ['-At', 'shop_test', '-c', statement], { encoding: 'utf8' });
  execFileSync('createdb', ['shop_test']);
  sql(SEED);
  execFileSync('createdb', ['--template', 'shop_test', 'shop_seed']);
  stayConnected('psql', ['shop_test'], cwd);
  await deleteAndReset(sql, recipeWith('dropdb'), cwd);
});
