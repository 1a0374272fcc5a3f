import { describe, expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';

const page = (body: string, css = '') =>
  `<style>body { font: 16px sans-serif } ${css}</style><main><h1>Orders</h1>${body}</main>`;
const buttons = (...names: string[]) => names.map((name) => `<p><button>${name}</button></p>`).join('');
const onPhone = (css: string) => `@media (max-width: 600px) { ${css} }`;
const LONG = 'Deliveries to the northern warehouse are paused until the loading ramp has been repaired';
const PEOPLE = ['Ada', 'Grace', 'Linus'];

async function layout(reference: string, candidate: string): Promise<string[]> {
  const { outcome } = await judgePair(reference, candidate, { only: '/layout/' });
  return outcome.map((line) => line.replace('home/layout/', '')).sort();
}

const table = (actions: (name: string) => string, names = PEOPLE) =>
  `<table><thead><tr><th>Name<th>Notes<th>Actions</thead>${names
    .map((name) => `<tr><td>${name}<td>Joined in spring<td>${actions(name)}`)
    .join('')}</table>`;

describe('layout catches', () => {
  test('each way of putting a control out of reach', async () => {
    expect(
      await layout(
        page(
          buttons(
            'Export',
            'Print',
            'Share',
            'Import',
            'Refresh',
            'Duplicate',
            'Publish',
            'Upload',
            'Preview',
            'Assign',
            'Download the invoice',
          ),
        ),
        page(
          `
        <div style="width: 30px; overflow: hidden"><button>Export</button></div>
        <div style="position: relative"><button>Print</button><div style="position: absolute; inset: 0">Sale</div></div>
        <div class="veiled"><button>Share</button></div>
        <button style="position: fixed; top: 0; right: -40px">Import</button>
        <p><button style="width: 0; height: 0; padding: 0; border: 0; overflow: hidden">Refresh</button></p>
        <p><button style="opacity: 0">Duplicate</button></p>
        <p><button style="color: white; background: none; border: 0">Publish</button></p>
        <p><button style="position: relative; left: -500px">Upload</button></p>
        <div style="display: flex; width: 30px; overflow: hidden; text-overflow: ellipsis"><button>Preview</button></div>
        <div id="root" style="height: 20px; overflow: hidden"><button style="margin-top: 40px">Assign</button></div>
        <script>for (const type of ['wheel', 'dragexit', 'keydown']) root.addEventListener(type, () => {})</script>
        <button style="width: 70px; overflow: hidden; white-space: nowrap">Download the invoice</button>`,
          '.veiled { position: relative } .veiled::after { content: ""; position: absolute; inset: 0 } button:hover { opacity: 0.9 !important }',
        ),
      ),
    ).toEqual([
      'error clipped button:assign',
      'error clipped button:export',
      'error clipped button:preview',
      'error invisible button:duplicate',
      'error invisible button:publish',
      'error off-screen button:import',
      'error off-screen button:upload',
      'error overlapped button:print',
      'error overlapped button:share',
      'error text-cut button:download-the-invoice',
      'error zero-size button:refresh',
    ]);
  });

  test('faults at phone width only, among them a row action that one long name pushes out', async () => {
    const names = [...PEOPLE, 'Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh-Cholmondeley'];
    const list = `<ul>${names.map((name) => `<li><span>${name}</span><button>Edit</button></li>`).join('')}</ul>`;
    const body = `${list}<p><button id="filter">Print</button></p><div style="height: 1200px"></div><button>Save</button>`;
    expect(
      await layout(
        page(body),
        page(
          `${body}<div id="bar"></div>`,
          `li { display: flex; white-space: nowrap } ul { overflow: hidden } li button { flex: none }
        ${onPhone('#filter { display: none } #bar { position: fixed; inset: auto 0 0; height: 60px; background: grey }')}`,
        ),
      ),
    ).toEqual(['error clipped button:edit', 'error hidden button:print', 'error overlapped button:save', 'error text-cut text']);
  });

  test('text that falls out of its box, and controls in shadow roots and frames', async () => {
    const parts = (style: string) => `
      <div><template shadowrootmode="open"><div style="${style}"><button>Export</button></div></template></div>
      <iframe srcdoc="<div style='${style}'><button>Print</button></div>"></iframe>`;
    expect(
      await layout(
        page(`<p>Total</p><p>Paid by card</p>${parts('')}`),
        page(
          `<div style="height: 24px; overflow: hidden"><div>Total</div><p>Paid by card</p></div>${parts('width: 30px; overflow: hidden')}`,
        ),
      ),
    ).toEqual(['error clipped button:export', 'error clipped button:print', 'error text-cut text']);
  });

  test('a fault that the reference shares only when it got much worse', async () => {
    const narrow = (name: string, width: number) =>
      `<div style="width: ${width}px; overflow: hidden"><button style="width: 100px">${name}</button></div>`;
    const cut = (text: string) => `<p style="width: 200px; white-space: nowrap; overflow: hidden">${text}</p>`;
    expect(
      await layout(
        page(narrow('Export', 60) + narrow('Print', 80) + cut(`Note: ${LONG}`)),
        page(narrow('Export', 55) + narrow('Print', 15) + cut(`Note: <!-- -->${LONG.slice(0, 60)}<!-- -->${LONG.slice(60)}`)),
      ),
    ).toEqual(['error clipped button:print', 'shared clipped button:export', 'shared text-cut text']);
  });
});

describe('layout stays quiet on', () => {
  test('text and controls that are hidden, shortened or decorated on purpose', async () => {
    expect(
      await layout(
        page(`<p>Sorted by date</p><p>${LONG}</p><p>${LONG} again</p><p>Breaking news from the warehouse floor</p>
        <a href="/terms">the terms and conditions of delivery</a> <a href="/help">Help</a> <a href="/offers">Offers</a>
        <label><input type="checkbox"> Urgent</label> <label>Email <input></label> <button disabled>Archive</button>
        ${buttons('Inbox', 'Export', 'Print', 'Record', 'Upload', 'Share')}<details><summary>Details</summary><button>Reset</button></details>`),
        page(
          `<a href="#top" style="opacity: 0; position: absolute; top: 0">Skip to content</a>
        <span style="position: absolute; width: 1px; height: 1px; overflow: hidden">Sorted by date</span>
        <p title="${LONG}" style="width: 200px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis">${LONG}</p>
        <div style="width: 200px; height: 30px; overflow: hidden">${LONG} again</div><button>Read more</button>
        <div style="width: 90px; overflow: hidden"><p style="white-space: nowrap; animation: run 9s infinite">Breaking news from the warehouse floor</p></div>
        <p style="width: 200px">Please be sure to read <a href="/terms">the terms and conditions of delivery</a> first <b>today</b></p>
        <div style="line-height: 12px; overflow: hidden"><a href="/help">Help</a></div>
        <div class="over"><div class="fill" style="background: navy"></div><a href="/offers" class="over" style="color: white">Offers</a></div>
        <p class="over"><input type="checkbox" id="urgent" style="opacity: 0; position: absolute"><label for="urgent" class="over">Urgent</label></p>
        <p class="over"><input id="email"><label for="email" class="fill">Email</label></p>
        <div class="over"><div class="fill" style="background: silver"></div><button disabled class="over" style="pointer-events: none">Archive</button></div>
        <p><span class="over"><button>Inbox</button><b style="position: absolute; top: -8px; right: -8px; width: 20px">3</b></span></p>
        <div class="over" style="height: 40px"><div style="height: 5px; overflow: hidden"><button style="position: absolute; top: 10px">Export</button></div></div>
        <div style="width: 59.4px; overflow: hidden"><button style="width: 60px">Print</button></div>
        <p><button style="animation: blink 100s step-end infinite">Record</button> <button style="animation: appear 1s 60s both">Upload</button></p>
        <div>Share<template shadowrootmode="open"><button><slot></slot></button></template></div>
        <details style="overflow: hidden"><summary>Details</summary>Nothing else is known<button>Reset</button></details>`,
          `.over { position: relative } .fill { position: absolute; inset: 0 } @keyframes run { to { translate: -100% } }
        @keyframes blink { 0% { opacity: 0 } 50% { opacity: 1 } } @keyframes appear { from { opacity: 0 } }`,
        ),
      ),
    ).toEqual([]);
  });

  test('bars, toasts and inner scrollers that a user can get past, right to left', async () => {
    const gap = '<div style="height: 1000px"></div>';
    expect(
      await layout(
        page(buttons('Share', 'Export', 'Print', 'Save') + table(() => '<button>Edit</button>')),
        page(
          `<script>document.dir = 'rtl'; setTimeout(() => toast.remove(), 14000)</script>
        <div style="position: sticky; top: 0; height: 60px; background: white; z-index: 2"><button>Share</button></div>
        <div id="toast" role="status" style="position: fixed; inset: 0 0 auto; height: 160px; z-index: 3">Welcome back</div>
        <div style="height: 200px; overflow: hidden"><div style="height: 260px; overflow: auto">${gap}<button>Export</button>${gap}</div></div>
        <div style="overflow-x: auto">${table(() => '<button>Edit</button>')}</div>
        <button style="position: absolute; top: 765px">Print</button>${gap}<button>Save</button>
        <div style="position: fixed; inset: auto 0 0; height: 90px; background: grey"></div>`,
          `main { padding-bottom: 100px } table { width: 1600px }
        tr > :first-child { position: sticky; right: 0; width: 200px; background: white }`,
        ),
      ),
    ).toEqual([]);
  });

  test('row actions that show on hover, a table that becomes cards, and a carousel', async () => {
    const slides = ['Shoes', 'Hats', 'Coats'].map((name) => `<a href="/${name.toLowerCase()}">${name}</a>`).join(' ');
    const actions = () =>
      '<button class="a">Edit</button> <span class="b"><button>Copy</button></span> <button class="c">Print</button> <button class="d">Share</button>';
    expect(
      await layout(
        page(slides + table(actions)),
        page(
          `<section aria-roledescription="carousel"><div style="overflow: hidden"><div id="track">${slides}</div></div><button>Next</button></section>
        ${table(actions)}
        <script>for (const row of document.querySelectorAll('tbody tr')) {
          row.addEventListener('mouseenter', () => { row.querySelector('.d').style.opacity = 1; });
        }</script>`,
          `#track { display: flex } #track a { flex: 0 0 80% }
        .a, .d { opacity: 0; transition: opacity 0.2s } tr:hover .a { opacity: 1 }
        tr:not(:hover) .b { visibility: hidden }
        .c { display: none; &:is(:where(tr):hover *) { display: inline } }
        ${onPhone('thead { position: absolute; top: -9999px } table, tbody, tr, td { display: block }')}`,
        ),
      ),
    ).toEqual([]);
  });

  test('the last control of a fieldset that scrolls', async () => {
    const fieldset = (style: string) =>
      `<main><h1>Role</h1><fieldset style="padding: 0; ${style}"><legend style="height: 30px">Rights</legend><p style="height: 200px">All</p><button>Reset</button></fieldset></main>`;
    expect((await judgePair(fieldset(''), fieldset('max-height: 100px; overflow-y: auto'), { only: 'layout' })).outcome).toEqual(
      [],
    );
  });

  test('the pickers, switches and scrolling tabs of component libraries', async () => {
    const tabs = ['Overview', 'Invoices', 'Payments']
      .map((name) => `<button role="tab" style="flex: 0 0 90px">${name}</button>`)
      .join('');
    expect(
      await layout(
        page(`<select aria-label="Kind"><option>Retail</select> <input type="checkbox" aria-label="Urgent"> <div>${tabs}</div>`),
        page(`<div style="width: 150px"><span><input role="combobox" aria-label="Kind" style="position: absolute; opacity: 0"></span>Retail</div>
        <div style="position: relative; width: 40px"><div style="height: 14px; background: grey; cursor: pointer"></div>
          <div><input type="checkbox" aria-label="Urgent" style="position: absolute; inset: 0; width: 100%; margin: 0; opacity: 0"><i></i></div></div>
        <div><div style="width: 120px; overflow: hidden"><div style="display: flex; transform: translateX(0)">${tabs}</div></div>
          <span class="tabs-next" onclick="void 0">→</span></div>`),
      ),
    ).toEqual([]);
  });

  test.for([
    ['says that it is closed', '<button id="toggle" aria-expanded="false" aria-label="Sections">≡</button>', 'translate: -100%'],
    ['is a bare symbol', '<button id="toggle">☰</button>', 'display: none'],
  ])('a phone menu whose button %s', async ([, toggle, closed]) => {
    const links = '<a href="/customers">Customers</a> <a href="/reports">Reports</a>';
    expect(
      await layout(
        page(`<div>${links}</div>`),
        page(
          `${toggle}<div id="drawer">${links}</div><script>toggle.onclick = () => drawer.classList.toggle('open')</script>`,
          `#toggle { display: none } ${onPhone(`#toggle { display: block } #drawer:not(.open) { ${closed} }
          #drawer { position: fixed; inset: 0 auto 0 0; width: 250px; background: white; transition: translate 0.3s }`)}`,
        ),
      ),
    ).toEqual([]);
  });
});
