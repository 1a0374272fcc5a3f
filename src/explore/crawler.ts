// The one way to walk an app's states. A state is a screen as one login sees it, with what has been opened on it, and a lead
// is a link or a step that may reach a new one. The survey, the profile, the search for actions and the map are its policies.

interface Policy<Lead, Seen> {
  /** How many leads are followed at once. Unlimited unless given, for visits that wait for their turn themselves. */
  atOnce?: number;
  /** Learning goes in the order of the leads unless this is set, so that what is found does not hang on which page is quicker. */
  learnsOutOfOrder?: boolean;
  /** The lead to follow now, if there is one. The walk ends when there is none and it `isIdle`. */
  next(isIdle: boolean): Lead | undefined;
  visit(lead: Lead): Promise<Seen>;
  /** Takes in what a visit showed, with the leads that it gives. Only one call is under way at a time. */
  learn(lead: Lead, seen: Seen): unknown;
}

interface Visit<Lead, Seen> {
  lead: Lead;
  seen: Promise<Seen>;
}

export class Crawler<Lead, Seen> {
  private readonly underWay: Visit<Lead, Seen>[] = [];
  private readonly ended = new Set<Visit<Lead, Seen>>();
  private onNews: (() => void) | undefined;

  constructor(private readonly policy: Policy<Lead, Seen>) {}

  /** Has the policy asked for leads again, when it has got some from elsewhere. */
  wake(): void {
    this.onNews?.();
  }

  /** It leaves no visit under way, also when one fails. */
  async run(): Promise<void> {
    const { policy, underWay, ended } = this;
    try {
      for (this.startVisits(); underWay.length > 0; this.startVisits()) {
        const visit = (policy.learnsOutOfOrder ? underWay : underWay.slice(0, 1)).find((each) => ended.delete(each));
        if (!visit) {
          await new Promise<void>((resolve) => (this.onNews = resolve));
          continue;
        }
        underWay.splice(underWay.indexOf(visit), 1);
        await policy.learn(visit.lead, await visit.seen);
      }
    } finally {
      await Promise.allSettled(underWay.map(({ seen }) => seen));
    }
  }

  private startVisits(): void {
    const { policy, underWay } = this;
    while (underWay.length < (policy.atOnce ?? Infinity)) {
      const lead = policy.next(underWay.length === 0);
      if (lead === undefined) return;
      const visit = { lead, seen: policy.visit(lead) };
      underWay.push(visit);
      const end = (): void => {
        this.ended.add(visit);
        this.wake();
      };
      visit.seen.then(end, end);
    }
  }
}

/** Takes leads off the front of a queue until one is admitted. */
export function takeFirst<Lead>(queue: Lead[], admits: (lead: Lead) => boolean): Lead | undefined {
  for (let lead = queue.shift(); lead !== undefined; lead = queue.shift()) if (admits(lead)) return lead;
  return undefined;
}
