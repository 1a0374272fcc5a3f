/** One control that a component library builds from several elements. */
export interface Widget {
  kind: 'select' | 'date' | 'number' | 'toggle' | 'custom';
  /** The element that has its role and its name, and takes the focus. */
  control: Element;
  /** All that is drawn for it. No other element in here is a control. */
  box: Element;
  /** What belongs to it and stands outside of its box. */
  beside?: Element;
  /** What it holds, as a user reads it. A toggle holds "on" or "off". */
  value(): string;
}

export interface WidgetKind {
  /** The elements from which such a widget may be recognised. */
  seeds: string;
  recognise(seed: Element): Widget | undefined;
}
