// Ends a document's part without a navigation, which would cost half as much as the load that follows.
import { isSelfContained } from './activity';
import { stopDeferredWork } from './deferred';
import { stopTimers } from './timers';

/** Everything by which an app could learn that it is being left. */
const PARTING = ['beforeunload', 'pagehide', 'unload', 'visibilitychange', 'blur', 'focusout', 'change'];

const replaceState = history.replaceState.bind(history);
let isRetired = false;

export const hasRetired = (): boolean => isRetired;

/** Call it before the app adds listeners of its own. */
export function prepareToRetire(): void {
  for (const type of PARTING) window.addEventListener(type, (event) => isRetired && event.stopImmediatePropagation(), true);
}

/** Leaves the document inert at this path, so that any address loads a new one. False when the app could still act. */
export function retire(path: string): boolean {
  if (!isSelfContained() || window.length > 0) return false;
  isRetired = true;
  stopTimers();
  stopDeferredWork();
  for (const animation of document.getAnimations()) animation.pause();
  replaceState(null, '', location.origin + path);
  return true;
}
