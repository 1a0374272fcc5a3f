import { sha256 } from '../../src/base/identity';

/** An element id that is the same in every report, whatever characters the key holds. */
export const anchor = (kind: 'finding' | 'domain' | 'unit' | 'cell', key: string): string =>
  `${kind}-${sha256(key).slice(0, 12)}`;

/** A link from the report's page to a file in the output folder. */
export const outputLink = (file: string): string => `../${file.split('/').map(encodeURIComponent).join('/')}`;
