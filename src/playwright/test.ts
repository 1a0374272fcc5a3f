import { haltIn, type Halt } from '../model/errors';
import { OUTDATED_SPEC } from '../plan/check-lists';
import { findingException, gapException } from '../store/exceptions';
import { noteHalt, readHalt } from '../runner/halt-note';
import { announce, attachResult, failOnce, failure, spellErrors, VERDICT } from './announce';
import { test as base } from './permissions';
import type { Lane, Worker } from './worker';

export interface ParityFixture {
  /** Runs one check of the unit's plan, named as `check/subject`. */
  check(name: string): Promise<void>;
  /** Fails if the source proves a loss in this unit. It verifies nothing: only the browser can. */
  expectNoLossInSource(): Promise<void>;
}

export const test = base.extend<
  { unit: string; planned: string | undefined; parity: ParityFixture },
  { parityLane: Lane | undefined; parityWorker: Worker | { failure: string } | undefined }
>({
  unit: ['', { option: true }],
  planned: [undefined, { option: true }],
  parityLane: [undefined, { option: true, scope: 'worker' }],

  parityWorker: [
    async ({ parityLane }, use) => {
      // Playwright maps the stack of every browser call to its source, which takes a tenth of a worker's time. No quiet test shows one.
      if (parityLane?.quiet) Reflect.deleteProperty(Error, 'prepareStackTrace');
      // Every process of the user's own tests loads this file with their config, and needs none of the checks.
      const worker = parityLane && (await (await import('./worker.js')).Worker.start(parityLane.config));
      await use(worker);
      if (worker && 'stop' in worker) await worker.stop();
    },
    // The first worker waits for the apps to start, which has a time limit of its own.
    { scope: 'worker', box: true, timeout: 0 },
  ],

  parity: [
    async ({ parityLane: lane, parityWorker: worker, unit: id, planned: listing }, use, testInfo) => {
      if (!lane || !worker) return testInfo.skip(true, 'This spec runs in the projects of parityProjects().');
      const { side, config, quiet } = lane;
      const work = 'failure' in worker ? undefined : worker.workOn(id);
      if ('failure' in worker || !work || work.listing !== (listing ?? work.listing)) {
        // A failure in the reference's project would hide the unit's tests, and with them the message.
        testInfo.skip(side === 'reference', 'The unit says why.');
        const outdated = `The spec of ${id} is out of date with the plan.\n${OUTDATED_SPEC}`;
        return failOnce('failure' in worker ? worker.failure : outdated, id, testInfo);
      }
      // The command line says why once, and any other runner by one failed test of each unit.
      const stop = ({ message }: Halt): never => {
        testInfo.skip(quiet === true || side === 'reference', message);
        return failOnce(message, id, testInfo);
      };
      const halting = (error: unknown): never => {
        const halt = haltIn(error);
        if (!halt) throw error;
        return stop(noteHalt(worker.run, halt));
      };
      const halt = readHalt(worker.run);
      if (halt) stop(halt);
      const { runner, checks, wanted } = work;
      const { ledger, attached } = worker;
      await use({
        async check(name) {
          const planned = checks.get(`${id}/${name}`);
          if (!planned)
            return side === 'reference'
              ? undefined
              : failOnce(`The plan has no check ${id}/${name}.\n${OUTDATED_SPEC}`, id, testInfo);
          if (wanted && !wanted.has(planned.id) && (quiet || side === 'reference'))
            return testInfo.skip(true, 'It was not asked for.');
          if (side === 'reference') return runner.recordReference(planned);
          const result = await runner.check(planned).catch(halting);
          if (quiet) return void testInfo.annotations.push({ type: VERDICT, description: result.verdict });
          attachResult(result, config.outDir, attached, testInfo);
          announce(result, ledger, testInfo);
        },
        async expectNoLossInSource() {
          if (side === 'reference') return;
          const { findings, gaps } = await worker.shareOf(id);
          for (const finding of findings) {
            const result = await runner.tryWitness(finding).catch(halting);
            if (result && !quiet) attachResult(result, config.outDir, attached, testInfo);
          }
          const faults = [
            spellErrors(findings.filter((finding) => !ledger.accepting(findingException(finding)))),
            ...gaps
              .filter(({ check, version }) => !ledger.accepting(gapException(check, version)))
              .map(({ check }) => `unobserved: ${check.reason} (${check.id})`),
          ].filter(Boolean);
          if (faults.length > 0 && !quiet) throw failure(faults.join('\n'));
        },
      });
    },
    { box: true },
  ],
});
