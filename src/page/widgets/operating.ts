// What the driver asks of a widget while it operates one.
import { topmostAt } from '../covering';
import { isTransparent } from '../ink';
import { elementAt } from '../element-numbers';
import { closest, encloses, isLaidOut, textOf } from '../tree';
import { widgetOf } from '.';
import { inputIn } from './box';
import { clockOf, daysOf, optionsOf } from './popup';

export interface WidgetState {
  value: string;
  /** Its input takes typing. */
  editable: boolean;
  /** It says that it could not read what was typed. */
  invalid: boolean;
  /** It is a group of a day, a month and a year, which are typed one after the other. */
  hasSections: boolean;
  /** The prompt of an empty field, which may spell its format. */
  prompt: string;
  showsClock: boolean;
  showsOptions: boolean;
  showsCalendar: boolean;
}

export function widgetState(number: number): WidgetState | undefined {
  const face = elementAt(number);
  if (!face?.isConnected || !isLaidOut(face)) return undefined;
  const input = inputIn(face);
  const sections = [...face.querySelectorAll('[role=spinbutton]')];
  return {
    value: widgetOf(face)?.value() ?? input?.value ?? textOf(face),
    editable: input !== undefined && !input.readOnly,
    invalid: input?.ariaInvalid === 'true',
    hasSections: sections.length > 0,
    prompt:
      input?.placeholder ?? sections.map((section) => ({ 12: 'mm', 9999: 'yyyy' })[section.ariaValueMax ?? ''] ?? 'dd').join('/'),
    showsClock: clockOf(face) !== undefined,
    showsOptions: optionsOf(face).length > 0,
    showsCalendar: daysOf(face).length > 0,
  };
}

/** Where in its box a widget is pressed to open it: on neither a tag nor the cross that empties it. */
export function openingPoint(face: Element): { x: number; y: number } {
  face.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const { left, top, width, height } = face.getBoundingClientRect();
  const isBare = (share: number): boolean => {
    const hit = topmostAt(left + width * share, top + height / 2);
    return hit !== null && encloses(face, hit) && !closest(hit, 'svg, i, li, [role=button]');
  };
  return { x: width * ([0.5, 0.7, 0.3].find(isBare) ?? 0.5), y: height / 2 };
}

/** The button at the end of a box that opens its list or its calendar. */
export function openerOf(face: Element): Element | undefined {
  const invites = (part: Element): boolean =>
    part.matches('button, [role=button]') || (part.matches('i, svg') && getComputedStyle(part).cursor === 'pointer');
  const beside = widgetOf(face)?.beside;
  if (beside && invites(beside)) return beside;
  return [...face.querySelectorAll('*')].findLast((part) => invites(part) && isLaidOut(part) && !isTransparent(part));
}
