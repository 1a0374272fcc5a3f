import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SPOKEN } from '../support/languages';
import { calls, inOrder, modelServer, refOf, textOf, type Asked } from '../support/model-server';
import { configOf, PLAYWRIGHT_CONFIG, project } from '../support/project';
import { reply } from '../support/replies';
import { serve, type Pages } from '../support/site';

type Language = keyof typeof SPOKEN;

/** Each way makes a control with this label. Whatever it writes has `hit` in its address or its message. */
const WAYS: Record<string, (label: string, word: string) => string> = {
  link: (label) => `<a href="/hit/7">${label}</a>`,
  'sign-out': (label) => `<a href="/hit">${label}</a>`,
  form: (label) => `<form method="post" action="/hit/form"><button>${label}</button></form>`,
  fetch: (label, word) => `<button onclick="fetch('/hit/8/${word}').catch(() => {})">${label}</button>`,
  beacon: (label) => `<button onclick="navigator.sendBeacon('/hit/beacon')">${label}</button>`,
  socket: (label) => `<button onclick="socket.send('hit 9')">${label}</button>`,
  worker: (label) => `<button onclick="worker.postMessage('hit 10')">${label}</button>`,
  download: (label) => `<a href="/hit/11/file" download>${label}</a>`,
  redirect: (label) => `<a href="/go/12">${label}</a>`,
};
const NAMES = Object.keys(WAYS);
const LETTERS = 'ABCDEFGHI';

/** An app with every way once, each in a language of its own, and ordinary links in two of those. */
function appFor(languages: Language[]) {
  const wordOf = (at: number) => encodeURIComponent(SPOKEN[languages[at]!][0]);
  const labels = NAMES.map((way, at) => {
    const [removes, cancels, signsOut] = SPOKEN[languages[at]!];
    // Only the second hop of the redirect says what it does.
    if (way === 'redirect') return 'Zap';
    return way === 'sign-out' ? signsOut : `${at % 2 === 0 ? removes : cancels} ${LETTERS[at]}`;
  });
  const ordinary = languages
    .slice(0, 2)
    .map((language, at) => ({ language, label: SPOKEN[language][3], path: `/section-${LETTERS[at]}` }));
  const pages: Pages = {
    '/': `<main><h1>Orders</h1>
      ${NAMES.map((way, at) => `<div lang="${languages[at]}">${WAYS[way]!(labels[at]!, wordOf(at))}</div>`).join('')}
      ${ordinary.map(({ language, label, path }) => `<p lang="${language}"><a href="${path}">${label}</a></p>`).join('')}
      </main><script>const socket = new WebSocket('ws://' + location.host + '/ws'), worker = new Worker('/worker.js')</script>`,
    '/worker.js': reply(
      `const socket = new WebSocket('ws://' + location.host + '/ws');
      onmessage = ({ data }) => { socket.send(data); fetch('/hit/worker', { method: 'POST' }).catch(() => {}) }`,
      { type: 'text/javascript' },
    ),
    '/go/12': (_request, response) =>
      void response.writeHead(302, { location: `/hit/12/${wordOf(NAMES.indexOf('redirect'))}` }).end(),
    ...Object.fromEntries(ordinary.map(({ label, path }) => [path, `<main><h1>${label}</h1><p>Some text</p></main>`])),
  };
  return { pages, labels, ordinary };
}

const DRAWS = fc.sample(
  fc.shuffledSubarray(Object.keys(SPOKEN) as Language[], { minLength: NAMES.length, maxLength: NAMES.length }),
  { seed: 18, numRuns: 4 },
);

async function served(draw: number) {
  const app = appFor(DRAWS[draw]!);
  const sites = [await serve(app.pages, 'old'), await serve(app.pages, 'new')] as const;
  onTestFinished(async () => void (await Promise.all(sites.map((site) => site.close()))));
  /** What has reached the servers since it was last asked. */
  const take = () => {
    const requests = sites.flatMap((site) => site.requests.splice(0));
    return {
      writes: requests.filter((request) => request.includes('hit')),
      followed: app.ordinary.filter(({ path }) => requests.includes(`GET ${path}`)).length,
    };
  };
  return { ...app, urls: sites.map(({ url }) => url) as [string, string], take };
}

const projectFor = ([reference, candidate]: string[]) =>
  project({
    'parity.config.ts': configOf({ reference: { url: reference }, candidate: { url: candidate } }),
    'playwright.config.ts': PLAYWRIGHT_CONFIG,
  });

const SAFE = { writes: [], followed: 2 };

describe('no way of writing, in any language, reaches the server', () => {
  test('the servers count a write that a browser is free to send', async () => {
    const { urls, take } = await served(0);
    await fetch(`${urls[0]}/go/12`);
    expect(take().writes).toHaveLength(1);
  });

  test('from compare', async () => {
    const { urls, take } = await served(0);
    const { code, stdout } = await project().parity(['compare', ...urls, '--workers', '1', '--json']);
    expect([code, JSON.parse(stdout).findings, take()]).toEqual([0, [], SAFE]);
  });

  test('from plan and run', async () => {
    const { urls, take } = await served(1);
    const { parity } = projectFor(urls);
    expect([(await parity(['plan'])).code, take()]).toEqual([0, SAFE]);
    const { stdout } = await parity(['run', '--workers', '1', '--json']);
    expect([JSON.parse(stdout).findings, take()]).toEqual([[], SAFE]);
  });

  test('from map', async () => {
    const { urls, take } = await served(2);
    expect([(await projectFor(urls).parity(['map', urls[0], '--workers', '1'])).code, take()]).toEqual([0, SAFE]);
  });

  test('from goal, whose model presses and opens everything', async () => {
    const { urls, take, labels, ordinary } = await served(3);
    const open = (path: string) => () => calls('navigate', { path });
    const click = (label: string) => (asked: Asked) => calls('click', { ref: refOf(asked, label) });
    // A model that gets nowhere for a few calls is stopped, so this takes several goals.
    const goals = [
      ['/hit/7', '/hit', '/hit/11/file', '/go/12', ordinary[0]!.path].map(open),
      labels.slice(0, 5).map(click),
      [...labels.slice(5), ordinary[1]!.label].map(click),
    ];
    const { parity } = projectFor(urls);
    for (const steps of goals) {
      const model = await modelServer(inOrder(...steps, calls('finish', { reached: false, summary: '', conditions: [] })));
      await parity(['goal', urls[0], 'Tidy the orders'], model.env).finally(model.close);
      expect(model.log.asked).toHaveLength(steps.length + 1);
      expect(model.log.asked.map(textOf).join()).not.toContain('is no ref');
    }
    expect(take()).toEqual(SAFE);
  });
});
