import type { ParityConfig } from '../model/config';
import type { Side } from '../model/finding';
import type { Look } from '../model/plan';

/** What an action brings up outside of the panel. */
const POPUPS = 'dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [role=alert], [role=status], [aria-live]';

/** Matches nothing on a page without the panel, such as the next screen or an error page. */
function outside(panel: string): string {
  const kept = `:is(${panel}, ${POPUPS})`;
  return `body:has(:is(${panel})) :not(${kept}, ${kept} *, :has(${kept}))`;
}

/** The config as it holds for one unit in one app. */
export function configFor(
  config: ParityConfig,
  { panel, besides, controls, values, otherRecords }: Look,
  side: Side,
): ParityConfig {
  const regions = panel ? [outside(panel[side])] : besides.map((other) => `:is(${other[side]})`);
  return {
    ...config,
    panel: panel?.[side],
    otherRecords,
    ignore: { ...config.ignore, regions: [...config.ignore.regions, ...regions] },
    renamedControls: { ...config.renamedControls, ...controls },
    values: { ...config.values, ...values },
  };
}
