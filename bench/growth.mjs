// How time and memory grow with ten times the units, and with ten times the controls and rows on one page.
// Usage: npm run build && node bench/growth.mjs [units] [page]
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { parity, root } from './pairs/processes.mjs';

const SIZES = {
  units: [3, 30].map((screens) => ({ screens, controls: 2, rows: 5 })),
  page: [1, 10].map((times) => ({ screens: 1, controls: 5 * times, rows: 500 * times })),
};

const range = (length) => Array.from({ length }, (_, at) => at);
/** Letters only, since a number in a name or a path is taken for data. */
const word = (at) => [0, 1, 2].map((place) => ['ka', 'lo', 'mi', 'ne', 'ru', 'sa', 'ti', 'vo'][(at >> (3 * place)) % 8]).join('');

function page(app, name, { controls, rows }) {
  const buttons = range(controls).map((at) => `<button onclick="note.textContent = 'Done ${word(at)}'">${word(at)}</button>`);
  const lines = range(rows).map((at) => `<tr><td>Order ${at}</td><td><button onclick="note.textContent = 'Pinned'">Pin</button></td></tr>`);
  return `<!doctype html><html lang="en"><title>Shop</title><main class="${app}"><h1>${name}</h1>${buttons.join(' ')}<p id="note" role="status"></p>
    <table><thead><tr><th>Name</th><th>Action</th></tr></thead><tbody>${lines.join('')}</tbody></table></main></html>`;
}

async function measure(size) {
  const servers = ['old', 'new'].map((app) =>
    http.createServer((request, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(page(app, request.url, size))).listen(0, '127.0.0.1'),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const [reference, candidate] = servers.map((server) => ({ url: `http://127.0.0.1:${server.address().port}` }));
  const folder = path.join(root, '.parity/growth');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const paths = range(size.screens - 1).map((at) => `/${word(at)}`);
  writeFileSync(path.join(folder, 'parity.config.ts'), `export default ${JSON.stringify({ reference, candidate, survey: { paths } })};\n`);
  const [plan, run] = [await parity(folder, ['plan']), await parity(folder, ['run', '--no-model'])];
  servers.forEach((server) => server.close().closeAllConnections());
  const { coverage, findings } = run.printed;
  const cost = { seconds: plan.seconds + run.seconds, megabytes: Math.max(plan.megabytes, run.megabytes) };
  console.log(`${JSON.stringify(size)}: ${coverage.verified} of ${coverage.total} verified, ${findings.length} findings; plan ${plan.seconds.toFixed(0)} s, ${plan.megabytes} MB; run ${run.seconds.toFixed(0)} s, ${run.megabytes} MB`);
  return cost;
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SIZES)) {
  const [small, large] = [await measure(SIZES[name][0]), await measure(SIZES[name][1])];
  console.log(`${name}: ${(large.seconds / small.seconds).toFixed(1)} times the time, ${(large.megabytes / small.megabytes).toFixed(2)} times the memory`);
}
