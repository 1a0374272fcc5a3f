// Operates a widget that the config describes, with the user's own function.
import type { Act } from '../../model/trial';
import { Detached, faceOf, type Operable } from '../input/click';
import type { Tab } from '../tab/tab';
import { notTaken, stateOf, type ActResult } from './widget';

export async function operateCustom(tab: Tab, act: Act, control: Operable): Promise<ActResult> {
  const face = await faceOf(tab, control);
  const { widgets } = tab.app.config;
  const at = await face.evaluate(
    (box, selectors) => selectors.findIndex((each) => box.matches(each)),
    widgets.map(({ selector }) => selector),
  );
  const [widget, frame] = [widgets[at], await face.ownerFrame()];
  if (!widget || !frame) throw new Detached('it has left the page');
  const place = await face.evaluate((box, selector) => [...document.querySelectorAll(selector)].indexOf(box), widget.selector);
  const [before, value] = [await stateOf(tab, control), act.value ?? ''];
  await widget.fill(frame.locator(widget.selector).nth(place), value);
  await tab.settle();
  const after = await stateOf(tab, control);
  return after && after.value === before?.value && after.value !== value ? { hitch: notTaken(act, value, after.value) } : {};
}
