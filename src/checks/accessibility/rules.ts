import { textLikeness } from '../../language/likeness';
import { TEXTS } from '../../match/thresholds';
import type { Violation } from '../../model/accessibility';
import type { Both } from '../../model/finding';
import { groupBy, unique } from '../../text/collections';
import { count, listOf, quote } from '../../text/words';
import type { Difference } from '../outcome';

/** A nameless button that became a nameless link breaks another rule, and is the same fault. */
const NAMING = /^(label|.*-name|.*-alt)$/;
const familyOf = ({ rule }: Violation): string => (NAMING.test(rule) ? 'name' : rule);
const isAlike = (a: string, b: string): boolean =>
  textLikeness(a, b) >= TEXTS.reworded || a.replace(/\d+/g, '') === b.replace(/\d+/g, '');

/** One difference for each rule that the candidate newly breaks. `oldTexts` is what the reference shows in the same place. */
export function newViolations(
  violations: Both<Violation[]>,
  oldTexts: readonly string[],
  subject: string,
  isOwn: (violation: Violation) => boolean,
): Difference[] {
  const broken = violations.candidate.filter((violation) => !violation.undecided && isOwn(violation));
  return [...groupBy(broken, ({ rule }) => rule).values()].flatMap((group): Difference[] => {
    const [{ rule, help }] = group;
    const sameRule = violations.reference.filter((other) => familyOf(other) === familyOf(group[0]));
    const old = sameRule.filter(({ undecided }) => !undecided);
    // What axe-core could not decide on the reference was never shown to be sound.
    const wasInDoubt = ({ text }: Violation): boolean =>
      sameRule.some((other) => other.undecided && (rule !== 'color-contrast' || isAlike(other.text, text)));
    // Where both break a rule, the markup differs too much to pair elements. A text that was sound and no longer is can be told.
    const wasSound = ({ text }: Violation): boolean =>
      rule === 'color-contrast' &&
      /\p{L}/u.test(text) &&
      oldTexts.includes(text) &&
      !old.some((other) => isAlike(other.text, text));
    const makes = (each: Violation[]): number => unique(each.map(({ make }) => make)).length;
    const isSpread = rule !== 'color-contrast' && group.length > old.length && makes(group) > makes(old);
    const suspects = old.length === 0 ? group : group.filter(wasSound);
    const proven = suspects.filter((violation) => !wasInDoubt(violation));
    const listed = proven.length > 0 ? proven : isSpread ? group : suspects;
    const [first] = listed;
    if (!first) return [];
    const names = unique(listed.map(({ text, make }) => (text ? quote(text) : `<${make}>`)));
    const inReference =
      proven.length === 0 && suspects.length > 0
        ? 'On the reference, axe-core could not decide.'
        : old.length === 0
          ? 'The reference keeps it.'
          : proven.length > 0
            ? 'The reference keeps it there.'
            : `The reference breaks it at ${count(old.length, 'element')}.`;
    return [
      {
        subject: `${subject}:${rule}`,
        kind: 'rule-broken',
        severity: proven.some(({ grave }) => grave) ? 'error' : 'warning',
        message: `The candidate breaks the axe rule "${rule}" (${help}) at ${count(listed.length, 'element')}: ${listOf(names, 3)}. ${inReference}`,
        details: names,
        cause: `axe:${rule}:${first.make}`,
        candidate: { value: first.make, box: first.box },
      },
    ];
  });
}
