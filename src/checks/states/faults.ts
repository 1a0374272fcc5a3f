import type { Call } from '../../model/observation';

/** What is done to a request, in the order in which it is tried. A refusal comes last, since an app may end the session on it. */
export const FAULTS = {
  loading: 'is still under way',
  empty: 'has no records',
  nulls: 'has null fields',
  'long-text': 'has long texts',
  'server-error': 'fails with 500',
  dropped: 'loses its connection',
  'not-found': 'is answered with 404',
  forbidden: 'is refused with 403',
} as const;
export type Fault = keyof typeof FAULTS;

export const isFault = (name: string): name is Fault => Object.hasOwn(FAULTS, name);
export const ALL_FAULTS = Object.keys(FAULTS).filter(isFault);
export const isFailure = (fault: Fault): boolean => ['server-error', 'dropped', 'not-found', 'forbidden'].includes(fault);

/** It is made from the real answer. */
export const isOddity = (fault: Fault): boolean => fault !== 'loading' && !isFailure(fault);

/** The browser did not hand the answer over: it was too large for that, or too slow. */
export const isUnread = ({ outcome, status = 0, method, oddities }: Call): boolean =>
  outcome === 'answered' && status < 300 && ![204, 205].includes(status) && method !== 'HEAD' && oddities === undefined;
