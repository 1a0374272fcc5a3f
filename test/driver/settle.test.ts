import { createHash } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import type { Duplex } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { resolveConfig } from '../../src/config/define';
import { settle } from '../../src/driver/tab/settle';
import { Tab } from '../../src/driver/tab/tab';
import { Traffic } from '../../src/network/traffic';
import { sharedBrowser } from '../support/judge-pair';
import { appAt } from '../support/look-at';
import { inTurn, reply, silence } from '../support/replies';
import { serve, type Handler, type Pages } from '../support/site';

const HELPERS = `
  const show = (text = 'Ready') => { out.textContent = text; };
  const get = (url) => fetch(url).then((response) => response.json());
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const block = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };`;
const page = (script: string, html = '') =>
  `<h1>Orders</h1><p id="out"></p><div id="live"></div>${html}<script>${HELPERS}(async () => { ${script} })()</script>`;

/** What `#out` says at the moment that the page has settled, or why it did not. */
async function settled(html: string, pages: Pages = {}, load = 40_000): Promise<string | null> {
  const site = await serve({ '/': html, '/fast': reply({}), '/slow': reply({}, { after: 800 }), '/never': silence, ...pages });
  const config = resolveConfig(
    { reference: { url: site.url }, candidate: { url: site.url }, timeouts: { load } },
    tmpdir(),
    'The config',
  );
  try {
    return await Tab.using({ browser: await sharedBrowser(), config, side: 'reference', session: {} }, 'desktop', async (tab) => {
      const result = await tab.load('/');
      if (result.outcome !== 'settled') return `${result.outcome}: ${result.reason}`;
      return tab.page.evaluate(() => document.querySelector('#out')!.textContent);
    });
  } finally {
    await site.close();
  }
}

const events =
  (first: number, every: number): Handler =>
  (_request, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    const send = () => response.destroyed || (response.write('data: Ready\n\n'), setTimeout(send, every));
    setTimeout(send, first);
  };

const slowBody: Handler = (_request, response) => {
  response.writeHead(200, { 'content-type': 'application/json', 'content-length': 2 }).write('{');
  setTimeout(() => response.end('}'), 2200);
};

type Case = [name: string, html: string, pages?: Pages];

describe('settling waits for', { concurrent: true }, () => {
  test.for<Case>([
    ['a timer, then a slow request, then a timer', page(`await sleep(800); await get('/slow'); await sleep(800); show();`)],
    ['chained requests, some to one URL', page(`await get('/fast'); for (const _ of 'abc') await get('/slow'); show();`)],
    [
      'every page of a list',
      page(`for (let n = 0; n < 10; n++) await get('/fast?page=' + n); await get('/fast?page=10'); show();`),
      { '/fast': inTurn(...Array<Handler>(10).fill(reply({}, { after: 350 })), reply({}, { after: 600 })) },
    ],
    [
      'a request that is retried',
      page(`while (!(await fetch('/flaky')).ok) await sleep(20); show();`),
      { '/flaky': inTurn(...Array<Handler>(3).fill(reply({}, { status: 503 })), reply({}, { after: 800 })) },
    ],
    [
      'a slow request whose name only resembles a long poll',
      page(`await get('/api/polls/subscribers?transport=air'); show();`),
      { '/api/polls/subscribers': reply({}, { after: 2200 }) },
    ],
    ['a body that follows its headers late', page(`await get('/report'); show();`), { '/report': slowBody }],
    [
      'a timer behind the wrappers that other timers went through',
      page(`
      const a = (...args) => setTimeout(...args), b = (...args) => a(...args), later = (...args) => b(...args);
      for (let n = 0; n < 5; n++) later(() => {}, 10);
      later(() => later(() => later(show, 800), 10), 10);`),
    ],
    [
      'the first event of a stream that never ends',
      page(`new EventSource('/live').onmessage = ({ data }) => show(data);`),
      { '/live': events(800, 50) },
    ],
    [
      'a transition, on a page that was built in steps',
      page(
        `
      for (let n = 0; n < 6; n++) { document.body.append(document.createElement('hr')); document.body.className = 'step' + n; await new Promise(requestAnimationFrame); }
      live.ontransitionend = () => show(); live.offsetWidth; live.style.opacity = 0.5;`,
        '<style>#live { transition: opacity 0.9s }</style>',
      ),
    ],
    [
      'an animation by script',
      page(`
      for (let n = 0; n < 50; n++) { live.style.height = n + 'px'; await new Promise(requestAnimationFrame); }
      show();`),
    ],
    [
      'a late font',
      page(
        `document.fonts.load('1em Late').catch(() => {}).then(() => show());`,
        '<style>@font-face { font-family: Late; src: url(/slow) } h1 { font-family: Late }</style>',
      ),
    ],
    [
      'late hydration',
      page(`await sleep(300); await import('/app.js'); show();`, '<button>Save</button>'),
      { '/app.js': reply('for (const end = Date.now() + 400; Date.now() < end; );', { after: 800, type: 'text/javascript' }) },
    ],
    [
      'a spinner that is drawn in CSS',
      page(
        `setTimeout(() => { document.querySelector('i').remove(); show(); }, 2500);`,
        '<style>@keyframes turn { to { rotate: 1turn } } .spinner { animation: turn 1s infinite }</style><i class="spinner">o</i>',
      ),
    ],
    ['a loading message', page(`show('Loading orders…'); setTimeout(show, 2500);`)],
    [
      'redirects by script and by meta tag',
      page(`fetch('/never'); await sleep(500); location.replace('/next');`),
      {
        '/next': '<meta http-equiv="refresh" content="1; url=/last"><p id="out">Redirecting</p>',
        '/last': page(`history.replaceState(null, '', '/orders'); await get('/slow'); show();`),
      },
    ],
    [
      'work that blocks the main thread in slices',
      page(`
      const { port1, port2 } = new MessageChannel();
      let slices = 5;
      port1.onmessage = () => { block(300); slices-- ? port2.postMessage(0) : show(); };
      port2.postMessage(0);`),
    ],
  ])('%s', async ([, html, pages], { expect }) => {
    expect(await settled(html, pages)).toBe('Ready');
  });

  test('the first message of a socket', async ({ expect }) => {
    const sockets: Duplex[] = [];
    const server = http.createServer().on('upgrade', (request, socket) => {
      const accept = createHash('sha1')
        .update(`${request.headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`)
        .digest('base64');
      sockets.push(socket.on('error', () => undefined));
      socket.write(`HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`);
      setTimeout(() => socket.write(Buffer.from('\x81\x05Ready', 'latin1')), 800);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `ws://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const text = await settled(page(`new WebSocket('${url}').onmessage = ({ data }) => show(data);`));
    for (const socket of sockets) socket.destroy();
    server.close();
    expect(text).toBe('Ready');
  });
});

describe('settling is not held up by', { concurrent: true }, () => {
  const late = `get('/slow').then(() => show());`;
  test.for<Case>([
    [
      'polls that overlap, with a cache buster',
      page(`${late} setInterval(() => get('/count?_=' + Date.now()), 100);`),
      { '/count': reply({}, { after: 300 }) },
    ],
    [
      'chained polls with a cursor',
      page(`${late}
      const cursor = () => crypto.randomUUID();
      for (;;) { await get('/feed/' + cursor() + '?after=' + cursor()); await sleep(20 + Math.random() * 50); live.textContent = cursor(); }`),
      { '*': reply({}) },
    ],
    [
      'long polls',
      page(`${late} get('/api/poll'); for (let n = 0; ; n++) await get('/updates?since=' + n);`),
      { '/api/poll': silence, '/updates': inTurn(reply({}), silence) },
    ],
    [
      'a clock, a frame loop and an endless animation',
      page(
        `${late}
      (function tick() { live.textContent = Date.now(); setTimeout(tick, 100 - (Date.now() % 100)); })();
      (function draw(time) { document.querySelector('b').style.marginLeft = (time % 100) + 'px'; requestAnimationFrame(draw); })(0);`,
        '<style>@keyframes blink { to { opacity: 0 } } b { animation: blink 1s infinite }</style><b>Live</b>',
      ),
    ],
    [
      'a feed of new, animated rows and a timer that is always put off',
      page(`${late}
      let idle;
      setInterval(() => {
        const row = live.appendChild(document.createElement('p'));
        row.textContent = Date.now();
        row.animate({ opacity: [0, 1] }, 300);
        clearTimeout(idle);
        idle = setTimeout(() => {}, 1000);
      }, 50);`),
    ],
    [
      'a spinner that stays, an image that never comes and a response that is never read',
      page(`${late} fetch('/ping');`, '<progress></progress><img src="/never">'),
      { '/ping': (_request, response) => response.writeHead(200, { 'cache-control': 'no-store' }).end('{}') },
    ],
  ])('%s', async ([, html, pages], { expect }) => {
    expect(await settled(html, pages)).toBe('Ready');
  });
});

describe('settling gives up, and says why, on', () => {
  test('a request that never answers while the page says that it is loading', async () => {
    expect(await settled(page(`show('Loading…'); await get('/never');`), {}, 4000)).toMatch(
      /^timed-out: it was still waiting for GET \/never.* after 4 s$/,
    );
  });

  test('a page that blocks its main thread', async () => {
    expect(await settled(page('for (;;);'), {}, 2000)).toMatch(/^timed-out: /);
  });
});

test('settles beside a frame that may run no script, and still waits for the page', async () => {
  const frame = '<iframe sandbox="allow-same-origin" srcdoc="<p>Preview</p>"></iframe>';
  expect(await settled(page(`await get('/slow'); show();`, frame))).toBe('Ready');
});

test.for(['fetch', 'xhr'])('waits for a %s that the browser is late to report', async (kind) => {
  const ask =
    kind === 'fetch'
      ? `await get('/slow'); show();`
      : `const asked = new XMLHttpRequest(); asked.onload = () => show(); asked.open('GET', '/slow'); asked.send();`;
  const site = await serve({ '/': page(ask), '/slow': reply({}, { after: 1500 }) });
  const text = await Tab.using(await appAt(site.url), 'desktop', async ({ page: shown }) => {
    const deaf = new Traffic({ on: () => undefined } as never);
    await shown.goto(site.url);
    await settle(shown, deaf, 40_000);
    return shown.textContent('#out');
  }).finally(() => site.close());
  expect(text).toBe('Ready');
});

describe('on a page that is idle', { concurrent: true }, () => {
  /** What `#out` says, and for how many milliseconds the clock was put forward. */
  async function skipped(html: string, pages: Pages = {}) {
    const site = await serve({ '/': html, '/slow': reply({}, { after: 800 }), ...pages });
    return Tab.using(await appAt(site.url), 'desktop', async (tab) => {
      await tab.load('/');
      return [await tab.page.textContent('#out'), tab.now() - Date.now()];
    }).finally(() => site.close());
  }

  test.for<Case>([
    [
      'a debounce that checks the time',
      page(`const from = Date.now(), start = performance.now();
        setTimeout(() => show(new Date() - from >= 1800 && performance.now() - start >= 1799 ? 'Ready' : 'Early'), 1800);`),
    ],
    [
      'timers, in their order',
      page(
        `let said = ''; setTimeout(() => show(said + 'dy'), 1900); setTimeout(() => (said += 'a'), 1800); setTimeout(() => (said += 'Re'), 1700);`,
      ),
    ],
    ['an animation', page(`await live.animate({ opacity: [0, 1] }, 2500).finished; show();`)],
  ])('settling skips %s', async ([, html], { expect }) => {
    expect(await skipped(html)).toEqual(['Ready', expect.toSatisfy((milliseconds) => milliseconds > 0)]);
  });

  test.for<Case>([
    [
      'a request',
      page(
        `const limit = setTimeout(() => show('Too late'), 2000); await get('/slow'); clearTimeout(limit); out.textContent ||= 'Ready';`,
      ),
    ],
    [
      'a worker',
      page(`const limit = setTimeout(() => show('Too late'), 2000);
        new Worker('/worker.js').onmessage = () => { clearTimeout(limit); out.textContent ||= 'Ready'; };`),
      { '/worker.js': reply('setTimeout(() => postMessage(0), 600)', { type: 'text/javascript' }) },
    ],
  ])('a time limit is not run out while %s is under way', async ([, html, pages], { expect }) => {
    expect((await skipped(html, pages))[0]).toBe('Ready');
  });
});
