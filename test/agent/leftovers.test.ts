import { afterAll, describe, expect, test } from 'vitest';
import type { Report } from '../../src/model/report';
import { calls, modelServer, refOf, says, textOf, type Script } from '../support/model-server';
import { configOf, filesUnder } from '../support/project';
import { frames, plainScreen, studio } from '../support/studio';

const SEND = "fetch('/api/vouchers', { method: 'POST', body: code })";
const VOUCHERS = {
  'old/src/screens/Vouchers.vue': `<script setup>
import { ref } from 'vue';
const note = ref('');
const save = ({ target: { voucher: { value: code } } }) => (code === 'K-77' ? ${SEND} : (note.value = code ? 'Try K-77.' : ''));
</script>
<template><h1>Vouchers</h1><form @submit.prevent="save"><label>Voucher <input name="voucher" required></label><button>Save</button></form><p role="alert">{{ note }}</p></template>`,
  'new/src/pages/vouchers.jsx': `import { useState } from 'react';
export function Vouchers() {
  const [note, setNote] = useState('');
  const save = (event, code = event.target.voucher.value) => (event.preventDefault(), code === 'K-77' ? ${SEND} : setNote(code ? 'Try K-77.' : ''));
  return <><h1>Vouchers</h1><form onSubmit={save}><label>Voucher <input name="voucher" required /></label><button>Save</button></form><p role="alert">{note}</p></>;
}`,
};

describe('what code cannot judge', { sequential: true, timeout: 600_000 }, async () => {
  const shop = await studio();
  let choice = 'Hide';
  const script: Script = (asked) => {
    const [system, text] = [asked.system![0]!.text, textOf(asked)];
    if (system.includes('took the place')) return says({ ref: refOf(asked, choice) });
    if (system.includes('A form refuses'))
      return says({ values: [{ ref: refOf(asked, 'Voucher'), value: /Try (\S+)\./.exec(text)![1] }] });
    if (!asked.tools) return says({ yes: true, why: 'Anyone can.' });
    const name = /named "(.*?)"/.exec(text)![1]!;
    if (asked.messages.length === 1) return calls('click', { ref: refOf(asked, name) });
    if (name === 'Hide' && asked.messages.length === 3) return calls('note_finding', { summary: 'Dead.', fault: 'silent' });
    return calls('finish', { reached: name !== 'Hide', summary: '', conditions: [{ shows: 'is done' }] });
  };
  const model = await modelServer(script);
  afterAll(model.close);
  const run = async (env: object = model.env, ...flags: string[]) => {
    const { stdout, stderr } = await shop.parity(['run', '--json', ...flags], env);
    const report: Report = JSON.parse(stdout || JSON.stringify(stderr));
    expect(report, stderr).toHaveProperty('units');
    const checks = report.units.flatMap((unit) => unit.checks);
    return {
      ...report,
      stderr,
      check: (id: string) => checks.find((check) => check.id === id),
      opinions: report.notes.filter(({ kind }) => kind === 'model-opinion').map(({ message }) => message),
    };
  };
  const [ARCHIVE, VOUCHER] = ['clients/inventory/button:archive', 'vouchers/validation/button:save+textbox:voucher/empty'];

  test('is unobserved with no key, and says so', async () => {
    shop.writeAll({
      ...frames(['orders', 'clients', 'vouchers']),
      ...plainScreen('clients', ['Invite', 'Archive']),
      ...VOUCHERS,
    });
    shop.edit('new/src/pages/clients.jsx', />Archive<\/button>/, '>Put away</button>\n<button>Hide</button>');
    shop.edit('new/src/pages/clients.jsx', '<h1>Clients</h1>', '<h1>Clients</h1>\n{/* Only with the permission to invite */}');
    shop.write('parity.config.ts', configOf({ ...shop.options, ignore: { routes: ['/orders'] } }));
    await shop.json('plan');
    const { check, tokens } = await run({});
    for (const id of [ARCHIVE, VOUCHER])
      expect(check(id), id).toMatchObject({
        verdict: 'unobserved',
        reason: expect.stringContaining('A model could be asked, but ANTHROPIC_API_KEY is not set.'),
      });
    expect(tokens).toEqual({ input: 0, output: 0 });
  });

  test('goes to no model while a key only lies in the environment', async () => {
    const plan = filesUnder(shop.at('parity'));
    const { check, stderr } = await run(model.env, 'clients');
    expect([check(ARCHIVE)?.verdict, model.log.asked, filesUnder(shop.at('parity'))]).toEqual(['unobserved', [], plan]);
    expect(stderr).not.toContain('Asking a model');
    expect(check(ARCHIVE)?.reason).toContain('parity run --model');
    expect(await shop.parity(['run', '--model'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--model asks for a model, and ANTHROPIC_API_KEY is not set.'),
    });
  });

  test('stays so when the budget runs out, which is said', async () => {
    const { check, stderr } = await run(model.env, 'clients', '--model', '--token-budget', '10');
    expect([check(ARCHIVE)?.verdict, model.log.asked, stderr]).toEqual([
      'unobserved',
      [],
      expect.stringContaining('The token budget of the run ran out'),
    ]);
  });

  test('a wrong match stays an opinion, while values that the reference accepts go into the plan', async () => {
    shop.write('parity.config.ts', configOf({ ...shop.options, ignore: { routes: ['/orders'] }, model: { enabled: true } }));
    const { check, opinions, tokens, units } = await run();
    expect([check(ARCHIVE)?.verdict, check(VOUCHER)?.verdict]).toEqual(['unobserved', 'pass']);
    expect(opinions).toEqual(
      expect.arrayContaining([
        expect.stringContaining('became the button "Hide". The two were not seen'),
        expect.stringContaining('contradicts its gate'),
      ]),
    );
    expect(shop.read('parity/plan/vouchers.yaml')).toMatch(/values:\n +# Proposed by a model.*\n +Voucher: K-77/);
    expect([tokens.input, units.reduce((sum, unit) => sum + unit.tokens.input, 0)]).toEqual([model.log.billed, model.log.billed]);
  });

  test('the right match passes, a new control that is dead is a warning, and then nothing more is spent', async () => {
    choice = 'Put away';
    shop.edit('new/src/pages/clients.jsx', /$/, '\n');
    expect((await run(model.env, 'clients')).check(ARCHIVE)?.verdict).toBe('pass');
    const { findings } = await run(model.env, 'clients');
    expect(findings.map(({ severity, message }) => `${severity} ${message}`)).toEqual([
      'warning After its steps, the button "Hide" does nothing.',
    ]);

    const asked = model.log.asked.length;
    const last = await run(model.env, 'clients');
    expect([last.tokens, model.log.asked.length, model.log.refused, last.findings.length]).toEqual([
      { input: 0, output: 0 },
      asked,
      [],
      1,
    ]);
  });
});
