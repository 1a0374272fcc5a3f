import { dueTo, unobserved, type Difference, type Outcome } from './outcome';

const isError = ({ severity }: Difference): boolean => severity === 'error';
const identity = ({ check, subject, kind }: Difference): string => [check, subject, kind].join('/');

export const hasError = (outcome: Outcome): boolean => outcome.differences.some(isError);

/** The same errors, or where there is none, the same other differences. */
export function hasSameFindings(one: Outcome, other: Outcome): boolean {
  const found = (outcome: Outcome): string =>
    outcome.differences
      .filter((each) => isError(each) || !hasError(outcome))
      .map(identity)
      .sort()
      .join();
  return one.verdict === other.verdict && found(one) === found(other);
}

export const needsRerun = (outcome: Outcome): boolean =>
  hasError(outcome) || outcome.differences.some(({ timed }) => timed) || ('lookCloser' in outcome && outcome.lookCloser === true);

/** Drops the timed warnings that the other look did not show. */
export function withoutOneOffs(outcome: Outcome, other: Outcome): Outcome {
  const seen = new Set(other.differences.map(identity));
  const stands = (difference: Difference): boolean => isError(difference) || !difference.timed || seen.has(identity(difference));
  return { ...outcome, differences: outcome.differences.filter(stands) };
}

/**
 * A failure counts only if it comes again. `repeated` judges the rerun just as the first load was judged;
 * `closer` also uses what the rerun adds: the open menus, and the noise between the reference's two loads.
 */
export function confirmed(first: Outcome, repeated: Outcome, closer: Outcome): Outcome {
  const errors = first.differences.filter(isError);
  const cameAgain = (difference: Difference): boolean => errors.some((error) => identity(error) === identity(difference));
  if ('reason' in repeated && !needsRerun(repeated)) return repeated;
  const differences = closer.differences.filter((difference) => !isError(difference) || cameAgain(difference));
  const reproduced = repeated.differences.some((difference) => isError(difference) && cameAgain(difference));
  if (reproduced && (differences.length === closer.differences.length || differences.some(isError)))
    return { ...closer, differences };
  return dueTo(
    'environment',
    unobserved(`Unstable: this was seen once and did not come again on a rerun. ${errors[0]?.message}`),
  );
}
