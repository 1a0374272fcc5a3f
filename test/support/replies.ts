import type { Handler } from './site';

/** Answers with a JSON value or a text, after a delay. */
export const reply =
  (body: unknown, { status = 200, after = 0, type = 'application/json' } = {}): Handler =>
  (_request, response) => {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    setTimeout(() => response.writeHead(status, { 'content-type': type, 'access-control-allow-origin': '*' }).end(text), after);
  };

export const silence: Handler = () => undefined;

/** Answers with each handler in turn, and with the last one from then on. */
export function inTurn(...handlers: Handler[]): Handler {
  let turn = 0;
  return (...request) => handlers[Math.min(turn++, handlers.length - 1)]!(...request);
}
