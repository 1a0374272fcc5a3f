import type { SurveyedAccess } from '../../checks/check';
import { denialProbe, type ProbedUnit } from '../../checks/permissions/probe';
import { inPlaceOfScreen, withheldIn } from '../../checks/permissions/withheld';
import { FOREIGN } from '../../checks/security';
import { boundsProbe } from '../../checks/security/bounds';
import type { Probe } from '../../driver/probes/probe';
import { spellDenial } from '../../environment/rights/grants';
import type { ParityConfig } from '../../model/config';
import { SHELL } from '../../model/ids';
import type { Denial } from '../../model/permissions';
import type { SourceReport } from '../../model/source-report';
import { lowerFirst } from '../../text/words';
import type { Draft } from '../drafts';
import type { Sightings } from '../profile';
import { boundOn } from '../profile/bounds';
import { propose, type Means } from './denials';
import { hidesLinksTo, securityChecks, type Tried } from './security';

interface AccessSurvey {
  config: ParityConfig;
  source: SourceReport | undefined;
  means: Means;
  main: string;
  sightings: Sightings;
  /** Runs a probe on a unit of the reference. */
  perform<T>(draft: Draft, probe: Probe<T>): Promise<T>;
}

/** Tries the units of the reference with fewer rights, and gives each its `gates`, `permissions` and `security` checks. */
export class AccessPlanner {
  private readonly tried: Tried[] = [];
  private readonly hasShell: boolean;

  constructor(
    private readonly survey: AccessSurvey,
    private readonly drafts: Draft[],
  ) {
    this.hasShell = drafts.some(({ id }) => id === SHELL);
  }

  async run(wanted: Draft[]): Promise<void> {
    const drafts = wanted.filter(({ surveyed }) => surveyed.observation);
    await Promise.all(drafts.map((draft) => this.planDenials(draft)));
    // The plan must not hang on which unit was the quickest.
    this.tried.sort((a, b) => drafts.indexOf(a.draft) - drafts.indexOf(b.draft));
    for (const draft of drafts) {
      // A screen that stays open behind a hidden link has no gate of its own to be found by.
      for (const { name, denial } of this.tried.filter((tried) => hidesLinksTo(draft, tried.name, this.tried)))
        if (!accessOf(draft).planned.denials[name])
          await this.attempt(draft, name, { ...denial, ways: [], withholds: undefined }, true);
      await this.planBounds(draft);
    }
    for (const { draft, subject, title } of securityChecks(this.tried, this.drafts))
      accessOf(draft).checks.security[subject] = title;
  }

  private async planDenials(draft: Draft): Promise<void> {
    const { config, source, means } = this.survey;
    const { denials, gates, gateTitles } = propose(draft, source, means);
    const access = accessOf(draft);
    let room = config.access.cap;
    for (const [name, { denial, isNamed }] of denials) {
      // A further login must not push out a set that source names.
      if (denial.login === undefined ? room-- > 0 : config.access.cap > 0) await this.attempt(draft, name, denial, isNamed);
      else if (isNamed) access.cut[name] = titleOf(denial);
    }
    for (const [subject, gate] of Object.entries(gates).filter(([, { shutBy }]) => access.planned.denials[shutBy])) {
      access.planned.gates[subject] = gate;
      access.checks.gates[subject] = gateTitles[subject] ?? subject;
    }
  }

  private async attempt(draft: Draft, name: string, denial: Denial, isNamed: boolean): Promise<void> {
    const seen = await this.survey.perform(draft, denialProbe(denial, this.probedUnitOf(draft), this.survey.config));
    const contrast = 'obstacle' in seen || seen.shut.view.load.outcome !== 'settled' ? undefined : seen;
    const inFrame = ({ landmark }: { landmark?: string }): boolean => this.hasShell && landmark !== undefined;
    const withholds =
      contrast &&
      (withheldIn(contrast).some((subject) => inFrame(subject) === draft.surveyed.isShell) ||
        (!draft.surveyed.isShell && inPlaceOfScreen(contrast) !== undefined));
    // One that could not be tried stays in the plan, so that a run says why.
    if (withholds === false && !isNamed) return;
    const { planned, checks } = accessOf(draft);
    planned.denials[name] = { ...denial, withholds: withholds || undefined };
    checks.permissions[name] = titleOf(denial);
    if (contrast) this.tried.push({ draft, name, denial, seen: contrast });
  }

  private async planBounds(draft: Draft): Promise<void> {
    const { sightings, main, perform } = this.survey;
    for (const [login, visits] of [...sightings].filter(([name]) => name !== main && !draft.surveyed.isShell)) {
      const bound = boundOn(draft.surveyed.route, sightings.get(main) ?? [], visits);
      if (!bound) continue;
      if (bound.scope === undefined) {
        const seen = await perform(draft, boundsProbe(login, bound, this.probedUnitOf(draft).routes));
        const replies = 'obstacle' in seen ? [] : Object.values(seen.reads);
        if (replies.length === 0 || replies.some(({ fate }) => fate !== 'refused')) continue;
      }
      accessOf(draft).planned.bounds[login] = bound;
      accessOf(draft).checks.security[`as:${login}/${FOREIGN}`] = `a record that is not its own is refused as ${login}`;
    }
  }

  private probedUnitOf({ id, screen }: Draft): ProbedUnit {
    return { id, routes: { reference: screen.route, candidate: screen.candidateRoute }, hasShell: this.hasShell };
  }
}

const titleOf = (denial: Denial): string => `the same is withheld ${lowerFirst(spellDenial(denial))}`;

const accessOf = ({ surveyed }: Draft): SurveyedAccess =>
  (surveyed.access ??= {
    planned: { denials: {}, gates: {}, bounds: {} },
    checks: { gates: {}, permissions: {}, security: {} },
    cut: {},
  });
