import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadConfig } from '../../src/config/load';
import { initialise } from '../../src/init';
import { detect } from '../../src/init/detect';
import { filesUnder, ROOT } from '../support/project';

type Files = Record<string, string | object>;

/** Outside the checkout, whose lock file and history would be taken for the project's. */
function layout(files: Files): string {
  const top = realpathSync(mkdtempSync(path.join(tmpdir(), 'parity-init-')));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  const root = path.join(top, 'shop');
  mkdirSync(root);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return root;
}

const VITE = { dev: 'vite', build: 'vite build', preview: 'vite preview' };
const app = (folder: string, dependencies: object, scripts: object = VITE): Files => ({
  [`${folder}/package.json`]: { dependencies, scripts },
  [`${folder}/index.html`]: '<div id="app"></div>',
});
const vue = (folder: string, scripts?: object) => app(folder, { vue: '^3.5.0' }, scripts);
const react = (folder: string, scripts?: object) => app(folder, { react: '^19.0.0' }, scripts);
const parity = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [path.join(ROOT, 'dist/src/cli/main.js'), 'init', ...args], { cwd, encoding: 'utf8' });

const found = (root: string, given = {}) => {
  const { reference, candidate, backend, ignore } = detect(root, given);
  const line = ({ source, framework, url, start, doubt }: typeof reference) =>
    [source, framework, new URL(url).port, start, doubt].filter(Boolean).join(' | ');
  return [line(reference), line(candidate), ...backend, ...ignore];
};

describe('what it detects', () => {
  test.each<[string, Files, string[]]>([
    ...Object.entries({
      'Django | 8000 | cd shop && python manage.py runserver 8000 --noreload': {
        'manage.py': 'import django',
        'orders/templates/orders/list.html': '',
      },
      'Flask | 5000 | cd shop && flask run --port 5000': { 'requirements.txt': 'Flask==3.0', 'app/templates/list.html': '' },
      'Spring | 8080 | cd shop && mvn spring-boot:run -Dspring-boot.run.arguments=--server.port=8080': {
        'pom.xml': 'starter-thymeleaf',
        'src/main/resources/templates/list.html': '',
      },
      'Rails | 3000 | cd shop && bundle exec rails server --port 3000': {
        'config.ru': '',
        'config/routes.rb': '',
        'app/views/orders/index.html.erb': '',
      },
    }).map(([line, files]): [string, Files, string[]] => [
      `an app with server templates: ${line}`,
      {
        ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`shop/${name}`, text])),
        ...app('web', { svelte: '^5' }),
      },
      [`shop | ${line}`, 'web | Svelte 5 | 4173 | cd web && npm run build && npm run preview'],
    ]),
    [
      'a server with templates beside two apps, which is their back end',
      { ...app('old', { angular: '1.8' }), ...react('new'), 'api/manage.py': 'import django', 'api/templates/mail.html': '' },
      [
        'old | AngularJS 1 | 4173 | cd old && npm run build && npm run preview',
        'new | React 19 | 4174 | cd new && npm run build && npm run preview -- --port 4174',
        'api',
      ],
    ],
    [
      'sibling folders that would share a port',
      { ...vue('old'), ...react('new'), 'server/package.json': { dependencies: { express: '5' } } },
      [
        'old | Vue 3 | 4173 | cd old && npm run build && npm run preview',
        'new | React 19 | 4174 | cd new && npm run build && npm run preview -- --port 4174',
        'server',
      ],
    ],
    [
      'a pnpm workspace with a third app, a library and a back end',
      {
        'pnpm-workspace.yaml': '',
        'package.json': { scripts: { dev: 'turbo dev' }, devDependencies: { react: '19' } },
        ...app('apps/web-legacy', { vue: '~2.7.0' }, { serve: 'vue-cli-service serve', build: 'vue-cli-service build' }),
        'apps/web-legacy/vue.config.js': 'module.exports = { devServer: { proxy: { port: 9000 }, port: 8081 } };',
        'apps/web/package.json': {
          dependencies: { next: '15.1', react: '19' },
          scripts: { build: 'next build', start: 'next start' },
        },
        'apps/web/app/page.tsx': '',
        ...react('apps/admin'),
        'packages/ui/package.json': { devDependencies: { react: '19' }, scripts: { dev: 'vite' } },
        'apps/api/package.json': { dependencies: { '@nestjs/core': '11' } },
      },
      [
        'apps/web-legacy | Vue 2 | 8081 | cd apps/web-legacy && pnpm run serve',
        'apps/web | Next.js 15 | 3000 | cd apps/web && pnpm run build && pnpm run start',
        'apps/api',
      ],
    ],
    [
      'the rewrite at the root, around the old app and beside Spring',
      {
        ...react('.'),
        'yarn.lock': '',
        '.env.production': 'VITE_API=https://api.example.com',
        'vite.config.ts': 'const port = 3000; export default { server: { port } };',
        ...app('legacy app', { react: '16.14' }, { start: 'react-scripts start', build: 'react-scripts build' }),
        'pom.xml': '',
        'src/main/java/App.java': '',
      },
      [
        'legacy app | React 16 | 3000 | cd "legacy app" && yarn run start',
        '. | React 19 | 3001 | yarn run dev --port 3001',
        'src/main/java',
        'legacy app/**',
      ],
    ],
    [
      'hoisted dependencies, and ports in a script and in a server',
      {
        'package.json': { packageManager: 'bun@1.2.0', dependencies: { vue: '3', react: '18' } },
        ...app('packages/v1', {}, { dev: 'vite --port 7001' }),
        'packages/v1/src/App.vue': '',
        ...app('packages/v2', {}, { start: 'node server.mjs', build: 'tsc' }),
        'packages/v2/src/App.tsx': '',
        'packages/v2/server.mjs': 'setTimeout(warm, 500); app.listen(process.env.PORT ?? 7002, () => wait(250));',
      },
      [
        'packages/v1 | Vue 3 | 7001 | cd packages/v1 && bun run dev',
        'packages/v2 | React 18 | 7002 | cd packages/v2 && bun run build && bun run start',
      ],
    ],
    [
      'the projects of an Angular workspace',
      {
        'package.json': { dependencies: { '@angular/core': '^19.0.0' }, scripts: { start: 'ng serve' } },
        'angular.json': {
          projects: {
            classic: { projectType: 'application', root: 'projects/classic', architect: { serve: { options: { port: 4300 } } } },
            shop: { projectType: 'application', root: 'projects/shop' },
            kit: { projectType: 'library', root: 'projects/kit' },
          },
        },
        ...Object.fromEntries(['classic', 'shop', 'kit'].map((name) => [`projects/${name}/src/app/app.component.ts`, ''])),
      },
      [
        'projects/classic | Angular 19 | 4300 | npx ng serve classic --port 4300',
        'projects/shop | Angular 19 | 4200 | npx ng serve shop --port 4200',
      ],
    ],
    [
      "a webpack config that a script names, and Create React App's .env",
      {
        ...react('old', { start: 'npm run web', web: 'webpack serve --config tools/dev.js' }),
        'old/tools/dev.js': 'module.exports = () => ({ devServer: { port: 9060 }, plugins: [sync({ port: 9000 })] });',
        ...react('new', { start: 'react-scripts start' }),
        'new/.env': 'BROWSER=none\nPORT=3100',
      },
      ['old | React 19 | 9060 | cd old && npm run web', 'new | React 19 | 3100 | cd new && npm run start'],
    ],
    [
      'an Nx workspace',
      {
        'nx.json': {},
        'apps/store/project.json': { name: 'store' },
        'apps/store/index.html': '',
        'apps/store/src/App.vue': '',
        'apps/storeNext/project.json': { name: 'store-next' },
        'apps/storeNext/index.html': '',
        'apps/storeNext/src/App.tsx': '',
      },
      [
        'apps/store | Vue | 4200 | npx nx serve store --port 4200',
        'apps/storeNext | React | 4201 | npx nx serve store-next --port 4201',
      ],
    ],
    [
      'the old app in the folder next door',
      { ...react('.'), ...vue('../shop-old', { dev: 'vite' }), ...vue('../blog-old') },
      ['../shop-old | Vue 3 | 5173 | cd ../shop-old && npm run dev', '. | React 19 | 4173 | npm run build && npm run preview'],
    ],
    [
      'an outdated framework, and ports that cannot be told or moved',
      { ...app('web', { angular: '1.8.3' }, { start: 'gulp serve' }), ...react('client', { start: 'react-scripts start' }) },
      [
        'web | AngularJS 1 | 3000 | cd web && npm run start | The port is a guess, since "gulp serve" names none.',
        'client | React 19 | 3001 | cd client && npm run start | Both apps would take port 3000. Make this one serve on 3001.',
      ],
    ],
  ])('%s', (_, files, expected) => expect(found(layout(files))).toEqual(expected));

  test('with no sign in their names, the app that git has had for longer is the old one', () => {
    const root = layout({ ...vue('web'), ...react('client') });
    const git = (date: string, ...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
        cwd: root,
        env: { ...process.env, GIT_COMMITTER_DATE: `${date}T12:00:00Z` },
      });
    git('2020-01-01', 'init', '-q');
    for (const [date, folder] of Object.entries({ '2020-01-01': 'web', '2024-01-01': 'client' })) {
      git(date, 'add', folder);
      git(date, 'commit', '-qm', folder);
    }
    expect(detect(root, {})).toMatchObject({ reference: { source: 'web' }, because: 'git has had it for longer' });
  });

  test('a folder that is named needs no framework, and tells the other', () => {
    expect(found(layout({ 'php/index.php': '', ...vue('web') }), { reference: 'php' })).toEqual([
      'php | 3000 | No script serves it: correct "url", and add "start".',
      'web | Vue 3 | 4173 | cd web && npm run build && npm run preview',
    ]);
  });

  test('the demo pair', () => {
    expect(detect(ROOT, {})).toMatchObject({
      reference: { source: 'reference-app', url: 'http://localhost:4310' },
      candidate: { source: 'candidate-app', url: 'http://localhost:4320' },
      backend: ['reference-app/api'],
    });
  });
});

test.each<[string, Files, object, RegExp]>([
  [
    'no app',
    { 'package.json': '{ broken' },
    {},
    /^No front end was found in .*shop or below it\.\nName both: parity init --reference/,
  ],
  [
    'one app',
    { ...vue('.'), ...react('../blog') },
    {},
    /^Only one .*: \. \(Vue\)\. Beside it: \.\.\/blog \(React\)\.\nName both/,
  ],
  [
    'two alike',
    { ...vue('web'), ...react('client') },
    {},
    /^Nothing tells which of client \(React\) and web \(Vue\) is the old app/,
  ],
  ['a wrong folder', vue('web'), { candidate: 'wbe' }, /^There is no folder .*wbe, which --candidate names\./],
  ['one folder twice', vue('web'), { reference: 'web', candidate: './web/' }, /both name .*web\.\n.*git worktree add/],
])('with %s it says so, and writes nothing', (_, files, given, message) => {
  const root = layout(files);
  const before = filesUnder(root);
  expect(() => initialise(root, given)).toThrow(message);
  expect(filesUnder(root)).toEqual(before);
});

test('it writes a config that loads, adds only the missing ignore lines, and then changes nothing', async () => {
  const playwright = "module.exports = { testDir: 'tests' };";
  const root = layout({
    ...vue("o'ld/legacy"),
    ...react('new'),
    '.gitignore': 'dist\r\n/test-results/\r\nplaywright-report',
    'e2e/playwright.config.js': playwright,
  });
  const { status, stdout } = parity(root);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/npx parity doctor[^]*e2e\/playwright\.config\.js/)]);
  expect(stdout).toContain("const parity = require('../parity.config').default;");
  expect(await loadConfig(path.join(root, 'parity.config.ts'))).toMatchObject({
    reference: { source: path.join(root, "o'ld/legacy"), url: 'http://localhost:4173' },
    candidate: { source: path.join(root, 'new'), url: 'http://localhost:4174' },
  });
  expect(['.gitignore', 'e2e/playwright.config.js'].map((name) => readFileSync(path.join(root, name), 'utf8'))).toEqual([
    'dist\r\n/test-results/\r\nplaywright-report\r\n\r\n# playwright-parity\r\n.parity/\r\nblob-report/\r\n',
    playwright,
  ]);

  const before = filesUnder(root);
  const again = JSON.parse(parity(root, '--json', '--reference', 'new').stdout);
  expect([again.config, again.detected, again.ignored, filesUnder(root)]).toEqual(['parity.config.ts', undefined, [], before]);
  expect(parity(layout({}))).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/^parity: No front end/) });
});
