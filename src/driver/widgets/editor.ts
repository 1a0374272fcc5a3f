// Replaces the text of a rich text editor, and reads it back.
import type { Act } from '../../model/trial';
import { type Operable, faceOf } from '../input/click';
import { patiently } from '../input/patience';
import type { Tab } from '../tab/tab';
import { type ActResult, stateOf, notTaken } from './widget';

export async function setRichText(tab: Tab, act: Act, control: Operable): Promise<ActResult> {
  const { value = '' } = act;
  const { keyboard } = tab.page;
  const text = await (await faceOf(tab, control)).evaluateHandle((box) => window.__parity.inputOf(box));
  await patiently(tab, (options) => text.click(options));
  // An editor keeps a document of its own, which follows keys and not a change of the page's selection.
  await keyboard.press('ControlOrMeta+a');
  await keyboard.press('Delete');
  if (value !== '') await keyboard.insertText(value);
  await tab.settle();
  const held = (await stateOf(tab, control))?.value ?? '';
  // An editor may cut a text at its greatest length.
  const isTaken = value.trim() === '' ? held === '' : held !== '' && value.trim().startsWith(held);
  return isTaken ? {} : { hitch: notTaken(act, value, held) };
}
