import { sha256 } from '../model/ids';
import type { Journey } from '../model/journey';

/** Names a journey by what it does, so that one which has been edited since the survey no longer counts for a gap. */
export const hashOfJourney = ({ steps }: Journey): string => sha256(JSON.stringify(steps)).slice(0, 12);
