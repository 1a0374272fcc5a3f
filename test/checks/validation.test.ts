import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitsPattern, ofLength, sibling, validValue } from '../../src/driver/steps/values';
import { judgePair } from '../support/judge-pair';
import { screen, writesAmong } from '../support/small-apps';

interface Form {
  /** For each field, an expression in `value` that is the message for it. */
  name: string;
  stock: string;
  body?: string;
  script?: string;
}

const form = ({
  name,
  stock,
  body = '{ name: fields.name.value.trim(), stock: fields.stock.value ? +fields.stock.value : null }',
  script = '',
}: Form) =>
  screen(
    `<form novalidate>
      <div><label>Name <input name="name" minlength="3"></label><small id="name"></small></div>
      <div><label>Stock <input name="stock" type="number" min="0" max="9"></label><small id="stock"></small></div>
      <button>Save</button>
    </form><a href="/help">Help</a>`,
    `const fields = $('form').elements; const rules = { name: (value) => ${name}, stock: (value) => ${stock} };
    $('form').onsubmit = (event) => {
      event.preventDefault();
      const faults = Object.entries(rules).map(([field, rule]) => ($('#' + field).textContent = rule(fields[field].value) || ''));
      if (!faults.some(Boolean)) send('POST', '/api/tools', ${body});
    }; ${script}`,
  );

const GUARD = 'onbeforeunload = (event) => { if (fields.name.value) event.preventDefault(); };';
const old = form({
  name: "value.trim().length < 3 && 'Too short'",
  stock: "(value < 0 || value > 9) && 'Out of range'",
  script: GUARD,
});

test('a lost rule, a stricter one, a length taken before trimming, a lost message and a default for an empty field', async () => {
  const { outcome, report, requests } = await judgePair(
    old,
    form({
      name: "value.length < 3 && (value ? 'Too short' : ' ')",
      stock: "value !== '' && value <= 0 && 'Out of range'",
      body: '{ name: fields.name.value.trim(), stock: +fields.stock.value }',
    }),
    { checks: ['validation'] },
  );
  expect(outcome.map((line) => line.replace('home/validation/button:save+', '')).sort()).toEqual([
    'error message-lost textbox:name/empty',
    'error request-changed spinbutton:stock/empty',
    'error rule-lost spinbutton:stock/max',
    'error rule-lost textbox:name/spaces',
    'error valid-refused spinbutton:stock/min',
  ]);
  expect(report.findings.find(({ id }) => id.endsWith('name/spaces'))).toMatchObject({
    message: 'With only spaces in the field "Name", the reference refuses the form, and the candidate sends it.',
    also: ['home/validation/button:save+textbox:name/min-length'],
  });
  expect(writesAmong([...requests.reference, ...requests.candidate])).toEqual([]);
});

test('other words, a disabled button and another order of keys are the same rules', async () => {
  const live = `$('form').oninput = () => { $('button').disabled = Object.entries(rules)
    .map(([field, rule]) => ($('#' + field).textContent = rule(fields[field].value) || '')).some(Boolean); };`;
  const { outcome, checks } = await judgePair(
    old,
    form({
      name: "value.trim().length < 3 && 'Give three letters or more'",
      stock: "(value < 0 || value > 9) && 'Pick 0 to 9'",
      body: '{ ...(fields.stock.value && { stock: +fields.stock.value }), name: fields.name.value.trim() }',
      script: live,
    }),
    { checks: ['validation'] },
  );
  expect([outcome, checks.filter(({ verdict }) => verdict === 'pass').length]).toEqual([[], 12]);
});

test('a form that does not recover, a lost edit and a lost guard', async () => {
  const stuck = "(window.failed ||= value === '') && 'Too short' || value.trim().length < 3 && 'Too short'";
  const stock = "(value < 0 || value > 9) && 'Out of range'";
  const recovery = await judgePair(old, form({ name: stuck, stock }), { checks: ['validation'], only: 'name/recovery' });
  expect(recovery.outcome).toEqual(['error no-recovery home/validation/button:save+textbox:name/recovery']);

  const { outcome } = await judgePair(old, form({ name: 'false', stock, body: '{ name: fields.name.value }' }), {
    checks: ['behaviour'],
    only: '/fill+',
  });
  expect(outcome.sort()).toEqual([
    'error guard-lost home/behaviour/fill+reload',
    'error request-changed home/network/fill+button:save',
    'unobserved home/behaviour/fill+button:save/then',
  ]);
});

test('a field that is never touched is sent as it was', async () => {
  const memo = (note: string) =>
    screen(
      '<form><label>Title <input name="title" required></label><label>Note <input name="note"></label><button>Save</button></form>',
      `const fields = $('form').elements; let touched = false; fields.note.oninput = () => (touched = true);
      $('form').onsubmit = (event) => { event.preventDefault(); send('POST', '/api/memos', { title: fields.title.value, note: ${note} }); };`,
    );
  const reference = memo('touched ? fields.note.value : undefined');
  const options = { checks: ['validation'], only: '/untouched' };
  const changed = await judgePair(reference, memo('fields.note.value'), options);
  expect(changed.report.findings.map(({ message }) => message)).toEqual([
    'With the field "Note" never touched, the candidate\'s POST /api/memos adds body.note="".',
  ]);
  const { outcome, checks } = await judgePair(reference, memo('touched ? fields.note.value : null'), options);
  expect([outcome, checks.length]).toEqual([[], 1]);
});

test('a form that creates and edits is varied once, and again for a field that is cleared', async () => {
  const editor = (note: string) =>
    screen(
      `<button onclick="edit('')">Add</button><button onclick="edit('Fragile')">Edit</button>
      <dialog><h2>Memo</h2><form><label>Note <input name="note"></label><button>Save</button></form></dialog>`,
      `let was; const edit = (note) => { $('input').value = was = note; $('dialog').showModal(); };
      $('form').onsubmit = (event) => { event.preventDefault(); send('POST', '/api/memos', { note: ${note} }); };`,
    );
  const options = { checks: ['validation'], only: 'button:edit+' };
  const { outcome, checks } = await judgePair(editor("$('input').value"), editor("$('input').value || was"), options);
  expect([outcome, checks.length]).toEqual([
    ['error request-changed home/validation/button:edit+button:save+textbox:note/empty'],
    1,
  ]);
});

const seeded = { seed: 7, numRuns: 200 };

test('a made-up value keeps to its rules and differs from the present one', () => {
  const patterns = fc.constantFrom(undefined, '[A-Z]{3}-[0-9]{3}', '\\d{5}', '[a-z]+( [a-z]+)?');
  fc.assert(
    fc.property(patterns, fc.nat(25), fc.constantFrom('', 'ABC-123', 'word'), (pattern, seed, present) => {
      const rules = { kind: 'text' as const, step: 1, pattern, maxLength: 30 };
      const value = validValue(rules, present, undefined, seed)!;
      expect([fitsPattern(value, rules), value === present, value.length <= 30]).toEqual([true, false, true]);
    }),
    seeded,
  );
  fc.assert(
    fc.property(fc.integer({ min: -50, max: 50 }), fc.integer({ min: 1, max: 50 }), fc.nat(25), (min, span, seed) => {
      const value = Number(validValue({ kind: 'number', step: 1, min, max: min + span }, String(min), undefined, seed));
      expect(value > min && value <= min + span).toBe(true);
    }),
    seeded,
  );
});

test('a boundary value has exactly its length, and a sibling the same shape', () => {
  const shape = (text: string) => text.replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A').replace(/\d/g, '0');
  fc.assert(
    fc.property(
      fc.stringMatching(/^[A-Za-z\d][A-Za-z\d -]{0,12}(@example\.com)?$/),
      fc.integer({ min: 1, max: 90 }),
      (value, length) => {
        expect(ofLength(value, length)).toHaveLength(length);
        expect([shape(sibling(value)), sibling(value) === value]).toEqual([shape(value), false]);
      },
    ),
    seeded,
  );
});

test('a form that stays locked after a refused write has lost no rule', async () => {
  const rules = { name: "value.trim().length < 3 && 'Too short'", stock: 'false' };
  const locks = form({
    ...rules,
    script: `$('form').addEventListener('submit', () => ($('button').disabled = !$('#name').textContent));`,
  });
  const { outcome, checks } = await judgePair(locks, form(rules), { checks: ['validation'], only: 'name/m' });
  expect([outcome, checks.map(({ verdict }) => verdict)]).toEqual([[], ['pass', 'pass']]);
});

test('a login form may stop an empty name itself', async () => {
  const login = (marks: string) =>
    screen(
      `<p>Prices for members.</p><button onclick="$('dialog').showModal()">Enter</button><dialog><form>
      <label>User <input name="user" ${marks}></label><label>Password <input type="password"></label><button>Sign in</button></form></dialog>`,
      `$('form').onsubmit = (event) => { event.preventDefault(); send('POST', '/api/enter', { user: $('input').value }); };`,
    );
  const { outcome } = await judgePair(login(''), login('required'), {
    checks: ['validation', 'behaviour'],
    only: 'enter+button:sign-in',
  });
  expect(outcome.map((line) => line.split(' ', 2).join(' '))).toEqual(['warning valid-refused']);
});

test("a message counts though another field's hint has the same words", async () => {
  const rules = { name: "value === '' && 'Required'", stock: 'false' };
  const hinted = form({ ...rules, script: `$('#stock').insertAdjacentHTML('afterend', '<small>Required</small>');` });
  const { outcome, checks } = await judgePair(form(rules), hinted, { checks: ['validation'], only: 'name/empty' });
  expect([outcome, checks.length]).toEqual([[], 1]);
});
