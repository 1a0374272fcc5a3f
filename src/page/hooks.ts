// Facts that the DOM does not give back later are noted as the app makes them.
import { realNow } from './clock';

const shadowRoots = new WeakMap<Element, ShadowRoot>();
const listened = new WeakMap<EventTarget, Set<string>>();
const clickHandlers = new WeakMap<Element, unknown[]>();
const PRESS = ['click', 'mousedown', 'pointerdown', 'mouseup', 'pointerup'];
const WHEEL = ['wheel', 'mousewheel'];
const HOVER = ['mouseenter', 'mouseover', 'pointerenter', 'pointerover'];
/** Only a framework's root, which listens to everything, listens to this. */
const RARE = 'dragexit';
const DOUBLE_PRESS = 'dblclick';
const NOTED = new Set([...PRESS, ...WHEEL, ...HOVER, DOUBLE_PRESS, RARE]);

let inputAt = -Infinity;
let isScrollHeard = false;

export const listensToScroll = (): boolean => isScrollHeard || window.onscroll !== null;

/** Has `note` called whenever the app calls one of these methods. Those that this browser lacks are passed by. */
export function beforeCalls(holder: object | undefined, names: string[], note: () => void): void {
  for (const name of names) {
    const method: unknown = holder && Object.getOwnPropertyDescriptor(holder, name)?.value;
    if (!holder || typeof method !== 'function' || name === 'constructor') continue;
    Reflect.set(holder, name, function (this: unknown, ...args: unknown[]): unknown {
      note();
      return Reflect.apply(method, this, args);
    });
  }
}

/** When a user last clicked or typed. */
export const lastInputAt = (): number => inputAt;

export function installHooks(onShadowRoot: (root: ShadowRoot) => void): void {
  for (const type of ['click', 'keydown', 'input']) window.addEventListener(type, () => (inputAt = realNow()), true);

  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (this: Element, init: ShadowRootInit): ShadowRoot {
    const root = attachShadow.call(this, init);
    shadowRoots.set(this, root);
    onShadowRoot(root);
    return root;
  };

  const addEventListener = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (this: EventTarget, ...args: Parameters<typeof addEventListener>): void {
    isScrollHeard ||= args[0] === 'scroll' && [window, document, undefined].some((root) => root === this);
    if (NOTED.has(args[0]) && this instanceof Element) listened.set(this, (listened.get(this) ?? new Set<string>()).add(args[0]));
    if (args[0] === 'click' && this instanceof Element) clickHandlers.set(this, [...(clickHandlers.get(this) ?? []), args[1]]);
    addEventListener.apply(this, args);
  };
}

export const shadowRootOf = (element: Element): ShadowRoot | null => element.shadowRoot ?? shadowRoots.get(element) ?? null;

/** React delegates its events, but sets an empty `onclick` on each element that has a handler. */
export function listensToPress(element: Element): boolean {
  const inline = (element instanceof HTMLElement || element instanceof SVGElement) && element.onclick !== null;
  return inline || PRESS.some((type) => listened.get(element)?.has(type));
}

export const listensToWheel = (element: Element): boolean => listensTo(element, WHEEL);

const reactPropsOf = (element: Element): object =>
  Object.entries(element).find(([key]) => /^__react(Props|EventHandlers)/.test(key))?.[1] ?? {};

/** The source of the code that a click on this very element runs. */
export const clickCodeOf = (element: Element): string =>
  [...(clickHandlers.get(element) ?? []), Reflect.get(element, 'onclick'), Reflect.get(reactPropsOf(element), 'onClick')]
    .filter((handler) => typeof handler === 'function')
    .join('\n');

/** Enter and Space make a click, and no press of the mouse. */
export function listensToMouseAlone(element: Element): boolean {
  const props = Object.keys(reactPropsOf(element)).map((name) => name.slice(2).toLowerCase());
  const hears = (type: string): boolean =>
    listensTo(element, [type]) || props.includes(type) || (props.length === 0 && Boolean(Reflect.get(element, `on${type}`)));
  return !hears('click') && PRESS.some(hears);
}

export const listensToDoublePress = (element: Element): boolean =>
  listensTo(element, [DOUBLE_PRESS]) ||
  Boolean(Reflect.get(element, 'ondblclick') || Reflect.get(reactPropsOf(element), 'onDoubleClick'));

export function listensToHover(element: Element): boolean {
  const inline = (type: string): boolean => Boolean(Reflect.get(element, `on${type}`));
  const byReact = Object.keys(reactPropsOf(element)).some((name) => HOVER.includes(name.slice(2).toLowerCase()));
  return listensTo(element, HOVER) || HOVER.some(inline) || byReact;
}

function listensTo(element: Element, types: string[]): boolean {
  const noted = listened.get(element);
  return noted !== undefined && !noted.has(RARE) && types.some((type) => noted.has(type));
}
