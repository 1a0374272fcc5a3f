import { randomBytes } from 'node:crypto';
import type { ParityConfig } from '../model/config';
import type { Both } from '../model/finding';
import { forBoth } from '../model/sides';
import type { Snapshot } from '../store/snapshot';
import type { Binding } from './binding/served';
import { writeTimesOf, type WriteTimes } from './frozen-source';

/** What every result of one run is stamped with. */
export interface RunStamp {
  id: string;
  snapshot: Snapshot;
  bindings: Both<Binding>;
  writeTimes: WriteTimes;
}

export const newRunId = (): string => `${new Date().toISOString().replace(/[-:]|\..*/g, '')}-${randomBytes(3).toString('hex')}`;

/** For a run on someone else's servers, whose builds nobody has looked at. */
export function unboundRun(config: ParityConfig, snapshot: Snapshot, id: string): RunStamp {
  const binding = 'The Playwright config lacks the global setup that withParity() adds.';
  return { id, snapshot, bindings: forBoth(() => ({ bound: false, binding })), writeTimes: writeTimesOf(config, snapshot) };
}
