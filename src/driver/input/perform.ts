import type { ElementHandle } from '@playwright/test';
import { formLoginOf, passwordOf } from '../../config/logins';
import { firstLine } from '../../model/errors';
import { OWN_PASSWORD } from '../../model/marks';
import { renamedPath } from '../../model/route-patterns';
import { withoutTabs } from '../../model/tabs';
import type { Act } from '../../model/trial';
import { quote } from '../../text/words';
import { urlToOpen } from '../tab/signed-links';
import type { Tab } from '../tab/tab';
import { operateCustom } from '../widgets/custom';
import { setDate } from '../widgets/date';
import { setRichText } from '../widgets/editor';
import { setRange, isRange } from '../widgets/range';
import { choose } from '../widgets/select';
import { setTime } from '../widgets/time';
import { stateOf, type ActResult } from '../widgets/widget';
import { click, Detached, faceOf, type Operable } from './click';
import { patiently } from './patience';
import { quickType } from './quick-acts';

/** A key that comes up at once outruns what its going down set off, which no finger does. */
const KEY_HELD_MS = 30;

const SETTERS = { date: setDate, range: setRange, time: setTime, 'rich-text': setRichText, custom: operateCustom };

/** Does one act with real input, and does not wait for what follows. */
export async function perform(tab: Tab, act: Act, control: Operable | undefined, screen: string): Promise<ActResult> {
  try {
    if (!control) return await performOnPage(tab, act, screen);
    if (act.do === 'choose') return await choose(tab, act, control);
    // An empty picker with one input does not show whether it takes one day or two.
    const widget = control.widget === 'date' && isRange(act.value) ? 'range' : control.widget;
    if (act.do === 'type' && widget && widget !== 'select') return await SETTERS[widget](tab, act, control);
    if (act.do === 'type' && act.value === OWN_PASSWORD)
      await typeSecret(await inputOf(await faceOf(tab, control)), passwordOf(formLoginOf(tab.app.config)));
    else if (act.do === 'type') return await type(tab, act, control);
    else if (act.do !== 'set' || control.state.checked !== (act.value === 'on')) await click(tab, control);
    return {};
  } catch (error) {
    const reason = tab.redactor.text(firstLine(error).replace(/^\w+\.\w+: /, ''));
    // Playwright has no class for its own such error.
    return {
      hitch: { kind: 'unreachable', on: act.on, reason },
      wasRedrawn: error instanceof Detached || reason.includes('not attached'),
    };
  }
}

async function performOnPage(tab: Tab, { do: kind, value = '' }: Act, screen: string): Promise<ActResult> {
  const { page, address, app } = tab;
  const navigation = { waitUntil: 'commit', timeout: app.config.timeouts.load } as const;
  if (kind === 'key') await page.keyboard.press(value, { delay: KEY_HELD_MS });
  if (kind === 'reload') {
    const renamed = renamedPath(app.side === 'candidate' ? app.config.renamedEndpoints : {}, value);
    const unroute = tab.network.route((route) =>
      value !== '' && address.withoutPrefix(route.url.pathname) === renamed && !route.request.isNavigationRequest()
        ? route.fulfill({ status: 500, json: {} })
        : undefined,
    );
    tab.blocker.opens(page.url());
    await page.reload(navigation);
    await tab.enterTabs(screen);
    if (value !== '') await tab.settle();
    unroute();
  }
  // Playwright waits for a navigation, which an app that guards its form calls off. Going back may also end the
  // document, so it happens after this call has returned.
  if (kind === 'back') await page.evaluate(() => void setTimeout(() => history.back()));
  if (kind === 'open') {
    const url = await urlToOpen(tab, withoutTabs(screen).replace(/\?.*/, '') + value);
    await tab.leave();
    await tab.goto(url);
    await tab.enterTabs(screen);
  }
  if (kind === 'visit') {
    const url = await urlToOpen(tab, value);
    await tab.leave();
    await tab.goto(url);
  }
  if (kind === 'narrow' || kind === 'forget-login') {
    const url = await urlToOpen(tab, screen);
    await tab.reset(kind === 'forget-login' ? {} : undefined);
    if (kind === 'narrow') await tab.resize('phone');
    await tab.goto(url);
    await tab.enterTabs(screen);
  }
  if (kind === 'scroll') {
    const { width, height } = app.config.viewports.desktop;
    await page.mouse.move(width / 2, height / 2);
    await page.mouse.wheel(0, value === 'up' ? -0.8 * height : 0.8 * height);
  }
  if (kind === 'double-press') {
    const element = (await page.evaluateHandle((text) => window.__parity.elementWithText(text), value)).asElement();
    if (!element) return { hitch: { kind: 'missing', reason: `it does not show ${quote(value)}` } };
    await patiently(tab, (options) => element.dblclick(options));
  }
  return {};
}

const inputOf = (face: ElementHandle<Element>): Promise<ElementHandle<Element>> =>
  face.evaluateHandle((element) => window.__parity.inputOf(element));

async function type(tab: Tab, act: Act, control: Operable): Promise<ActResult> {
  const { value = '' } = act;
  if (await quickType(tab, control, value)) return {};
  if ((await stateOf(tab, control))?.showsCalendar) return setDate(tab, act, control);
  const { type: kind } = control;
  const input = await inputOf(await faceOf(tab, control));
  // A number field ignores the letters that a user types, where Playwright's `fill` would throw.
  if (kind === 'number' && Number.isNaN(Number(value))) {
    await patiently(tab, (options) => input.fill('', options));
    await tab.page.keyboard.type(value);
    return {};
  }
  const isTyped = !/date|time|month|week|color|range/.test(kind);
  await patiently(tab, (options) => input.fill(isTyped ? value : asTemporal(value, kind), options));
  // Some apps listen for keys, and not for input.
  if (isTyped) await patiently(tab, (options) => input.press('End', options));
  return {};
}

/** `fill` would put the text in a step's title, and so in Playwright's reports. */
export function typeSecret(field: ElementHandle, text: string): Promise<void> {
  return field.evaluate((input, value) => {
    if (!(input instanceof HTMLInputElement)) return;
    input.focus();
    input.select();
    document.execCommand('insertText', false, value);
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }, text);
}

/** A text field's date, as a date field takes it. */
function asTemporal(value: string, kind: string): string {
  const [, day, time = '00:00'] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?/.exec(value) ?? [];
  return day === undefined ? value : kind === 'date' ? day : kind === 'datetime-local' ? `${day}T${time}` : value;
}
