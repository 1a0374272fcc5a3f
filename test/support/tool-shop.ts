// A shop of tools with a back end that can be reset, and front ends for it that fetch or that are rendered on the server.
import type { Handler, Pages } from './site';

export interface Tool {
  id: number;
  name: string;
  price: number;
}

export const SEEDED: Tool[] = [
  { id: 1, name: 'Anvil', price: 40 },
  { id: 2, name: 'Bellows', price: 25 },
  { id: 3, name: 'Chisel', price: 12 },
];

export function toolShop() {
  const state = { tools: structuredClone(SEEDED), lastId: 3, resets: 0 };
  /** Returns why it is refused, if it is. */
  const save = (id: number, { name, price }: { name?: string; price?: unknown }) => {
    if (!name?.trim()) return 'A tool needs a name.';
    if (state.tools.some((tool) => tool.name === name && tool.id !== id)) return 'Another tool has that name.';
    const known = state.tools.find((tool) => tool.id === id);
    if (known) Object.assign(known, { name, ...(price !== undefined && { price: Number(price) }) });
    else state.tools.push({ id: ++state.lastId, name, price: Number(price ?? 0) });
    return undefined;
  };
  const remove = (id: number) => void (state.tools = state.tools.filter((tool) => tool.id !== id));

  const api: Handler = (request, response, body) => {
    const id = Number(request.url!.split('/')[3] ?? 0);
    const answer = (status: number, value: unknown) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (!request.url!.startsWith('/api/tools')) return answer(404, {});
    if (request.method === 'GET') return answer(200, state.tools);
    const message = request.method === 'DELETE' ? remove(id) : save(id, JSON.parse(body));
    return message ? answer(409, { message }) : answer(200, {});
  };
  const reset = async () => void Object.assign(state, { tools: structuredClone(SEEDED), lastId: 3, resets: state.resets + 1 });
  return { state, save, remove, api, reset };
}

const FIELDS = (name = '', price = '') =>
  `<label>Name <input name="name" value="${name}"></label><label>Price <input name="price" type="number" value="${price}"></label><button>Save</button>`;

/** The price shows only in the form. */
export const FETCHING = `<main><h1>Tools</h1><p id="note" role="status"></p><button onclick="edit()">Add</button>
  <table><thead><tr><th>Name</th><th>Actions</th></tr></thead><tbody></tbody></table>
  <dialog><h2>Tool</h2><form>${FIELDS()}<p id="fault" role="alert"></p></form></dialog></main>
  <script>
    const $ = (selector) => document.querySelector(selector);
    let tools = [];
    const draw = () => ($('tbody').innerHTML = tools.map(({ id, name }) =>
      '<tr><td>' + name + '</td><td><button onclick="edit(' + id + ')">Edit</button><button onclick="drop(' + id + ')">Delete</button></td></tr>').join(''));
    const load = async () => { tools = await (await fetch('/api/tools')).json(); draw(); };
    const send = (method, id, body) => fetch('/api/tools' + (id ? '/' + id : ''), { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });
    const drop = async (id) => { if ((await send('DELETE', id)).ok) { $('#note').textContent = 'The tool is gone.'; await load(); } };
    function edit(id) {
      const tool = tools.find((each) => each.id === id);
      const { name, price } = $('form').elements;
      [name.value, price.value] = [tool?.name ?? '', tool ? tool.price : ''];
      $('dialog').showModal();
      $('form').onsubmit = async (event) => {
        event.preventDefault();
        const answer = await send(id ? 'PUT' : 'POST', id, { name: name.value, price: Number(price.value) });
        if (!answer.ok) return ($('#fault').textContent = (await answer.json()).message);
        $('dialog').close(); $('#note').textContent = 'The tool is saved.'; await load();
      };
    }
    load();
  </script>`;

/** A text with each of these parts replaced, all of which it has to hold. */
export const edited = (text: string, ...edits: [string, string][]) =>
  edits.reduce((own, [old, rewritten]) => {
    if (!own.includes(old)) throw new Error(`The page does not hold ${old}`);
    return own.replace(old, () => rewritten);
  }, text);

type Shop = Pick<ReturnType<typeof toolShop>, 'state' | 'save' | 'remove'>;

const html = (title: string, body: string) =>
  `<!doctype html><html lang="en"><title>${title}</title><main><h1>${title}</h1>${body}</main></html>`;

/** A list, a page for each form, and a page that asks before it deletes. `form` writes the form of a tool, or of a new one. */
export function rendered({ state, save, remove }: Shop, build: string, form = postedForm): Pages {
  const handler: Handler = (request, response, body) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://site');
    const [, id = '0', verb] = /^\/tools\/(?:(\d+)\/)?(new|edit|delete)$/.exec(pathname) ?? [];
    const tool = state.tools.find((each) => each.id === Number(id));
    const show = (title: string, text: string, status = 200) =>
      response
        .writeHead(status, { 'content-type': 'text/html', 'cache-control': 'no-store' })
        .end(`${html(title, text)}<!-- ${build} -->`);
    const done = (what: string) => response.writeHead(302, { location: `/?done=${what}` }).end();
    if (pathname === '/') {
      const rows = state.tools.map(
        ({ id: own, name }) =>
          `<tr><td>${name}</td><td><a href="/tools/${own}/edit">Edit</a> <a href="/tools/${own}/delete">Delete</a></td></tr>`,
      );
      const note = searchParams.has('done') ? `<p role="status">The tool is ${searchParams.get('done')}.</p>` : '';
      return show(
        'Tools',
        `${note}<a href="/tools/new">Add</a><table><thead><tr><th>Name</th><th>Actions</th></tr></thead><tbody>${rows.join('')}</tbody></table>`,
      );
    }
    if (!verb || (verb !== 'new' && !tool)) return show('Not found', '', 404);
    if (verb === 'delete')
      return request.method === 'POST'
        ? (remove(Number(id)), done('gone'))
        : show('Delete a tool', `<p>Delete ${tool?.name} for good?</p><form method="post"><button>Yes</button></form>`);
    const fault = request.method === 'POST' ? save(Number(id), Object.fromEntries(new URLSearchParams(body))) : '';
    return fault === undefined ? done('saved') : show('Tool', form(tool, fault));
  };
  return { '*': handler };
}

export const postedForm = (tool: Tool | undefined, fault: string) =>
  `<form method="post"><input type="hidden" name="csrf_token" value="${Math.random()}">${FIELDS(tool?.name, String(tool?.price ?? ''))}<p role="alert">${fault}</p></form>`;

/** The same form, which sends JSON with other names to the API. */
export const fetchingForm = (
  tool: Tool | undefined,
) => `<form>${FIELDS(tool?.name, String(tool?.price ?? ''))}<p role="alert"></p></form><script>
  document.forms[0].onsubmit = async (event) => {
    event.preventDefault();
    const { name, price } = event.target.elements;
    const body = JSON.stringify({ name: name.value, price: Number(price.value) });
    const answer = await fetch('/api/tools${tool ? `/${tool.id}` : ''}', { method: '${tool ? 'PUT' : 'POST'}', headers: { 'content-type': 'application/json' }, body });
    if (answer.ok) location = '/?done=saved';
    else document.querySelector('[role=alert]').textContent = (await answer.json()).message;
  };</script>`;
