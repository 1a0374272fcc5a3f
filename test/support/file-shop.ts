import { screen } from './small-apps';
import type { Pages } from './site';

/** One healthy app, but for its dead "Export" button. One file rightly shows "file not available". */
export const fileShop = (notice = ''): Pages => ({
  '/api/files': (request, response) => {
    const wanted = new URL(request.url!, 'http://site').searchParams.get('q') ?? '';
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify(['Anvil.pdf', 'Bellows.pdf', ''].filter((name) => name.includes(wanted))));
  },
  '/help': screen('<p>Ask at the desk.</p>'),
  '/': screen(
    `${notice}<a href="/help">Help</a><a href="/files/delete">Tidy</a><input type="search" aria-label="Search"><button>Export</button>
     <button onclick="send('DELETE', '/api/files')">Wipe</button><button onclick="localStorage.view = 'cards'; say('Cards')">Cards</button>
     <table><thead><tr><th>Name</th><th>State</th></tr></thead><tbody></tbody></table>`,
    `const load = () => fetch('/api/files?q=' + $('input').value).then((reply) => reply.json()).then((names) => show(names.map((name) => name || 'file not available')));
     $('input').oninput = load;
     load();`,
  ),
});
