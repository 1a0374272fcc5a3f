// Preloaded into a run, this writes down each load and each action of every page, for bare.mjs to repeat.
/* eslint-disable @typescript-eslint/no-require-imports -- --require takes CommonJS */
const { appendFileSync } = require('node:fs');
const { chromium } = require('@playwright/test');

const note = (entry) => appendFileSync(process.env.TAPE, `${JSON.stringify(entry)}\n`);
const pages = new WeakMap();
const patched = new WeakSet();
let count = 0;

function pathTo(element) {
  const steps = [];
  for (let node = element; node.parentElement; node = node.parentElement) steps.unshift(`:nth-child(${[...node.parentElement.children].indexOf(node) + 1})`);
  return [':root', ...steps].join(' > ');
}

function before(object, names, first) {
  for (const name of names) {
    const original = object[name];
    object[name] = async function (...args) {
      await first(this, name, args);
      return original.apply(this, args);
    };
  }
}

async function watch(page, { viewport, locale, storageState }, session) {
  const id = `${process.pid}-${count++}`;
  pages.set(page, id);
  note({ id, do: 'open', viewport, locale, storageState, session });
  before(page, ['goto', 'reload', 'goBack'], (_page, name, [url]) => String(url).endsWith('-blank__') || note({ id, do: name, url: name === 'goto' ? url : undefined }));
  const noteOn = async (act, find, args, value) => {
    const element = await page.evaluateHandle(find, args);
    note({ id, do: act, at: await element.evaluate(pathTo), value });
  };
  const noteFill = (value) => noteOn('fill', () => document.activeElement, undefined, value);
  before(page.mouse, ['click'], (_mouse, _name, [x, y]) => noteOn('click', (point) => document.elementFromPoint(...point), [x, y]));
  before(page.keyboard, ['insertText'], (_keyboard, _name, [text]) => noteFill(text));
  // Typing is Delete or a text, and then End.
  before(page.keyboard, ['press'], (_keyboard, _name, [key]) => key === 'End' || (key === 'Delete' ? noteFill('') : note({ id, do: 'key', key })));
  const handles = Object.getPrototypeOf(await page.evaluateHandle(() => document.documentElement));
  if (patched.has(handles)) return;
  patched.add(handles);
  before(handles, ['click', 'dblclick', 'hover', 'fill', 'selectOption'], async (handle, name, [given]) => {
    const value = name === 'selectOption' ? await given.evaluate((option) => option.value) : name === 'fill' ? given : undefined;
    note({ id: pages.get((await handle.ownerFrame())?.page()), do: name, at: await handle.evaluate(pathTo), value });
  });
}

const launch = chromium.launch.bind(chromium);
chromium.launch = async (options) => {
  const browser = await launch(options);
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (settings = {}) => {
    const context = await newContext(settings);
    // A login may live in session storage, which is no part of the storage state.
    let session;
    before(context, ['addInitScript'], (_context, _name, [, given]) => (session ??= given?.items));
    const newPage = context.newPage.bind(context);
    context.newPage = async () => {
      const page = await newPage();
      await watch(page, settings, session);
      return page;
    };
    return context;
  };
  return browser;
};
