import { onlyKeepsConnected } from '../../base/transport';

const PARTING_EVENTS = ['beforeunload', 'pagehide', 'unload', 'visibilitychange'];

let socketsHeld = false;
let hidden = false;
const heldMessages: { url: string; text: string }[] = [];

// What a page sends as it goes is past interception, so it is not sent at all.
const isParting = (): boolean => hidden || PARTING_EVENTS.includes(window.event?.type ?? '');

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
  const sendMessage = WebSocket.prototype.send;
  WebSocket.prototype.send = function (this: WebSocket, data: Parameters<typeof sendMessage>[0]): void {
    const text = typeof data === 'string' ? data : '(binary)';
    if (socketsHeld && !onlyKeepsConnected(this.url, text)) heldMessages.push({ url: this.url, text });
    else if (!isParting()) sendMessage.call(this, data);
  };

  // The requests of these cannot be held. Some browsers lack them, so apps have a way round.
  for (const name of ['fetchLater', 'SharedWorker']) Reflect.deleteProperty(window, name);
}

/** The socket messages that were held since the last call. */
export const takeHeldMessages = (): typeof heldMessages => heldMessages.splice(0);

/** A page may subscribe over a socket as it loads. What it sends once we start clicking could be a write. */
export function holdSockets(): void {
  socketsHeld = true;
}
