import { hasRetired } from './retire';
import { standInForServiceWorkers } from './service-workers';
import { queueSocketMessages } from './sockets';

const PARTING_EVENTS = ['beforeunload', 'pagehide', 'unload', 'visibilitychange'];

let hidden = false;

// What a page sends as it goes is past interception, so it is not sent at all.
const isParting = (): boolean => hidden || hasRetired() || PARTING_EVENTS.includes(window.event?.type ?? '');

/** Makes every request one that can be held. Beacons and keep-alive requests, which outlive the page, become ordinary ones. */
export function keepWritesInterceptable(): void {
  window.addEventListener('pagehide', ({ isTrusted }) => (hidden ||= isTrusted), true);
  window.addEventListener('pageshow', () => (hidden = false), true);

  const nativeFetch = window.fetch.bind(window);
  window.fetch = (input, init) => {
    if (isParting()) return new Promise(() => undefined);
    const keepalive = init?.keepalive ?? (input instanceof Request && input.keepalive);
    return nativeFetch(input, keepalive ? { ...init, keepalive: false } : init);
  };
  navigator.sendBeacon = (url, body) => {
    if (!isParting()) nativeFetch(url, { method: 'POST', body, mode: 'no-cors', credentials: 'include' }).catch(() => undefined);
    return true;
  };

  const sendRequest = XMLHttpRequest.prototype.send;
  XMLHttpRequest.prototype.send = function (this: XMLHttpRequest, body): void {
    if (!isParting()) sendRequest.call(this, body);
  };

  // The requests of these cannot be held. Some browsers lack them, so apps have a way round.
  for (const name of ['fetchLater', 'SharedWorker']) Reflect.deleteProperty(window, name);
  // The browser fetches what speculation rules name where no interception sees it.
  new MutationObserver((records) => {
    for (const { addedNodes } of records)
      for (const node of addedNodes) if (node instanceof HTMLScriptElement && node.type === 'speculationrules') node.remove();
  }).observe(document, { childList: true, subtree: true });
  queueSocketMessages();
  standInForServiceWorkers();
}
