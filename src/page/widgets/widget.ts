/** One control that a component library builds from several elements. */
export interface Widget {
  kind: 'select' | 'date' | 'range' | 'time' | 'number' | 'toggle' | 'editor' | 'node' | 'expander' | 'custom';
  /** Its name, where only its kind knows how to find that. */
  name?: string;
  /** The element that has its role and its name, and takes the focus. */
  control: Element;
  /** All that is drawn for it. No other element in here is a control. */
  box: Element;
  /** What belongs to it and stands outside of its box. */
  beside?: Element;
  /** Further elements outside its box that answer a press for it, and are no controls of their own. */
  parts?: Element[];
  /** What it holds, as a user reads it. A toggle holds "on" or "off". */
  value(): string;
}

export interface WidgetKind {
  /** The elements from which such a widget may be recognised. */
  seeds: string;
  recognise(seed: Element): Widget | undefined;
}
