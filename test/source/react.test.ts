import { expect, test } from 'vitest';
import { controlsOf, endpointsOf, reactApp, read, routesOf, rulesOf } from './apps';

const AUTH = `import { createContext, useContext, useState } from 'react'; import { Navigate, Outlet } from 'react-router-dom';
  const Auth = createContext(null);
  export function Provider({ children }) {
    const [user] = useState(null);
    return <Auth.Provider value={{ user, is: (...roles) => roles.includes(user?.role) }}>{children}</Auth.Provider>;
  }
  export const useAuth = () => useContext(Auth);
  export const SignedIn = () => (useAuth().user ? <Outlet /> : <Navigate to="/login" />);
  export function Only({ roles, children }) { return useAuth().is(...roles) ? children : <p>No entry</p>; }
  export const withRole = (role, Inner) => (props) => <Only roles={[role]}><Inner {...props} /></Only>;`;

test('a wrapper covers the route tables below it, but not its siblings', async () => {
  const app = await read({
    'tsconfig.json': '{ "compilerOptions": { "paths": { "app/*": ["./src/*"] } } } // with a comment',
    'src/auth.tsx': AUTH,
    'src/admin.tsx': `import { Route, Routes } from 'react-router-dom';
      export default () => <Routes><Route index element={<p>Home</p>} /><Route path=":id"><Route path="edit" element={<p>Edit</p>} /></Route></Routes>;`,
    'src/main.tsx': `import { lazy } from 'react'; import { createRoot } from 'react-dom/client'; import { Navigate, Route, Routes } from 'react-router-dom';
      import { Only, Provider, SignedIn, withRole } from 'app/auth';
      const Admin = lazy(() => import('app/admin'));
      const Audit = withRole('auditor', () => <h1>Audit</h1>);
      createRoot(root).render(<Provider><Routes>
        <Route path="/" element={<Navigate to="/login" />} />
        {['login', 'admin/help'].map((path) => <Route path={path} element={<p>Open</p>} />)}
        <Route path="admin/*" element={<Only roles={['boss', 'owner']}><Admin /></Only>} />
        <Route element={<SignedIn />}><Route path="me" element={<p>Me</p>} /><Route path="audit" Component={Audit} /></Route>
      </Routes></Provider>);`,
  });
  expect(routesOf(app)).toEqual([
    '/ -> /login',
    '/admin: role boss or role owner',
    '/admin/:id/edit: role boss or role owner',
    '/admin/help',
    '/audit: role auditor',
    '/login',
    '/me: a login',
  ]);
  expect(app.unresolved).toEqual([]);
});

test('route objects, loaders and a store', async () => {
  const app = await read({
    'store.js': `import { create } from 'zustand';
      export const useSession = create((set, get) => ({ permissions: [], allows: (name) => get().permissions.includes(name) }));`,
    'Page.jsx': `import { useSession } from './store';
      export function Component() { const allows = useSession((state) => state.allows); return <main><h1>Books</h1>{allows('book:add') && <button>Add</button>}</main>; }`,
    'main.jsx': `import { createRoot } from 'react-dom/client'; import { createBrowserRouter, Outlet, redirect, RouterProvider } from 'react-router';
      const loader = async () => { if (!localStorage.getItem('token')) throw redirect('/login'); return fetch('/api/books'); };
      const router = createBrowserRouter([{ path: '/', element: <><a href="/books">Books</a><Outlet /></>, children: [{ path: 'books', loader, lazy: () => import('./Page') }] }]);
      createRoot(root).render(<RouterProvider router={router} />);`,
  });
  expect([routesOf(app), controlsOf(app), endpointsOf(app)]).toEqual([
    ['/books: a login'],
    ['link Books', 'button Add: book:add'],
    ['GET /api/books'],
  ]);
  expect(app.controls.map((control) => control.routes)).toEqual([[], ['/books']]);
});

test('React Router 5, with a route that wraps its component', async () => {
  const app = await read({
    'index.js': `import ReactDOM from 'react-dom'; import { useSelector } from 'react-redux';
      import { Redirect, Route, Switch } from 'react-router-dom';
      function Private({ component: Inner, needs, ...rest }) {
        const held = useSelector((state) => state.auth.permissions);
        return <Route {...rest} render={() => (held.includes(needs) ? <Inner /> : <Redirect to="/b" />)} />;
      }
      const Page = () => <p>Text</p>;
      ReactDOM.render(<Switch>
        <Private path="/a" needs="a:view" component={Page} /><Route path="/b"><Page /></Route><Redirect from="/" to="/a" />
      </Switch>, root);`,
  });
  expect([routesOf(app), controlsOf(app)]).toEqual([['/ -> /a', '/a: a:view', '/b'], []]);
});

test.each([
  "export const router = createBrowserRouter([{ path: '/a', element: <p>A</p> }]);",
  'export const Pages = () => <Routes><Route path="/a" element={<p>A</p>} /></Routes>;',
])('a folder with no entry point starts at its topmost route table: %s', async (table) => {
  const app = await read({ 'routes.jsx': `import { createBrowserRouter, Route, Routes } from 'react-router'; ${table}` });
  expect(routesOf(app)).toEqual(['/a']);
});

test('a styled component is what it styles', async () => {
  const head = `import styled from 'styled-components';
    const Box = styled('div')(() => ({})); const Go = styled.button\`color: red\`;`;
  expect(controlsOf(await read(reactApp({ '/': '<Box><Go>Go</Go></Box>' }, {}, { head })))).toEqual(['button Go']);
});

test('tables by role', async () => {
  const head = "const RANK = { boss: 2, clerk: 1 }; const MAY = { boss: ['lend'], clerk: ['lend'], guest: [] };";
  const markup = `{RANK[session.user.role] > 1 && <button>Hire</button>}
    {MAY[session.user.role]?.includes('lend') && <button>Lend</button>}`;
  expect(controlsOf(await read(reactApp({ '/': markup }, {}, { head })))).toEqual([
    'button Hire: role boss',
    'button Lend: role boss or role clerk',
  ]);
});

test('validators written by hand', async () => {
  const head = `import { useState } from 'react';
    function validate(form) {
      const found = {};
      if (!form.mail) found.mail = 'Needed';
      else if (!/@/.test(form.mail)) found.mail = 'Wrong';
      return found;
    }
    const checkName = (text) => { if (text && text.length > 9) return 'Long'; };`;
  const body = 'const [form] = useState({}); const submit = () => [validate(form), checkName(form.name)];';
  const markup = `<form onSubmit={submit}><input name="name" /><input name="mail" />
    <input name="code" rules={[(text) => !text || text.length >= 4 || 'Short']} /></form>`;
  expect(rulesOf(await read(reactApp({ '/': markup }, {}, { head, body })))).toEqual([
    'code custom',
    'code minLength 4',
    'mail pattern @',
    'mail required',
    'name maxLength 9',
  ]);
});

test("Next's file routes", async () => {
  const page = 'export default function Page() { return <p>Text</p>; }';
  const app = await read({
    'package.json': '{ "dependencies": { "next": "15" } }',
    'app/layout.tsx': 'export default ({ children }) => <body><a href="/">Home</a>{children}</body>;',
    'app/(shop)/items/[id]/page.tsx': page,
    'app/page.tsx': page,
    'app/api/items/route.ts': 'export const GET = () => null;',
    'pages/docs/[...slug].tsx': page,
    'pages/help.tsx': `${page} Page.getLayout = (content) => <><button>Chat</button>{content}</>;`,
    'pages/api/ping.ts': page,
  });
  expect([routesOf(app), controlsOf(app)]).toEqual([
    ['/', '/docs/:slug', '/help', '/items/:id'],
    ['link Home', 'button Chat'],
  ]);
});

test('rules of react-hook-form, Zod and Yup', async () => {
  const head = `import { useForm } from 'react-hook-form'; import { z } from 'zod'; import * as yup from 'yup'; import { useFormik } from 'formik';
    const schema = z.object({ mail: z.string().email().max(80), age: z.number().int().min(18).optional(), notOnThePage: z.string().min(1) });`;
  const body = `const { register } = useForm({ resolver: zodResolver(schema) });
    const formik = useFormik({ validationSchema: yup.object().shape({ code: yup.string().required('Needed').matches(/^A/, 'No') }) });`;
  const markup = `<input {...register('name', { required: 'Needed', minLength: { value: 3, message: 'Short' } })} />
    <input {...register('mail')} /><input {...register('age')} /><input {...formik.getFieldProps('code')} />`;
  expect(rulesOf(await read(reactApp({ '/': markup }, {}, { head, body })))).toEqual([
    'age integer',
    'age min 18',
    'age number',
    'code pattern ^A',
    'code required',
    'mail email',
    'mail maxLength 80',
    'mail required',
    'name minLength 3',
    'name required',
  ]);
});

test('requests in thunks and generated hooks, and what only looks like one', async () => {
  const app = await read(
    reactApp(
      { '/': '<button onClick={() => dispatch(load(window.sort))}>Load</button>' },
      {
        'data.js': `import axios from 'axios'; import { createAsyncThunk } from '@reduxjs/toolkit'; import { createApi, fetchBaseQuery } from '@reduxjs/toolkit/query/react';
      const base = 'api/books';
      export const load = createAsyncThunk('load', (sort) => axios.get(\`\${base}\${sort ? \`?sort=\${sort}\` : ''}\`));
      export const patch = createAsyncThunk('patch', (book) => axios.patch(\`\${base}/\${encodeURIComponent(book.id)}\`));
      export const { useAddLoanMutation } = createApi({ baseQuery: fetchBaseQuery({ baseUrl: '/api' }),
        endpoints: (build) => ({ addLoan: build.mutation({ query: (body) => ({ url: 'loans', method: 'POST', body }) }) }) });`,
      },
      {
        head: "import { load, useAddLoanMutation } from './data';",
        body: "const dispatch = useDispatch(); useAddLoanMutation(); new Map().get('a/b');",
      },
    ),
  );
  expect(endpointsOf(app)).toEqual(['GET /api/books', 'PATCH /api/books/:id (declared)', 'POST /api/loans']);
});

test("a kit's columns and options given as data, and a class component", async () => {
  const app = await read(
    reactApp(
      {
        '/': `<Table columns={columns} /><Form.Item label="Kind" name="kind" rules={[{ required: true }]}>
    <Select options={[{ label: 'Novel', value: 1 }]} /></Form.Item><Old />`,
      },
      {},
      {
        head: `import { Button, Form, Select, Table } from 'antd'; import { Component } from 'react';
      const columns = [{ title: 'Name', dataIndex: 'name' }, { title: 'Do', render: () => can('a:b') && <Button>Lend</Button> }];
      class Old extends Component { state = { open: false }; render() { return this.state.open ? <button>Shut</button> : null; } }`,
      },
    ),
  );
  expect([controlsOf(app), rulesOf(app)]).toEqual([
    ['column Name', 'column Do', 'button Lend: a:b', 'field Kind', 'option Novel', 'button Shut'],
    ['kind required'],
  ]);
});
