import { activity, skipWait } from './activity';
import { aimAt, guardPresses, lower, readyToType } from './aiming';
import { audit } from './audit';
import { looksBusy } from './busy';
import { installClock } from './clock';
import { readContent } from './content';
import { describeControl } from './describe-control';
import { awaitedDialog, noteOpenDialogs } from './dialogs';
import { fieldReport, inputOf } from './fields';
import { elementWithText, glance, optionElements } from './glance';
import { watchHiddenWork } from './hidden-work';
import { installHooks } from './hooks';
import { keepWritesInterceptable } from './interceptable';
import { dialogMake, focusOn, focusStop, watchFocus } from './keyboard';
import { scrollToLazyParts, watchLazyParts } from './lazy-parts';
import { watchMutations } from './mutations';
import { takeOutputs, watchOutputs } from './outputs';
import { seedRandom } from './random';
import { elementAt, isIgnored, readPage } from './read-page';
import { hasOpenStream, watchRequests } from './requests';
import { pressLink } from './signs';
import { landmarkOf } from './surroundings';
import { shownTexts } from './texts';
import { fireTimers, watchTimers } from './timers';
import { lineage, walk } from './tree';

let isTakenOver = false;

/** Readies a document that has loaded for being operated. False when that has been done. */
function takeOver(): boolean {
  if (isTakenOver) return false;
  noteOpenDialogs();
  watchOutputs();
  return (isTakenOver = true);
}

function fitsWindowWithout(selector: string): boolean {
  const fits = [document.documentElement, document.body].every(
    (root) => !root || (root.scrollWidth <= innerWidth && root.scrollHeight <= innerHeight),
  );
  return fits && !walk(document.documentElement).some((node) => node instanceof Element && node.matches(selector));
}

/** For the pages that the checks open. A page of someone's own test keeps its clock and its writes. */
function prepareForDriving(): void {
  keepWritesInterceptable();
  installClock();
  watchHiddenWork();
}

const api = {
  activity,
  skipWait,
  looksBusy,
  readPage,
  readContent,
  scrollToLazyParts,
  fireTimers,
  awaitedDialog,
  hasOpenStream,
  seedRandom,
  elementAt,
  aimAt,
  lower,
  readyToType,
  fitsWindowWithout,
  prepareForDriving,
  describeControl,
  pressLink,
  takeOver,
  takeOutputs,
  glance,
  optionElements,
  elementWithText,
  inputOf,
  fieldReport,
  landmarkOf,
  shownTexts,
  audit,
  watchFocus,
  focusStop,
  focusOn,
  dialogMake,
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
  guardPresses();
  installHooks(watchMutations);
  watchMutations(document);
  watchTimers();
  watchRequests();
  watchLazyParts();
}
