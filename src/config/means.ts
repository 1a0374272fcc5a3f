import type { ParityConfig } from '../model/config';
import type { Denial } from '../model/permissions';

/** How a denial is brought about. `rewrite` only tells the front end, so it shows what is hidden and never what is refused. */
export const MEANS = ['adapter', 'login', 'rewrite', 'signed-out'] as const;
export type Means = (typeof MEANS)[number];

export function meansOf({ without, only, login }: Denial, { access }: ParityConfig): Means {
  if (login !== undefined) return 'login';
  return (without ?? only) ? (access.adapter ? 'adapter' : 'rewrite') : 'signed-out';
}
