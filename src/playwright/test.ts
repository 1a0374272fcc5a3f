import path from 'node:path';
import { readDecisions } from '../store/decisions-file';
import { Ledger } from '../store/ledger';
import { announce, attachResult, failOnce, failure, VERDICT } from './announce';
import { connectToHost, type Ask, type Lane, type Question, type Reply } from './channel';
import { test as base } from './permissions';

export interface ParityFixture {
  /** Runs one check of the unit's plan, named as `check/subject`. */
  check(name: string): Promise<void>;
  /** Fails if the source proves a loss in this unit. It verifies nothing: only the browser can. */
  expectNoLossInSource(): Promise<void>;
}

/** What the tests of one worker share. */
interface Connection {
  ask: Ask;
  /** The evidence files that earlier tests have attached. */
  attached: Set<string>;
  ledger?: Ledger;
}

export const test = base.extend<
  { unit: string; planned: string | undefined; parity: ParityFixture },
  { parityLane: Lane | undefined; parityConnection: Connection | undefined }
>({
  unit: ['', { option: true }],
  planned: [undefined, { option: true }],
  parityLane: [undefined, { option: true, scope: 'worker' }],

  parityConnection: [
    async ({ parityLane: lane }, use, { project }) => {
      const ask = connectToHost();
      if (!lane || ask) return use(ask && { ask, attached: new Set() });
      // Every process of the user's own tests loads this file with their config, and needs none of the checks.
      const own = await (
        await import('./hosts.js')
      )
        .hostInWorker(lane.config, path.join(project.outputDir, 'parity-traces'))
        .catch(({ message }: Error) => ({
          ask: async (): Promise<Reply> => ({ is: 'refused', why: message }),
          close: undefined,
        }));
      await use({ ask: own.ask, attached: new Set() });
      await own.close?.();
    },
    { scope: 'worker', box: true, timeout: 0 },
  ],

  parity: [
    async ({ parityLane: lane, parityConnection: connection, unit, planned: listing }, use, testInfo) => {
      if (!lane || !connection) return testInfo.skip(true, 'This spec runs in the projects of parityProjects().');
      const { side, config, quiet = false } = lane;
      const ask = async (question: Question): Promise<Reply> => {
        const reply = await connection.ask(question);
        if (!('why' in reply)) return reply;
        // A failure in the reference's project would hide the unit's tests. The command line says why once, by itself.
        testInfo.skip(side === 'reference' || (quiet && reply.is === 'halted'), reply.why);
        return failOnce(reply.why, unit, testInfo);
      };
      await use({
        async check(name) {
          const reply = await ask({ asks: 'check', unit, listing, name, side, onlyIfWanted: quiet || side === 'reference' });
          testInfo.skip(reply.is === 'unwanted', 'It was not asked for.');
          if (reply.is !== 'judged') return;
          const { result, traces } = reply;
          if (quiet) return void testInfo.annotations.push({ type: VERDICT, description: result.verdict });
          attachResult(result, config.outDir, connection.attached, testInfo);
          testInfo.attachments.push(...traces.map((file) => ({ name: 'trace', path: file, contentType: 'application/zip' })));
          announce(result, (connection.ledger ??= new Ledger(readDecisions(config))), testInfo);
        },
        async expectNoLossInSource() {
          const reply = side === 'candidate' ? await ask({ asks: 'source', unit, listing }) : undefined;
          if (reply?.is !== 'source' || quiet) return;
          for (const result of reply.witnesses) attachResult(result, config.outDir, connection.attached, testInfo);
          if (reply.faults.length > 0) throw failure(reply.faults.join('\n'));
        },
      });
    },
    { box: true },
  ],
});
