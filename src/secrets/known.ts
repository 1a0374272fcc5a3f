// The credentials that this process has met. Every writer of files and lines takes them out through `scrub`.

import { hideUrlCredentials, REDACTED } from './url-credentials';
import { escapeRegExp } from '../text/words';

export { REDACTED };

/** Some apps mint a token for every request. Those of the sessions are noted again for each page. */
const MOST_SECRETS = 120;

const spellingsBySecret = new Map<string, string[]>();
/** Those of the config, which no number of others pushes out. */
const lasting = new Map<string, string[]>();
let anySpelling: RegExp | undefined;

/** A password such as "admin" is also a route and a menu item, so it is hidden in logs and by field name only. */
export const isPlainWord = (text: string): boolean => /^[a-z]{1,12}$/i.test(text) || text.length < 6;

/** Base64 spells a text in three ways, by where it starts. The letters that it shares with its neighbours are left off. */
function inBase64(bytes: Buffer): string[] {
  return [0, 1, 2].flatMap((offset) => {
    const whole = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    const core = whole.slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6));
    return [core, core.replaceAll('+', '-').replaceAll('/', '_'), encodeURIComponent(core)];
  });
}

function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const inJson = JSON.stringify(secret).slice(1, -1);
  const inHtml = secret.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
  const inUrls = [encodeURIComponent(bytes.toString()), new URLSearchParams({ v: secret }).toString().slice(2)];
  const encoded = [...inBase64(bytes), bytes.toString('hex')].filter((spelling) => spelling.length >= 12);
  const spellings = [secret, inJson, inHtml, ...inUrls, ...inUrls.map(encodeURIComponent), ...encoded];
  return [...new Set(spellings)].filter((spelling) => !isPlainWord(spelling));
}

export function noteSecrets(secrets: Iterable<string>): void {
  for (const secret of secrets) {
    const known = spellingsBySecret.get(secret);
    spellingsBySecret.delete(secret);
    spellingsBySecret.set(secret, known ?? spellingsOf(secret));
    if (!known) anySpelling = undefined;
  }
  for (const oldest of [...spellingsBySecret.keys()].slice(0, -MOST_SECRETS)) spellingsBySecret.delete(oldest);
}

export function keepSecrets(secrets: readonly string[]): void {
  for (const secret of secrets.filter((each) => !lasting.has(each))) {
    lasting.set(secret, spellingsOf(secret));
    anySpelling = undefined;
  }
}

/** The text without any noted secret, plain or encoded, and without the credentials of its URLs. */
export const scrub = (text: string): string => hideUrlCredentials(withoutNoted(text));

function withoutNoted(text: string): string {
  anySpelling ??= new RegExp(
    [...lasting.values(), ...spellingsBySecret.values()]
      .flat()
      .sort((a, b) => b.length - a.length)
      .map(escapeRegExp)
      .join('|') || '(?!)',
    'g',
  );
  return text.replace(anySpelling, REDACTED);
}

/** In JSON only the strings are touched, so that a secret made of digits cannot break a number. */
export function scrubFile(name: string, text: string): string {
  // These hold code, pictures or a person's own words, and what they quote of an app has been through `scrub`.
  if (/\.(html|ya?ml|ts)$/.test(name)) return withoutNoted(text);
  const scrubbed = scrub(text);
  if (scrubbed === text || !/\.(json|har|sarif)$/.test(name)) return scrubbed;
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, (literal) => JSON.stringify(scrub(JSON.parse(literal) as string)));
}
