// The page's own view of its requests and streams.
import { realNow } from './clock';
import { nativeSetTimeout } from './timers';

const FIRST_MESSAGES_MS = 1500;
const UNREAD_AFTER_MS = 50;

const openedStreams = new Map<EventTarget, number>();
let unanswered = 0;
let beingRead = 0;

/** How many of the page's fetches and XHRs have had no answer. */
export const unansweredRequests = (): number => unanswered;

export const isReadingAnswer = (): boolean => beingRead > 0;

export const hasOpenStream = (): boolean => openedStreams.size > 0;

/** A stream never ends, but its first messages often carry the screen's data. */
export const awaitsFirstMessages = (): boolean =>
  [...openedStreams.values()].some((opened) => realNow() - opened < FIRST_MESSAGES_MS);

export function watchRequests(): void {
  watchFetches();
  watchXhrs();
  watchStreams();
}

function watchFetches(): void {
  const nativeFetch = window.fetch.bind(window);
  window.fetch = async (...request) => {
    unanswered++;
    const response = await nativeFetch(...request).finally(() => unanswered--);
    // A response whose body the app never reads is never reported as finished, so a copy of it is read.
    nativeSetTimeout(() => {
      if (!response.bodyUsed && !response.body?.locked)
        response
          .clone()
          .arrayBuffer()
          .catch(() => undefined);
    }, UNREAD_AFTER_MS);
    return response;
  };
  for (const name of ['json', 'text', 'blob', 'arrayBuffer', 'formData'] as const) {
    const read: () => Promise<unknown> = Response.prototype[name];
    Reflect.set(Response.prototype, name, function (this: Response): Promise<unknown> {
      beingRead++;
      return read.call(this).finally(() => beingRead--);
    });
  }
}

function watchXhrs(): void {
  const send = XMLHttpRequest.prototype.send;
  XMLHttpRequest.prototype.send = function (this: XMLHttpRequest, body): void {
    send.call(this, body);
    // A synchronous one has ended by now.
    if (this.readyState === XMLHttpRequest.DONE) return;
    unanswered++;
    this.addEventListener('loadend', () => unanswered--, { once: true });
  };
}

function watchStreams(): void {
  for (const name of ['WebSocket', 'EventSource'] as const) {
    const watched = new Proxy(window[name], {
      construct(target, args, newTarget): object {
        const stream: EventTarget = Reflect.construct(target, args, newTarget);
        openedStreams.set(stream, realNow());
        stream.addEventListener('open', () => openedStreams.has(stream) && openedStreams.set(stream, realNow()));
        for (const type of ['error', 'close']) stream.addEventListener(type, () => openedStreams.delete(stream));
        return stream;
      },
    });
    Object.assign(window, { [name]: watched });
  }
}
