// How a request is stopped, and what is remembered about it.
import type { Call } from '../../model/observation';
import type { SentRequest } from '../request';
import type { Route } from '../route';

/** Why something that looks like a read was taken for a write. */
export type Grounds = NonNullable<Call['held']>;

/** A write that was held where Playwright has no request to show for it: a download, a redirect or a socket message. */
export interface HeldAside {
  method: 'GET' | 'SEND';
  url: URL;
  text?: string;
  /** The page was loading, so the screen may lack what it would have brought. */
  onLoad?: boolean;
  grounds?: Grounds;
  /** It was not held, but went through to a disposable back end. */
  wasSent?: boolean;
}

/** The reason in the answer that a held write gets while controls are operated. An app should show it. */
export const REFUSAL = 'Parity held this change back';

const held = new WeakMap<SentRequest, Grounds | undefined>();

/** Whether we stopped this request, as opposed to the app or the network. */
export const wasHeld = (request: SentRequest): boolean => held.has(request);

export const groundsFor = (request: SentRequest): Grounds | undefined => held.get(request);

const sentAsWrites = new WeakSet<SentRequest>();

/** For a write that goes through. */
export const noteWrite = (request: SentRequest): void => void sentAsWrites.add(request);

/** We stopped it or let it through as a write, though by its method or its protocol it may only read. */
export const wasTakenForWrite = (request: SentRequest): boolean => groundsFor(request) !== undefined || sentAsWrites.has(request);

/** With a `refusal`, it is answered as a server that refuses the write would, and not as a broken network. */
export function hold(route: Route, refusal: { status: number; json: unknown } | false, grounds?: Grounds): Promise<void> {
  const { request } = route;
  held.set(request, grounds);
  // A form that is blocked leaves the browser's error page. One that is called off leaves the app's.
  if (request.isNavigationRequest())
    return route.abort(refusal || grounds || request.method() === 'POST' ? 'Aborted' : 'BlockedByClient');
  return refusal ? route.fulfill(refusal) : route.abort('BlockedByClient');
}
