import type { Messages } from '../model/trial';
import { isTransparent } from './ink';
import { isFarRepeat } from './long-tables';
import { closest, isLaidOut, lineage, textOf, textsOf } from './tree';

const MESSAGE = '[role=alert], [role=status], [aria-live=polite], [aria-live=assertive], output';
const MESSAGE_NAME = /toast|snack|notif|flash|alert|banner/i;
const LONGEST_MESSAGE = 300;

export const isMessageHolder = (element: Element): boolean =>
  (element.matches(MESSAGE) || (MESSAGE_NAME.test(element.getAttribute('class') ?? '') && !closest(element, 'a, button'))) &&
  !element.querySelector('input, select, textarea');

export function messagesAmong(elements: Element[]): Messages {
  const holders = elements.filter(
    (element) => isMessageHolder(element) && isLaidOut(element) && !lineage(element).some(isFarRepeat),
  );
  const faded = wordsOf(holders.filter(isTransparent));
  return { messages: wordsOf(holders.filter((holder) => !isTransparent(holder))), faded: faded.length > 0 ? faded : undefined };
}

function wordsOf(holders: Element[]): string[] {
  const texts = holders
    .filter((holder) => !holders.some((inner) => inner !== holder && holder.contains(inner) && textOf(inner) !== ''))
    .map((holder) => textsOf(holder, (inner) => inner.matches('button')).join(' '));
  return [...new Set(texts)].filter((text) => /\p{L}/u.test(text) && text.length <= LONGEST_MESSAGE);
}
