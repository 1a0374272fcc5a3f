import { HEARTBEAT_MS } from '../../reporters/progress';
import { painterFor } from '../../reporters/terminal';
import { unitLines } from '../../reporters/unit-lines';
import type { ParityConfig } from '../model/config';
import type { Run } from '../runner/run';
import { UnitQueue } from '../runner/run-units';
import { readDecisions } from '../store/decisions-file';
import { Ledger } from '../store/ledger';
import { count } from '../text/words';
import { say } from './output';

/** Runs the work with a queue that prints each of `total` units as it ends, and a line now and then while none does. */
export async function withUnitQueue<T>(
  config: ParityConfig,
  run: Run,
  total: () => number,
  work: (queue: UnitQueue) => Promise<T>,
): Promise<T> {
  const [ledger, paint, startedAt] = [new Ledger(readDecisions(config)), painterFor(process.stderr), Date.now()];
  let done = 0;
  const heartbeat = setInterval(
    () => say(`${done} of ${count(total(), 'unit')} judged after ${Math.round((Date.now() - startedAt) / 1000)} s`),
    HEARTBEAT_MS,
  );
  const queue = new UnitQueue(config, run, ({ id }, results) => {
    unitLines(`${++done}/${total()}`, id, results, ledger, paint).forEach((line) => say(line));
    heartbeat.refresh();
  });
  return work(queue).finally(() => clearInterval(heartbeat));
}
