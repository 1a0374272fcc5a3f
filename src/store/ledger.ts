import { groupBy } from '../text/collections';
import type { Decision } from '../model/decisions';
import type { ReportDecision } from '../model/report';
import { lapseOf, saidBy, type Exception } from './exceptions';

/** The decisions that people have made, looked up by what they cover. */
export class Ledger {
  private readonly byException = new Map<string, Decision>();

  constructor(private readonly decisions: readonly Decision[]) {
    for (const decision of decisions)
      for (const [id, digests] of Object.entries(decision.covers))
        for (const digest of digests.split(/\s+/)) this.byException.set(`${id} ${digest}`, decision);
  }

  accepting({ id, digest, summaryDigest }: Exception): Decision | undefined {
    return this.byException.get(`${id} ${digest}`) ?? this.byException.get(`${id} ${summaryDigest}`);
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
      const { covers, said, ...own } = decision;
      const stateOf = (id: string): ReportDecision['status'] => {
        const now = byId.get(id);
        if (!now) return isAwaited(id) ? 'waiting' : 'unused';
        if (now.some((exception) => !this.accepting(exception))) return 'lapsed';
        // Several decisions may cover one thing, and each of them is then in force.
        const digests = covers[id]?.split(/\s+/) ?? [];
        return now.some(({ digest, summaryDigest }) => digests.includes(digest) || digests.includes(summaryDigest))
          ? 'in-force'
          : 'unused';
      };
      const states = groupBy(Object.keys(covers), stateOf);
      const status = (['lapsed', 'in-force', 'waiting'] as const).find((each) => states.has(each)) ?? 'unused';
      return {
        ...own,
        status,
        accepts: states.get('in-force') ?? [],
        lapsed: states.get('lapsed') ?? [],
        unused: states.get('unused') ?? [],
        lapses: states.get('lapsed')?.map((id) => lapseOf(id, said?.[id], saidBy(byId.get(id) ?? []))),
      };
    });
  }
}
