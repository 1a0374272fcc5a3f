import type { Frame, Page, Worker } from '@playwright/test';
import type { QueuedMessage } from '../../page/sockets';
import { messagesSent, type Message } from './messages';

type Verdicts = [id: number, passes: boolean][];

const exchange = (verdicts: Verdicts): Promise<QueuedMessage[] | undefined> | undefined => globalThis.__paritySockets?.(verdicts);

/** Judges the messages that wait in the page's frames and workers. A page that opens no socket costs nothing. */
export function judgeSockets(page: Page, passes: (messages: Message[], url: URL, text: string) => boolean): void {
  const serve = async (realm: Frame | Worker): Promise<void> => {
    for (let verdicts: Verdicts = []; ;) {
      const messages = await (realm as Frame).evaluate(exchange, verdicts);
      if (!messages) return;
      verdicts = messages.map((message) => {
        const text = message.isBinary ? '(binary)' : message.text;
        return [message.id, passes(messagesSent(message), new URL(message.url), text)];
      });
    }
  };
  // A wait ends with an error when its document or worker does.
  const start = (realm: Frame | Worker): void => void serve(realm).catch(() => undefined);
  // The event does not say where the socket is, and it may come before that of its worker.
  page.on('websocket', () => [...page.frames(), ...page.workers()].forEach(start));
  page.on('worker', start);
}
