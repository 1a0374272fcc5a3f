import { groupBy } from '../base/collections';
import { sha256 } from '../base/identity';
import type { Decision } from '../schema/decisions';
import type { Finding } from '../schema/finding';
import type { ReportCheck, ReportDecision } from '../schema/report';

/** Something that a person can accept: an error, or a check without a verdict. */
export interface Exception {
  id: string;
  /** A hash of what it says. An acceptance lapses when this changes. */
  digest: string;
}

/** A file that moves, a line that shifts and the marks of a run's own records change nothing that was decided. */
const digestOf = (...words: (string | undefined)[]): string =>
  sha256(words.join('\n').replace(/[^\s(]+\.[a-z]{2,6}:\d+|0parity[a-z]+/g, '')).slice(0, 8);

/** What the reference shows is often data, such as a row's name. What its source declares is not. */
export const findingException = ({ id, kind, message, reference, candidate, evidence }: Finding): Exception => ({
  id,
  digest: digestOf(kind, message, candidate.value, evidence.length === 0 ? reference.value : ''),
});

export const gapException = ({ id, verdict, reason }: Pick<ReportCheck, 'id' | 'verdict' | 'reason'>): Exception => ({
  id,
  digest: digestOf(verdict, reason),
});

/** The decisions that people have made, looked up by what they cover. */
export class Ledger {
  private readonly byException = new Map<string, Decision>();

  constructor(private readonly decisions: readonly Decision[]) {
    for (const decision of decisions)
      for (const [id, digests] of Object.entries(decision.covers))
        for (const digest of digests.split(/\s+/)) this.byException.set(`${id} ${digest}`, decision);
  }

  accepting({ id, digest }: Exception): Decision | undefined {
    return this.byException.get(`${id} ${digest}`);
  }

  /** The decision that accepts the first of these, if every one of them is accepted. */
  acceptingAll(exceptions: readonly Exception[]): Decision | undefined {
    const decisions = exceptions.map((exception) => this.accepting(exception));
    return decisions.every(Boolean) ? decisions[0] : undefined;
  }

  /** Where each decision stands. `isAwaited` says that a finding with this id may yet come, since its unit has checks to run. */
  review(present: readonly Exception[], isAwaited: (id: string) => boolean): ReportDecision[] {
    const byId = groupBy(present, ({ id }) => id);
    return this.decisions.map((decision) => {
      const { covers, ...own } = decision;
      const stateOf = (id: string): ReportDecision['status'] => {
        const now = byId.get(id);
        if (!now) return isAwaited(id) ? 'waiting' : 'unused';
        if (now.some((exception) => !this.accepting(exception))) return 'lapsed';
        return now.some((exception) => this.accepting(exception) === decision) ? 'in-force' : 'unused';
      };
      const states = groupBy(Object.keys(covers), stateOf);
      const status = (['lapsed', 'in-force', 'waiting'] as const).find((each) => states.has(each)) ?? 'unused';
      return {
        ...own,
        status,
        accepts: states.get('in-force') ?? [],
        lapsed: states.get('lapsed') ?? [],
        unused: states.get('unused') ?? [],
      };
    });
  }
}
