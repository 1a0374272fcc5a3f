import type { ComponentChildren, VNode } from 'preact';
import type { ReportCheck } from '../../../../src/model/report';
import { unique } from '../../../../src/text/collections';
import { listOf } from '../../../../src/text/words';
import { CHECK_STATUS, standingOf } from '../../../status';
import { unitOf } from '../model';
import { catchUpCommand } from '../model/commands';
import { byReason, gapsOf, reasonOf } from '../model/groups';
import { counted } from '../model/wording';
import { Command } from '../parts/command';
import { usePage } from '../parts/context';
import { Filters } from '../parts/filters';
import { Empty, Fold, List, Section } from '../parts/layout';
import { UnitLink } from '../parts/links';
import { Mark } from '../parts/marks';
import { CheckList } from '../parts/rows';

/** The checks that are gaps for one reason. */
export function GapRow({ checks, children }: { checks: [ReportCheck, ...ReportCheck[]]; children?: ComponentChildren }): VNode {
  const { model } = usePage();
  const status = CHECK_STATUS[standingOf(checks[0])];
  const units = unique(checks.flatMap(({ id }) => unitOf(model, id)?.title ?? []));
  return (
    <div class="row">
      <Mark status={status} />
      <div>
        <p class="lead">{reasonOf(checks[0])}</p>
        <Fold summary={`${status.label}: ${counted(checks.length, 'check')} in ${listOf(units)}`}>
          <CheckList checks={checks} withUnit isTerse />
        </Fold>
        {children}
      </div>
    </div>
  );
}

export function Gaps(): VNode {
  const { model, selection } = usePage();
  const gaps = gapsOf(selection);
  const limits = model.report.limits.filter((limit) => selection.mentions(limit));
  // A run mends these, unless the plan has to be made again first.
  const isDue = ({ stale, pending, doubt }: ReportCheck): boolean =>
    model.report.mode === 'run' && (stale || (pending === true && doubt !== 'plan'));
  const undeclared = selection.units.filter(({ liveOnly }) => liveOnly.length > 0);
  return (
    <>
      <Filters />
      <Section title="Gaps" amount={gaps.length} about="Checks with no fresh verdict. None counts as verified.">
        {gaps.length === 0 ? (
          <Empty>There are none.</Empty>
        ) : (
          <List
            items={byReason(gaps)}
            row={(checks) => <GapRow checks={checks}>{isDue(checks[0]) && <Command text={catchUpCommand(model)} />}</GapRow>}
          />
        )}
      </Section>
      {limits.length > 0 && (
        <Section title="Outside the verdict" amount={limits.length} about="No check is counted for these.">
          <List items={limits} row={(limit) => <p class="row-text">{limit}</p>} />
        </Section>
      )}
      {undeclared.length > 0 && (
        <Section title="Seen only in the browser" about="These controls are checked, but were not found in the old source.">
          <List
            items={undeclared}
            row={(unit) => (
              <p class="row-text">
                <UnitLink unit={unit} />: {listOf(unit.liveOnly, 10)}
              </p>
            )}
          />
        </Section>
      )}
    </>
  );
}
