// Turns the explorer's operations into flows, and keeps those that replay.
import pLimit from 'p-limit';
import { sha256 } from '../../model/ids';
import type { Expectation, Flow } from '../../model/map';
import type { EventLog, Operation } from '../events';
import { scriptOf, type Script } from '../play/calls';
import type { Replayed } from '../play/replay';
import { byMerit, candidateOf, type Candidate } from './candidate';

/** Without the details that may hang on the moment or on what was done before. */
function loosened(assert: Expectation[]): Expectation[] {
  const isLocked = assert.some(({ that }) => that === 'disabled');
  return assert.flatMap((each): Expectation[] =>
    each.that === 'downloads' ? [{ ...each, lines: each.lines.slice(0, -1) }] : each.that === 'shows' && isLocked ? [] : [each],
  );
}

interface OutlineOptions {
  stored: readonly Flow[];
  logins: readonly string[];
  workers: number;
  /** The hashes of the scripts that have replayed, also in the run that this one resumes. */
  passed: Set<string>;
  replay: (script: Script) => Promise<Replayed>;
  onFlow: (flow: Candidate) => void;
}

export class Outline {
  readonly operations: Operation[] = [];
  private readonly kept = new Map<string, Candidate>();
  private readonly failed = new Map<string, { name: string; reason: string }>();
  private readonly settled = new Set<string>();
  private readonly turns = new Map<string, Promise<void>>();
  private readonly inTurn;

  constructor(private readonly options: OutlineOptions) {
    this.inTurn = pLimit(options.workers);
  }

  get flows(): Candidate[] {
    return [...this.kept.values()];
  }

  get dropped(): { name: string; reason: string }[] {
    return [...this.failed].flatMap(([key, failure]) => (this.kept.has(key) ? [] : [failure]));
  }

  async consume(log: EventLog): Promise<void> {
    for await (const event of log) {
      if (event.type !== 'operation') continue;
      this.operations.push(event.operation);
      // A failure is thrown below, where all are waited for.
      this.propose(candidateOf(event.operation)).catch(() => undefined);
    }
    await Promise.all(this.turns.values());
  }

  /** The ways of doing one thing are looked at one after another. */
  propose(candidate: Candidate): Promise<void> {
    const { key } = candidate.identity;
    const turn = (this.turns.get(key) ?? Promise.resolve()).then(() => this.consider(candidate));
    this.turns.set(key, turn);
    return turn;
  }

  /** A limit of ours gets a second try. */
  async replay(script: Script): Promise<Replayed> {
    const hash = sha256(JSON.stringify(scriptOf(script)));
    if (this.options.passed.has(hash)) return { verdict: 'pass' };
    const once = (): Promise<Replayed> => this.inTurn(() => this.options.replay(script));
    const first = await once();
    const result = first.verdict === 'unobserved' ? await once() : first;
    if (result.verdict === 'pass') this.options.passed.add(hash);
    return result;
  }

  private async consider(candidate: Candidate): Promise<void> {
    const { key } = candidate.identity;
    const best = this.kept.get(key);
    if (this.settled.has(key) || (best && byMerit(candidate, best) >= 0)) return;
    // A stored flow that still replays stays as it is, so that mapping again changes no file.
    const old = best || this.failed.has(key) ? undefined : this.options.stored.find(({ identity }) => identity.key === key);
    if (
      old &&
      (old.status === 'rejected' || (this.options.logins.includes(old.login) && (await this.replay(old)).verdict === 'pass'))
    ) {
      this.settled.add(key);
      return this.keep({ ...old, action: old.page === candidate.page ? candidate.action : '' });
    }
    const result = await this.replay(candidate);
    if (result.verdict === 'pass') return this.keep(candidate);
    const looser = { ...candidate, assert: loosened(candidate.assert) };
    if (JSON.stringify(looser) !== JSON.stringify(candidate) && (await this.replay(looser)).verdict === 'pass')
      return this.keep(looser);
    this.failed.set(key, { name: candidate.name, reason: result.reason });
  }

  private keep(flow: Candidate): void {
    if (!this.kept.has(flow.identity.key)) this.options.onFlow(flow);
    this.kept.set(flow.identity.key, flow);
  }
}
