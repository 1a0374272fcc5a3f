// Chooses an option in a select of any make, and reads the choice back.
import type { JSHandle } from '@playwright/test';
import { sameOption } from '../../match/options';
import { isMarked } from '../../model/marks';
import type { Act } from '../../model/trial';
import { quote } from '../../text/words';
import { faceOf, type Operable } from '../input/click';
import { patiently } from '../input/patience';
import type { Tab } from '../tab/tab';
import { closePanel, notTaken, openPanel, stateOf, type ActResult } from './widget';

const FADING_MS = 1000;

interface Option {
  index: number;
  label: string;
  blank: boolean;
  selected: boolean;
}

interface Offer {
  list: JSHandle<Element[]>;
  options: Option[];
}

async function offerOf(tab: Tab, control: Operable): Promise<Offer> {
  const face = await faceOf(tab, control);
  const list = await face.evaluateHandle((element): Element[] => {
    const input = window.__parity.inputOf(element);
    return input instanceof HTMLSelectElement
      ? [...input.querySelectorAll('option:not(:disabled)')]
      : window.__parity.optionsOf(element);
  });
  const all = await list.evaluate((elements) =>
    elements.map((element, index) => ({
      index,
      label: element instanceof HTMLOptionElement ? element.text : window.__parity.textOf(element),
      blank: element instanceof HTMLOptionElement && /^(|null|\d+: null|undefined)$/.test(element.value),
      selected: element.matches(':checked, [aria-selected=true], [aria-checked=true]'),
    })),
  );
  return { list, options: all.filter(({ label }) => !isMarked(label, tab.ownMark)) };
}

const isReal = ({ blank, label }: Option): boolean => !blank && label !== '';

/** With no value asked for, the first that the control does not hold. */
function optionFor(value: string | undefined, options: Option[], held: string | undefined): Option | undefined {
  const real = options.filter(isReal);
  // A library may mark the option under the pointer as selected, so what a widget shows counts first.
  const isHeld = ({ label, selected }: Option): boolean =>
    held === undefined ? selected : held.split(', ').includes(label) || held === label;
  if (value === undefined) return real.find((option) => !isHeld(option)) ?? real[0];
  if (value === '') return options.find(({ blank }) => blank);
  const label = sameOption(
    value,
    real.map((option) => option.label),
  );
  return real.find((option) => option.label === label);
}

export async function choose(tab: Tab, act: Act, control: Operable): Promise<ActResult> {
  const isNative = control.type === 'select';
  const before = control.widget && (await stateOf(tab, control));
  if (!isNative && control.role !== 'listbox') await openPanel(tab, control, 'showsOptions');
  let { list, options } = await offerOf(tab, control);
  const offered = options.filter(isReal).map(({ label }) => label);
  let option = optionFor(act.value, options, before?.value);
  const narrowsTo = act.value ?? (offered.length <= 1 ? '' : undefined);
  // An autocomplete offers only what fits its text, and a long list only what is in view.
  if (
    (!option || act.value === undefined) &&
    narrowsTo !== undefined &&
    control.widget &&
    (await stateOf(tab, control))?.editable
  ) {
    await tab.page.keyboard.press('ControlOrMeta+a');
    await (narrowsTo === '' ? tab.page.keyboard.press('Delete') : tab.page.keyboard.type(narrowsTo));
    await tab.settle();
    ({ list, options } = await offerOf(tab, control));
    option = optionFor(act.value, options, before?.value);
    offered.push(...options.filter((each) => isReal(each) && !offered.includes(each.label)).map(({ label }) => label));
  }
  if (!option) {
    if (control.widget) await closePanel(tab, control, 'showsOptions');
    const wanted = act.value === undefined ? 'any option' : act.value === '' ? 'an empty choice' : quote(act.value);
    // A widget is emptied by other means than an option.
    const kind = isNative || (offered.length > 0 && act.value !== '') ? 'no-option' : 'unreachable';
    return { offered, hitch: { kind, on: act.on, reason: `it does not offer ${wanted}` } };
  }

  const element = await list.evaluateHandle((elements, index) => elements[index] as Element, option.index);
  const select = isNative && (await (await faceOf(tab, control)).evaluateHandle((face) => window.__parity.inputOf(face)));
  await patiently<unknown>(tab, (limits) =>
    select ? select.selectOption(element, { ...limits, force: true }) : element.click(limits),
  );
  const chosen = option.blank ? '' : option.label;
  const after = control.widget && (await closePanel(tab, control, 'showsOptions').catch(() => undefined));
  // A list that is about to fade out takes no more presses, and its options must not be read as controls.
  if (
    after &&
    (await element.evaluate((each) => each.isConnected && getComputedStyle(each).pointerEvents === 'none').catch(() => false))
  )
    await element.waitForElementState('hidden', { timeout: FADING_MS }).catch(() => undefined);
  // Outside a form, a select may be a menu of actions, which keeps no choice.
  const isLost = after && control.form !== undefined && after.value === before?.value && !after.value.includes(chosen);
  return {
    offered,
    chosen,
    isWholeList: before?.editable === false,
    hitch: isLost ? notTaken(act, chosen, after.value) : undefined,
  };
}
