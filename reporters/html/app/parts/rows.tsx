import type { VNode } from 'preact';
import type { ReportCheck, ReportFinding } from '../../../../src/model/report';
import { CHECK_STATUS, SEVERITY_STATUS, standingOf } from '../../../status';
import { unitOf, isOpenError, isOpenGap } from '../model';
import { reasonOf } from '../model/groups';
import { counted } from '../model/wording';
import { usePage } from './context';
import { List } from './layout';
import { OutputLink, PageLink, UnitPlace } from './links';
import { Age, Mark } from './marks';
import { ChoiceTag, SelectBox } from './triage';

export function FindingTags({ finding: { id, shared, accepted, confirmed } }: { finding: ReportFinding }): VNode {
  const change = usePage().model.changeOf.get(id);
  return (
    <>
      {change === 'new' && <span class="tag bad">New</span>}
      {change === 'still' && <span class="tag">Still failing</span>}
      {shared && <span class="tag">In the old app too</span>}
      {confirmed !== undefined && <span class="tag">{confirmed ? 'Confirmed' : 'Not seen'} in the browser</span>}
      {accepted && <span class="tag">Accepted</span>}
      <ChoiceTag id={id} />
    </>
  );
}

export function FindingRow({ finding }: { finding: ReportFinding }): VNode {
  const { id, severity, message, kind, also = [] } = finding;
  return (
    <div class="row">
      {' '}
      <span class="gutter">
        <SelectBox ids={isOpenError(finding) ? [id] : []} label={message} />
        <Mark status={SEVERITY_STATUS[severity]} isSpoken />
      </span>
      <div>
        <p class="lead">
          <PageLink to={{ finding: id }}>{message}</PageLink>
        </p>
        <p class="meta">
          <UnitPlace unit={unitOf(usePage().model, id)} />
          <code>{kind}</code>
          {also.length > 0 && <span>stops {counted(also.length, 'more check')}</span>}
          <FindingTags finding={finding} />
        </p>
      </div>
    </div>
  );
}

interface Shown {
  /** Its unit is not plain from where it is listed. */
  withUnit?: boolean;
  /** Its reason and findings are what the list is about. */
  isTerse?: boolean;
}

function CheckRow({ check, withUnit, isTerse }: Shown & { check: ReportCheck }): VNode {
  const { model } = usePage();
  const status = CHECK_STATUS[standingOf(check)];
  const findings = isTerse ? [] : check.findings.flatMap((id) => model.findingById.get(id) ?? []);
  const reason = reasonOf(check);
  const decision = model.report.decisions.find(({ id }) => id === check.acceptedBy);
  return (
    <div class="row">
      {' '}
      <span class="gutter">
        <SelectBox ids={isOpenGap(check) ? [check.id] : findings.filter(isOpenError).map(({ id }) => id)} label={check.title} />
        <Mark status={status} />
      </span>{' '}
      <div>
        {' '}
        <p class="lead">{check.title}</p>
        {!isTerse && reason && !findings.some(({ message }) => message === reason) && <p>{reason}</p>}
        {findings.map(({ id, severity, message }) => (
          <p>
            {SEVERITY_STATUS[severity].label}: <PageLink to={{ finding: id }}>{message}</PageLink>
          </p>
        ))}
        {decision && <p>Accepted: {decision.reason}</p>}
        <p class="meta">
          <span>{status.label}</span>
          {withUnit && <UnitPlace unit={unitOf(model, check.id)} isLink />}
          <code>{check.id}</code>
          {check.at && <Age at={check.at} />}
          {isOpenGap(check) && <ChoiceTag id={check.id} />}
          {check.result && <OutputLink file={check.result}>Result</OutputLink>}
        </p>
      </div>
    </div>
  );
}

export function CheckList({ checks, atFirst, ...shown }: Shown & { checks: ReportCheck[]; atFirst?: number }): VNode {
  return <List items={checks} atFirst={atFirst} row={(check) => <CheckRow check={check} {...shown} />} />;
}

export function FindingList({ findings, atFirst }: { findings: ReportFinding[]; atFirst?: number }): VNode {
  return <List items={findings} atFirst={atFirst} row={(finding) => <FindingRow finding={finding} />} />;
}
