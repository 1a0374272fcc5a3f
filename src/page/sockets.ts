// Runs in pages and workers. Each socket message waits here until it has been judged outside, so none leaves unjudged.

export interface QueuedMessage {
  id: number;
  url: string;
  protocol: string;
  /** For binary data, its first bytes as characters. */
  text: string;
  isBinary: boolean;
}

/** Carries out the verdicts, by id, and waits for more messages. Undefined when a later call has taken over. */
type Exchange = (verdicts: [id: number, passes: boolean][]) => Promise<QueuedMessage[] | undefined>;

declare global {
  var __paritySockets: Exchange | undefined;
}

const FIRST_BYTES = 64;

export function queueSocketMessages(): void {
  if (globalThis.__paritySockets) return;
  const { send, close } = WebSocket.prototype;
  /** In the order in which the app asked, closings included. */
  const queue: { id: number; passes?: boolean; run: () => void }[] = [];
  const unjudged: QueuedMessage[] = [];
  let wake: ((hasMessages: boolean) => void) | undefined;
  let count = 0;

  const flush = (): void => {
    for (let [next] = queue; next?.passes !== undefined; [next] = queue) {
      queue.shift();
      if (next.passes) next.run();
    }
  };

  WebSocket.prototype.send = function (this: WebSocket, given: Parameters<typeof send>[0]): void {
    // The browser throws or discards.
    if (this.readyState !== WebSocket.OPEN) return send.call(this, given);
    const data = copyOf(given);
    const id = count++;
    const text = typeof data === 'string' ? data : data instanceof Blob ? '' : String.fromCharCode(...data.slice(0, FIRST_BYTES));
    queue.push({ id, run: () => void (this.readyState === WebSocket.OPEN && send.call(this, data)) });
    unjudged.push({ id, url: this.url, protocol: this.protocol, text, isBinary: typeof data !== 'string' });
    wake?.(true);
  };
  WebSocket.prototype.close = function (this: WebSocket, ...args: Parameters<typeof close>): void {
    queue.push({ id: count++, passes: true, run: () => close.apply(this, args) });
    flush();
  };

  const exchange: Exchange = async (verdicts) => {
    const byId = new Map(verdicts);
    for (const entry of queue) entry.passes ??= byId.get(entry.id);
    flush();
    wake?.(false);
    const hasMessages = unjudged.length > 0 || (await new Promise<boolean>((resolve) => (wake = resolve)));
    return hasMessages ? unjudged.splice(0) : undefined;
  };
  Object.defineProperty(globalThis, '__paritySockets', { value: exchange });

  // What these send cannot be held. Some browsers lack them, so apps have a way round.
  for (const name of ['WebSocketStream', 'WebTransport']) Reflect.deleteProperty(globalThis, name);
}

/** The app may use its buffer again as soon as `send` returns. */
function copyOf(data: unknown): string | Blob | Uint8Array<ArrayBuffer> {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
  if (data instanceof ArrayBuffer) return new Uint8Array(data).slice();
  return data instanceof Blob ? data : String(data);
}
