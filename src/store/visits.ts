import { unique } from '../text/collections';
import { isInApp } from '../model/route-patterns';

/** Probes record in shapes of their own, and every look at a screen in them says where it `landed`. */
function landingsIn(seen: unknown): string[] {
  if (typeof seen !== 'object' || seen === null) return [];
  return 'landed' in seen && typeof seen.landed === 'string' ? [seen.landed] : Object.values(seen).flatMap(landingsIn);
}

/** The paths of the app's screens that a recording looked at. */
export const pathsSeenIn = (seen: unknown): string[] => unique(landingsIn(seen)).filter(isInApp);
