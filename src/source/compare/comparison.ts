import type { SourceRoute, SourceControl } from '../../model/inventory';
import type { GatePair } from '../../model/source-report';
import type { AppIndex } from './app-index';

export interface Comparison {
  reference: AppIndex;
  candidate: AppIndex;
  /** The candidate's path for each of the reference's, as shapes. */
  targets: Map<string, string>;
  /** Shapes of the reference's paths that have no counterpart. */
  dropped: Set<string>;
  /** The candidate's pages that are no page's counterpart, such as a dialog that became a route. */
  added: SourceRoute[];
  /** Collects each pair of gates as it is compared. */
  gatePairs: GatePair[];
  /** The controls that were paired with certainty, as the screens are compared. */
  controlPairs: [SourceControl, SourceControl][];
  /** The paths under which the back end serves one handler. */
  aliases: string[][];
}

/** Both are absent for the shell. */
export interface ScreenPair {
  reference?: SourceRoute;
  candidate?: SourceRoute;
}
