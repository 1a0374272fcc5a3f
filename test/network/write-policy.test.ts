import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Driver } from '../../src/driver/driver';
import { byKey } from '../../src/driver/steps/walk';
import { Address } from '../../src/network/address';
import { NO_RENAMES } from '../../src/match/controls';
import { Tab } from '../../src/driver/tab/tab';
import { vetLink } from '../../src/explore/vetting';
import { resolveConfig } from '../../src/config/define';
import { judgePair, sharedBrowser } from '../support/judge-pair';
import { reply } from '../support/replies';
import { serve, type Handler, type Pages } from '../support/site';

const redirect =
  (location: string): Handler =>
  (_request, response) =>
    void response.writeHead(302, { location }).end();
const script = (code: string) => reply(code, { type: 'text/javascript' });

async function appOn(pages: Pages, options = {}) {
  const site = await serve({ '*': '<h1>Elsewhere</h1>', '/favicon.ico': '', ...pages });
  const folder = mkdtempSync(path.join(tmpdir(), 'parity-test-'));
  onTestFinished(() => site.close().then(() => rmSync(folder, { recursive: true })));
  const config = resolveConfig({ reference: { url: site.url }, candidate: { url: site.url }, ...options }, folder, 'The config');
  return { site, folder, app: { browser: await sharedBrowser(), config, side: 'reference' as const, session: {} } };
}

/** Loads the page, then presses each of its controls from a fresh load. */
async function pressAll(pages: Pages, options = {}) {
  const { site, app } = await appOn(pages, options);
  const work = async (tab: Tab) => {
    const driver = new Driver(tab, '/', NO_RENAMES);
    const first = await driver.open();
    const calls = [...first.calls];
    for (const { key } of first.subjects) {
      calls.push(...(await driver.make(0, [{ do: 'press', on: key }], byKey(driver))).view.calls);
      await driver.open();
    }
    return { first, held: calls.filter(({ outcome }) => outcome === 'held') };
  };
  const { first, held } = await Tab.using(app, 'desktop', work, { acceptDownloads: true });
  const reached = [...new Set(site.requests)].filter((request) => !/^GET \/(favicon.ico|\w+\.js)?$/.test(request));
  return { first, held, reached: reached.sort() };
}

describe('GETs', () => {
  test('each sign in the markup holds a link, and plain links are followed', async () => {
    const { reached } = await pressAll({
      '/': `<h1>Orders</h1>
        <p><a href="/a/1" data-method="delete">One</a> <a href="/b/2" data-confirm="Sure?">Two</a></p>
        <p><a href="/c/3" onclick="return confirm('Sure?')">Three</a> <a href="/d/4?csrf_token=abc">Four</a></p>
        <a href="/e/5"><i class="fa fa-trash-o" style="display:inline-block;width:16px;height:16px"></i></a>
        <div><a href="/f/6" title="Supprimer">×</a></div> <a href="/g/7" id="late">Seven</a>
        <button onclick="location = '/h/8'">删除</button> <button onclick="new Image().src = '/i/9/delete'">Nine</button>
        <a href="/bye">Выйти</a> <a href="/catalog-offers">Offers</a> <a href="/full">退出全屏</a>
        <script>document.onclick = (event) => event.target.id !== 'late' || confirm('Sure?')</script>`,
    });
    expect(reached).toEqual(['GET /catalog-offers', 'GET /full']);
  });

  test('Enter on a link is judged like a click, and an icon or a template named "delete" loads', async () => {
    const { site, app } = await appOn({
      '/': `<h1>Orders</h1><a href="/x/7">Löschen</a><img src="/delete.png?v=3" alt=""><script>fetch('/delete-dialog.html')</script>`,
    });
    await Tab.using(app, 'desktop', async (tab) => {
      const driver = new Driver(tab, '/', NO_RENAMES);
      await driver.open();
      for (const value of ['Tab', 'Enter']) await driver.make(0, [{ do: 'key', value }], byKey(driver));
      expect(driver.view.calls).toMatchObject([{ path: '/x/7', outcome: 'held', write: true }]);
    });
    expect(site.requests.filter((request) => /x|delete/.test(request)).sort()).toEqual([
      'GET /delete-dialog.html',
      'GET /delete.png?v=3',
    ]);
  });

  test('downloads, redirects and new windows are judged at every hop', async () => {
    const other = await serve({ '*': '<h1>Partner</h1>' });
    onTestFinished(other.close);
    const { reached, held } = await pressAll({
      '/': `<h1>Orders</h1>
        <a href="/orders/1/delete" download>One</a> <a href="/two">Two</a> <a href="/three">Three</a> <a href="/four">Four</a>
        <a href="/five" target="_blank">Five</a> <a href="/six" download>Six</a> <button onclick="fetch('/seven').catch(() => {})">Seven</button>
        <a href="/eight" target="_blank">Eight</a> <a href="/nine" download>Nine</a> <a href="/ten">Ten</a>`,
      '/two': redirect('/orders/2/delete'),
      '/three': redirect('/logout'),
      '/four': redirect(`${other.url}/`),
      '/five': redirect('/orders/5/delete'),
      '/six': redirect('/orders/6/delete'),
      '/seven': redirect('/logout'),
      '/eight': redirect('/help'),
      '/nine': redirect('/orders.csv'),
      '/ten': redirect('/orders/10'),
    });
    expect([
      reached.filter((request) => !/^GET \/(two|three|four|five|six|seven|eight|nine|ten)$/.test(request)),
      other.requests,
    ]).toEqual([['GET /help', 'GET /orders.csv', 'GET /orders/10'], []]);
    expect([...new Set(held.map((call) => call.path))].sort()).toEqual(
      expect.arrayContaining(['/logout', '/orders/1/delete', '/orders/2/delete', '/orders/6/delete']),
    );
  });
});

describe('sockets', () => {
  const opening = (messages: unknown[], to = '/ws', protocol = '') => `{
    const socket = new WebSocket('ws://' + location.host + '${to}', ${protocol ? `'${protocol}'` : '[]'});
    socket.onopen = () => ${JSON.stringify(messages.map((each) => (typeof each === 'string' ? each : JSON.stringify(each))))}.forEach((text) => socket.send(text));
  }`;

  test('on load, only what is known to subscribe or to read is sent, and the rest names its config line', async () => {
    const reads = [
      { type: 'subscribe', channel: 'orders' },
      { method: 'orders.list', id: 1 },
      { command: 'subscribe', identifier: '{}' },
      { type: 'start', id: '1', payload: { query: 'subscription { orders }' } },
      ['1', '1', 'room', 'phx_join', {}],
      'SUBSCRIBE\ndestination:/topic/a\n\n\0',
      '{"protocol":"json","version":1}\u001e',
      'ping',
      { type: 'snapshot' },
    ];
    const writes = [
      { type: 'markAllRead' },
      { type: 'get', action: 'delete' },
      { type: 'subscribe', id: '2', payload: { query: 'mutation Wipe { wipe }' } },
      'SEND\ndestination:/app/seen\n\n\0',
      'visit 7',
    ];
    const { reached, held } = await pressAll(
      { '/': `<h1>Orders</h1><script>${opening([...writes, ...reads])}</script>` },
      { reads: ['/ws#snapshot', '/ws#Wipe'] },
    );
    expect(reached).toEqual(reads.map((each) => `SEND ${typeof each === 'string' ? each : JSON.stringify(each)}`).sort());
    expect(held.map((call) => call.held?.entry)).toEqual([
      '/ws#markAllRead',
      '/ws#delete',
      undefined,
      '/ws#/app/seen',
      '/ws#visit',
    ]);
  });

  test('a worker of any make is held to the same, and a name is not enough after a press', async () => {
    const code = (name: string) =>
      `const socket = new WebSocket('ws://HOST/ws'); socket.onopen = () => { socket.send('list ${name}'); socket.send('wipe ${name}') }; onmessage = () => socket.send('subscribe ${name}')`;
    const served = (name: string) => script(code(name).replace('HOST', "' + location.host + '"));
    const { reached, held } = await pressAll({
      '/': `<h1>Orders</h1><button onclick="workers.forEach((worker) => worker.postMessage(''))">Go</button><script>
        const inline = (text) => text.replace('HOST', location.host);
        const workers = [
          new Worker('/a.js'),
          new Worker('/b.js', { type: 'module' }),
          new Worker(URL.createObjectURL(new Blob([inline(${JSON.stringify(code('blob'))})]))),
          new Worker('data:text/javascript,' + encodeURIComponent(inline(${JSON.stringify(code('data'))}))),
          new Worker('/outer.js'),
        ];
        setTimeout(() => document.body.append('Ready'), 700)</script>`,
      '/a.js': served('classic'),
      '/b.js': served('module'),
      '/outer.js': script(`const inner = new Worker('/inner.js'); onmessage = () => inner.postMessage('')`),
      '/inner.js': served('nested'),
    });
    expect(reached).toEqual(['blob', 'classic', 'data', 'module', 'nested'].map((name) => `SEND list ${name}`));
    expect(held.map(({ params }) => params.body)).toEqual(
      expect.arrayContaining(['"wipe classic"', '"subscribe classic"', '"subscribe blob"']),
    );
  });

  test('Socket.IO 2, SockJS and SignalR connect, and their writes are held', async () => {
    const { reached } = await pressAll({
      '/': `<h1>Orders</h1><script>
        const post = (url, body) => fetch(url, { method: 'POST', body }).catch(() => {});
        post('/join/?EIO=3', '8:40/admin1:2'); post('/event/?EIO=3', '2:4014:42["remove",7]');
        post('/hub/negotiate?negotiateVersion=1'); post('/deals/7/negotiate');
        post('/hub?id=a', '{"protocol":"json","version":1}\\x1e'); post('/hub?id=b', '{"type":1,"target":"Ship"}\\x1e');
        post('/s/123/abc/xhr'); post('/s/123/abc/xhr_send', JSON.stringify(['SEND\\ndestination:/app/x\\n\\n\\0']));</script>`,
    });
    expect(reached).toEqual([
      'POST /hub/negotiate?negotiateVersion=1',
      'POST /hub?id=a',
      'POST /join/?EIO=3',
      'POST /s/123/abc/xhr',
    ]);
  });

  test('a message that is held on load leaves its check unobserved, with the line that releases it', async () => {
    const page = `<h1>Orders</h1><p>Live</p><script>${opening([{ op: 'snapshot' }])}</script>`;
    const { outcome, checks } = await judgePair(page, page, { checks: ['network'] });
    expect(outcome).toEqual(['unobserved home/network/send:/ws']);
    expect(checks.find(({ verdict }) => verdict === 'unobserved')?.reason).toContain('add "/ws#snapshot" to "reads"');
  });
});

describe('GraphQL', () => {
  const persisted = (name: string) => ({ operationName: name, extensions: { persistedQuery: { version: 1, sha256Hash: name } } });

  test.each([[[]], [['/graphql']]])('with reads %j, queries pass and no mutation does', async (reads) => {
    const ran: string[] = [];
    const server: Handler = (request, response, body) => {
      const asked = body ? JSON.parse(body) : Object.fromEntries(new URL(request.url!, 'http://site').searchParams);
      const isRefused = request.method === 'GET' && ['Checkout', 'Visit'].includes(asked.operationName);
      if (!isRefused) ran.push(asked.operationName ?? asked.query);
      reply(
        isRefused ? { errors: [{ message: asked.operationName === 'Visit' ? 'A mutation needs POST' : 'No' }] } : { data: {} },
      )(request, response, body);
    };
    const onLoad = [
      persisted('Orders'),
      persisted('GetUser'),
      persisted('Visit'),
      persisted('DeleteOrder'),
      { query: '{ a }', clientId: 'web' },
      { query: 'mutation { b }', clientId: 'web' },
    ];
    const { reached } = await pressAll(
      {
        '/': `<h1>Orders</h1><button onclick='post(${JSON.stringify(persisted('Checkout'))})'>Go</button><script>
          const post = (body, url = '/graphql') => fetch(url, { method: 'POST', body: JSON.stringify(body) }).catch(() => {});
          ${JSON.stringify(onLoad)}.forEach((body) => post(body));
          post({ query: '{"status":"open"}' }, '/api/filters');
          const form = new FormData(); form.set('operations', JSON.stringify({ query: 'mutation { upload }' }));
          for (const body of [form, new URLSearchParams({ query: 'mutation { c }' })]) fetch('/graphql', { method: 'POST', body }).catch(() => {});
          fetch('/graphql?query=mutation{d}').catch(() => {})</script>`,
        '/graphql': server,
      },
      { reads },
    );
    expect([[...new Set(ran)].sort(), reached.filter((request) => !request.includes('/graphql'))]).toEqual([
      ['GetUser', 'Orders', '{ a }'],
      [],
    ]);
  });
});

describe('the effect of a link', () => {
  /** A list whose "Zap" link deletes, beside a tip and a clock that change by themselves. */
  function list() {
    const names = new Map(Object.entries({ ada: 'Ada', bo: 'Bo', cy: 'Cy', di: 'Di' }));
    let loads = 0;
    const html = () =>
      `<!doctype html><h1>People</h1><p>Tip ${'x'.repeat(++loads)}</p><p>${new Date().toISOString()}</p><table>` +
      [...names]
        .map(([id, name]) => `<tr><td>${name}<td><a href="/people/${id}">Open</a><td><a href="/people/${id}/x">Zap</a>`)
        .join('');
    const pages: Pages = {
      '/': (_request, response) => void response.writeHead(200, { 'content-type': 'text/html' }).end(html()),
      '*': (request, response) => {
        const [, id] = /^\/people\/(\w+)\/x$/.exec(request.url!) ?? [];
        if (id) names.delete(id);
        response
          .writeHead(id ? 302 : 200, id ? { location: '/' } : { 'content-type': 'text/html' })
          .end('<h1>Person</h1><p>Details</p>');
      },
    };
    return { names, pages };
  }

  test('one that changes an earlier screen is followed once, told and stored, and a harmless one goes on', async () => {
    const { names, pages } = list();
    const { app, folder } = await appOn(pages);
    const { subjects } = await Tab.using(app, 'desktop', (tab) => new Driver(tab, '/', NO_RENAMES).open());
    const risks = await Promise.all([...subjects, ...subjects].map((link) => vetLink(app, '/', link)));
    expect(risks.map((risk) => risk?.entry)).toEqual([undefined, 'GET /people/*/x', undefined, 'GET /people/*/x']);
    expect(risks[1]?.because).toContain('after GET /people/ada/x was sent, / no longer showed "Ada"');
    expect(readFileSync(path.join(folder, 'parity/changing-links.yaml'), 'utf8')).toContain('kind: GET /people/*/x');
    expect(await Tab.using(app, 'desktop', (tab) => tab.load('/people/bo/x'))).toMatchObject({ outcome: 'unreachable' });
    expect([...names.keys()]).toEqual(['bo', 'cy', 'di']);
  });

  test('a survey and its run lose one record at most, and the check says which', async () => {
    const [old, fresh] = [list(), list()];
    const { checks } = await judgePair(
      old.pages,
      { ...fresh.pages },
      { paths: 'survey', checks: ['behaviour'], only: 'link:zap' },
    );
    expect([old.names.size, fresh.names.size]).toEqual([3, 4]);
    expect(checks).toMatchObject([
      { verdict: 'unobserved', reason: expect.stringContaining('after GET /people/ada/x was sent') },
    ]);
  });

  test('a link that changes data only in the candidate is caught too, also on a named path', async () => {
    const [old, fresh] = [list(), list()];
    const harmless = { ...old.pages, '*': '<h1>Person</h1><p>Details</p>' };
    const { checks } = await judgePair(harmless, fresh.pages, { checks: ['behaviour'], only: 'link:zap' });
    expect([old.names.size, fresh.names.size, checks[0]?.verdict]).toEqual([4, 3, 'unobserved']);
  });

  test('in a language with no words, the links in rows are unobserved until the config names them', async () => {
    const rows = [7, 8].map(
      (id) => `<tr><td>Tilaus ${id}<td><a href="/rivit/${id}">Avaa</a><td><a href="/rivit/${id}/x">Poista</a>`,
    );
    const pages = {
      '/': `<main lang="fi"><h1>Tilaukset</h1><table>${rows.join('')}</table></main>`,
      '*': '<h1>Tilaus</h1><p>Tiedot</p>',
    };
    const options = { paths: 'survey' as const, checks: ['behaviour'], only: 'link:', reads: ['GET /rivit/*'] };
    const { checks, requests } = await judgePair(pages, pages, options);
    expect(checks).toMatchObject([
      { id: 'home/behaviour/link:avaa', verdict: 'pass' },
      {
        id: 'home/behaviour/link:poista',
        verdict: 'unobserved',
        reason: expect.stringContaining('add "GET /rivit/*/x" to "reads"'),
      },
    ]);
    expect([...requests.reference, ...requests.candidate].filter((request) => request.endsWith('/x'))).toEqual([]);
  });

  test('a confirmation that only a press brings out keeps the crawler away', async () => {
    const { app, site } = await appOn({
      '/': `<h1>A</h1><a href="/x/7">Zap</a><script>document.onclick = () => confirm('Sure?')</script>`,
    });
    const { subjects } = await Tab.using(app, 'desktop', (tab) => new Driver(tab, '/', NO_RENAMES).open());
    expect([await vetLink(app, '/', subjects[0]!), site.requests.includes('GET /x/7')]).toMatchObject([
      { does: 'changes' },
      false,
    ]);
  });
});

test('a download that fails in both apps is no pass', async () => {
  const pages = { '/': '<h1>Ledger</h1><p>Entries</p><a href="/ledger.csv" download>Export</a>' };
  const { outcome } = await judgePair(pages, pages, { checks: ['behaviour'], only: 'link:export' });
  expect(outcome).toEqual(['blocked home/behaviour/link:export']);
});

test('an app that registers a service worker throws nothing, and the worker is never fetched', async () => {
  const { first, reached } = await pressAll({
    '/': `<h1>Orders</h1><script>navigator.serviceWorker.register('/service-worker.js').then(async (registration) => {
      registration.addEventListener('updatefound', () => {});
      await registration.update();
      document.body.append((await navigator.serviceWorker.ready).active.state);
    })</script>`,
  });
  expect([first.console, first.screen.text, reached]).toEqual([[], 'Orders\nactivated', []]);
});

test.each([
  ['shop.co.uk', 'bank.co.uk', true],
  ['shop.github.io', 'other.github.io', true],
  ['10.0.0.1', '192.168.0.1', true],
  ['www.shop.co.uk', 'api.shop.co.uk', false],
  ['localhost', '127.0.0.1:81', false],
])('for an app at %s, whether %s is another site is %s', (own, other, isOther) => {
  expect(new Address(`http://${own}`).isOtherSite(new URL(`http://${other}`))).toBe(isOther);
});
