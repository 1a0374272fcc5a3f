import { confirmed, hasError, hasSameFindings, needsRerun, withoutOneOffs } from '../checks/confirm';
import type { Outcome } from '../checks/outcome';
import type { Attempt } from './attempts';

interface Decision {
  outcome: Outcome;
  /** The attempt that shows it. */
  shown: Attempt;
  /** All of them, the first one first. */
  made: Attempt[];
}

/** Makes as many attempts as it takes to be sure of an outcome. `attempt` is given the number of those before. */
export async function decide(attempt: (rerun: number) => Promise<Attempt>, made: Attempt[] = []): Promise<Decision> {
  const next = async (): Promise<Attempt> => {
    const one = await attempt(made.length);
    made.push(one);
    return one;
  };
  let first = await next();
  let again: Attempt | undefined;
  const { verdict, differences } = first.judge();
  const hasWarning = differences.some(({ severity }) => severity === 'warning');
  if (verdict === 'pass' ? first.disturbed && hasWarning : first.disturbed || first.withReferenceOf) {
    again = await next();
    const isBorneOut = needsRerun(first.judge()) && hasSameFindings(first.judge(), again.judge());
    // The run's own change may be the cause, and then the look at rest is the first that counts.
    if (!isBorneOut && (first.disturbed || !hasError(first.judge()))) [first, again] = [again, undefined];
    // Nor is what the reference showed with other data its noise. Two looks at rest have to show that.
    else if (isBorneOut && !hasSameFindings(again.judge(), again.judge(first))) [first, again] = [again, undefined];
    // So may a reference that was recorded long ago. What the candidate did still counts, since it may be unstable.
    else if (!isBorneOut) first = first.withReferenceOf?.(again) ?? first;
  }
  const outcome = first.judge();
  if (!needsRerun(outcome) && !again) return { shown: first, outcome, made };
  return { ...(await confirm(first, again ?? (await next()), next)), made };
}

async function confirm(first: Attempt, again: Attempt, next: () => Promise<Attempt>): Promise<Omit<Decision, 'made'>> {
  const [outcome, repeated, closer] = [first.judge(), again.judge(), again.judge(first)];

  // What the first attempt found may prove to be the reference's own noise, though the second did not meet it.
  const wasNoise = closer.verdict === 'pass' && hasError(outcome) && !hasError(repeated) && first.judge(again).verdict === 'pass';
  if (wasNoise) return { shown: again, outcome: withoutOneOffs(closer, outcome) };
  if (hasError(outcome)) return { shown: again, outcome: confirmed(outcome, repeated, closer) };
  if (!hasError(closer)) return { shown: again, outcome: withoutOneOffs(closer, outcome) };
  // Only the open menus showed this failure, so it has been seen just once.
  const last = await next();
  const closerAgain = last.judge(first);
  return { shown: last, outcome: confirmed(closer, closerAgain, closerAgain) };
}
