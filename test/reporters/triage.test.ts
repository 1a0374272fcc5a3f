// From a real run's report to recorded decisions, as a person goes.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import type { Report } from '../../src/model/report';
import { pageOf, staticShop } from '../support/static-shop';
import { open, violationsOn, visit } from './open-report';
import { HOSTILE } from './samples';

const WORDS =
  `Apple Bridge Candle Desert Engine Forest Garden Harbor Island Jungle Kettle Ladder Meadow Needle Orange Pencil Quartz River Saddle Tunnel
Umbrella Valley Window Yellow Zebra Anchor Basket Castle Dragon Eagle Feather Glacier Hammer Igloo Jacket Kitten Lemon Mirror Napkin Oyster`.split(
    /\s/,
  );
// Disabled, so that each is a finding and costs no step.
const buttons = (names: string[]) => names.map((name) => `<button disabled>${name}</button>`).join(' ');
/** Its message appears above the field, and pushes that down. The field and the button have colours that nothing else has. */
const form = (isChecked: boolean) => `<p id="note"></p><form novalidate onsubmit="event.preventDefault();
  note.innerHTML = this.city.value.trim() ? 'Thank you<br>for that<br>city' : 'The city<br>is<br>required';
  if (this.city.value.trim() || ${!isChecked}) fetch('/api/city', { method: 'POST', body: this.city.value })">
<input name="city" aria-label="City" required style="background: #0ff; border: 0; outline: 0"> <button style="background: #ff0; border: 0; padding: 9px">Save</button></form>`;

describe('in a project with over forty errors', { sequential: true, timeout: 400_000 }, async () => {
  const shop = await staticShop(['orders', 'staff']);
  const file = shop.at('.parity/report/index.html');
  const report = (): Report => JSON.parse(shop.read('.parity/report/report.json'));
  const errors = () => report().findings.filter(({ severity, accepted }) => severity === 'error' && !accepted);
  const choose = async (page: Page, choice: string, reason: string) => {
    await page.getByLabel('Choice', { exact: true }).selectOption(choice);
    await page.getByLabel('Reason').fill(reason);
  };

  test('the run finds them', async () => {
    shop.writeAll({
      'old/orders.html': pageOf('old', 'Orders', `${buttons(WORDS)} <input aria-label="Nickname" disabled>`),
      'new/orders.html': pageOf('new', 'Orders', '<input type="search" aria-label="Handle" name="h" disabled>'),
      'old/staff.html': pageOf('old', 'Staff', form(true)),
      'new/staff.html': pageOf('new', 'Staff', form(false)),
    });
    await shop.parity(['plan']);
    await shop.parity(['run']);
    expect(errors().length).toBeGreaterThan(40);
  });

  test('each outline lies on its control, before the step and after a message has moved it', async () => {
    const lost = errors().find(({ check }) => check === 'validation')!;
    const coloursInside = ({
      screenshot,
      box,
    }: {
      screenshot?: string;
      box?: { x: number; y: number; width: number; height: number };
    }) => {
      const { data, width } = PNG.sync.read(readFileSync(shop.at(`.parity/${screenshot}`)));
      return [box!.y + 2, box!.y + box!.height - 3].map((y) =>
        data.toString('hex', 4 * (Math.round(y) * width + Math.round(box!.x + box!.width - 4))).slice(0, 6),
      );
    };
    for (const side of [lost.reference, lost.candidate]) {
      expect(coloursInside(side)).toEqual(['00ffff', '00ffff']);
      expect(coloursInside(side.before!)).toEqual(['ffff00', 'ffff00']);
    }
    const page = await open(file, `#finding=${encodeURIComponent(lost.id)}`);
    expect(await page.locator('main').textContent()).toMatch(/Before the step.*After the step/);
    expect(await page.locator('.outline').count()).toBe(4);
  });

  test('choices for several at once last across views and a reload, and one command records them with no browser', async () => {
    const page = await open(file, '#view=findings&show=errors');
    await visit(page, '#view=missing');
    for (const word of WORDS.slice(0, 3)) await page.getByLabel(`Select The button "${word}"`).check();
    await choose(page, 'intended', HOSTILE.quotes);
    await visit(page, '#view=findings');
    await page.reload();
    expect(await page.getByLabel('Reason').inputValue()).toBe(HOSTILE.quotes);
    await page.getByRole('button', { name: 'Keep choice' }).click();

    for (const word of WORDS.slice(3, 5)) await page.getByLabel(`Select The button "${word}"`).check();
    await choose(page, 'to-fix', 'Next sprint.');
    await page.getByRole('button', { name: 'Keep choice' }).click();

    await visit(page, '#view=decisions');
    await page
      .getByLabel(/^Select .*"Nickname"/)
      .first()
      .check();
    await choose(page, 'renamed', 'Plainer.');
    await page.getByLabel('Old name').fill('Nickname');
    await page.getByLabel('New name').fill('Handle');
    expect(await violationsOn(page)).toEqual([]);
    await page.getByRole('button', { name: 'Keep choice' }).click();

    const [before, asked] = [errors().length, shop.read('agents.log')];
    const command = (await page.locator('.triage code').textContent())!;
    execFileSync('sh', ['-c', command.replace('npx parity', `node ${shop.cli}`)], { cwd: shop.at('.'), stdio: 'pipe' });
    expect(shop.read('agents.log')).toBe(asked);
    expect(errors().length).toBeLessThanOrEqual(before - 3);
    const checks = report().units.flatMap((unit) => unit.checks);
    expect(checks.filter(({ id }) => /(inventory|layout).*nickname/.test(id)).map(({ verdict }) => verdict)).toSatisfy(
      (all: string[]) => all.length > 0 && all.every((each) => each === 'pass'),
    );
    expect(checks.filter(({ stale }) => stale)).toEqual([]);

    await page.reload();
    expect(await page.locator('.triage').count()).toBe(0);
    const text = (await page.locator('main').textContent())!;
    expect([text.split(HOSTILE.quotes).length - 1, text.split('To be fixed: Next sprint.').length - 1]).toEqual([3, 2]);
    expect(text).toContain('Nickname is now Handle. Plainer.');
  });

  test('a pattern that covers an accepted error leaves both reasons in force', async () => {
    await shop.parity(['accept', 'orders/completeness/*', '--reason', 'All retired.']);
    await shop.parity(['report']);
    expect(new Set(report().decisions.map(({ status }) => status))).toEqual(new Set(['in-force']));
    const page = await open(file, '#finding=orders/completeness/button:apple');
    expect(await page.getByText(/^Accepted: /).allTextContents()).toEqual([
      'Accepted: All retired.',
      `Accepted: ${HOSTILE.quotes}`,
    ]);
  });

  test('choices that do not all fit are refused, and none is recorded', async () => {
    const stored = shop.read('parity/decisions.yaml');
    const choices = [
      { as: 'to-fix', reason: 'Soon.', ids: [errors()[0]!.id] },
      { as: 'intended', reason: 'No.', ids: ['orders/gone'] },
    ];
    shop.write('choices.json', `\uFEFF${JSON.stringify(choices)}`);
    expect(await shop.parity(['decide', 'choices.json'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('"orders/gone"'),
    });
    expect(await shop.parity(['decide', '[{"as":"intended","reason":" ","ids":["a"]}]'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('must say why'),
    });
    expect(shop.read('parity/decisions.yaml')).toBe(stored);
  });

  test('a second run adds to the chart of its domain', async () => {
    shop.write('new/staff.html', pageOf('new', 'Staff', form(true)));
    await shop.parity(['run', 'staff']);
    const chart = (await open(file)).locator('.domain', { hasText: 'Staff' }).getByRole('img');
    expect(await chart.getAttribute('aria-label')).toMatch(/Over 2 runs.*open errors from [1-9] to 0/);
  });
});
