import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Tracer } from '../../../src/network/answers/tracer';
import type { Handler } from '../../support/site';
import { content, drawing, page } from './pages';

describe("faults that today's data hides", () => {
  const order = {
    id: 7,
    billedTo: 'Acme Ltd',
    shippedTo: 'Acme Ltd',
    net: 120,
    gross: 120,
    warnings: [],
    lines: [
      { price: 70, paid: 70 },
      { price: 45, paid: 45 },
    ],
  };
  const app = ({ name = 'o.billedTo', amount = 'o.net', summed = 'price', warnings = 'o.warnings.join()', bar = 'o.net' }) =>
    drawing(
      order,
      `(o) => '<p>Billed to: ' + ${name} + '</p><p>Net: ' + ${amount} + '</p><p>Sum: ' + (o.lines[0].${summed} + o.lines[1].${summed}) + '</p><p>' + ${warnings} + '</p><svg width="200" height="40"><rect height="20" width="' + ${bar} + '"/></svg>'`,
    );

  test.each([
    [{}, []],
    [{ name: 'o.shippedTo' }, ['error value-changed traced/screen/billed-to']],
    [{ name: "'Acme Ltd'" }, ['error value-changed traced/screen/billed-to']],
    [{ amount: 'o.gross' }, ['error value-changed traced/screen/net']],
    [{ summed: 'paid' }, ['error value-changed traced/screen/sum']],
    [{ warnings: "''" }, ['error value-lost traced/screen/values']],
    [{ bar: '120' }, ['error chart-unchanged traced/screen/chart']],
  ])('%j', async (change, findings) => {
    const { found, checks } = await content(app({}), app(change));
    expect(found).toEqual(findings);
    expect(checks.find(({ id }) => id.endsWith('/screen'))!.verdict).toBe('pass');
  });

  test("one app may show the server's sum and count, and the other work them out", async () => {
    const cart = { due: 115, size: 2, lines: [{ price: 70 }, { price: 45 }] };
    const draw = (due: string, count: string) =>
      drawing(cart, `(c) => '<p>Due: ' + ${due} + '</p><p>Lines: ' + ${count} + '</p>'`);
    expect(
      (await content(draw('c.due', 'c.size'), draw('(c.lines[0].price + c.lines[1].price)', 'c.lines.length'))).found,
    ).toEqual([]);
  });
});

test('tracing keeps the shape of an answer, its ids and the order of its numbers', () => {
  const record = fc.record({
    id: fc.nat(),
    status: fc.constantFrom('open', 'done'),
    title: fc.lorem(),
    weight: fc.integer({ min: 10, max: 1e6 }),
  });
  fc.assert(
    fc.property(fc.array(record, { minLength: 1 }), (items) => {
      const trace = () =>
        new Tracer(['title', 'status'], true).trace({ items, total: 57 }) as { items: typeof items; total: number };
      const traced = trace();
      expect(traced).toEqual(trace());
      expect(traced).toMatchObject({ total: 57, items: items.map(({ id, status }) => ({ id, status })) });
      for (const [at, { weight }] of items.entries()) {
        expect(traced.items[at]!.weight).toBeLessThanOrEqual(weight);
        if (weight > items[0]!.weight) expect(traced.items[at]!.weight).toBeGreaterThanOrEqual(traced.items[0]!.weight);
      }
    }),
    { seed: 19 },
  );
});

describe('updates from the server', () => {
  const events: Handler = (_request, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': open\n\n');
    const timer = setTimeout(() => response.write('event: sold\ndata: 41\n\n'), 2500);
    response.on('close', () => clearTimeout(timer));
  };
  const listening = (event: string) => ({
    '/': page(
      `<p>In stock: <b id="stock">42</b></p><script>new EventSource('/events').addEventListener('${event}', ({ data }) => (stock.textContent = data))</script>`,
    ),
    '/events': events,
  });

  test('what is pushed must reach the screen', async () => {
    expect((await content(listening('sold'), listening('sold'))).found).toEqual([]);
    expect((await content(listening('sold'), listening('message'))).found).toEqual([
      'error value-changed screen/in-stock',
      'error updates-lost live',
    ]);
  });

  test('a poll must still be made, at any pace', async () => {
    const polling = (timer: string) => drawing({ queued: 340 }, `({ queued }) => '<p>Queued: ' + queued + '</p>'`, timer);
    expect((await content(polling('setInterval(load, 30000)'), polling('setTimeout(load, 60000)'), 'live')).found).toEqual([]);
    expect((await content(polling('setInterval(load, 30000)'), polling(''), 'live')).found).toEqual(['error updates-lost live']);
  });
});
