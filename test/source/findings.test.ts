import { describe, expect, test } from 'vitest';
import { sourceReportSchema } from '../../src/model/source-report';
import { compare, type Files, folderOf, outline, reactApp, vueApp } from './apps';

const onePage = async (vue: string, react: string, more = {}): Promise<string[]> =>
  outline(await compare(vueApp({ '/books': `<h1>Title</h1>${vue}` }), reactApp({ '/books': react }), more));

describe('route-missing', () => {
  const loans = `<button @click="axios.get('/api/loans')">Reload</button><input name="due" aria-label="Due" required>`;
  const reference = vueApp({
    '/': '<a href="/loans">Loans</a>',
    '/loans': loans,
    '/loans/:id': `<button @click="axios.delete('/api/loans/1')">End</button>`,
  });

  test('a dropped feature is one finding, with its parts under it', async () => {
    const report = sourceReportSchema.parse(await compare(reference, reactApp({ '/': '' })));
    expect(outline(report)).toEqual(['error route-missing loans/completeness/route']);
    expect(report.findings[0]).toMatchObject({ route: '/loans', cause: 'route:/loans', reference: { file: 'main.js', line: 4 } });
    expect(report.findings[0]!.includes!.map(({ kind, value }) => `${kind} ${value}`).sort()).toEqual([
      'control Due',
      'control End',
      'control Loans',
      'control Reload',
      'endpoint DELETE /api/loans/:id',
      'endpoint GET /api/loans',
      'route /loans',
      'route /loans/:id',
      'validation due required',
    ]);
    expect(report.routePairs.map((pair) => pair.candidate)).toEqual(['/', null, null]);
  });

  test('a moved page and a renamed parameter are not missing', async () => {
    const report = await compare(
      reference,
      reactApp({
        '/': '<a href="/lending">Loans</a>',
        '/lending': `<button onClick={() => axios.get('/api/loans')}>Reload</button><input name="due" aria-label="Due" required />`,
        '/loans/:loanId': `<button onClick={() => axios.delete('/api/loans/1')}>End</button>`,
      }),
    );
    expect(outline(report)).toEqual(['info route-moved loans/completeness/route:moved']);
  });

  test('a new page with other requests is no counterpart', async () => {
    const page = (name: string): string => `<button onClick={() => axios.get('/api/${name}')}>Reload</button>`;
    expect(
      outline(await compare(reactApp({ '/': '', '/loans': page('loans') }), reactApp({ '/': '', '/fines': page('fines') }))),
    ).toEqual(['error route-missing loans/completeness/route', 'info route-added shell/completeness/new-route:fines']);
  });

  test('the config can pair two pages that look nothing alike', async () => {
    const report = await compare(vueApp({ '/a': '<p>One</p>' }), reactApp({ '/b': '' }), { renamedRoutes: { '/a': '/b' } });
    expect(report.routePairs).toEqual([{ reference: '/a', candidate: '/b', evidence: 'paired in the config or the plan' }]);
  });
});

describe('control-missing', () => {
  test.each([
    ['button', '<button>Print</button>', ''],
    ['field', '<label>Print <input name="print"></label>', ''],
    [
      'column',
      '<table><thead><tr><th>Name</th><th>Print</th></tr></thead></table>',
      '<table><thead><tr><th>Name</th></tr></thead></table>',
    ],
    [
      'option',
      '<select name="as"><option>Web</option><option>Print</option></select>',
      '<select name="as"><option>Web</option></select>',
    ],
  ])('a lost %s', async (kind, vue, react) => {
    const report = await compare(vueApp({ '/books': vue }), reactApp({ '/books': react }));
    expect(outline(report)).toEqual([`error control-missing books/completeness/${kind}:print`]);
    expect(report.findings[0]!.reference).toEqual({ file: 'Page_books.vue', line: 2, value: 'Print' });
  });

  test('a button that became a link or an icon is still there', async () => {
    expect(
      await onePage(
        '<button>Print</button><button>Share</button>',
        '<a href="/print">PRINT</a><button aria-label="Share"><svg /></button>',
      ),
    ).toEqual([]);
  });

  test('a reworded button is paired by what it does', async () => {
    expect(
      await onePage(
        `<button @click="axios.post('/api/print')">Print</button>`,
        `<button onClick={() => axios.post('/api/print')}>Hard copy</button>`,
      ),
    ).toEqual(['info control-renamed books/completeness/button:print:label']);
  });

  test('a button that is commented out is lost', async () => {
    expect(await onePage('<button>Print</button>', '{/* <button>Print</button> */}')).toEqual([
      'error control-missing books/completeness/button:print',
    ]);
  });

  test('a link that moved from the menu to one page is lost, but a form that moved to a new page is not', async () => {
    const shell = {
      'App.vue': '<template><a href="/help">Help</a><input name="code" aria-label="Code"><RouterView /></template>',
    };
    const reference = vueApp({ '/a': '<p>A</p>', '/b': '<p>B</p>', '/c': '<p>C</p>' }, shell);
    const candidate = reactApp({
      '/a': '<a href="/help">Help</a>',
      '/b': '',
      '/c': '',
      '/enter': '<input name="code" aria-label="Code" />',
    });
    expect(outline(await compare(reference, candidate))).toEqual([
      'error control-missing shell/completeness/link:help',
      'info route-added shell/completeness/new-route:enter',
    ]);
  });

  test("a row's button is lost although a dialog has one of the same name", async () => {
    const row = '<p v-for="book in $route.query.books"><button>Delete</button></p>';
    expect(await onePage(`${row}<button>Delete</button>`, '<button>Delete</button>')).toEqual([
      'error control-missing books/completeness/button:delete-in-row',
    ]);
  });

  test('a library component that may draw it leaves a suspicion', async () => {
    const candidate = reactApp({ '/books': '<Toolbox tools="all" />' }, {}, { head: "import { Toolbox } from 'some-kit';" });
    expect(outline(await compare(vueApp({ '/books': '<button>Print</button>' }), candidate))).toEqual([
      'warning control-missing books/completeness/button:print',
    ]);
  });
});

describe('endpoint-missing', () => {
  const vue = '<button @click="axios.delete(`/api/books/${session.id}?force=1`)">Delete</button>';

  test('a request that is no longer made', async () => {
    const report = await compare(vueApp({ '/books': vue }), reactApp({ '/books': '<button>Delete</button>' }));
    expect(report.findings).toMatchObject([
      { kind: 'endpoint-missing', severity: 'error', cause: 'request:DELETE /api/books/:id' },
    ]);
  });

  test('one that no screen called is only noted', async () => {
    const reference = vueApp({ '/books': '<p>Text</p>' }, {}, "const unused = () => axios.get('/api/stats');");
    expect(outline(await compare(reference, reactApp({ '/books': '' })))).toEqual([
      'info endpoint-missing shell/completeness/request:get-api-stats',
    ]);
  });

  test('another client, base address and query make the same request', async () => {
    expect(
      await onePage(
        vue,
        `<button onClick={(book) => fetch(import.meta.env.API + '/books/' + book.id, { method: 'DELETE' })}>Delete</button>`,
      ),
    ).toEqual([]);
  });
});

describe('validation', () => {
  const field = (rules: string): string => `<input name="title" aria-label="Title" ${rules} />`;
  test.each([
    ['required maxlength="9"', 'maxLength={9}', ['error validation-missing books/validation/field:title:required']],
    ['maxlength="9"', 'maxLength={90}', ['error validation-changed books/validation/field:title:maxlength']],
    ['', 'required', ['warning validation-changed books/validation/field:title:required']],
    ['required :minlength="1 + 2" pattern="\\d+"', 'required minLength={3} pattern="[0-9]+"', []],
  ])('%s to %s', async (vue, react, expected) => {
    expect(await onePage(field(vue), field(react))).toEqual(expected);
  });
});

describe('gates', () => {
  const [edit, own] = ["can('book:edit')", "can('book:own')"];
  const gates = (before: string, after: string, more = {}): Promise<string[]> =>
    onePage(`<button v-if="${before}">Edit</button>`, `{(${after}) && <button>Edit</button>}`, more);

  test.each([
    [edit, `${edit} || ${own}`, 'error gate-broader books/security'],
    [edit, `${edit} && ${own}`, 'error gate-narrower books/gates'],
    [edit, own, 'error gate-changed books/security'],
    [edit, 'true', 'error gate-dropped books/security'],
    ['true', edit, 'error gate-invented books/gates'],
    [edit, `${edit} || window.preview`, 'warning gate-dropped books/security'],
    [edit, 'window.book.canEdit', 'warning gate-dropped books/security'],
  ])('%s to %s', async (before, after, expected) => {
    expect(await gates(before, after)).toEqual([`${expected}/button:edit`]);
  });

  test.each([
    [edit, `!window.loading && ${edit}`],
    [`(${edit} || ${own}) && ${edit}`, edit],
    [edit, `session.user && session.permissions.indexOf('book:edit') > -1`],
    [`${edit} && ${own}`, "['book:own', 'book:edit'].every(can)"],
  ])('%s is %s', async (before, after) => {
    expect(await gates(before, after)).toEqual([]);
  });

  test('a finding names both gates and someone who gains', async () => {
    const { findings } = await compare(
      vueApp({ '/books': `<h1>Title</h1><button :disabled="!${edit}">Edit</button>` }),
      reactApp({ '/books': `{(${edit} || ${own}) && <button>Edit</button>}` }),
    );
    expect(findings).toMatchObject([
      {
        message:
          'Page_books.jsx:3 button "Edit" needs book:edit or book:own; the old app (Page_books.vue:2) needs book:edit. Someone with only book:own gains it.',
        witnesses: [{ holds: ['permission:book:own', 'signed-in'], admittedBy: 'candidate' }],
      },
    ]);
  });

  test('the config maps a renamed and a split permission', async () => {
    expect(await gates(edit, own, { options: { permissions: { 'book:edit': 'book:own' } } })).toEqual([]);
    expect(
      await gates(edit, `${own} && can('book:write')`, {
        options: { permissions: { 'book:edit': { allOf: ['book:own', 'book:write'] } } },
      }),
    ).toEqual([]);
  });

  test("the config names a library's helper", async () => {
    const candidate = reactApp(
      { '/books': `{vet('book:edit') && <button>Edit</button>}` },
      {},
      { head: "import { vet } from 'some-kit';" },
    );
    const options = { gateHelpers: [{ name: 'vet', of: 'permission' as const, mode: 'any' as const }] };
    expect(
      outline(await compare(vueApp({ '/books': `<h1>Title</h1><button v-if="${edit}">Edit</button>` }), candidate, { options })),
    ).toEqual([]);
  });

  test('a new gated control is noted, and a new open one is not', async () => {
    expect(await onePage('', `<button>Help</button>{${edit} && <button>Merge</button>}`)).toEqual([
      'info gate-new-surface books/gates/button:merge:new',
    ]);
  });

  test("a page's changed gate is reported once, not for each control", async () => {
    const page = (gate: string): Files =>
      reactApp({ '/books': '<button>One</button><button>Two</button>' }, {}, { body: `if (!${gate}) return <p>No entry</p>;` });
    expect(outline(await compare(page(edit), page(`(${edit} || ${own})`)))).toEqual(['error gate-broader books/security/route']);
  });
});

describe('contradictions', () => {
  const page = (gate: string, comment = ''): Files =>
    reactApp({ '/books': `\n{/* ${comment} */}\n{${gate} && <button>Edit</button>}`, '/loans': '' });
  const kinds = async (reference: Files, candidate: Files, more = {}): Promise<string[]> =>
    (await compare(reference, candidate, more)).findings
      .filter(({ kind }) => !kind.startsWith('gate-'))
      .map(({ severity, kind, shared }) => `${severity} ${kind}${shared ? ' shared' : ''}`);
  const right = page("can('book:edit')");
  const backend = [folderOf({ 'seed.sql': "insert into permission (code) values ('book:edit'), ('book:view'), ('loan:edit');" })];

  test('a permission that is never issued, with the nearest that is', async () => {
    const { findings } = await compare(right, page("can('book:edti')"), { backend });
    expect(findings.find(({ kind }) => kind === 'permission-never-issued')).toMatchObject({
      severity: 'error',
      message: expect.stringContaining('Did you mean "book:edit"?'),
    });
  });

  test('one that is issued, or that both apps misspell, is no defect of the migration', async () => {
    expect(await kinds(right, right, { backend })).toEqual([]);
    expect(await kinds(page("can('book:edti')"), page("can('book:edti')"), { backend })).toEqual([
      'warning permission-never-issued shared',
    ]);
  });

  test("another resource's permission", async () => {
    expect(await kinds(right, page("can('loan:edit')"))).toEqual(['warning permission-other-resource']);
    const link = reactApp({ '/books': `{can('loan:edit') && <a href="/loans">Open</a>}`, '/loans': '' });
    expect(await kinds(link, link)).toEqual([]);
  });

  test('a comment that the code below it contradicts', async () => {
    expect(await kinds(right, page("can('book:edit')", 'Needs book:view.'), { backend })).toEqual([
      'warning comment-contradiction',
    ]);
    expect(await kinds(right, page("can('book:edit')", 'Needs book:edit, see books.md.'), { backend })).toEqual([]);
  });

  test('a new gate that only a comment in the old app had', async () => {
    expect(await kinds(page("can('book:edit')", 'Needs book:view.'), page("can('book:view')"))).toEqual([
      'warning comment-contradiction',
    ]);
  });

  test('a name that a template uses and nothing defines', async () => {
    const uses = (script: string): Files =>
      vueApp({ '/books': '<p v-for="row in [1]" :title="$route.path">{{ Math.abs(row) }} {{ total }}</p>' }, {}, script);
    expect(await kinds(uses('const total = 1;'), uses(''))).toEqual(['error identifier-undefined']);
    expect(await kinds(uses('const total = 1;'), uses("defineProps(['total']);"))).toEqual([]);
    expect(await kinds(reactApp({ '/books': '{document.title}' }), reactApp({ '/books': '{total}' }))).toEqual([
      'error identifier-undefined',
    ]);
  });
});

test('ids depend on neither order nor lines', async () => {
  const candidate = reactApp({ '/books': '' });
  const ids = async (template: string): Promise<string[]> => outline(await compare(vueApp({ '/books': template }), candidate));
  const expected = [
    'error control-missing books/completeness/button:copy',
    'error control-missing books/completeness/button:print',
  ];
  expect([
    await ids('<button>Print</button><button>Copy</button>'),
    await ids('\n\n<button>Copy</button>\n<button>Print</button>'),
  ]).toEqual([expected, expected]);
});
