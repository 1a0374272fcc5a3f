import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatSourceReport } from '../../reporters/source-terminal';
import { ParityError } from '../../src/model/errors';
import { analyseSource } from '../../src/source';
import { readApp } from '../../src/source/read-app';
import { compare, controlsOf, folderOf, outline, reactApp, read, routesOf, vueApp } from './apps';

describe('awkward files', () => {
  test('byte-order marks, CRLF and non-Latin labels', async () => {
    const files = Object.entries(vueApp({ '/': '\n<button>保存</button>\n<button>حفظ</button>' })).map(([name, text]) => [
      name,
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    ]);
    const report = await compare(Object.fromEntries(files), reactApp({ '/': '<button>保存</button>' }));
    expect(report.findings).toMatchObject([{ id: 'home/completeness/button:حفظ', reference: { line: 4 } }]);
  });

  test('a loop of links and a cycle of imports', async () => {
    const folder = folderOf(
      reactApp(
        { '/': '<button>{word}</button><button>{ring}</button><Tree />' },
        {
          'a.js': "import { other } from './b'; export * from './b'; export const word = 'Go'; export const ring = other;",
          'b.jsx':
            "import { ring } from './a'; export * from './a'; export const other = ring; export const Tree = () => <Tree />;",
        },
        { head: "import { ring, Tree, word } from './a';" },
      ),
    );
    symlinkSync(folder, path.join(folder, 'loop'));
    const app = await readApp(folder, [], {});
    expect([controlsOf(app), app.unresolved]).toEqual([['button Go', 'button ?'], []]);
  });

  test('a huge minified bundle is skipped by name', async () => {
    const app = await read(
      reactApp(
        { '/': '<button>Go</button>' },
        { 'vendor.js': 'var a=createApp(1);'.repeat(300_000) },
        { head: "import './vendor';" },
      ),
    );
    expect([controlsOf(app), app.skipped]).toEqual([['button Go'], [{ file: 'vendor.js', reason: 'a minified bundle' }]]);
  });

  test("a workspace's component is read, and an installed package's is not", async () => {
    const folder = folderOf({
      ...Object.fromEntries(
        Object.entries(
          reactApp({ '/': '<Pay /><Buy />' }, {}, { head: "import { Pay } from 'kit'; import { Buy } from 'lib';" }),
        ).map(([name, text]) => [`web/${name}`, text]),
      ),
      'kit/index.jsx': 'export const Pay = () => <button>Pay</button>;',
      'node_modules/lib/index.js': 'export const Buy = () => <button>Buy</button>;',
    });
    symlinkSync(path.join(folder, 'kit'), path.join(folder, 'node_modules', 'kit'));
    expect((await readApp(path.join(folder, 'web'), [], {})).controls).toMatchObject([
      { label: 'Pay', file: '../kit/index.jsx' },
    ]);
  });

  test("the app's code is never run", async () => {
    const folder = folderOf({});
    const head = `import { writeFileSync } from 'node:fs'; const done = writeFileSync(${JSON.stringify(path.join(folder, 'ran'))}, '');`;
    const app = await read(
      reactApp({ '/': '<button title={done}>Go</button>' }, {}, { head, body: 'while (true) { window.spin(); }' }),
    );
    expect([controlsOf(app), readdirSync(folder)]).toEqual([['button Go'], ['package.json']]);
  });
});

describe('holes', () => {
  test('a file that does not parse is listed, and what it hides is only a suspicion', async () => {
    const pages = { '/a': '<button>One</button>', '/b': '<button>Two</button>' };
    const report = await compare(vueApp(pages), reactApp(pages, { 'Page_a.jsx': '\nexport default (' }));
    expect(report.candidate.unresolved).toContainEqual(
      expect.objectContaining({ file: 'Page_a.jsx', line: 2, reason: expect.stringContaining('cannot be parsed') }),
    );
    expect([outline(report), controlsOf(report.candidate)]).toEqual([
      ['warning control-missing a/completeness/button:one'],
      ['button Two'],
    ]);
  });

  test('a missing import and an address from nowhere are listed', async () => {
    const app = await read(
      reactApp(
        { '/': '<Gone /><button onClick={() => fetch(window.target)}>Go</button>' },
        {},
        { head: "import Gone from './gone';" },
      ),
    );
    expect(app.unresolved).toEqual([
      { file: 'Page_.jsx', line: 1, routes: ['/'], reason: 'The import "./gone" leads to no file.' },
      { file: 'Page_.jsx', line: 3, routes: ['/'], reason: 'The address of this request is only known at run time.' },
    ]);
  });

  test('routes that cannot be traced to the top of the app are listed', async () => {
    const more = { 'More.jsx': 'export default () => <Route path="/more" element={<p>More</p>} />;' };
    const app = await read(reactApp({ '/': '' }, more, { head: "import More from './More'; window.plugins.add(More);" }));
    expect(app.unresolved).toMatchObject([{ file: 'More.jsx', reason: expect.stringContaining('could not be traced') }]);
  });

  test('middleware that cannot be followed is listed', async () => {
    const app = await read(vueApp({ '/a': '<b>A</b>' }, {}, "definePageMeta({ middleware: 'admin' });"));
    expect(app.unresolved).toMatchObject([{ file: 'Page_a.vue', routes: ['/a'], onlyGates: true }]);
  });

  test("Next's middleware that cannot be followed and differs is not passed over", async () => {
    const app = (middleware: string) => ({
      'package.json': '{ "dependencies": { "next": "15" } }',
      'pages/index.jsx': 'export const getServerSideProps = () => ({}); export default () => <button>Go</button>;',
      'middleware.js': middleware,
    });
    const report = await compare(app('export default requireAdmin;'), app('export default () => {};'));
    expect([report.reference, report.candidate].map(({ unresolved }) => unresolved.map(({ file }) => file))).toEqual([
      ['middleware.js'],
      [],
    ]);
    expect(report.uncompared).toEqual([{ file: 'middleware.js', in: 'reference' }]);
  });

  test('an unread guard does not excuse a control that is gone', async () => {
    const guarded =
      '<template><h1>Title</h1><button>Stay</button></template><script>export default { beforeRouteEnter() {} };</script>';
    const old = vueApp({ '/a': '<h1>Title</h1><button>Stay</button><button>Print</button>' });
    expect(outline(await compare(old, { ...old, 'Page_a.vue': guarded }))).toEqual([
      'error control-missing a/completeness/button:print',
    ]);
  });

  test('ignored files are no holes', async () => {
    const files = reactApp({ '/': '' }, { 'legacy/x.js': '(' }, { head: "import './legacy/x';" });
    expect([(await read(files)).unresolved.length, (await read(files, { ignore: ['legacy/**'] })).unresolved.length]).toEqual([
      1, 0,
    ]);
  });
});

describe('other frameworks', () => {
  const foreign = { 'app.hbs': '<button>Go</button>' };
  const inventory = { routes: [{ path: '/old', kind: 'page', file: 'app.hbs', line: 1 }] };
  const candidate = reactApp({ '/': '' });

  test('with no reader, it says so and finds nothing', async () => {
    const report = await compare(foreign, candidate);
    expect([report.findings, report.reference.frameworks, report.reference.unresolved.length]).toEqual([[], [], 1]);
    expect(formatSourceReport(report)).toContain('reference  no reader understands this source');
  });

  test.each([{ inventory: { reference: 'old.json' } }, { readers: ['./reader.ts'] }])('%o stands in', async (options) => {
    const root = folderOf({
      'old.json': JSON.stringify(inventory),
      'reader.ts': `import { existsSync } from 'node:fs';
        export default { name: 'svelte', read: (folder: string) => (existsSync(folder + '/app.hbs') ? ${JSON.stringify(inventory)} : undefined) };`,
    });
    const report = await compare(foreign, candidate, { options, root });
    expect([routesOf(report.candidate), outline(report)[0]]).toEqual([['/'], 'error route-missing old/completeness/route']);
  });

  test('bad input is explained', async () => {
    const root = folderOf({ 'old.json': '{ "routes": [{}] }' });
    await expect(compare(foreign, candidate, { options: { inventory: { reference: 'old.json' } }, root })).rejects.toThrow(
      /not an inventory/,
    );
    await expect(compare(foreign, candidate, { options: { readers: ['./absent.ts'] }, root })).rejects.toThrow(ParityError);
    await expect(analyseSource({ reference: path.join(root, 'absent'), candidate: root })).rejects.toThrow(
      /reference folder .* does not exist/,
    );
  });
});

test('a rerun from the cache gives what a cold run gives, after each kind of edit', async () => {
  const pages = { '/a': "{can('a:b') && <button>One</button>}", '/b': "{can('a:b') && <button>{t('two')}</button>}" };
  const files = reactApp(pages, { 'locales/en.json': '{ "two": "Two" }' });
  const input = { reference: folderOf(files), candidate: folderOf(files) };
  const cacheDir = folderOf({});
  const edits = [
    ['Page_a.jsx', '', ''],
    ['Page_a.jsx', 'a:b', 'a:c'],
    ['session.js', 'session.permissions', 'session.modules'],
    ['locales/en.json', 'Two', 'Three'],
    ['main.jsx', '"/b"', '"/c"'],
  ];
  const seen = new Set<string>();
  for (const [name, from, to] of edits) {
    const file = path.join(input.candidate, name!);
    writeFileSync(file, readFileSync(file, 'utf8').replace(from!, to!));
    const cold = JSON.stringify(await analyseSource(input));
    expect(JSON.stringify(await analyseSource({ ...input, cacheDir }))).toBe(cold);
    expect(JSON.stringify(await analyseSource({ ...input, cacheDir }))).toBe(cold);
    seen.add(cold);
  }
  expect(seen.size).toBe(edits.length);
});
