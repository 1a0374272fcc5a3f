// Times this checkout side by side with another one, on the same servers and with nothing stored.
// Usage: npm run build && node bench/speed.mjs --against BUILT_CHECKOUT [small] [demo] [jhipster] [--unit UNIT]... [--cache DIR]
//   --unit  narrows JHipster's run to these units. Its plan is always whole.
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import * as demo from './pairs/demo.mjs';
import * as jhipster from './pairs/jhipster.mjs';
import { measured, parity, root, stopAll } from './pairs/processes.mjs';

const options = { against: { type: 'string' }, cache: { type: 'string' }, unit: { type: 'string', multiple: true } };
const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });
const checkouts = { ...(flags.against && { before: path.resolve(flags.against) }), now: root };
const PORT = 18711;

const remove = (folder, ...names) => names.forEach((name) => rmSync(path.join(folder, name), { recursive: true, force: true }));
const judgedIn = ({ printed }) => printed.units.flatMap(({ checks }) => checks).filter(({ at }) => at).length;
const spell = (run) => `${run.seconds.toFixed(1)} s, ${run.megabytes} MB, ${judgedIn(run)} checks, ${run.printed.findings.length} findings`;

async function sideBySide(title, measure) {
  const runs = {};
  for (const [name, checkout] of Object.entries(checkouts)) console.log(`${title}, ${name}: ${spell((runs[name] = await measure(checkout)))}`);
  if (runs.before) console.log(`${title}: ${(runs.before.seconds / runs.now.seconds).toFixed(2)} times as fast`);
  return runs;
}

async function open(pair, name) {
  const folder = path.join(root, '.parity/speed', name);
  const cache = path.resolve(flags.cache ?? path.join(tmpdir(), 'parity-pairs'), name);
  remove(folder, '.');
  for (const each of [folder, cache]) mkdirSync(each, { recursive: true });
  writeFileSync(path.join(folder, 'parity.config.ts'), await pair.open(folder, { cache, self: false, port: PORT, resets: false }));
  return folder;
}

function smallPage(app, url) {
  const links = ['orders', 'people', 'places'].map((name) => `<a href="/${name}">${name}</a>`).join(' ');
  const rows = ['Anvil', 'Bellows', 'Chisel'].map((name) => `<tr><td>${name}</td><td><button onclick="note.textContent = 'Pinned'">Pin</button></td></tr>`);
  return `<!doctype html><html lang="en"><title>Shop</title><nav>${links}</nav><main class="${app}"><h1>${url.slice(1) || 'Home'}</h1>
    <button onclick="sheet.showModal()">New</button><p id="note" role="status"></p>
    <table><thead><tr><th>Name</th><th>Action</th></tr></thead><tbody>${rows.join('')}</tbody></table>
    <dialog id="sheet"><form onsubmit="fetch('/api${url}', { method: 'POST', body: new URLSearchParams(new FormData(this)) }); return false">
    <h2>New</h2><label>Name <input name="name" required></label><button type="button" onclick="this.closest('dialog').close()">Cancel</button><button>Save</button></form></dialog></main></html>`;
}

const CASES = {
  async small() {
    const serve = (app) => http.createServer(({ url }, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(smallPage(app, url)));
    const servers = ['old', 'new'].map((app) => serve(app).listen(0, '127.0.0.1'));
    await Promise.all(servers.map((server) => once(server, 'listening')));
    const folder = path.join(root, '.parity/speed/small');
    mkdirSync(folder, { recursive: true });
    await sideBySide('compare of four small pages', (checkout) => {
      remove(folder, 'out');
      return parity(folder, ['compare', ...servers.map((server) => `http://127.0.0.1:${server.address().port}`), '--out', 'out'], {}, checkout);
    });
    for (const server of servers) server.close().closeAllConnections();
  },

  async demo() {
    const folder = await open(demo, 'demo');
    const runCold = (units) => (checkout) => {
      remove(folder, '.parity', 'parity', 'generated-specs');
      cpSync(path.join(checkout, 'parity'), path.join(folder, 'parity'), { recursive: true });
      cpSync(path.join(checkout, 'parity.config.ts'), path.join(folder, 'demo.config.ts'));
      return parity(folder, ['run', '--no-model', ...units], {}, checkout);
    };
    await sideBySide("the demo's customers", runCold(demo.customers));
    const { before, now } = await sideBySide(demo.unit, runCold([demo.unit]));
    const bare = await measured([path.join(root, 'bench/pairs/bare.mjs'), folder, demo.unit]);
    console.log(`bare script: ${bare.seconds.toFixed(1)} s for ${bare.stdout.trim()}; the unit takes ${(now.seconds / bare.seconds).toFixed(2)} times that`);

    // A comment changes no build, so the server that is running may be stamped as one of the edited source.
    appendFileSync(path.join(folder, 'new', demo.screenFile), '// An edit.\n');
    await parity(folder, ['stamp', `new/dist/${PORT + 1}`, '--source', 'new']);
    const again = await parity(folder, ['run', '--no-model', demo.unit]);
    console.log(`after an edit: ${spell(again)}${before ? `; ${(before.seconds / again.seconds).toFixed(2)} times as fast as the cold run before` : ''}`);
  },

  async jhipster() {
    const folder = await open(jhipster, 'jhipster');
    await sideBySide("JHipster's plan and run", async (checkout) => {
      remove(folder, '.parity', 'parity', 'generated-specs');
      const plan = await parity(folder, ['plan'], {}, checkout);
      const run = await parity(folder, ['run', '--no-model', ...(flags.unit ?? [])], {}, checkout);
      console.log(`  plan ${plan.seconds.toFixed(0)} s, run ${run.seconds.toFixed(0)} s`);
      return { ...run, seconds: plan.seconds + run.seconds };
    });
  },
};

for (const name of positionals.length > 0 ? positionals : Object.keys(CASES)) {
  await CASES[name]();
  stopAll();
}
