import { windowsReservedNameRegex } from 'filename-reserved-regex';
import { createHash } from 'node:crypto';

/** The unit of the controls that every screen shares. */
export const SHELL = 'shell';

export const sha256 = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

/** Lower-case words of any script, joined by hyphens: safe in ids and file names. */
export function slug(text: string): string {
  const words =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const joined = [...words.join('-')];
  return joined.length <= 60 ? joined.join('') : `${joined.slice(0, 50).join('')}-${sha256(words.join('-')).slice(0, 6)}`;
}

/** `/settings/users` is `settings-users`, and `/customers/:id/files` is `customers-id-files`. */
export function unitIdOf(route: string): string {
  const id = slug(route.replace(/:\w+/g, 'id')) || 'home';
  // An id becomes the name of a folder.
  return windowsReservedNameRegex().test(id) ? `${id}-screen` : id;
}
