import type { Both } from '../../model/finding';
import type { Change } from '../behaviour/change';
import type { Scene } from '../scene';
import type { FaultView } from './fault-view';

/** One fault, as both apps met it, with the loads that it is told apart from. */
export interface Case {
  /** The request's path in the reference, without its ids. */
  route: string;
  sights: Both<FaultView>;
  plain: Both<FaultView>;
  empty: Both<FaultView | undefined>;
  loading: Both<FaultView | undefined>;
}

export type Judgement = (met: Case, scene: Scene) => Change | undefined;
