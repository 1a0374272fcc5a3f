import type { ComponentChildren, VNode } from 'preact';
import { SIDES, type CheckName } from '../../../src/schema/finding';
import type { ReportCheck, ReportUnit, Version } from '../../../src/schema/report';
import { anchor, outputLink } from '../links';
import { byStatus, CHECK_STATUS, checkStatus, SEVERITY_STATUS } from '../../status';
import { capitalise, count, QUESTION, SIDE_TITLE } from '../wording';
import type { Context } from './context';
import { Age, Badge } from './marks';
import { Screenshot } from './screenshot';

export const unitDrawerId = (unit: ReportUnit): string => anchor('unit', unit.id);
export const cellDrawerId = (unit: ReportUnit, item: CheckName): string => anchor('cell', `${unit.id}/${item}`);

/** A popover, so that the browser itself handles opening, Escape and the return of focus. */
function Drawer({ id, title, children }: { id: string; title: string; children: ComponentChildren }): VNode {
  return (
    <div id={id} class="drawer" popover="auto" role="dialog" aria-label={title}>
      <div class="spread">
        <h3>{title}</h3>
        <button class="close" popoverTarget={id} popoverTargetAction="hide" autofocus>
          Close
        </button>
      </div>
      {children}
    </div>
  );
}

function CheckRow({ check, context }: { check: ReportCheck; context: Context }): VNode {
  const status = checkStatus(check);
  return (
    <li>
      <Badge status={status} />
      <div>
        <strong>{check.title}</strong>
        {check.reason && <p>{check.reason}</p>}
        {check.stale && (
          <p>
            {status === CHECK_STATUS.stale ? 'It passed on' : 'This result is from'} another version of the source, plan or
            config.
          </p>
        )}
        {check.findings
          .flatMap((id) => context.findings.get(id) ?? [])
          .map((finding) => (
            <p>
              {SEVERITY_STATUS[finding.severity].label}: <a href={`#${anchor('finding', finding.id)}`}>{finding.message}</a>
            </p>
          ))}
        <p class="meta">
          <code>{check.id}</code>
          <Age at={check.at} />
          {check.result && <a href={outputLink(check.result)}>Result and evidence</a>}
        </p>
      </div>
    </li>
  );
}

export function CellDrawer({ unit, item, context }: { unit: ReportUnit; item: CheckName; context: Context }): VNode {
  const checks = byStatus(unit.checks.filter((check) => check.check === item)).flatMap((group) => group.checks);
  return (
    <Drawer id={cellDrawerId(unit, item)} title={`${unit.title}: ${capitalise(item)}`}>
      <p class="muted">{QUESTION[item]}</p>
      <ul class="checks">
        {checks.map((check) => (
          <CheckRow check={check} context={context} />
        ))}
      </ul>
    </Drawer>
  );
}

function VersionFacts({ version }: { version: Version }): VNode {
  return (
    <>
      <dt>Server</dt>
      <dd>
        <code>{version.url}</code>
      </dd>
      {version.commit && (
        <>
          <dt>Commit</dt>
          <dd>
            <code>{version.commit}</code>
          </dd>
        </>
      )}
      {version.source && (
        <>
          <dt>Source</dt>
          <dd>
            <code>{version.source}</code>
          </dd>
        </>
      )}
      <dt>Build</dt>
      <dd>{version.bound ? 'Proven' : 'Not proven'} to be the source that was read</dd>
    </>
  );
}

export function UnitDrawer({ unit, context }: { unit: ReportUnit; context: Context }): VNode {
  const routes = { reference: unit.route, candidate: unit.candidateRoute ?? unit.route };
  return (
    <Drawer id={unitDrawerId(unit)} title={unit.title}>
      <p class="meta">
        <code>{unit.id}</code>
        <span>
          {unit.coverage.verified} of {count(unit.coverage.total, 'check')} verified
        </span>
      </p>
      {SIDES.map((side) => (
        <div class="side">
          <h4>{SIDE_TITLE[side]}</h4>
          <dl class="version">
            <dt>Route</dt>
            <dd>
              <code>{routes[side]}</code>
            </dd>
            {unit.versions && <VersionFacts version={unit.versions[side]} />}
          </dl>
          <Screenshot file={unit.screenshots?.[side]} alt={`${unit.title} in the ${side}`} images={context.images} />
        </div>
      ))}
    </Drawer>
  );
}
