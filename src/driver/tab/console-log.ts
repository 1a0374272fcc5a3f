import type { Page } from '@playwright/test';
import type { ConsoleEntry } from '../../model/observation';
import type { Redactor } from '../../secrets/redact';

/** Messages that say nothing about the app. docs/checks.md lists them. */
const BENIGN = [
  /ResizeObserver loop (limit exceeded|completed with undelivered notifications)/,
  /Download the (React|Vue|Apollo) DevTools/i,
  /(failed to load|could not read) source ?map/i,
  /was preloaded using link preload but not used/,
  /GL Driver Message|fallback to software WebGL/,
];
const LEVELS: Record<string, ConsoleEntry['level']> = { error: 'error', assert: 'error', warning: 'warning' };
/** A flood of one message, or of warnings, must not push a later error out. */
const MOST_OF_A_LEVEL = 500;
const MOST_OF_A_SHAPE = 20;
const REQUEST_LINE = /^Failed to load resource: (the server responded|net::)/;

/** The errors and warnings of a page. The list grows as they come. */
export function watchConsole(page: Page, redactor: Redactor): ConsoleEntry[] {
  const entries: ConsoleEntry[] = [];
  const seen = new Set<string>();
  const counts = new Map<string, number>();
  const admits = (group: string, most: number): boolean => {
    const count = (counts.get(group) ?? 0) + 1;
    counts.set(group, count);
    return count <= most;
  };
  const add = (entry: ConsoleEntry): void => {
    const key = JSON.stringify(entry);
    if (seen.has(key)) return;
    seen.add(key);
    if (!admits(key.replace(/\d+/g, ''), MOST_OF_A_SHAPE) || !admits(entry.level, MOST_OF_A_LEVEL)) return;
    entries.push({ ...entry, text: redactor.log(entry.text).slice(0, 2000), url: redactor.text(entry.url) });
  };
  page.on('console', (message) => {
    const level = LEVELS[message.type()];
    if (!level) return;
    const entry = { level, uncaught: false, text: message.text(), url: message.location().url };
    // A home-made error is printed as its class's name alone, which a minifier changes with every build.
    const [logged] = /^[\w$]+$/.test(entry.text) ? message.args() : [];
    if (!logged) return add(entry);
    void logged
      .evaluate((value: { message?: unknown } | null | undefined) => value?.message)
      .catch(() => undefined)
      .then((text) => add(typeof text === 'string' && text !== '' ? { ...entry, text } : entry));
  });
  page.on('pageerror', ({ name, message }) => {
    add({ level: 'error', uncaught: true, text: [name, message].filter(Boolean).join(': '), url: '' });
  });
  return entries;
}

/** Leaves out the benign, the ignored, and the browser's own lines about requests, which the network check judges. */
export function isTelling({ text }: ConsoleEntry, ignored: readonly string[]): boolean {
  if (REQUEST_LINE.test(text) || BENIGN.some((benign) => benign.test(text))) return false;
  return !ignored.some((part) => part !== '' && text.includes(part));
}
