import type { VNode } from 'preact';
import { SIDES } from '../../../src/schema/finding';
import type { Report, ReportDomain } from '../../../src/schema/report';
import { anchor } from '../links';
import { byStatus, oldestResult, verdictStatus } from '../../status';
import { count, number, SIDE_TITLE } from '../wording';
import { Age, Badge, Bar, Mark } from './marks';

function Facts({ report }: { report: Report }): VNode {
  const { input, output } = report.tokens;
  return (
    <dl class="facts">
      <div>
        <dt>Oldest result</dt>
        <dd>
          <Age at={oldestResult(report.units.flatMap((unit) => unit.checks))} />
        </dd>
      </div>
      <div>
        <dt>Token cost</dt>
        <dd>
          {count(input + output, 'token')}
          {input + output > 0 && ` (${number(input)} in, ${number(output)} out)`}
        </dd>
      </div>
      {SIDES.map((side) => (
        <div>
          <dt>{SIDE_TITLE[side]}</dt>
          <dd>{report.apps[side].url}</dd>
        </div>
      ))}
    </dl>
  );
}

function DomainCard({ domain, report }: { domain: ReportDomain; report: Report }): VNode {
  return (
    <a class="card domain-card" href={`#${anchor('domain', domain.id)}`}>
      <span class="spread">
        <strong>{domain.title}</strong>
        <Badge status={verdictStatus(domain.verdict, report.mode)} />
      </span>
      <Bar checks={report.units.filter((unit) => unit.domain === domain.id).flatMap((unit) => unit.checks)} />
      <span class="muted">
        {number(domain.coverage.verified)} of {number(domain.coverage.total)} verified
      </span>
    </a>
  );
}

export function Summary({ report }: { report: Report }): VNode {
  const status = verdictStatus(report.verdict, report.mode);
  const checks = report.units.flatMap((unit) => unit.checks);
  return (
    <section aria-label="Summary">
      <div class="card">
        <div class={`verdict ${status.tone}`}>
          <div>
            <h1>
              <Mark status={status} />
              {status.label}
            </h1>
            {report.blockers.length > 0 && (
              <ul aria-label="Blockers">
                {report.blockers.map((text) => (
                  <li>{text}</li>
                ))}
              </ul>
            )}
          </div>
          <div class="tally">
            <p>
              <strong>{number(report.coverage.verified)}</strong> of {count(report.coverage.total, 'check')} verified
            </p>
            <Bar checks={checks} />
            <p class="legend">
              {byStatus(checks)
                .reverse()
                .map((group) => (
                  <span>
                    <Mark status={group.status} /> {number(group.checks.length)} {group.status.label.toLowerCase()}
                  </span>
                ))}
            </p>
          </div>
        </div>
        <Facts report={report} />
      </div>
      <div class="domain-cards">
        {report.domains.map((domain) => (
          <DomainCard domain={domain} report={report} />
        ))}
      </div>
    </section>
  );
}
