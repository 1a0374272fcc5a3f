// The config's `reads`, whose entries have three forms: `/path`, `GET /path?query` and `/path#name`.
import { isRecordId, joinRoute, matchesPattern, segmentsOf } from '../../model/route-patterns';
import type { Address } from '../address';

const WITH_METHOD = /^([A-Za-z]+)\s+(\S.*)$/;
const WITH_NAME = /^(.+?)#(.+)$/;

/** People write a request's path in full, or as reports show it: without the app's own prefix. */
export function isListed(patterns: readonly string[], url: URL, address?: Address): boolean {
  return spellingsOf(url, address).some((spelling) => matchesPattern(patterns, spelling));
}

function spellingsOf(url: URL, address?: Address): string[] {
  const isOwn = url.origin.replace(/^ws/, 'http') === address?.origin;
  return [url.pathname, url.origin + url.pathname, ...(isOwn ? [address.withoutPrefix(url.pathname)] : [])];
}

/** Whether an entry names this message or operation at this address. */
export function listsName(reads: readonly string[], url: URL, name: string, address?: Address): boolean {
  return reads.some((entry) => {
    const [, path, pattern = ''] = WITH_NAME.exec(entry) ?? [];
    return path !== undefined && isListed([path], url, address) && matchesPattern([pattern], name);
  });
}

export const entryForName = (url: URL, name: string, address: Address): string =>
  `${address.withoutPrefix(url.pathname)}#${name}`;

/** Whether an entry such as `GET /orders/*?view=*` names this very request. Its `*` stands for one segment or value. */
export function listsRequest(entries: readonly string[], method: string, url: URL, address?: Address): boolean {
  const hashRoute = /^#!?\//.test(url.hash) ? url.hash : '';
  return entries.some((entry) => {
    const [, listed = '', pattern = ''] = WITH_METHOD.exec(entry.trim()) ?? [];
    return (
      listed.toUpperCase() === method &&
      [...spellingsOf(url, address).map((path) => path + url.search + hashRoute), address?.pathOf(url.href) ?? ''].some((path) =>
        fits(partsOfPath(pattern), partsOfPath(path)),
      )
    );
  });
}

interface Parts {
  segments: string[];
  query: [name: string, value: string][];
}

const decoded = (text: string): string => new URLSearchParams(`v=${text.replace(/[&+]/g, encodeURIComponent)}`).get('v') ?? text;

/** The segments and parameters of a path, those of its hash route included. */
export function partsOfPath(path: string): Parts {
  const queries = [...path.matchAll(/\?([^#]*)/g)].map(([, query]) => query);
  return { segments: segmentsOf(path).map(decoded), query: [...new URLSearchParams(queries.join('&'))] };
}

function fits(pattern: Parts, path: Parts): boolean {
  const covers = ([name, value]: [string, string], [other, text]: [string, string]): boolean =>
    name === other && matchesPattern([value], text);
  return (
    pattern.segments.length === path.segments.length &&
    pattern.segments.every((segment, at) => matchesPattern([segment], path.segments[at] ?? '')) &&
    pattern.query.every((wanted) => path.query.some((given) => covers(wanted, given))) &&
    path.query.every((given) => pattern.query.some((wanted) => covers(wanted, given)))
  );
}

/** A value that is a plain word may say what to do. Any other is data. */
const isWord = (value: string): boolean => /^[\p{L}_/.-]{1,40}$/u.test(value);

/** The entry for a link and its like: what is an id, or differs among `siblings`, becomes `*`. */
export function entryForLink(path: string, siblings: readonly string[] = []): string {
  const { segments, query } = partsOfPath(path);
  const alike = siblings.map(partsOfPath).filter((other) => other.segments.length === segments.length);
  const route = segments.map((segment, at) =>
    isRecordId(segment) || alike.some((other) => other.segments[at] !== segment) ? '*' : segment.replace(/\d+/g, '*'),
  );
  const parameters = query.map(([name, value]) => {
    const varies = alike.some((other) => other.query.some((pair) => pair[0] === name && pair[1] !== value));
    return `${name}=${isWord(value) && !varies ? value : '*'}`;
  });
  const origin = /^https?:\/\//.test(path) ? new URL(path).origin : '';
  return `GET ${origin}${joinRoute(route.slice(origin ? 2 : 0))}${parameters.length > 0 ? `?${parameters.join('&')}` : ''}`;
}
