import { expect, test } from 'vitest';
import { readBackend } from '../../src/source/backend';
import { compare, type Files, folderOf, routesOf, vueApp } from './apps';

const namesIn = async (files: Files) => {
  const { issued, enforced } = (await readBackend([folderOf(files)], [])).backend;
  return [issued, enforced];
};

test('Express middleware and seeds', async () => {
  expect(
    await namesIn({
      'names.js': "export const ALL = ['book:view', 'book:edit']; export const UNUSED = 'book:burn';",
      'seed.js': "import { ALL } from './names'; export const roles = [{ name: 'clerk', permissions: [...ALL] }];",
      'routes.js':
        "import { ALL } from './names'; // requirePermission('book:lend')\nrouter.get('/', requirePermission(ALL[0]), list);",
    }),
  ).toEqual([['book:edit', 'book:view', 'clerk'], ['book:view']]);
});

test('NestJS decorators', async () => {
  expect(
    await namesIn({
      'role.ts': "export enum Role { Boss = 'ROLE_BOSS', Guest = 'ROLE_GUEST' }",
      'books.ts': "import { Role } from './role'; export class Books { @Get() @Roles(Role.Boss) list() {} }",
    }),
  ).toEqual([[], ['ROLE_BOSS']]);
});

test('Spring annotations and URL rules', async () => {
  expect(
    await namesIn({
      'Names.java': 'class Names { static final String BOSS = "ROLE_BOSS"; static final String IDLE = "ROLE_IDLE"; }',
      'Books.java': `class Books {
      // @PreAuthorize("hasAuthority('book:old')")
      @PreAuthorize("@auth.has('book:edit') or hasRole('CLERK')") void a() {}
      @PreAuthorize("hasAuthority(\\"" + Names.BOSS + "\\")") void b() {}
      @Secured({"ROLE_A", "ROLE_B"}) void c() { rules.requestMatchers("/api/**").hasAuthority("api:use"); } }`,
    }),
  ).toEqual([[], ['ROLE_A', 'ROLE_B', 'ROLE_BOSS', 'ROLE_CLERK', 'api:use', 'book:edit']]);
});

test('SQL, CSV and JSON seeds', async () => {
  expect(
    await namesIn({
      'seed.sql': `create table app_role (id int, title varchar(20) comment 'a, b', role_key varchar(9));
      -- insert into app_role values (0, 'Old', 'old');
      INSERT INTO \`app_role\` VALUES (1, 'It''s (the) boss', 'boss'), (2, now(), 'clerk');`,
      'data/authority.csv': 'name\r\nROLE_USER\r\n',
      'seeds/groups.json': '[{ "title": "x:y", "permissions": ["loan:end"] }]',
    }),
  ).toEqual([['ROLE_USER', 'boss', 'clerk', 'loan:end'], []]);
});

test('a seed that cannot be read is listed', async () => {
  expect((await readBackend([folderOf({ 'roles.json': '{' })], ['a:b'])).backend).toMatchObject({
    issued: ['a:b'],
    unresolved: [{ file: 'roles.json' }],
  });
});

test('menu rows route the pages that no router file names', async () => {
  const backend = [
    folderOf({
      'menu.sql': `create table menu (id int, parent_id int, path text, component text, perms text);
    insert into menu values (1, 0, 'stock', null, ''), (2, 1, 'books', 'stock/books/index', 'book:list'), (3, 2, '', '', 'book:add');`,
    }),
  ];
  const app = vueApp({ '/': '<p>Home</p>' }, { 'views/stock/books/index.vue': '<template><button>Add</button></template>' });
  const report = await compare(app, app, { backend });
  expect([routesOf(report.reference), report.backend.issued]).toEqual([
    ['/', '/stock/books: book:list'],
    ['book:add', 'book:list'],
  ]);
});
