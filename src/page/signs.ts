// What a control's markup says about whether pressing it changes data. Its words are judged outside the page.
import { leadsBack } from '../language/way-back';
import { CSRF_NAME, DANGER_CLASS, EXIT_ICON, REMOVAL_ICON, TOKEN_NAME } from '../language/identifiers';
import type { Control } from '../model/observation';
import { clickCodeOf } from './hooks';
import { closest, walk } from './tree';

type Sign = NonNullable<Control['signs']>[number];

const METHOD_VALUE = /^(data-)?([\w]+-)?method$/;
const METHOD_NAME = /^(data-)?(hx|ic)-(post|put|patch|delete)/;
const CONFIRM_NAME = /(^|[-:])confirm/;
/** A control with more inside it is a card or a row, whose icons belong to the controls within. */
const MOST_PARTS = 8;

export function signsOf(control: Element, destination: string): Pick<Control, 'signs' | 'language'> {
  const element = closest(control, 'a[href]') ?? control;
  const attributes = [...element.attributes];
  const marks = marksOf(element);
  const url = destination === '' ? undefined : new URL(destination);
  const found: Record<Sign, boolean> = {
    method: attributes.some(
      ({ name, value }) => METHOD_NAME.test(name) || (METHOD_VALUE.test(name) && /^(post|put|patch|delete)$/i.test(value)),
    ),
    confirm: attributes.some(({ name }) => CONFIRM_NAME.test(name)) || /confirm\w*\s*\(/i.test(clickCodeOf(element)),
    token: url !== undefined && hasOwnToken(url),
    'removal-icon': REMOVAL_ICON.test(marks),
    'exit-icon': EXIT_ICON.test(marks),
    danger: DANGER_CLASS.test(marks),
    'way-back': url !== undefined && leadsBack(url, new URL(location.href)),
  };
  // What a button does shows in the request that it sends, so only its icon matters.
  const signs = (Object.keys(found) as Sign[]).filter(
    (sign) => found[sign] && (url || sign === 'exit-icon' || sign === 'removal-icon'),
  );
  const language = closest(element, '[lang]')?.getAttribute('lang')?.trim() ?? '';
  return { signs: signs.length > 0 ? signs : undefined, language: /^(en\b|$)/i.test(language) ? undefined : language };
}

/** The classes of a control and the names of its icons. */
function marksOf(element: Element): string {
  const parts = element.querySelectorAll('*');
  return [element, ...(parts.length > MOST_PARTS ? [] : parts)]
    .flatMap((part) => [
      ...['class', 'data-icon', 'data-lucide', 'data-feather', 'data-testid', 'icon'].map((name) => part.getAttribute(name)),
      part.matches('img, use')
        ? (part.getAttribute('src') ?? part.getAttribute('href') ?? part.getAttribute('xlink:href'))?.slice(-40)
        : '',
      /🗑/u.exec(part.textContent ?? '')?.[0],
    ])
    .join(' ')
    .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
    .toLowerCase();
}

/** Some apps put the session's token into every address, that of the page on show included. */
function hasOwnToken({ searchParams }: URL): boolean {
  const here = new URLSearchParams(location.search);
  return [...searchParams].some(
    ([name, value]) => (CSRF_NAME.test(name) || TOKEN_NAME.test(name)) && value !== '' && !here.has(name),
  );
}

/** Clicks the link to an address, wherever it is hidden, and keeps it in this window. False when there is none. */
export function pressLink(href: string): boolean {
  const link = walk(document.documentElement).find((node) => node instanceof HTMLAnchorElement && node.href === href);
  if (!(link instanceof HTMLAnchorElement)) return false;
  link.removeAttribute('target');
  link.click();
  return true;
}
