import { randomBytes } from 'node:crypto';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import type { Unit } from '../../src/model/plan';
import type { Report } from '../../src/model/report';
import { configOf, filesUnder, project } from '../support/project';
import { serve, type Handler } from '../support/site';

const EXPORT_BUTTON = `<button onclick="fetch('/api/exports', { method: 'POST' }).then(() => this.after('Started'))">Export</button>`;

/** The link to the figures is two clicks from the start, and is signed anew for each load and good for one visitor. */
async function signingApp(name: string, issued: Set<string>) {
  const state = { figures: EXPORT_BUTTON, isLinked: true };
  const own = new Map<string, string>();
  const html = (body: string) => `<!doctype html><!-- ${name} --><html lang="en"><title>Shop</title><main>${body}</main>`;
  const reports: Handler = (_request, response) => {
    const [signature, visitor] = [randomBytes(16).toString('hex'), String(own.size)];
    issued.add(signature);
    own.set(signature, `visitor=${visitor}`);
    const link = `<a href="/figures?year=2030&expires=${Date.now()}&sig=${signature}">Figures</a>`;
    response.writeHead(200, { 'content-type': 'text/html', 'set-cookie': `visitor=${visitor}` });
    response.end(html(`<h1>Reports</h1><p>Yearly</p>${state.isLinked ? link : ''}`));
  };
  const figures: Handler = ({ url, headers }, response) => {
    const isGood = own.get(new URL(url!, 'http://app').searchParams.get('sig')!) === (headers.cookie ?? '');
    response.writeHead(200, { 'content-type': 'text/html' });
    response.end(html(isGood ? `<h1>Figures</h1><p>Up</p>${state.figures}` : '<h1>Figures</h1><p>Der Link ist abgelaufen.</p>'));
  };
  const site = await serve({
    '/': html('<h1>Start</h1><a href="/reports">Reports</a>'),
    '/reports': reports,
    '/figures': figures,
  });
  afterAll(site.close);
  return { url: site.url, state };
}

describe('a screen behind a signed link', { sequential: true }, async () => {
  const issued = new Set<string>();
  const [old, rewritten] = [await signingApp('old', issued), await signingApp('new', issued)];
  const shop = project({
    'parity.config.ts': configOf({ reference: { url: old.url }, candidate: { url: rewritten.url }, ceiling: { depth: 1 } }),
  });
  const printed: unknown[] = [];
  const verdictsOf = async (...names: string[]) => {
    const ran = await shop.parity(['run', '--all', '--json', '--workers', '1', ...names]);
    printed.push(ran);
    const checks = (JSON.parse(ran.stdout) as Report).units.flatMap((unit) => unit.checks);
    return names.map((name) => checks.find(({ id }) => id === name)?.verdict);
  };
  const [EXPORT, LINK] = ['figures/inventory/button:export', 'reports/behaviour/link:figures'];

  test('is planned without the signature, and a later run opens it by a fresh link', async () => {
    printed.push(await shop.parity(['plan']));
    expect(shop.read('parity/plan/figures.yaml')).toContain('/figures?year=2030&expires=[redacted]&sig=[redacted]');
    expect(await verdictsOf(EXPORT, LINK)).toEqual(['pass', 'pass']);
  });

  test('fails when the rewrite has lost something there', async () => {
    rewritten.state.figures = '';
    expect(await verdictsOf(EXPORT)).toEqual(['fail']);
  });

  test('is mapped, and its spec opens it by a fresh link too', async () => {
    printed.push(await shop.parity(['map', old.url, '--workers', '1']));
    expect(JSON.stringify(filesUnder(shop.at('parity/map/specs')))).toContain('sig=[redacted]');
    const ran = await shop.playwright(['-c', 'parity/map', '--workers=1']);
    printed.push(ran);
    expect(ran).toMatchObject({ code: 0, stdout: expect.stringMatching(/\d passed/) });
  });

  test('is no pass when no link supplies the signature', async () => {
    old.state.isLinked = rewritten.state.isLinked = false;
    expect(await verdictsOf(EXPORT)).toEqual(['blocked']);
    expect(JSON.stringify(printed.at(-1))).toContain('needs a credential, and no link to it was found');
  });

  test('leaves no signature in any file or printed line', () => {
    const written = JSON.stringify([
      printed,
      ...['.parity', 'parity', 'generated-specs'].map((name) => filesUnder(shop.at(name))),
    ]);
    expect(issued.size).toBeGreaterThan(5);
    expect([...issued].filter((signature) => written.includes(signature))).toEqual([]);
  });
});

test('a screen that only a button signs is a gap until the config gives its path, and neither stores the key', async () => {
  const KEY = 'Zk3q9Lm0wX7Tt1xBv8Rr2NcYp4Hs6Jd5';
  const audit: Handler = ({ url }, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<h1>Audit</h1><p>${url!.includes(KEY) ? 'Ledger' : 'Nein'}</p>`);
  const pages = {
    '/': `<main><h1>Start</h1><button onclick="location.assign('/audit?t=${KEY}')">Audit</button></main>`,
    '/audit': audit,
  };
  const sites = [await serve(pages, 'old'), await serve(pages, 'new')] as const;
  onTestFinished(async () => void (await Promise.all(sites.map((site) => site.close()))));
  const shop = project();
  const planned = async (paths: string[]) => {
    const apps = { reference: { url: sites[0].url }, candidate: { url: sites[1].url } };
    shop.write('parity.config.ts', configOf({ ...apps, ceiling: { depth: 0 }, survey: { paths } }));
    const { stdout, stderr } = await shop.parity(['plan', '--json']);
    expect(JSON.stringify([stdout, stderr, ...['.parity', 'parity'].map((name) => filesUnder(shop.at(name)))])).not.toContain(
      KEY,
    );
    return (JSON.parse(stdout).units as Unit[])
      .filter(({ id }) => id === 'audit')
      .map(({ reference, gap }) => [reference.path, gap]);
  };
  expect(await planned([])).toEqual([['/audit?t=[redacted]', expect.stringContaining('"survey.paths"')]]);
  expect(await planned([`/audit?t=${KEY}`])).toEqual([['/audit?t=[redacted]', undefined]]);
  expect(sites[1].requests.filter((request) => request.includes('redacted'))).toEqual([]);
});
