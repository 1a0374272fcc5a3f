import { textLikeness } from '../../language/likeness';
import { titleOf } from '../../match/subjects';
import { TEXTS } from '../../match/thresholds';
import type { Subject } from '../../model/observation';
import { listOf, quote } from '../../text/words';
import { blocked, judged, unobserved, type Outcome } from '../outcome';
import type { Scene } from '../scene';
import { ambiguity, notOnReference } from '../unmatched';
import { missingControl } from './controls';

export const OPTIONS = 'options:';

/** A custom list that shows this many options may be a window on a longer one. */
export const FULL_WINDOW = 8;

type Option = NonNullable<Subject['options']>[number];

/** A select's choices, without its prompt. */
export const offeredBy = ({ options = [], type }: Subject): Option[] =>
  options.filter(({ label, value }) => label !== '' && (type !== 'select' || value !== ''));

export function judgeOptions(key: string, scene: Scene): Outcome {
  const subject = scene.subject(key);
  if (!subject) return notOnReference();
  const match = scene.counterparts().of(subject);
  if (match.outcome === 'ambiguous') return ambiguity(subject, match.candidates);
  if (match.outcome === 'missing') {
    const missing = missingControl(subject, scene);
    return blocked(missing.message, missing);
  }
  // A select that became a set of controls is matched only when each of its options has one.
  if (match.merged) return judged([]);

  const { counterpart } = match;
  const opened = scene.pair().candidate.revealed.filter(({ via }) => via === counterpart.key);
  const offered =
    counterpart.options ??
    opened.flatMap((each) => each.options ?? each.instances.map(({ name }) => ({ label: name, value: '' })));
  if (offered.length === 0 && counterpart.type !== 'select')
    return unobserved(`The candidate's ${titleOf(counterpart)} did not show its options.`, true);

  const wanted = offeredBy(subject);
  const spare = offered.filter((other) => !wanted.some(({ label }) => textLikeness(label, other.label) === 1));
  const isKept = ({ label, value }: Option): boolean =>
    offered.some((other) => textLikeness(label, other.label) === 1) ||
    spare.some((other) => (value !== '' && other.value === value) || textLikeness(label, other.label) >= TEXTS.reworded);
  const lost = wanted.filter((option) => !isKept(option));
  if (lost.length > 0 && !counterpart.options && new Set(offered.map(({ label }) => label)).size >= FULL_WINDOW) {
    return unobserved(
      `The candidate's ${titleOf(counterpart)} did not show ${listOf(lost.map(({ label }) => quote(label)))}, but may draw only the options in view.`,
      true,
    );
  }
  const labels = (options: Option[]): string =>
    options
      .map(({ label }) => label)
      .filter(Boolean)
      .join(', ');
  return judged(
    lost.length === 0
      ? []
      : [
          {
            kind: 'option-missing',
            severity: 'error',
            message: `The ${titleOf(subject)} no longer offers ${listOf(lost.map(({ label }) => quote(label)))}.`,
            details: lost.map(({ label }) => quote(label)),
            reference: { value: labels(wanted), box: subject.box },
            candidate: { value: labels(offered), box: counterpart.box },
          },
        ],
  );
}
