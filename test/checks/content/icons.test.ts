import { describe, expect, test } from 'vitest';
import { content, CROSS, drawing, icon, table, TICK } from './pages';

const [BAR, POLE] = [icon('M2 8h12'), icon('M8 2v12')];

describe('a state that is only an icon', () => {
  const states = (...icons: string[]) =>
    table(
      ['Job', 'State'],
      ['Backup', 'Export', 'Import', 'Mailing'].map((name, at) => [name, icons[at]!]),
    );
  const pressable = (each: string) => `<button>${each}</button>`;
  const old = states(TICK, CROSS, TICK, CROSS);

  test('may become one that can be pressed', async () => {
    expect((await content(old, states(...[TICK, CROSS, TICK, CROSS].map(pressable)))).found).toEqual([]);
  });

  test('is still compared then', async () => {
    expect((await content(old, states(...[TICK, TICK, TICK, CROSS].map(pressable)))).found).toEqual([
      'error value-changed table:job/state',
    ]);
  });

  test('may be redrawn where all rows have the same, and may not change in one of them', async () => {
    const healthy = states(TICK, TICK, TICK, TICK);
    expect((await content(healthy, states(BAR, BAR, BAR, BAR))).found).toEqual([]);
    expect((await content(healthy, states(TICK, TICK, CROSS, TICK))).found).toEqual(['error value-changed table:job/state']);
  });
});

describe("blocks under the app's own headings", () => {
  const blocks = (...icons: string[]) =>
    drawing(
      { hosts: ['db-east-1', 'cache-west-2', 'queue-north-3', 'mail-south-4'] },
      `({ hosts }) => ['Database', 'Cache', 'Queue', 'Mail'].map((title, at) =>
        '<section class="block">' + ${JSON.stringify(icons)}[at] + '<h2>' + title + '</h2><p>' + hosts[at] + '</p></section>').join('')`,
    );

  test('may have any icons where each had its own', async () => {
    expect((await content(blocks(TICK, CROSS, BAR, POLE), blocks(BAR, BAR, TICK, POLE))).found).toEqual([]);
  });

  test('may be redrawn with one icon for all', async () => {
    expect((await content(blocks(TICK, CROSS, CROSS, BAR), blocks(POLE, POLE, POLE, POLE))).found).toEqual([]);
  });

  test('may lose icons that some of them share, with a warning', async () => {
    const { found } = await content(blocks(BAR, POLE, POLE, POLE), blocks('', '', '', ''));
    expect(found).toEqual([expect.stringMatching(/^warning picture-lost /)]);
  });

  test('may not change an icon that others share, which tells a state', async () => {
    expect((await content(blocks(TICK, TICK, CROSS, TICK), blocks(TICK, TICK, TICK, TICK))).found).toEqual([
      expect.stringMatching(/^error value-changed /),
    ]);
  });
});

describe('terms in look-alike blocks', () => {
  const ROUTER = { name: 'shop-front', rule: 'host-is-shop', service: 'shop-pool', provider: 'docker-east' };
  const old = drawing(
    ROUTER,
    `(router) => [['Called', router.name], ['Matches', router.rule], ['Goes to', router.service], ['Comes from', router.provider]]
      .map(([term, value]) => '<div class="row"><span>' + term + '</span><p>' + value + '</p></div>').join('')`,
  );
  const inProse = (last: string) =>
    drawing(
      ROUTER,
      `(router) => '<h2>' + router.name + '</h2><p>' + router.rule + '</p><b>' + router.service + '</b> <i>' + ${last} + '</i>'`,
    );

  test('may go where their values stand alone', async () => {
    expect((await content(old, inProse('router.provider'))).found.filter((line) => !line.startsWith('warning'))).toEqual([]);
  });

  test('may not take a value with them', async () => {
    expect((await content(old, inProse("''"))).found).toEqual(['error rows-changed list/rows']);
  });
});
