import type { Observation } from '../model/observation';

// What a state of a screen shows, for comparing one app with itself on other data. Its wording and layout are then the same.
interface ShownValue {
  /** Its column, its label, or else how deep it lies. */
  place: string;
  /** The column or label, where it has one. */
  name: string;
  text: string;
}

/** Without messages, which come and go, and what a timer draws. */
export function valuesShownIn({ content, subjects }: Observation): ShownValue[] {
  const { facts = [], lists = [] } = content ?? {};
  const texts = facts.flatMap(({ text, picture, role, cell, ticks, depth }, at): ShownValue[] => {
    if (role === 'message' || ticks || picture?.kind === 'chart') return [];
    const label = facts[at - 1]?.role === 'label' ? facts[at - 1]?.text : undefined;
    const name = (cell ? lists[cell[0]]?.columns[cell[2]]?.name : label) ?? '';
    const place = cell ? `cell ${cell[2]} ${name}` : name || `depth ${depth}`;
    return text === '' && !picture ? [] : [{ place, name, text: text || `${picture?.kind} ${picture?.look}` }];
  });
  const toggles = subjects.flatMap(({ key, instances }) =>
    instances.flatMap(({ name, checked }) =>
      checked === undefined ? [] : [{ place: key, name, text: `${name} ${checked ? 'on' : 'off'}` }],
    ),
  );
  const fields = subjects.flatMap(({ key, label, state: { value } }) =>
    value ? [{ place: key, name: label, text: value }] : [],
  );
  return [...toggles, ...fields, ...texts];
}

export const textsShownIn = (view: Observation): string[] => valuesShownIn(view).map(({ text }) => text);
