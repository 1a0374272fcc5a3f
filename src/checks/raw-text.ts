import { unique } from '../text/collections';

const RAW_VALUE = /\b(undefined|null|NaN)\b|\[object Object\]|Invalid [Dd]ate/g;
const TEMPLATE = /\{\{.*?\}\}|\$\{.*?\}|%\{\w+\}|translation[- ]not[- ]found\S*/gi;
/** `orders.list.title`, standing alone. A host or a file name ends in a short word of another kind. */
const KEY = /^[a-zA-Z][\w-]+([.:][a-zA-Z][\w-]*){1,5}$/;
const NO_KEY =
  /\.(com|org|net|io|dev|app|edu|gov|[a-z]{2}|test|example|local|pdf|csv|txt|png|jpe?g|svg|json|xml|html?|docx?|xlsx?|zip)$/i;

const newIn = (found: (text: string) => string[], rewritten: string, old: string): string[] =>
  unique(found(rewritten)).filter((words) => !old.includes(words));

/** The values of a program, such as "undefined", that the candidate shows and the reference does not. */
export const newRawValues = (rewritten: string, old: string): string[] =>
  newIn((text) => text.match(RAW_VALUE) ?? [], rewritten, old);

/** The translation keys and unfilled templates that the candidate shows and the reference does not. Each line is one text. */
export const newRawKeys = (rewritten: string, old: string): string[] =>
  newIn(
    (text) => [
      ...(text.match(TEMPLATE) ?? []),
      ...text.split('\n').filter((line) => KEY.test(line) && line.includes('.') && !NO_KEY.test(line)),
    ],
    rewritten,
    old,
  );
