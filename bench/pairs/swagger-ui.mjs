// Swagger UI, from Backbone with jQuery (2.2) to React (5), over one description of a small API that is served beside it.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { install, onLoopback, serve } from './processes.mjs';

export { labels } from './swagger-ui-labels.mjs';

const BOOK = { $ref: '#/definitions/Book' };
const operation = (tag, summary, parameters, schema) => ({
  tags: [tag],
  summary,
  parameters,
  responses: { 200: { description: 'Done', schema }, 404: { description: 'There is no such record' } },
});
const API = {
  swagger: '2.0',
  info: { title: 'Library', version: '1.4.0', description: 'Lends books to members.' },
  basePath: '/v1',
  produces: ['application/json'],
  tags: [
    { name: 'books', description: 'The catalogue' },
    { name: 'members', description: 'People who borrow' },
  ],
  paths: {
    '/books': {
      get: operation('books', 'List the books', [{ name: 'shelf', in: 'query', type: 'string', enum: ['north', 'south'] }], { type: 'array', items: BOOK }),
      post: operation('books', 'Add a book', [{ name: 'book', in: 'body', required: true, schema: BOOK }], BOOK),
    },
    '/members': { get: operation('members', 'List the members', [], { type: 'array', items: { type: 'string' } }) },
  },
  definitions: { Book: { type: 'object', required: ['title'], properties: { title: { type: 'string' }, pages: { type: 'integer' } } } },
};

// Each is its own start page, which only has to be told where the description is.
const STARTS = { 'swagger-ui/dist': 'index.html', 'swagger-ui-dist': 'swagger-initializer.js' };

export async function open(folder, { cache, port }) {
  const home = install(cache, ['swagger-ui@2.2.10', 'swagger-ui-dist@5']);
  const [reference, candidate] = await Promise.all(
    Object.entries(STARTS).map(async ([dist, start], at) => {
      const site = path.join(folder, `site-${at}`);
      cpSync(path.join(home, 'node_modules', dist), site, { recursive: true });
      mkdirSync(path.join(site, 'v1'), { recursive: true });
      const files = {
        [start]: readFileSync(path.join(site, start), 'utf8').replace(/"https?:[^"]*swagger\.json"/, '"/api.json"'),
        'api.json': JSON.stringify(API),
        'v1/books': '[{"title":"Dune","pages":412}]',
        'v1/members': '["north desk","south desk"]',
      };
      for (const [name, text] of Object.entries(files)) writeFileSync(path.join(site, name), text);
      return { url: await serve(port + at, 'python3', ['-m', 'http.server', '-b', '127.0.0.1', '-d', site, String(port + at)]) };
    }),
  );
  return `export default ${JSON.stringify({ reference, candidate, browser: { executablePath: onLoopback(folder) } })};\n`;
}
