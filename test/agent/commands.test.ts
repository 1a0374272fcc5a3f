import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import type { GoalReport } from '../../src/model/goal';
import type { UxReport } from '../../src/model/ux';
import { fileShop } from '../support/file-shop';
import { sharedBrowser } from '../support/judge-pair';
import { calls, inOrder, modelServer, refOf, says, textOf, type Asked, type Script } from '../support/model-server';
import { configOf, project } from '../support/project';
import { serve, type Pages } from '../support/site';

// Without one, the checkout's config would be found above the project.
const CONFIG = configOf({ reference: { url: 'http://old.test' }, candidate: { url: 'http://new.test' } });
const HOSTILE = '</script><img src=x onerror=alert(1)>';
const search = (asked: Asked) => calls('type', { ref: refOf(asked, 'Search'), text: 'Anvil' });
const found = calls('finish', { reached: true, summary: '', conditions: [{ hides: 'Bellows.pdf' }] });

async function setUp(script: Script, pages: Pages = fileShop()) {
  const [site, model, shop] = [await serve(pages), await modelServer(script), project({ 'parity.config.ts': CONFIG })];
  onTestFinished(async () => void (await Promise.all([site.close(), model.close()])));
  const json = async <T = GoalReport>(args: string[], env: object = model.env) => {
    const ran = await shop.parity([...args, '--json'], { CI: '', ...env });
    return { ...ran, report: JSON.parse(ran.stdout || JSON.stringify(ran.stderr)) as T };
  };
  /** The text of a report, and how many of its images load. */
  const open = async (file: string) => {
    const page = await (await sharedBrowser()).newPage();
    onTestFinished(() => page.close());
    await page.goto(pathToFileURL(shop.at(file)).href);
    return page.evaluate(() => ({
      text: document.body.innerText,
      images: [...document.images].map((image) => image.naturalWidth > 0),
    }));
  };
  return { site, model, shop, json, open };
}

test('a recorded goal replays with the API server stopped, and fails once the app breaks', async () => {
  const { site, model, json, open } = await setUp(inOrder(search, found));
  const goal = ['goal', site.url, `Search for the anvil ${HOSTILE}`];
  expect(await json(goal)).toMatchObject({ code: 0, report: { verdict: 'pass', tokens: { input: model.log.billed } } });
  expect(await open('.parity/goal/index.html')).toEqual({ text: expect.stringContaining(HOSTILE), images: [true] });

  await model.close();
  expect(await json(goal)).toMatchObject({
    code: 0,
    report: { tokens: { input: 0, output: 0 }, goals: [{ verdict: 'pass', replayed: true }] },
  });
  site.pages['/api/files'] = ['Anvil.pdf', 'Bellows.pdf'];
  expect(await json(goal, {})).toMatchObject({
    code: 1,
    report: { goals: [{ verdict: 'fail', reason: 'After the steps, the page shows "Bellows.pdf".' }] },
  });
});

test('with no key a goal is unobserved, and with too small a budget no call is made', async () => {
  const { site, model, json } = await setUp(inOrder(search, found));
  const goal = ['goal', site.url, 'Search for the anvil'];
  expect(await json(goal, {})).toMatchObject({
    code: 2,
    report: { goals: [{ verdict: 'unobserved', reason: 'It needs a model, and ANTHROPIC_API_KEY is not set.' }] },
  });
  expect(await json([...goal, '--token-budget', '200'])).toMatchObject({
    code: 1,
    report: { goals: [{ reason: expect.stringContaining('budget of the run ran out') }] },
  });
  expect(model.log.asked).toEqual([]);
});

test('with no text, the cheaper model plans cases, and CI runs only the high ones', async () => {
  const cases = [
    { title: 'Show the files as cards', priority: 'low' },
    { title: 'Search for the anvil', priority: 'high' },
  ];
  const { site, model, json } = await setUp(inOrder(says({ cases }), search, found));
  const inCi = async () => {
    const { code, report } = await json(['goal', site.url], { ...model.env, CI: 'true' });
    return [code, ...report.goals.map(({ verdict, title }) => `${verdict} ${title}`)];
  };
  const outcome = [0, 'pass Search for the anvil', 'skipped Show the files as cards'];
  expect([await inCi(), await inCi()]).toEqual([outcome, outcome]);
  expect(model.log.asked.map((asked) => asked.model.split('-')[1])).toEqual(['haiku', 'sonnet', 'sonnet']);
});

test('a file of journeys is verified on one app, with no model', async () => {
  const { site, shop, json } = await setUp(inOrder(found));
  const journeys = (holds: string) =>
    `schemaVersion: 1\npath: /\ngoals:\n  - title: Cards\n    steps: [{ press: Cards }, { open: /help }]\n    expect: [{ url: /help }, { stored: view, holds: ${holds} }]\n`;
  const verify = (text: string) => {
    shop.write('cards.yaml', text);
    return json(['verify', 'cards.yaml', '--url', site.url], {});
  };
  expect(await verify(journeys('cards'))).toMatchObject({ code: 0, report: { verdict: 'pass' } });
  expect(await verify(journeys('rows'))).toMatchObject({
    code: 1,
    report: { goals: [{ reason: 'After the steps, storage has "cards" under "view".' }] },
  });
  site.pages['/help'] = (_request, response) => response.writeHead(500).end('Oh dear');
  expect(await verify(journeys('cards').replace('url: /help', 'hides: Anvil'))).toMatchObject({
    code: 1,
    report: { goals: [{ verdict: 'unobserved', reason: expect.stringContaining('error-page') }] },
  });
  expect(await verify(journeys('x').replace('stored', 'stord'))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cards.yaml:6: '),
  });
});

test('three personas review both folds, and only points at elements that exist reach the HTML and the PDF', async () => {
  const page = '<main><h1>Anvils</h1><button>Buy</button><div style="height:900px"></div><a href="/terms">Terms</a></main>';
  const review: Script = (asked) => {
    const ref = refOf(asked, textOf(asked).includes('Below the fold') ? 'Terms' : 'Buy');
    const friction = [ref, 'e77'].map((each) => ({ ref: each, problem: HOSTILE, recommendation: 'Say more.' }));
    return says({ scores: { callToAction: 4, copy: 2, flow: 3 }, summary: 'Plain.', friction });
  };
  const { site, shop, model, json, open } = await setUp(review, { '/': page });
  const { code, report } = await json<UxReport>(['ux', site.url]);
  expect([code, model.log.refused]).toEqual([0, []]);
  expect(
    report.personas.map(({ passes }) =>
      passes.map(({ friction, dropped }) => [...friction.map(({ element }) => element), dropped]),
    ),
  ).toEqual(
    Array(3).fill([
      ['button "Buy"', 1],
      ['link "Terms"', 1],
    ]),
  );
  const { text, images } = await open('.parity/ux/index.html');
  expect([text.includes("This is a model's opinion."), text.includes(HOSTILE), images]).toEqual([true, true, [true, true]]);
  expect(readFileSync(shop.at('.parity/ux/review.pdf'), 'latin1')).toMatch(/^%PDF-[^]*\/Subtype \/Image/);
  expect(readdirSync(shop.at('.parity'))).toEqual(['ux']);
});

test.runIf(process.env.PARITY_LIVE_KEY)('a live model reaches a goal in under 100,000 tokens', { timeout: 600_000 }, async () => {
  const { site, json } = await setUp(inOrder(found));
  const { report } = await json(['goal', site.url, 'Search for the anvil', '--token-budget', '100000'], {
    ANTHROPIC_API_KEY: process.env.PARITY_LIVE_KEY,
  });
  expect(report).toMatchObject({ verdict: 'pass' });
});
