// The driver names an element by a number, which stays the same for as long as the document lives.
const numbered: Element[] = [];
const numbers = new WeakMap<Element, number>();

export const elementAt = (number: number): Element | undefined => numbered[number];

export function numberOf(element: Element): number {
  if (!numbers.has(element)) numbers.set(element, numbered.push(element) - 1);
  return numbers.get(element) ?? -1;
}

export const hasNumberedAny = (): boolean => numbered.length > 0;
