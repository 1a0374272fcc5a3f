import type { VNode } from 'preact';
import { SHELL } from '../../../src/base/identity';
import { CHECKLIST, type CheckName } from '../../../src/schema/finding';
import type { ReportDomain, ReportUnit } from '../../../src/schema/report';
import { anchor } from '../links';
import { byStatus, CHECK_STATUS, isVerified, oldestResult, verdictStatus } from '../../status';
import { capitalise, number, QUESTION } from '../wording';
import type { Context } from './context';
import { CellDrawer, cellDrawerId, UnitDrawer, unitDrawerId } from './drawers';
import { Age, Badge, Mark } from './marks';

const itemsOf = (units: ReportUnit[]): CheckName[] =>
  CHECKLIST.filter((item) => units.some((unit) => unit.checks.some((check) => check.check === item)));

/** Units directly under the domain come first, with an empty title, so that no heading seems to cover them. */
function byContainer(units: ReportUnit[]): [string, ReportUnit[]][] {
  const groups = new Map<string, ReportUnit[]>([['', []]]);
  for (const unit of units) {
    const title = unit.containers.join(' › ');
    groups.set(title, [...(groups.get(title) ?? []), unit]);
  }
  return [...groups].filter(([, members]) => members.length > 0);
}

function Cell({ unit, item }: { unit: ReportUnit; item: CheckName }): VNode {
  const checks = unit.checks.filter((check) => check.check === item);
  const groups = byStatus(checks);
  const worst = groups[0]?.status;
  if (!worst)
    return (
      <td class="muted" title="No checks of this kind">
        –
      </td>
    );
  const fraction = `${checks.filter(isVerified).length}/${checks.length}`;
  const detail = groups.map((group) => `${group.checks.length} ${group.status.label.toLowerCase()}`).join(', ');
  return (
    <td>
      <button
        class={`cell ${worst.tone}`}
        popoverTarget={cellDrawerId(unit, item)}
        title={detail}
        aria-label={`${unit.title}, ${item}: ${fraction} verified (${detail})`}
      >
        <span>{worst.symbol}</span> {fraction}
      </button>
    </td>
  );
}

/** More columns than this fit the page only with slanted headers. */
const UPRIGHT_HEADERS = 9;

function UnitRow({ unit, items, nested }: { unit: ReportUnit; items: CheckName[]; nested: boolean }): VNode {
  return (
    <tr>
      <th scope="row" class={nested ? 'nested' : undefined}>
        <button class="link" popoverTarget={unitDrawerId(unit)}>
          {unit.title}
        </button>{' '}
        <code class="muted">
          {unit.route}
          {unit.candidateRoute && ` → ${unit.candidateRoute}`}
        </code>
      </th>
      {items.map((item) => (
        <Cell unit={unit} item={item} />
      ))}
      <td class="age">
        {unit.checks.some((check) => check.stale) && <Badge status={CHECK_STATUS.stale} />} <Age at={oldestResult(unit.checks)} />
      </td>
    </tr>
  );
}

function DomainGrid({ domain, items, context }: { domain: ReportDomain; items: CheckName[]; context: Context }): VNode {
  const units = context.report.units.filter((unit) => unit.domain === domain.id);
  return (
    <section id={anchor('domain', domain.id)} class="card domain">
      <header>
        <h3>{domain.title}</h3>
        <Badge status={verdictStatus(domain.verdict, context.report.mode)} />
        {domain.id === SHELL && <span class="muted">The frame that every screen shares, checked once.</span>}
        <span class="muted total">
          {number(domain.coverage.verified)} of {number(domain.coverage.total)} verified
        </span>
        {domain.blockers.length > 0 && (
          <ul aria-label="Blockers">
            {domain.blockers.map((text) => (
              <li>{text}</li>
            ))}
          </ul>
        )}
      </header>
      <div class="scroller">
        <table aria-label={`Coverage of ${domain.title}`} class={items.length > UPRIGHT_HEADERS ? 'dense' : undefined}>
          <thead>
            <tr>
              <th scope="col">Unit</th>
              {items.map((item) => (
                <th scope="col" class="item" title={QUESTION[item]}>
                  <span>{capitalise(item)}</span>
                </th>
              ))}
              <th scope="col" class="age">
                Oldest result
              </th>
            </tr>
          </thead>
          {byContainer(units).map(([title, members]) => (
            <tbody>
              {title && (
                <tr class="container">
                  <th scope="rowgroup" colSpan={items.length + 2}>
                    {title}
                  </th>
                </tr>
              )}
              {members.map((unit) => (
                <UnitRow unit={unit} items={items} nested={title !== ''} />
              ))}
            </tbody>
          ))}
        </table>
      </div>
      {units.map((unit) => (
        <>
          <UnitDrawer unit={unit} context={context} />
          {itemsOf([unit]).map((item) => (
            <CellDrawer unit={unit} item={item} context={context} />
          ))}
        </>
      ))}
    </section>
  );
}

export function Coverage({ context }: { context: Context }): VNode {
  const items = itemsOf(context.report.units);
  return (
    <section id="coverage">
      <h2>Coverage</h2>
      <div class="spread muted">
        <p>Each cell is fresh passes out of all its checks. Select a cell for the checks, or a unit for its screenshots.</p>
        <p class="legend">
          {Object.values(CHECK_STATUS)
            .reverse()
            .map((status) => (
              <span>
                <Mark status={status} /> {status.label}
              </span>
            ))}
        </p>
      </div>
      {context.report.domains.map((domain) => (
        <DomainGrid domain={domain} items={items} context={context} />
      ))}
    </section>
  );
}
