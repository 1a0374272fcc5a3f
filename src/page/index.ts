import type { Control } from '../model/observation';
import type { Glance } from '../model/trial';
import { activity, skipWait } from './activity';
import { aimAt, guardPresses, lower, readyToType } from './aiming';
import { audit } from './audit';
import { looksBusy } from './busy';
import { installClock } from './clock';
import { readContent, type PageContent } from './content';
import { watchDeferredWork } from './deferred';
import { describeControl } from './describe-control';
import { awaitedDialog, noteOpenDialogs } from './dialogs';
import { fieldReport, inputOf } from './fields';
import { faceOf, roleOf } from './find-controls';
import { elementWithText, glance } from './glance';
import { watchHiddenWork } from './hidden-work';
import { installHooks } from './hooks';
import { keepWritesInterceptable } from './interceptable';
import { dialogMake, focusOn, focusStop, watchFocus } from './keyboard';
import { scrollToLazyParts, watchLazyParts } from './lazy-parts';
import { watchMutations } from './mutations';
import { takeOutputs, watchOutputs } from './outputs';
import { seedRandom } from './random';
import { elementAt, numberOf } from './element-numbers';
import { isIgnored, readPage, type Depth, type PageReading } from './read-page';
import { hasOpenStream, watchRequests } from './requests';
import { prepareToRetire, retire } from './retire';
import { pressLink } from './signs';
import { hasLastingStorage, restoreStorage } from './storage';
import { landmarkOf } from './surroundings';
import { shownTexts } from './texts';
import { fireTimers, watchTimers } from './timers';
import { closest, isLaidOut, lineage, textOf, walk } from './tree';
import { addWidgets } from './widgets';
import { openerOf, openingPoint, widgetState } from './widgets/operating';
import { inputsIn } from './widgets/range';
import { confirmerOf, daysOf, optionsOf, pointBeside } from './widgets/popup';

export interface PageState {
  reading: PageReading;
  glance: Glance;
  outputs: string[];
  content?: PageContent;
}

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
function prepareForDriving(widgets: Parameters<typeof addWidgets>[0]): void {
  addWidgets(widgets);
  prepareToRetire();
  keepWritesInterceptable();
  installClock();
  watchHiddenWork();
}

/** All that a look reads, in one call. `rows` is how many of a list's are read as content, if that is read. */
function readState(regions: string[], depth: Depth, rows?: number): PageState {
  takeOver();
  const [reading, shown] = [readPage(regions, depth), glance(regions)];
  return { reading, glance: shown, outputs: takeOutputs(), content: rows === undefined ? undefined : readContent(regions, rows) };
}

/** A control that was found by other means than reading the page. */
function controlAt(element: Element): Omit<Control, 'box' | 'faults' | 'section' | 'column' | 'ticking'> {
  const face = faceOf(element);
  return {
    role: roleOf(element),
    ...describeControl(element),
    presence: isLaidOut(face) ? 'shown' : 'on-hover',
    inDialog: closest(element, 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true]') !== undefined,
    ref: [0, numberOf(face)],
  };
}

const api = {
  activity,
  skipWait,
  retire,
  leaveField: (): void => void (document.activeElement instanceof HTMLElement && document.activeElement.blur()),
  isDisabled: (number: number): boolean => elementAt(number)?.matches(':disabled, [aria-disabled=true]') ?? false,
  restoreStorage,
  hasLastingStorage,
  readState,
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
  controlAt,
  pressLink,
  takeOver,
  takeOutputs,
  glance,
  textOf,
  optionsOf,
  confirmerOf,
  daysOf,
  inputsIn,
  pointBeside,
  widgetState,
  openingPoint,
  openerOf,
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
  watchDeferredWork();
  watchRequests();
  watchLazyParts();
}
