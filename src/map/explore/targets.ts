// From a control that was enumerated to a locator that a person would write.
import type { Driver } from '../../driver/driver';
import { familyOf } from '../../match/labels';
import type { Target } from '../../model/map';
import type { Control, Subject } from '../../model/observation';
import { locate } from '../play/locate';

type Way = Pick<Target, 'by' | 'name' | 'partly'> & { role?: string };

function waysTo(control: Control, { label, repeated }: Subject): Way[] {
  const { name, aliases, testId, field, type } = control;
  const words = [name, ...aliases].filter(Boolean);
  const isField = familyOf(control) !== 'action' || type === 'file';
  const isPart = label !== '' && label !== name && name.includes(label);
  const inRow: Way[] = repeated && label === '' ? [{ by: 'role' }] : [];
  const byRole: Way[] = [
    ...(isPart ? [{ by: 'role', name: label, partly: true } as const] : []),
    ...(name === '' ? [] : [{ by: 'role', name } as const, { by: 'role', name, partly: true } as const]),
  ];
  // A header that sorts is often a bare cell.
  const asHeader =
    control.inHeader && name !== '' ? ['columnheader', 'rowheader'].map((role): Way => ({ by: 'role', role, name })) : [];
  const byWords = (by: Way['by']): Way[] => words.map((each) => ({ by, name: each }));
  return [
    ...inRow,
    ...byRole,
    ...asHeader,
    ...(isField ? [...byWords('label'), ...byWords('placeholder')] : byWords('text')),
    ...(testId === '' ? [] : [{ by: 'test-id', name: testId } as const]),
    ...(field === '' ? [] : [{ by: 'field', name: field } as const]),
    { by: 'role' },
  ];
}

/** A text that this row has, and no row before it. */
function rowOf(control: Control, others: Control[]): Target['row'] {
  const textsOf = ({ row, name }: Control): string[] => [...(row?.texts ?? []), name];
  const before = others.slice(0, others.indexOf(control)).map((other) => textsOf(other).join(' ').toLowerCase());
  const own = textsOf(control).filter((text) => /\p{L}/u.test(text) && !before.some((row) => row.includes(text.toLowerCase())));
  const isOnlyHere = (text: string): boolean => others.every((other) => other === control || !textsOf(other).includes(text));
  const text = (others.length > 1 ? own.find(isOnlyHere) : undefined) ?? own[0];
  return text === undefined ? undefined : { role: control.row?.table ? 'row' : 'listitem', text };
}

/** The first locator that finds this very control in the page, preferring one that finds nothing else. */
export async function targetOf(driver: Driver, page: string, subject: Subject, control: Control): Promise<Target | undefined> {
  if (control.ref[0] !== 0) return undefined;
  const row = subject.repeated ? rowOf(control, driver.controlsOf(subject)) : undefined;
  const scopes = [...(row ? [{ row }] : []), ...(control.inDialog ? [{ inDialog: true }] : []), {}];
  const base = { page, key: subject.key, label: subject.label, role: control.role };
  let fallback: Target | undefined;
  for (const scope of scopes) {
    for (const way of waysTo(control, subject)) {
      const target: Target = { ...base, ...way, ...scope, ...(control.presence === 'on-hover' && { onHover: true }) };
      const [at, total] = await locate(driver.tab.page, target).evaluateAll((found, number): [number, number] => {
        const face = window.__parity.elementAt(number);
        const isIt = (element: Element): boolean =>
          face !== undefined && (face.contains(element) || element === window.__parity.inputOf(face));
        return [found.findIndex(isIt), found.length];
      }, control.ref[1]);
      if (at >= 0 && total === 1 && (way.name !== undefined || 'row' in scope || !fallback)) return target;
      if (at >= 0) fallback ??= { ...target, nth: at };
    }
    if (fallback) return fallback;
  }
  return undefined;
}
