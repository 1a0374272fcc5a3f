import { once } from 'node:events';
import { renameSync, rmSync, utimesSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import type { Report } from '../../src/model/report';
import { configOf, filesUnder } from '../support/project';
import { frames, plainScreen, rows, studio } from '../support/studio';

const CLIENTS = 'new/src/pages/clients.jsx';
const checksOf = ({ units }: Report) => units.flatMap(({ checks }) => checks);
const unitsWith = ({ units }: Report, matches: (check: Report['units'][0]['checks'][0]) => boolean) =>
  units.filter(({ checks }) => checks.some(matches)).map(({ id }) => id);
const staleIn = (report: Report) => unitsWith(report, ({ stale }) => stale);
const ranAfter = (report: Report, earlier: Report) => unitsWith(report, ({ at = '' }) => at > earlier.composedAt);

describe('a verdict over time', { sequential: true, timeout: 400_000 }, async () => {
  const shop = await studio();
  const report = async () => (await shop.json('report')).printed;

  test('a healthy pair is ready, and a second run starts nothing', async () => {
    await shop.json('plan');
    expect((await shop.json('run')).printed.verdict).toBe('ready');
    const again = await shop.parity(['run'], { PARITY_BROWSER: '/no/browser' });
    expect(again).toMatchObject({ code: 0, stderr: 'Skipping 3 units with nothing new to see. --all runs everything.\n' });
  });

  test("an edit of one screen's component makes that unit stale, and only it runs, on the reference's kept trials", async () => {
    shop.git('add', '-A');
    shop.git('commit', '-qm', 'Plan');
    shop.edit(CLIENTS, 'useState(', 'useState( ');
    const before = await report();
    expect([before.verdict, staleIn(before)]).toEqual(['not-ready', ['clients']]);
    expect(before.units[0]?.coverage.verified).toBe(0);
    expect((await shop.json('run', '--changed-since', 'HEAD', '--list')).printed).toMatchObject({
      reached: [{ id: 'clients', files: [CLIENTS] }],
    });

    const { printed, stderr } = await shop.json('run');
    expect([printed.verdict, ranAfter(printed, before)]).toEqual(['ready', ['clients']]);
    expect(stderr).toContain("clients: the candidate's source (src/pages/clients.jsx) changed since it ran");
    const invite = JSON.parse(
      shop.read(`.parity/${checksOf(printed).find(({ id }) => id.endsWith('behaviour/button:invite'))?.result}`),
    );
    const runsOf = (side: string) => [...new Set(invite.evidence[side].map(({ path }: { path: string }) => path.split('/')[1]))];
    expect(runsOf('candidate')).toEqual([printed.run]);
    expect(runsOf('reference').some((run) => run !== printed.run)).toBe(true);
  });

  test('a failure against a kept trial is confirmed live in both apps', async () => {
    shop.edit(CLIENTS, "setNote('Remind is done')", 'undefined');
    const { code, printed } = await shop.json('run');
    expect([code, printed.findings.map(({ id }) => id)]).toEqual([1, ['clients/behaviour/button:remind']]);
    expect(printed.findings[0]?.reference.screenshot).toContain(`evidence/${printed.run}/`);
    expect(printed.changes).toMatchObject({ new: ['clients/behaviour/button:remind'], fixed: [] });
  });

  test('stored evidence is judged the same again, and a changed judgement is printed', async () => {
    const replay = () => shop.parity(['replay'], { PARITY_BROWSER: '/no/browser' });
    expect(await replay()).toMatchObject({ code: 0, stdout: 'Judged 54 results again: 0 changed. Nothing was stored.\n' });
    const file = `.parity/${checksOf(await report()).find(({ verdict }) => verdict === 'fail')?.result}`;
    const stored = shop.read(file);
    shop.write(file, JSON.stringify({ ...JSON.parse(stored), verdict: 'pass', findings: [] }));
    expect(await replay()).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('clients/behaviour/button:remind: pass → fail'),
    });
    shop.write(file, stored);
  });

  test('an accepted finding ships as an exception, lapses when it changes, and is unused once mended', async () => {
    const stands = ({ verdict, decisions }: Report) => [verdict, ...decisions.map(({ status }) => status)];
    await shop.json('accept', 'clients/behaviour/*', '--reason', 'Reminders go by mail now.');
    const accepted = await shop.json('run');
    expect([accepted.code, accepted.printed.coverage, accepted.stderr]).toEqual([
      0,
      { verified: 53, total: 54 },
      expect.stringContaining('Skipping 3'),
    ]);
    expect(stands(accepted.printed)).toEqual(['ready-with-exceptions', 'in-force']);

    shop.edit(CLIENTS, '() => undefined', "() => location.assign('/orders')");
    expect(stands(await report())).toEqual(['not-ready', 'waiting']);
    expect(stands((await shop.json('run')).printed)).toEqual(['not-ready', 'lapsed']);

    shop.writeAll(plainScreen('clients', ['Invite', 'Remind']));
    const { printed } = await shop.json('run');
    expect(stands(printed)).toEqual(['ready', 'unused']);
    expect(printed.changes?.fixed.map(({ id }) => id)).toEqual(['clients/behaviour/button:remind']);
    rmSync(shop.at('parity/decisions.yaml'));
  });

  test('source that is written during a run voids the results it touches, though the edit is undone', async () => {
    const running = shop.start(shop.cli, 'run', '--all', 'clients/layout', 'orders/layout');
    const writing = setInterval(() => utimesSync(shop.at(CLIENTS), new Date(), new Date()), 100);
    await once(running, 'close').finally(() => clearInterval(writing));
    const after = await report();
    expect(unitsWith(after, ({ verdict }) => verdict !== 'pass')).toEqual(['clients']);
    expect(checksOf(after).find(({ reason }) => reason)?.reason).toContain(
      'clients.jsx of the candidate was written during the run',
    );
  });

  test('an edit of the shared stylesheet makes every unit stale, and due to run', async () => {
    shop.edit('new/src/style.css', '}', '} h1 { color: #111; }');
    const due = (await shop.json('run', '--list')).printed.units.map(({ id }) => id).sort();
    expect([staleIn(await report()), due]).toEqual(Array(2).fill(['clients', 'orders', 'shell']));
  });
});

describe('a server that the run did not start', { sequential: true, timeout: 400_000 }, async () => {
  const shop = await studio();
  let server: ReturnType<typeof shop.start> | undefined;
  afterAll(() => void server?.kill());
  const serve = async (proof: string) => {
    if (server?.kill()) await once(server, 'close');
    server = shop.start('serve.mjs', 'new', String(shop.ports.new), proof);
    await once(server.stdout, 'data');
  };
  const binding = async () => {
    const { printed } = await shop.json('run', 'clients/console');
    const { bound, binding: why } = printed.units.find(({ id }) => id === 'clients')!.versions!.candidate;
    expect(printed.blockers.some((blocker) => blocker.includes('unbound'))).toBe(!bound);
    return [bound, why];
  };

  test('is unbound when nothing shows its source', async () => {
    const candidate = { ...shop.options.candidate, start: undefined };
    shop.write('parity.config.ts', configOf({ ...shop.options, candidate, ceiling: { depth: 0 } }));
    await serve('none');
    await shop.json('plan');
    expect(await binding()).toEqual([false, expect.stringContaining('put a build stamp in its build')]);
  });

  test('is bound by "parity stamp"', async () => {
    await shop.json('stamp', 'new/dist', '--source', 'new');
    expect(await binding()).toEqual([true, 'Its build stamp matches the source.']);
  });

  test.each([
    ['stamp', CLIENTS, 'Its build stamp shows another version of src/pages/clients.jsx'],
    ['maps', CLIENTS, 'Its source maps hold another version of src/pages/clients.jsx'],
    ['maps', 'new/src/style.css', 'Its source maps leave out src/style.css'],
  ])('is bound by its %s, until it is left running after an edit of %s', async (proof, file, why) => {
    shop.edit(CLIENTS, /$/, '\n');
    await serve(proof);
    expect((await binding())[0]).toBe(true);
    shop.edit(file, /$/, '/* newer */');
    expect(await binding()).toEqual([false, expect.stringContaining(why)]);
  });
});

describe('planning again', { sequential: true, timeout: 400_000 }, async () => {
  const shop = await studio();
  const planIds = async () => {
    await shop.json('plan');
    return checksOf((await shop.json('report')).printed)
      .map(({ id }) => id)
      .sort();
  };
  let ids: string[];

  test('changes no file', async () => {
    ids = await planIds();
    const written = filesUnder(shop.at('parity'));
    expect(await planIds()).toEqual(ids);
    expect(filesUnder(shop.at('parity'))).toEqual(written);
  });

  test('keeps the ids after controls are reordered, the data is seeded anew and source files move', async () => {
    shop.writeAll({ ...plainScreen('clients', ['Remind', 'Invite']), 'data.json': rows('Tongs', 'Swage', 'Hammer') });
    renameSync(shop.at('old/src/screens/Clients.vue'), shop.at('old/src/People.vue'));
    shop.edit('old/src/main.js', './screens/Clients.vue', './People.vue');
    renameSync(shop.at(CLIENTS), shop.at('new/src/people.jsx'));
    shop.edit('new/src/main.jsx', './pages/clients', './people');
    expect(await planIds()).toEqual(ids);
  });

  test('keeps ten edits and their comments when the app gains a screen and loses one', async () => {
    const names = ['orders', 'clients', 'notes', 'tags', 'labels'];
    shop.writeAll({ ...frames([...names, 'faxes']), ...plainScreen('clients', ['Invite', 'Remind']) });
    for (const name of ['notes', 'tags', 'labels', 'faxes']) shop.writeAll(plainScreen(name, ['Print']));
    shop.write('parity.config.ts', configOf({ ...shop.options, domains: { notes: ['/notes', '/tags'] } }));
    await shop.json('plan');
    const edits: [string, string, string][] = [
      ['clients', '  - id: clients\n', '  - id: people # 1 renamed\n'],
      ['clients', '    title: Clients\n', '    title: Our people # 2 retitled\n'],
      ['clients', '    checks:\n', '    # 3 paired controls\n    controls:\n      Remind: Nudge\n    checks:\n'],
      [
        'clients',
        '    checks:\n',
        '    journeys:\n      # 4 a journey\n      both:\n        steps:\n          - press: Invite\n          - press: Remind\n    checks:\n',
      ],
      ['orders', '    checks:\n', '    values:\n      Postcode: "01234" # 5 a value\n    checks:\n'],
      ['orders', '      path: /orders\n', '      path: /orders?open=1 # 6 another path\n'],
      ['orders', '        other: no other request fails\n', '        # 7 deleted a check\n'],
      ['notes', '    checks:\n', '    panel: main # 8 a panel\n    checks:\n'],
      ['notes', '    title: Tags\n', '    title: Tags\n    mergeInto: notes # 9 merged\n'],
      ['labels', '    candidate:\n      route: /labels\n', '    candidate:\n      route: /tags # 10 paired routes\n'],
    ];
    for (const [domain, old, text] of edits) shop.edit(`parity/plan/${domain}.yaml`, old, text);
    shop.writeAll({ ...frames([...names, 'quotes']), ...plainScreen('quotes', ['Send']) });

    const { code, stdout, stderr } = await shop.parity(['plan']);
    expect(code, stderr).toBe(0);
    for (const [domain, , text] of edits)
      expect(shop.read(`parity/plan/${domain}.yaml`)).toContain(text.replace(/ {4}checks:\n$/, ''));
    expect(stdout).toMatch(/\+ the unit quotes[^]*- the unit faxes/);
    const { units } = (await shop.json('report')).printed;
    expect(units.map(({ id, merged = [] }) => [id, ...merged].join('+'))).toEqual([
      'people',
      'labels',
      'notes+tags',
      'orders',
      'quotes',
      'shell',
    ]);
    expect(units.flatMap(({ checks }) => checks).find(({ id }) => id === 'orders/network/other')?.reason).toContain(
      'deleted from the plan',
    );

    const { printed } = await shop.json('run', 'people/behaviour', 'notes/inventory', 'labels/completeness');
    expect(
      checksOf(printed)
        .filter(({ at }) => at)
        .map(({ id, verdict }) => `${verdict} ${id}`),
    ).toEqual(
      expect.arrayContaining([
        'pass people/behaviour/journey:both',
        'pass tags/inventory/screen',
        'pass notes/inventory/button:print',
      ]),
    );
  });

  test('a spec that is out of date with the plan fails at run time, and says what mends it', async () => {
    shop.edit(
      'parity/plan/quotes.yaml',
      '    checks:\n',
      '    journeys:\n      send:\n        steps:\n          - press: Send\n    checks:\n',
    );
    const { code, stdout } = await shop.playwright(['--project=unit:quotes', '--reporter=line']);
    expect([code, stdout]).toEqual([1, expect.stringContaining('The spec of quotes is out of date with the plan.')]);
    expect((await shop.json('specs')).printed).toMatchObject({ changed: ['generated-specs/quotes.spec.ts'] });
  });
});
