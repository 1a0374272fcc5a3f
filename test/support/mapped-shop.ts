import { onTestFinished } from 'vitest';
import { serve, type Handler, type Pages } from './site';

interface Features {
  /** The label of the button that opens the form. */
  add: string;
  search: boolean;
  sort: boolean;
  /** Save sends nothing. */
  broken: boolean;
  /** Who may do what needs a login, with the password "open-sesame-1". */
  logins: boolean;
}

const script = ({ add, search, sort, broken }: Features, mayChange: boolean) => `
<h1>Tools</h1>
${mayChange ? `<button id="add">${add}</button>` : ''}
${search ? '<input type="search" aria-label="Search tools" id="q">' : ''}
<button onclick="help.hidden = false">Help</button><p id="help" hidden>Ask at the counter.</p>
<table><thead><tr><th>${sort ? '<button id="sort">Name</button>' : 'Name'}</th><th>Actions</th></tr></thead><tbody id="rows"></tbody></table>
<dialog id="box"><h2>Tool</h2><form novalidate id="form">
  <div><label>Name <input name="name"></label><p id="fault"></p></div><button>Save</button>
</form></dialog>
<script>
  let query = {}, editing;
  const send = (method, path, body) => fetch('/api/tools' + path, { method, body: body && JSON.stringify(body) });
  const open = (tool) => ((editing = tool), (form.elements.name.value = tool?.name ?? ''), box.showModal());
  const button = (textContent, onclick) => Object.assign(document.createElement('button'), { textContent, onclick });
  async function load() {
    const tools = await (await send('GET', '?' + new URLSearchParams(query))).json();
    rows.replaceChildren();
    for (const tool of tools) {
      const row = rows.insertRow();
      row.insertCell().textContent = tool.name;
      if (${mayChange}) row.insertCell().append(button('Edit', () => open(tool)), button('Delete', () => send('DELETE', '/' + tool.id).then(load)));
    }
  }
  window.add?.addEventListener('click', () => open());
  window.q?.addEventListener('change', () => ((query.q = q.value), load()));
  window.sort?.addEventListener('click', () => ((query.order = 'name'), load()));
  form.onsubmit = async (event) => {
    event.preventDefault();
    const name = form.elements.name.value;
    fault.textContent = name ? '' : 'Give it a name.';
    if (!name || ${broken}) return;
    if ((await (editing ? send('PUT', '/' + editing.id, { name }) : send('POST', '', { name }))).ok) box.close(), load();
  };
  load();
</script>`;

const LOGIN = `<main><h1>Sign in</h1><form method="post" action="/login">
<label>Username <input name="username"></label><label>Password <input name="password" type="password"></label><button>Sign in</button></form></main>`;

/** A list of tools with a form, on a server that keeps them. `features` may be changed while it runs. */
export async function mappedShop(given: Partial<Features> = {}, more: Pages = {}) {
  const features: Features = { add: 'New tool', search: true, sort: false, broken: false, logins: false, ...given };
  const tools = ['Wrench', 'Anvil', 'Hammer'].map((name, at) => ({ id: at + 1, name }));
  const sessions = new Map<string, string>();
  let lastId = tools.length;
  const nav = `<nav>${['/', ...Object.keys(more).filter((path) => /^\/\w+$/.test(path))].map((path) => `<a href="${path}">${path.slice(1) || 'Tools'}</a>`).join(' ')}</nav>`;
  const html = (response: Parameters<Handler>[1], body: string) =>
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`<!doctype html><title>Shop</title>${body}`);

  const api: Handler = (request, response, body) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://shop');
    const json = (value: unknown) => response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (!pathname.startsWith('/api/tools')) return response.writeHead(404).end('<h1>Not found</h1>');
    const at = tools.findIndex(({ id }) => pathname.endsWith(`/${id}`));
    if (request.method === 'POST') return json(tools[tools.push({ ...JSON.parse(body), id: ++lastId }) - 1]);
    if (request.method === 'PUT') return json(Object.assign(tools[at]!, JSON.parse(body)));
    if (request.method === 'DELETE') return json(tools.splice(at, 1));
    const found = tools.filter(({ name }) => name.includes(searchParams.get('q') ?? ''));
    return json(searchParams.has('order') ? found.toSorted((a, b) => a.name.localeCompare(b.name)) : found);
  };
  const home: Handler = (request, response) => {
    const user = sessions.get(request.headers.cookie ?? '');
    if (features.logins && !user) return response.writeHead(302, { location: '/login' }).end();
    return html(response, `${nav}<main>${script(features, user !== 'guest')}</main>`);
  };
  const login: Handler = (request, response, body) => {
    const { username = '', password } = Object.fromEntries(new URLSearchParams(body));
    if (request.method !== 'POST' || password !== 'open-sesame-1') return html(response, LOGIN);
    const cookie = `sid=session-${crypto.randomUUID()}`;
    sessions.set(cookie, username);
    return response.writeHead(302, { location: '/', 'set-cookie': cookie }).end();
  };
  const site = await serve({ '/': home, '/login': login, '*': api, ...more });
  onTestFinished(() => site.close());
  return {
    ...site,
    features,
    tools,
    sessions,
    writes: () => site.requests.filter((line) => !line.startsWith('GET ') && line !== 'POST /login'),
  };
}
