import type { SourceControl } from '../../model/inventory';
import { atomsOf, isGrant } from '../gates/formula';
import { shapeOf } from '../routes/paths';
import { withoutPrefix } from './app-index';
import { nameOfControl } from './findings';
import { groupBy } from '../../text/collections';
import { overlap, pairUp, plainText, textLikeness } from './likeness';

export const familyOf = ({ kind }: SourceControl): string => (kind === 'link' ? 'button' : kind);

const textsOf = (control: SourceControl): string[] => [control.label ?? [], control.aliases ?? []].flat();
const grantsOf = ({ gate = true }: SourceControl): string => atomsOf(gate).filter(isGrant).sort().join();
const agree = (a: string | undefined, b: string | undefined): boolean => Boolean(a && b && plainText(a) === plainText(b));

export const sharedCalls = (a: SourceControl, b: SourceControl): number =>
  overlap((a.calls ?? []).map(withoutPrefix), (b.calls ?? []).map(withoutPrefix));

/** Words that name one action in different kits. */
const SYNONYMS = [
  /^(cancel|close|back|dismiss)$/,
  /^(save|submit|ok|confirm|apply|update)$/,
  /^(delete|remove)$/,
  /^(add|new|create)$/,
  /^(edit|modify|change)$/,
  /^(signin|login)$/,
  /^(signout|logout)$/,
  /^(signup|register)$/,
  /^(view|details|open|show)$/,
  /^(refresh|reload)$/,
  /^(retry|tryagain)$/,
];

/** `targets` gives the candidate's path for each of the reference's, as shapes. */
export function evidenceFor(a: SourceControl, b: SourceControl, targets: Map<string, string>): number {
  const sameLabel = agree(a.label, b.label);
  // A switch may become a button, and a select's options a row of tabs.
  if (familyOf(a) !== familyOf(b)) return sameLabel && a.kind !== 'column' && b.kind !== 'column' ? 1.5 : 0;
  if (a.kind === 'option' && a.field && b.field && !agree(a.field, b.field)) return sameLabel ? 2 : 0;
  const wording = Math.max(0, ...textsOf(a).flatMap((left) => textsOf(b).map((right) => textLikeness(left, right))));
  const [from, to] = [a.to && shapeOf(a.to), b.to && shapeOf(b.to)];
  const sameTarget = Boolean(from && to && (targets.get(from) ?? from) === to);
  const points =
    (sameLabel ? 10 : wording >= 0.5 ? 5 * wording : 0) +
    (agree(a.testId, b.testId) ? 6 : 0) +
    (a.kind !== 'option' && agree(a.field, b.field) ? 8 : 0) +
    (sameTarget ? 5 : 0) +
    5 * sharedCalls(a, b) +
    (agree(a.handler, b.handler) ? 3 : 0) +
    (!a.label && !b.label && agree(a.icon, b.icon) ? 2 : 0) +
    (SYNONYMS.some((words) => words.test(plainText(a.label ?? '')) && words.test(plainText(b.label ?? ''))) ? 2 : 0);
  if (points < 2) return 0;
  return points + (a.repeated === b.repeated ? 1 : 0) + (grantsOf(a) === grantsOf(b) ? 0.9 : 0) + (a.file === b.file ? 1 : 0);
}

const fingerprint = (control: SourceControl): string =>
  JSON.stringify([
    familyOf(control),
    control.label,
    control.field,
    control.repeated,
    control.calls,
    control.gate,
    control.handler,
  ]);

/** Pairs by what controls say and do. */
export function pairControls(
  reference: SourceControl[],
  candidate: SourceControl[],
  targets: Map<string, string>,
): Map<SourceControl, SourceControl> {
  const position = new Map<SourceControl, number>(
    [reference, candidate].flatMap((list) => list.map((control, index) => [control, index / list.length] as const)),
  );
  // Most controls are unchanged, and those need no scoring.
  const unchanged = groupBy(candidate, fingerprint);
  const pairs = new Map(
    reference.flatMap((control) => {
      const twin = control.label === undefined ? undefined : unchanged.get(fingerprint(control))?.shift();
      return twin ? [[control, twin] as const] : [];
    }),
  );
  const taken = new Set(pairs.values());
  const scored = pairUp(
    reference.filter((control) => !pairs.has(control)),
    candidate.filter((control) => !taken.has(control)),
    (a, b) => {
      const points = evidenceFor(a, b, targets);
      return points && points + 0.4 * (1 - Math.abs((position.get(a) ?? 0) - (position.get(b) ?? 0)));
    },
  );
  return new Map([...pairs, ...scored]);
}

/** What is left is paired by place: an unmatched control that follows the counterpart of the same neighbour was reworded. */
export function pairByPlace(
  reference: SourceControl[],
  candidate: SourceControl[],
  pairs: Map<SourceControl, SourceControl>,
): Set<SourceControl> {
  const guessed = new Set<SourceControl>();
  const taken = new Set(pairs.values());
  for (const family of new Set(reference.map(familyOf))) {
    const ofFamily = (list: SourceControl[]): SourceControl[] =>
      list.filter((control) => familyOf(control) === family && !control.auxiliary);
    const [left, right] = [ofFamily(reference), ofFamily(candidate)];
    left.forEach((control, index) => {
      if (pairs.has(control)) return;
      const beside = [-1, 1].map((step) => {
        const neighbour = left[index + step];
        const anchor = neighbour ? right.findIndex((other) => other === pairs.get(neighbour)) : step < 0 ? -1 : right.length;
        return neighbour && anchor < 0 ? undefined : right[anchor - step];
      });
      const other = beside.find((entry) => entry && !taken.has(entry) && !differInEffect(control, entry));
      if (!other) return;
      pairs.set(control, other);
      taken.add(other);
      guessed.add(control);
    });
  }
  return guessed;
}

function differInEffect(a: SourceControl, b: SourceControl): boolean {
  if (a.repeated !== b.repeated || ((a.label === undefined) !== (b.label === undefined) && a.kind === 'option')) return true;
  return Boolean(a.calls && b.calls && sharedCalls(a, b) === 0) || Boolean(a.to?.startsWith('/') && b.to?.startsWith('/'));
}

/** Whether there is anything to know it by. */
export const isNamed = (control: SourceControl): boolean =>
  Boolean(
    control.label ??
    (control.kind === 'option'
      ? undefined
      : (control.aliases ?? control.field ?? control.testId ?? control.calls ?? control.handler ?? control.to)),
  );

export const twinKey = (control: SourceControl): string => `${familyOf(control)} ${plainText(nameOfControl(control))}`;
