// Work that the page hands to the browser, and whose end nothing in the page tells. While there may be some, settling
// cannot know that the page is done, and waits for a quiet spell instead.
import { QUIET_MS } from '../model/timing';
import { realNow } from './clock';
import { beforeCalls } from './hooks';

/** Every method of these answers later. */
const INTERFACES = [
  ['IDBFactory', 'IDBDatabase', 'IDBObjectStore', 'IDBCursor', 'CacheStorage', 'Cache', 'CookieStore', 'StorageManager'],
  ['FileReader', 'Blob', 'ReadableStream', 'SubtleCrypto', 'FontFace', 'Scheduler', 'LockManager'],
  ['Clipboard', 'Permissions', 'Geolocation', 'CredentialsContainer', 'MediaDevices'],
].flat();

const METHODS = {
  History: ['back', 'forward', 'go'],
  HTMLElement: ['click'],
  HTMLFormElement: ['submit'],
  HTMLInputElement: ['showPicker'],
  HTMLImageElement: ['decode'],
  HTMLCanvasElement: ['toBlob'],
};

/** Left to the browser, a click on one of these opens a window, a file or a chooser. */
const OPENERS = 'a[href], input[type=file], label';

let handedOverAt = -Infinity;
let hasWorker = false;
let lastOpening: { event: Event; at: number } | undefined;

export function watchHiddenWork(): void {
  const note = (): void => void (handedOverAt = realNow());
  const prototypeOf = (name: string): object | undefined => Reflect.get(window, name)?.prototype;
  for (const name of INTERFACES) beforeCalls(prototypeOf(name), Object.keys(prototypeOf(name) ?? {}), note);
  for (const [name, methods] of Object.entries(METHODS)) beforeCalls(prototypeOf(name), methods, note);
  beforeCalls(window, ['open', 'createImageBitmap'], note);
  beforeCalls(URL, ['createObjectURL'], note);
  beforeCalls(WebAssembly, ['compile', 'compileStreaming', 'instantiate', 'instantiateStreaming'], note);

  window.Worker = new Proxy(Worker, {
    construct: (target, args, newTarget) => ((hasWorker = true), Reflect.construct(target, args, newTarget)),
  });
  window.navigation?.addEventListener('navigate', ({ destination }) => destination.sameDocument || note());
  const noteOpening = (event: Event): void => {
    const opens =
      event.type === 'submit' || event.composedPath().some((each) => each instanceof Element && each.matches(OPENERS));
    if (opens) lastOpening = { event, at: realNow() };
  };
  for (const type of ['click', 'submit']) window.addEventListener(type, noteOpening, true);
}

export function mayHaveHiddenWork(): boolean {
  const openedAt = lastOpening && !lastOpening.event.defaultPrevented ? lastOpening.at : -Infinity;
  return hasWorker || realNow() - Math.max(handedOverAt, openedAt) < QUIET_MS;
}
