import type Axe from 'axe-core';
import type { Violation } from '../model/accessibility';
import { LIMITS } from '../model/limits';
import { boxOf } from './clipping';
import { openedDialog } from './dialogs';
import { makeOf } from './keyboard';
import { elementAt } from './element-numbers';
import { landmarkOf } from './surroundings';
import { encloses, lineage, textOf, textsOf, walk } from './tree';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];

/** The smallest element that holds all of these controls, or the menu that it is part of. */
function holderOf(controls: number[]): Element | undefined {
  const elements = controls.flatMap((number) => elementAt(number) ?? []);
  const around = elements[0] ? lineage(elements[0]).filter((outer) => elements.every((inner) => encloses(outer, inner))) : [];
  return around.find((outer) => outer.matches('[role=menu]')) ?? around[0];
}

/** WCAG asks no contrast of a disabled control. axe-core does not see one that is disabled by style, nor its loose label. */
function isInactive(element: Element): boolean {
  const control = element.closest('a, button, [role=button]');
  if (control) return getComputedStyle(control).pointerEvents === 'none';
  const fields = [...(element.closest('label')?.parentElement?.querySelectorAll('input, select, textarea') ?? [])];
  return fields.length > 0 && fields.every((field) => field.matches(':disabled'));
}

/** What axe-core, which must be in the page, finds: in the open dialog, around the given controls, or else anywhere. */
export async function audit(ignoredRegions: string[], controls: number[]): Promise<Violation[]> {
  const axe: typeof Axe = Reflect.get(window, 'axe');
  const root = document.documentElement;
  const part =
    controls.length === 0
      ? undefined
      : (openedDialog(walk(root).filter((node) => node instanceof Element)) ?? holderOf(controls));
  const { violations, incomplete } = await axe.run(
    { include: [part ?? document], exclude: ignoredRegions },
    {
      runOnly: WCAG,
      resultTypes: ['violations', 'incomplete'],
      iframes: false,
      elementRef: true,
      selectors: false,
      preload: false,
    },
  );
  const results = [
    ...violations.map((rule) => ({ ...rule, undecided: undefined })),
    ...incomplete.map((rule) => ({ ...rule, undecided: true })),
  ];
  return results.flatMap(({ id, help, nodes, undecided }) =>
    nodes
      .filter(({ element }) => id !== 'color-contrast' || !element || !isInactive(element))
      .slice(0, LIMITS.violations)
      .map(({ element = root, impact, any }): Violation => {
        const { fgColor, bgColor } = any.find((check) => check.id === 'color-contrast')?.data ?? {};
        const isDocument = element === root || document.head.contains(element);
        return {
          rule: id,
          help,
          undecided,
          grave: impact === 'serious' || impact === 'critical',
          text: isDocument ? '' : (textsOf(element, (inner) => inner !== element).join(' ') || textOf(element)).slice(0, 80),
          make: fgColor ? `${fgColor} on ${bgColor}` : makeOf(element),
          landmark: landmarkOf(element),
          box: isDocument ? undefined : boxOf(element.getBoundingClientRect()),
        };
      }),
  );
}
