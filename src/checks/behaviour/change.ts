import type { Severity } from '../../model/finding';
import type { Difference } from '../outcome';
import type { Scene } from '../scene';
import type { Moment } from './moments';

/** How an effect differs. Its message follows the words for what was done, and it is an error unless it says otherwise. */
export type Change = Omit<Difference, 'severity'> & { severity?: Severity };

export type Comparison = (moment: Moment, scene: Scene) => Change | undefined;
