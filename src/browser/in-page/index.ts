import { activity, watchMutations, watchStreams } from './activity';
import { holdSockets, keepWritesInterceptable } from './custody';
import { installHooks } from './hooks';
import { elementAt, isIgnored, readPage } from './read-page';
import { landmarkOf } from './surroundings';
import { watchTimers } from './timers';
import { lineage } from './tree';

const api = {
  activity,
  readPage,
  elementAt,
  holdSockets,
  keepWritesInterceptable,
  landmarkOf,
  inIgnoredRegion: (element: Element, regions: string[]): boolean =>
    lineage(element).some((ancestor) => isIgnored(ancestor, regions)),
};

declare global {
  interface Window {
    __parity: typeof api;
  }
}

if (!Object.hasOwn(window, '__parity')) {
  Object.defineProperty(window, '__parity', { value: api });
  installHooks(watchMutations);
  watchMutations(document);
  watchTimers();
  watchStreams();
}
