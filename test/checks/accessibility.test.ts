import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';

const checks = ['accessibility'];
const page = (body: string, german: Record<string, string> = {}) => `<main><h1>Orders</h1>${body}<p id="out"></p></main><script>
  const say = (text) => (out.textContent = text);
  if (navigator.language === 'de-DE')
    for (const [from, to] of Object.entries(${JSON.stringify(german)})) document.body.innerHTML = document.body.innerHTML.replace('>' + from + '<', '>' + to + '<');
</script>`;
const GERMAN = { Orders: 'Aufträge', 'Prices include tax': 'Preise mit Steuer' };
const screen = page(
  `<p>Prices include tax</p><h2>Totals</h2><p style="color: #ccc">Small print</p>
  <button onclick="say('Editing')">Edit</button> <button onclick="say('Copied')">Copy</button> <button onclick="say('Shared')">Share</button>
  <label><input type="radio" name="size" checked>Small</label> <label><input type="radio" name="size">Large</label>`,
  GERMAN,
);
const rewrite = (body: string, german: Record<string, string>) =>
  page(
    `${body}<p style="color: #ccc">Small print</p>
    <label><input type="radio" name="size" checked>Small</label> <label><input type="radio" name="size">Large</label>`,
    german,
  );

test.concurrent('catches what a screen loses', async () => {
  const candidate = rewrite(
    `<p style="color: #ddd">Prices include tax</p><h2>orders.totals.title</h2>
    <a role="button" onclick="say('Editing')">Edit</a> <span role="button" tabindex="0" onclick="say('Copied')">Copy</span>
    <button style="outline: none" onclick="say('Shared')">Share</button>`,
    { Orders: 'Aufträge' },
  );
  const { outcome } = await judgePair(screen, candidate, { checks, locales: ['de-DE'] });
  expect(outcome.sort()).toEqual([
    'error focus-invisible home/accessibility/focus:button:share',
    'error keyboard-inoperable home/accessibility/keyboard:button:copy',
    'error keyboard-unreachable home/accessibility/keyboard:button:edit',
    'error raw-key home/accessibility/text:orders.totals.title',
    'error rule-broken home/accessibility/rules:color-contrast',
    'error untranslated home/accessibility/text:de-DE',
  ]);
});

test.concurrent('stays quiet on hand-made controls that work, and on a fault that the reference shares', async () => {
  const keys = `onkeydown="event.key === 'Enter' && this.click()"`;
  const candidate = rewrite(
    `<style>.ring { outline: none } .ring:focus b { background: gold }</style><p>Prices include tax</p><h2>example.com</h2>
    <div role="toolbar" onkeydown="event.key === 'ArrowRight' && event.target.nextElementSibling?.focus()">
      <span role="button" tabindex="0" ${keys} onclick="say('Editing')">Edit</span> <button tabindex="-1" onclick="say('Copied')">Copy</button>
    </div><button class="ring" onclick="say('Shared')"><b>Share</b></button>`,
    GERMAN,
  );
  const result = await judgePair(screen, candidate, { checks, locales: ['de-DE'] });
  expect(result.outcome).toEqual([]);
  expect(result.checks).toHaveLength(5);
});

test.concurrent('passes no locale that the reference ignores', async () => {
  const { outcome } = await judgePair(page('<p>Hello</p>'), page('<p>Hello</p>'), { checks, locales: ['fr-FR'], only: 'fr-FR' });
  expect(outcome).toEqual(['unobserved home/accessibility/text:fr-FR']);
});

const popups = ({ open = 'box.showModal()', close = 'box.close()', enter = 'menu.firstElementChild.focus()', extra = '' } = {}) =>
  page(`<button onclick="${open}">Details</button>
  <button aria-haspopup="menu" onclick="menu.hidden = false; ${enter}">More</button>
  <div id="menu" role="menu" aria-label="More" hidden><button role="menuitem" tabindex="-1" onclick="say('Printed')">Print</button></div>
  <dialog id="box" aria-label="Details"><p>It ships today.</p>${extra}<button onclick="${close}">Close</button></dialog>`);

test.concurrent('catches what a dialog and a menu lose', async () => {
  const candidate = popups({
    open: 'box.show()',
    close: 'box.remove()',
    enter: '',
    extra: '<img src="data:," width="20" height="20">',
  });
  const { outcome } = await judgePair(popups(), candidate, { checks, only: 'button:' });
  expect(outcome.sort()).toEqual([
    'error focus-leaks home/accessibility/button:details/keyboard:focus-leaks',
    'error focus-not-returned home/accessibility/button:details/keyboard:focus-not-returned',
    'error keyboard-unreachable home/accessibility/button:more/keyboard:keyboard-unreachable',
    'error rule-broken home/accessibility/button:details/rules:image-alt',
  ]);
});

test.concurrent('catches a menu that Tab gets into and the arrow keys do not, unless it is a plain list', async () => {
  const byTab = popups({ enter: '' }).replace(' tabindex="-1"', '');
  const options = { checks, only: 'button:more/keyboard' };
  expect((await judgePair(popups(), byTab, options)).outcome).toEqual([
    'error keyboard-inoperable home/accessibility/button:more/keyboard:keyboard-inoperable',
  ]);
  const { outcome, checks: all } = await judgePair(popups(), byTab.replace(/ role="menu(item)?"/g, ''), options);
  expect([outcome, all.length]).toEqual([[], 1]);
});

test.concurrent('stays quiet on a dialog that traps by script, and a menu that is entered by an arrow key', async () => {
  const candidate = popups({
    open: `box.show(); document.addEventListener('focusin', (event) => box.open && !box.contains(event.target) && box.querySelector('button').focus())`,
    enter: `this.onkeydown = (event) => event.key === 'ArrowDown' && menu.firstElementChild.focus()`,
  });
  const result = await judgePair(popups(), candidate, { checks, only: 'button:' });
  expect(result.outcome).toEqual([]);
  expect(result.checks).toHaveLength(4);
});

test.concurrent('asks no contrast of a control that is disabled by its style', async () => {
  const link = (style: string) => page(`<a href="/gone" style="pointer-events: none; ${style}">Remove</a>`);
  const { outcome, checks: all } = await judgePair(link(''), link('color: #ccc'), { checks, only: 'rules' });
  expect([outcome, all.length]).toEqual([[], 1]);
});
