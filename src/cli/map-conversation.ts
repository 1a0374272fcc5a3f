// Takes orders from standard input while a map runs, one a line, and answers each on standard error.
import { createInterface } from 'node:readline';
import { plain } from '../../reporters/terminal';
import type { ModelClient } from '../agent/client';
import { ORDERS, orderIn } from '../map/explore/steering';
import type { Mapping } from '../map/mapping';
import { ANSWER } from '../map/mcp';
import { ordersIn } from '../map/outline/model';
import { say } from './output';

/** Returns what ends the conversation. Until then, an interruption saves the map's progress. */
export function listen(mapping: Mapping, client: ModelClient | undefined): () => void {
  const answer = async (line: string): Promise<void> => {
    const order = orderIn(line);
    const orders = order ? [order] : client ? await ordersIn(client, line, mapping.routes).catch(() => []) : [];
    say(plain(ANSWER + (orders.map((each) => mapping.follow(each)).join(' ') || `That is no order. Type ${ORDERS}.`)));
  };
  const interrupted = (): void => {
    mapping.save();
    say('Interrupted. The same command with --resume goes on from here.');
  };
  if (process.stdin.isTTY) say(`While it runs, you can type ${ORDERS}.`);
  const lines = createInterface({ input: process.stdin, terminal: false });
  lines.on('line', (line) => void (line.trim() === '' || answer(line))).on('error', () => undefined);
  process.once('exit', interrupted);
  return () => {
    process.off('exit', interrupted);
    lines.close();
    process.stdin.destroy();
  };
}
