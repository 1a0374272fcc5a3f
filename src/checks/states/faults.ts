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
