import type { VNode } from 'preact';
import { errorsBlocking } from '../../../../src/model/blocking';
import type { ReportDomain } from '../../../../src/model/report';
import { verdictStatus } from '../../../status';
import { hashOf } from '../model/address';
import { byReason, reasonOf, gapsOf } from '../model/groups';
import { tallyOf } from '../model/tally';
import { counted, number } from '../model/wording';
import { usePage } from '../parts/context';
import { List, Section } from '../parts/layout';
import { PageLink } from '../parts/links';
import { Badge, Bar } from '../parts/marks';
import { Trend } from '../parts/trend';

const WORST_FIRST: ReportDomain['verdict'][] = ['not-ready', 'inconclusive', 'ready-with-exceptions', 'no-errors', 'ready'];

function Domain({ domain: { id, title, verdict, coverage, blockers } }: { domain: ReportDomain }): VNode {
  const { report } = usePage().model;
  const checks = report.units.filter(({ domain }) => domain === id).flatMap((unit) => unit.checks);
  const [worst, ...others] = errorsBlocking(report, id);
  const [commonest] = byReason(gapsOf({ checks }).filter(({ acceptedBy }) => acceptedBy === undefined));
  return (
    <div class="domain">
      <div class="standing">
        <a href={hashOf({ cell: `${id}/` })}>{title}</a>
        <Badge status={verdictStatus(verdict, report.mode)} />
        <Bar tally={tallyOf(checks)} />
        <span class="muted">
          {number(coverage.verified)} of {number(coverage.total)}
        </span>
      </div>
      <div class="causes">
        {worst && (
          <p class="lead">
            <PageLink to={{ finding: worst.id }}>{worst.message}</PageLink>
          </p>
        )}
        {!worst && commonest && (
          <p class="lead">
            <a href={hashOf({ view: 'gaps', domain: id })}>{reasonOf(commonest[0])}</a>
          </p>
        )}
        <p class="muted">
          {others.length > 0 && (
            <>
              <a href={hashOf({ view: 'findings', domain: id, show: 'errors' })}>{counted(others.length, 'more error')}</a>.{' '}
            </>
          )}
          {blockers.join(' ') || (worst ? '' : 'Nothing blocks it.')}
        </p>
      </div>
      <Trend domain={id} />
    </div>
  );
}

export function Domains(): VNode {
  const { domains, progress = [] } = usePage().model.report;
  const about = `What blocks each, the worst cause first.${progress.length > 1 ? ' In the charts, the line is verified checks and the bars are open errors, run by run.' : ''}`;
  return (
    <Section title="Domains" amount={domains.length} about={about}>
      <List
        items={WORST_FIRST.flatMap((own) => domains.filter(({ verdict }) => verdict === own))}
        row={(domain) => <Domain domain={domain} />}
      />
    </Section>
  );
}
