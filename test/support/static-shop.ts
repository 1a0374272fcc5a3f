import { existsSync } from 'node:fs';
import type { Report } from '../../src/model/report';
import { configOf, project } from './project';
import { freePort } from './site';

/** Serves a folder as it is when it starts, as a build would, and notes each start and each browser. */
const SERVER = `const fs = require('node:fs');
const [folder, port] = process.argv.slice(2);
const pages = Object.fromEntries(fs.readdirSync(folder).map((name) => ['/' + name.replace(/(home)?\\.html$/, ''), fs.readFileSync(folder + '/' + name)]));
fs.appendFileSync('started.log', folder + '\\n');
require('node:http').createServer(({ url, headers }, response) => {
  fs.appendFileSync('agents.log', headers['user-agent'] + '\\n');
  response.writeHead(pages[url] ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' }).end(pages[url]);
}).listen(port, '127.0.0.1');`;

export const EXPORT = '<button onclick="print()">Export</button>';
export const pageOf = (app: string, heading: string, body = '') => `<!-- ${app} --><main><h1>${heading}</h1>${body}</main>`;

/** Two apps of plain pages that a run starts itself: a home page, and a screen for each name. */
export async function staticShop(screens: string[], options: object = {}) {
  const app = async (folder: string) => {
    const port = await freePort();
    return { url: `http://127.0.0.1:${port}`, source: folder, start: `node server.cjs ${folder} ${port}` };
  };
  const apps = { reference: await app('old'), candidate: await app('new') };
  const routes = ['', ...screens].map((name) => ({ path: `/${name}`, kind: 'page', file: `${name || 'home'}.html`, line: 1 }));
  const source = { inventory: { reference: 'inventory.json', candidate: 'inventory.json' } };
  const files: Record<string, string> = {
    'parity.config.ts': configOf({ ...apps, source, timeouts: { load: 15_000 }, ...options }),
    'inventory.json': JSON.stringify({ frameworks: ['html'], routes }),
    'server.cjs': SERVER,
  };
  for (const name of ['old', 'new']) {
    files[`${name}/home.html`] = pageOf(name, 'Welcome', '<p>All is well.</p>');
    for (const screen of screens) files[`${name}/${screen}.html`] = pageOf(name, screen, EXPORT);
  }
  const shop = project(files);
  return {
    ...shop,
    apps,
    files,
    starts: () => (existsSync(shop.at('started.log')) ? shop.read('started.log').trim().split('\n').sort() : []),
  };
}

export const checksIn = ({ units }: Report) => units.flatMap(({ checks }) => checks);
