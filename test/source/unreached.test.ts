import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { source } from '../../src/cli/source';
import { readPlan } from '../../src/plan/plan-files';
import { decisionOn, toAccept } from '../../src/store/accepting';
import { writeDecisions } from '../../src/store/decisions-file';
import { readOverview } from '../../src/store/overview';
import { counted, workspace } from '../support/counted';
import { folderOf, reactApp, read, vueApp, type Files } from './apps';

const unreachedIn = async (files: Files, ignore?: string[]) => (await read(files, { ignore })).unreached.map(({ file }) => file);

const USERS = `<template><button v-permission="'user:add'">Add</button></template>`;
const UNGATED = '<template><button>Add</button></template>';
const withViews = (views: Files) => vueApp({ '/orders': '<button>Save</button>', '/staff': '<button>Save</button>' }, views);

const angularApp = (audit: string): Files => ({
  'main.ts': `import { bootstrapApplication } from '@angular/platform-browser'; import { provideRouter } from '@angular/router';
    import { App, Home } from './app';
    bootstrapApplication(App, { providers: [provideRouter([{ path: '', component: Home }])] });`,
  'app.ts': `import { Component } from '@angular/core';
    @Component({ template: '<router-outlet />' }) export class App {}
    @Component({ template: '<button>Go</button>' }) export class Home {}`,
  'audit.ts': `import { Component } from '@angular/core'; @Component({ templateUrl: './audit.html' }) export class Audit {}`,
  'audit.html': audit,
  'clock.ts': `import { Injectable } from '@angular/core'; @Injectable() export class ComponentClock {}`,
});

describe('a view file that no route reaches is listed', () => {
  test('in Vue, with or without a template file, unless the config ignores it', async () => {
    const files = withViews({
      'views/Users.vue': USERS,
      'views/badge.js': "export default { render: (h) => h('b') };",
      'views/tip.js': "export default { template: '<b>Tip</b>' };",
      'mail.js': "export default { template: 'welcome', render: (text) => document.createElement(text) };",
    });
    expect(await unreachedIn(files)).toEqual(['views/Users.vue', 'views/badge.js', 'views/tip.js']);
    expect(await unreachedIn(files, ['views/**'])).toEqual([]);
  });

  test('in React, also when it is imported and never drawn', async () => {
    const files = reactApp(
      { '/': '{tools()}<Used />', '/old': '<Navigate to="/" />' },
      {
        'Lost.js': 'export default () => <button>Lost</button>;',
        'Kept.tsx': 'export default () => <button>Kept</button>;',
        'Used.jsx': 'export default () => null;',
        'tools.jsx': 'export const tools = () => <button>Print</button>;',
        'text.js': "export const tag = '<b></b>';",
      },
      { head: "import Kept from './Kept'; import Used from './Used'; import { tools } from './tools'; window.late = Kept;" },
    );
    expect(await unreachedIn(files)).toEqual(['Kept.tsx', 'Lost.js']);
  });

  test('in Angular, where its template counts as its text', async () => {
    const [one, other] = [await read(angularApp('<b>One</b>')), await read(angularApp('<b>Other</b>'))];
    expect(one.unreached.map(({ file }) => file)).toEqual(['audit.ts']);
    expect(one.unreached).not.toEqual(other.unreached);
  });

  test('but not tests, stories and their helpers', async () => {
    const view = 'export default () => <button>Go</button>;';
    const files = reactApp(
      { '/': '' },
      {
        'Page.test.jsx': view,
        'Page.stories.tsx': view,
        'Page.story.vue': USERS,
        'src/stories/Button.jsx': view,
        'src/testing/Frame.jsx': view,
        'render.jsx': `import { render } from '@testing-library/react'; ${view}`,
        'src/views/tests/Exam.jsx': view,
      },
    );
    expect(await unreachedIn(files)).toEqual(['src/views/tests/Exam.jsx']);
  });
});

describe('parity source', () => {
  afterEach(() => vi.restoreAllMocks());

  async function run(reference: Files, candidate: Files) {
    const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    const sarif = path.join(folderOf({}), 'out.sarif');
    const code = await source({ reference: folderOf(reference), candidate: folderOf(candidate), sarif });
    return { code, output: write.mock.calls.map(([text]) => text).join(''), sarif: readFileSync(sarif, 'utf8') };
  }
  const reference = withViews({ 'views/Users.vue': USERS });

  test('exits 1 and names an unread file that lost its gate', async () => {
    const { code, output, sarif } = await run(reference, withViews({ 'views/Users.vue': UNGATED }));
    expect(code).toBe(1);
    expect(output).toContain('0 endpoints, 1 view file not read');
    expect(output).toContain('Not read, and not the same in both apps\n  views/Users.vue differs\n');
    expect(output).toContain('0 errors, 0 warnings, 0 notes, 2 gaps.');
    expect(sarif).toContain('candidate views/Users.vue No route was seen to reach it.');
  });

  test.each(['views/Users.vue', 'pages/People.vue'])('exits 0 when %s has the same text, and still says so', async (file) => {
    const { code, output } = await run(reference, withViews({ [file]: USERS }));
    expect([code, output]).toEqual([0, expect.stringContaining('No route was seen to reach 2 view files.')]);
  });

  test.each<[string, Files]>([
    ['views/Users.vue is unread only in the reference', withViews({})],
    ['all of the candidate', { 'app.hbs': '<button>Go</button>' }],
    ['session.js is unread only in the candidate', { ...reference, 'session.js': 'export const (' }],
  ])('exits 1 when it says: %s', async (words, candidate) => {
    const { code, output } = await run(reference, candidate);
    expect([code, output]).toEqual([1, expect.stringContaining(`\n  ${words}\n`)]);
  });
});

test('an unread view keeps every domain from ready, until it is accepted and as long as it stays the same', async () => {
  const inFolder = (folder: string, files: Files) => Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]);
  const shop = workspace(
    Object.fromEntries([...inFolder('old', withViews({})), ...inFolder('new', withViews({ 'Users.vue': USERS }))]),
    { reference: { url: 'http://old.test', source: 'old' }, candidate: { url: 'http://new.test', source: 'new' } },
  );
  shop.plan([counted('/orders'), counted('/staff')]);
  const verdicts = async () => {
    for (const unit of ['orders', 'staff']) await shop.store(`${unit}/behaviour/button:save`);
    return (await shop.report()).domains.map(({ verdict }) => verdict);
  };
  expect(await verdicts()).toEqual(['not-ready', 'not-ready']);
  const id = '*/completeness/unreached:candidate/Users.vue';
  const accepted = toAccept(await readOverview(shop.config, readPlan(shop.config)), id);
  await writeDecisions(shop.config, [decisionOn(id, 'It is dead.', accepted, {})]);
  expect(await verdicts()).toEqual(['ready-with-exceptions', 'ready-with-exceptions']);
  shop.write('new/Users.vue', UNGATED);
  expect(await verdicts()).toEqual(['not-ready', 'not-ready']);
});

test("a component's script in a file of its own is reached with that component", async () => {
  const files = {
    'main.js': `import { createRouter } from 'vue-router'; import Home from './Home.vue';
      createRouter({ routes: [{ path: '/', component: Home }] });`,
    'Home.vue': '<template><button>Save</button></template><script lang="ts" src="./home.component.ts"></script>',
    'home.component.ts': "import { defineComponent } from 'vue'; export default defineComponent({ setup: () => ({}) });",
    'lost.component.ts': "import { defineComponent } from 'vue'; export default defineComponent({ setup: () => ({}) });",
  };
  expect(await unreachedIn(files)).toEqual(['lost.component.ts']);
});
