import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';

const SCREENS = ['customer', 'order', 'invoice', 'payment'];
const paths = SCREENS.map((name) => `/${name}`);
const appOf = (page: (name: string) => string) => Object.fromEntries(SCREENS.map((name) => [`/${name}`, page(name)]));
const controlsOf = ({ units }: Awaited<ReturnType<typeof judgePair>>['plan']) =>
  Object.fromEntries(units.map(({ id, known }) => [id, Object.keys(known.inventory ?? {}).filter((key) => key !== 'screen')]));

test.concurrent('buttons at one height belong to their screens if they send its form, or stand in its content', async () => {
  const app = appOf(
    (name) => `<div><a href="/order">Orders</a> <button>Theme</button></div>
      <header><button form="record">Send</button></header>
      <form id="record" method="post"><button>Save</button></form>
      <main><button>Print</button></main>
      <h1>${name}</h1><button>Copy</button>`,
  );
  const { plan } = await judgePair(app, app, { paths, only: 'nothing' });
  const own = ['button:copy', 'button:print', 'button:save', 'button:send@header'];
  expect(controlsOf(plan)).toEqual({
    shell: ['button:theme', 'link:orders'],
    ...Object.fromEntries(SCREENS.map((name) => [name, own])),
  });
});

test.concurrent('a button in the frame is pressed on every screen if it sends something else on each', async () => {
  const page = (name: string, body = '{"tenant":"north"}') => `<header>
      <button onclick='fetch("/api/${name}", { method: "POST", body: JSON.stringify(${body}) })'>Save</button>
      <button onclick="fetch('/api/alerts', { method: 'DELETE' })">Silence</button>
    </header><main><h1>${name}</h1></main>`;
  const candidate = { ...appOf(page), '/payment': page('payment', '{}') };
  const { plan, outcome } = await judgePair(appOf(page), candidate, { paths, checks: ['behaviour'] });
  expect(controlsOf(plan)).toEqual({
    shell: ['button:silence@header'],
    ...Object.fromEntries(SCREENS.map((name) => [name, ['button:save@header']])),
  });
  expect(outcome.filter((line) => !line.endsWith('/then'))).toEqual(['error request-changed payment/network/button:save@header']);
});
