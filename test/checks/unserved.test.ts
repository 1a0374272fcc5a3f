import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import type { Handler } from '../support/site';

test('two screens whose back end serves none of their data are no pass, unlike two that lack a part of it', async () => {
  const down: Handler = (_request, response) => response.writeHead(502).end('Bad Gateway');
  const passesWith = async (me: object) => {
    const app = {
      '/': `<h1>Orders</h1><button>New</button><script>fetch('/api/me'); fetch('/api/orders')</script>`,
      '/api/me': me,
      '/api/orders': down,
    };
    const { report } = await judgePair(app, app);
    return report.coverage.verified;
  };
  expect(await passesWith(down)).toBe(0);
  expect(await passesWith({ theme: 'dark' })).toBeGreaterThan(0);
});
