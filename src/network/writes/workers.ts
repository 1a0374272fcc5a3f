// A worker gets no init script, and a script that is rewritten on its way loses its right to reach local servers.
// So each worker is stopped as it starts, given the code that holds its socket messages, and let go.
import type { Page } from '@playwright/test';
import { isRecord, parseJson } from '../../text/json';
import { devtoolsOf } from '../devtools';
import { workerScript } from '../instrument';

type Send = (method: string, params?: object) => void;

// Playwright cannot address the sessions of the flat protocol, so these are nested in the page's.
const AUTO_ATTACH = {
  autoAttach: true,
  waitForDebuggerOnStart: true,
  flatten: false,
  filter: [{ type: 'worker' }, { type: 'iframe' }],
};

let lastId = 0;
const commandOf = (method: string, params: object = {}): string => JSON.stringify({ id: ++lastId, method, params });

const guarded = new WeakSet<Page>();

export async function guardWorkers(page: Page): Promise<void> {
  if (guarded.has(page)) return;
  guarded.add(page);
  const devtools = await devtoolsOf(page);
  const within =
    (sessionId: string): Send =>
    (method, params) =>
      // The worker may have ended.
      void devtools.send('Target.sendMessageToTarget', { sessionId, message: commandOf(method, params) }).catch(() => undefined);
  devtools.on('Target.attachedToTarget', ({ sessionId }) => guard(within(sessionId)));
  devtools.on('Target.receivedMessageFromTarget', ({ sessionId, message }) => hear(within(sessionId), message));
  await devtools.send('Target.setAutoAttach', AUTO_ATTACH);
}

function guard(send: Send): void {
  send('Runtime.evaluate', { expression: workerScript() });
  send('Target.setAutoAttach', AUTO_ATTACH);
  send('Runtime.runIfWaitingForDebugger');
}

/** A worker, or a frame from another site, may start workers of its own. */
function hear(send: Send, message: string): void {
  const event = parseJson(message);
  if (!isRecord(event) || !isRecord(event.params)) return;
  const { sessionId, message: inner } = event.params;
  const within: Send = (method, params) => send('Target.sendMessageToTarget', { sessionId, message: commandOf(method, params) });
  if (event.method === 'Target.attachedToTarget') guard(within);
  if (event.method === 'Target.receivedMessageFromTarget') hear(within, String(inner));
}
