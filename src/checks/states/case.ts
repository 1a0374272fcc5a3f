import type { Both } from '../../model/finding';
import type { Change } from '../behaviour/changes';
import type { Scene } from '../scene';
import type { Sight } from './sight';

/** One fault, as both apps met it, with the loads that it is told apart from. */
export interface Case {
  /** The request's path in the reference, without its ids. */
  route: string;
  sights: Both<Sight>;
  plain: Both<Sight>;
  empty: Both<Sight | undefined>;
  loading: Both<Sight | undefined>;
}

export type Judgement = (met: Case, scene: Scene) => Change | undefined;
