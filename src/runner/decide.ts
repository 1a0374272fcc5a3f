import { confirmed, hasError, needsRerun, withoutOneOffs } from '../checks/confirm';
import type { Outcome } from '../checks/outcome';
import type { Attempt } from './attempts';

/** Makes as many attempts as it takes to be sure of an outcome, and returns the one that shows it. */
export async function decide(attempt: () => Promise<Attempt>): Promise<{ shown: Attempt; outcome: Outcome }> {
  let first = await attempt();
  if (first.disturbed && first.judge().verdict !== 'pass') first = await attempt();
  const outcome = first.judge();
  if (!needsRerun(outcome)) return { shown: first, outcome };

  const again = await attempt();
  const closer = again.judge(first);
  // If the candidate did the same both times, it was the reused recording of the reference that was out of date.
  const renewed = again.judge().verdict === 'pass' ? first.against?.(again) : undefined;
  if (renewed?.verdict === 'pass') return { shown: again, outcome: withoutOneOffs(again.judge(), renewed) };
  // What the first attempt found may prove to be the reference's own noise, though the second did not meet it.
  const wasNoise =
    closer.verdict === 'pass' && hasError(outcome) && !hasError(again.judge()) && first.judge(again).verdict === 'pass';
  if (wasNoise) return { shown: again, outcome: withoutOneOffs(closer, outcome) };
  if (hasError(outcome)) return { shown: again, outcome: confirmed(outcome, again.judge(), closer) };
  if (!hasError(closer)) return { shown: again, outcome: withoutOneOffs(closer, outcome) };

  // Only the open menus showed this failure, so it has been seen just once.
  const last = await attempt();
  const closerAgain = last.judge(first);
  return { shown: last, outcome: confirmed(closer, closerAgain, closerAgain) };
}
