// How the tests in Playwright's workers reach the process that holds the run: HTTP on the loopback, at an address that only
// its child processes know.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { ParityConfig } from '../model/config';
import type { Side } from '../model/finding';
import type { Result } from '../model/result';
import { scrubFile } from '../secrets/known';

/** What the projects of `parityProjects` tell their tests. */
export interface Lane {
  side: Side;
  config: ParityConfig;
  /** The command line reads the verdicts from the store. No test fails, since Playwright starts a new worker after each that does. */
  quiet?: boolean;
}

export type Question = { unit: string; listing?: string } & (
  { asks: 'check'; name: string; side: Side; onlyIfWanted: boolean } | { asks: 'source' }
);

export type Reply =
  | { is: 'recorded' | 'unwanted' }
  /** The unit's tests cannot run, or the whole run cannot go on. */
  | { is: 'refused' | 'halted'; why: string }
  | { is: 'judged'; result: Result; traces: string[] }
  | { is: 'source'; witnesses: Result[]; faults: string[] };

export type Ask = (question: Question) => Promise<Reply>;

/** Answers the tests of the processes that are started from now on. Returns what ends that. */
export async function serveTests(answer: Ask): Promise<() => void> {
  const secret = `/${randomUUID()}`;
  const server = http.createServer((request, response) => {
    if (request.url !== secret) return void response.writeHead(404).end();
    void json(request)
      .then((question) => answer(question as Question))
      .catch((error: unknown): Reply => ({ is: 'refused', why: (error as Error).message }))
      .then((reply) => response.end(scrubFile('reply.json', JSON.stringify(reply))));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.env.PARITY_HOST = `http://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`;
  return () => {
    delete process.env.PARITY_HOST;
    server.close().closeAllConnections();
  };
}

/** Undefined when no process serves the tests. */
export function connectToHost(): Ask | undefined {
  const url = process.env.PARITY_HOST;
  if (url === undefined) return undefined;
  // `fetch` gives up after five minutes, and a check may wait longer for its turn.
  return async (question) => {
    const request = http.request(url, { method: 'POST', agent: false }).end(JSON.stringify(question));
    return once(request, 'response')
      .then(([response]) => json(response) as Promise<Reply>)
      .catch((): Reply => ({ is: 'halted', why: 'The run has ended.' }));
  };
}

/** The tests that Playwright is about to run, as our reporter was told. Its filters do not reach the reference's projects. */
export const comingTests: { round: number; wanted?: Set<string> } = { round: 0 };
