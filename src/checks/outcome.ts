import type { Box, CheckName, Severity, Side } from '../model/finding';
import type { ViewportName } from '../model/observation';
import type { Doubt } from '../model/report';

interface Shown {
  value?: string;
  box?: Box;
}

/** A finding, before it is tied to a unit and its evidence. */
export interface Difference {
  /** With `subject`, the finding's id. Both default to those of the check that is being judged. */
  check?: CheckName;
  subject?: string;
  kind: string;
  severity: Severity;
  message: string;
  /** The whole of a list that the message may cut short. A decision to accept the finding lapses when it changes. */
  details?: string[];
  shared?: boolean;
  /** It depends on the moment at which the screen was read, so even as a warning it must be seen twice. */
  timed?: boolean;
  cause?: string;
  viewport?: ViewportName;
  /** The subject of the `behaviour` check whose steps lead to it. */
  after?: string;
  reference?: Shown;
  candidate?: Shown;
}

export type Outcome =
  | { verdict: 'pass' | 'fail'; differences: Difference[] }
  | {
      verdict: 'unobserved' | 'blocked';
      reason: string;
      differences: Difference[];
      doubt?: Doubt;
      /** Opening the menus may settle it. */
      lookCloser?: boolean;
    };

export const judged = (differences: Difference[]): Outcome => ({
  verdict: differences.some(({ severity }) => severity === 'error') ? 'fail' : 'pass',
  differences,
});

export const unobserved = (reason: string, lookCloser = false): Outcome => ({
  verdict: 'unobserved',
  reason,
  differences: [],
  lookCloser,
});

export const blocked = (reason: string, by?: Difference): Outcome => ({
  verdict: 'blocked',
  reason,
  differences: by ? [by] : [],
});

/** The outcome, with the kind of its reason for code to go by. */
export const dueTo = (doubt: Doubt, outcome: Outcome): Outcome => ('reason' in outcome ? { ...outcome, doubt } : outcome);

export const unsettled = (side: Side, { reason }: { reason: string }): Outcome =>
  dueTo('environment', unobserved(`The ${side} did not settle: ${reason}.`));

/** A pass does not stand when part of what it speaks of was not seen. `reason` says which part, if any. */
export const unless = (reason: string | undefined | false, outcome: Outcome): Outcome =>
  reason ? combined([outcome, unobserved(reason)]) : outcome;

/** One outcome for several: a failure outweighs a hole, and a hole outweighs a pass. */
export function combined(outcomes: Outcome[]): Outcome {
  const differences = outcomes.flatMap((outcome) => outcome.differences);
  const hole = outcomes.find(({ verdict }) => verdict === 'unobserved' || verdict === 'blocked');
  return hole && !outcomes.some(({ verdict }) => verdict === 'fail') ? { ...hole, differences } : judged(differences);
}
