import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { acceptSockets } from './sockets';

export type Handler = (request: http.IncomingMessage, response: http.ServerResponse, body: string) => void;
/** Path to HTML text, a JSON value or a handler. `*` answers every other path. */
export type Pages = Record<string, string | object | Handler>;

export interface Site {
  url: string;
  /** Every request that reached it, as `METHOD /path?query`, and every socket message, as `SEND text`. Each is answered with `got text`. */
  requests: string[];
  pages: Pages;
  close(): Promise<void>;
}

/** A small app on a free loopback port. Its name goes into each page, so that two sites are two builds. */
export async function serve(pages: Pages, name = 'app'): Promise<Site> {
  const requests: string[] = [];
  const server = http.createServer(async (request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const body = Buffer.concat(await request.toArray().catch(() => [])).toString();
    const page = site.pages[new URL(request.url!, 'http://site').pathname] ?? site.pages['*'];
    if (typeof page === 'function') return page(request, response, body);
    if (page === undefined) return response.writeHead(404, { 'content-type': 'text/html' }).end('<h1>Not found</h1>');
    if (typeof page !== 'string')
      return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(page));
    response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
      .end(`<!doctype html><!-- ${name} --><title>Shop</title>${page}`);
  });
  const endSockets = acceptSockets(server, (message) => {
    requests.push(`SEND ${message}`);
    return `got ${message}`.slice(0, 100);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    pages: { ...pages },
    async close() {
      endSockets();
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return site;
}

/** A port that nothing listens on. */
export async function freePort(): Promise<number> {
  const site = await serve({});
  await site.close();
  return Number(new URL(site.url).port);
}
