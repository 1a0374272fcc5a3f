import { changedBetween } from '../system/source-files';
import { listOf } from '../text/words';
import type { Session } from '../network/session';
import { takeSnapshot, type Snapshot } from '../store/snapshot';
import { bindingOf } from '../runner/binding';
import type { ParityConfig } from '../model/config';
import type { Side } from '../model/finding';
import { ok, problem, type Answer } from './diagnosis';

/** Whether the server runs the source as it was `before` the servers started. */
export async function tryBinding(
  config: ParityConfig,
  side: Side,
  before: Snapshot,
  isStarted: boolean,
  session: Session,
): Promise<Answer> {
  const written = changedBetween(before.files[side], takeSnapshot(config).files[side]);
  if (written.length > 0)
    return problem(
      `Starting the apps changed ${listOf(written, 3)} in its source, which makes a run's results stale.`,
      'Have git ignore what the build and the server write.',
    );
  const { bound, binding } = await bindingOf(config, side, before, isStarted, session);
  return bound ? ok(binding) : problem('Nothing proves that the server runs this source, so no domain can be ready.', binding);
}
