import type { VNode } from 'preact';
import type { ReportCheck } from '../../../../src/model/report';
import { unique } from '../../../../src/text/collections';
import { listOf } from '../../../../src/text/words';
import { CHECK_STATUS, standingOf } from '../../../status';
import { unitOf, nameOfUnit, isOpenGap } from '../model';
import { byReason, gapsOf, reasonOf } from '../model/groups';
import { nextStepOf } from '../model/next-step';
import { counted } from '../model/wording';
import { Command } from '../parts/command';
import { usePage } from '../parts/context';
import { Filters } from '../parts/filters';
import { Empty, Fold, List, Section } from '../parts/layout';
import { UnitPlace } from '../parts/links';
import { Mark } from '../parts/marks';
import { CheckList } from '../parts/rows';
import { SelectBox, ChoiceTag, SelectAll } from '../parts/triage';

/** The checks that are gaps for one reason. */
export function GapRow({ checks }: { checks: [ReportCheck, ...ReportCheck[]] }): VNode {
  const { model } = usePage();
  const status = CHECK_STATUS[standingOf(checks[0])];
  const units = unique(checks.flatMap(({ id }) => unitOf(model, id) ?? [])).map((unit) => nameOfUnit(model, unit));
  const next = status === CHECK_STATUS.accepted ? undefined : nextStepOf(model, checks[0]);
  return (
    <div class="row">
      <span class="gutter">
        <SelectBox ids={checks.filter(isOpenGap).map(({ id }) => id)} label={reasonOf(checks[0]) ?? 'this gap'} />
        <Mark status={status} />
      </span>
      <div>
        <p class="lead">{reasonOf(checks[0])}</p>
        <ChoiceTag id={checks[0].id} />
        <Fold summary={`${status.label}: ${counted(checks.length, 'check')} in ${listOf(units)}`}>
          <CheckList checks={checks} withUnit isTerse />
        </Fold>
        {next && (
          <>
            <p>{next.words}</p>
            <Command text={next.text} />
          </>
        )}
      </div>
    </div>
  );
}

export function Gaps(): VNode {
  const { model, selection } = usePage();
  const gaps = gapsOf(selection);
  const limits = model.report.limits.filter((limit) => selection.mentions(limit));
  const undeclared = selection.units.filter(({ liveOnly }) => liveOnly.length > 0);
  return (
    <>
      <Filters />
      <Section
        title="Gaps"
        amount={gaps.length}
        about="Checks with no fresh verdict. None counts as verified."
        action={<SelectAll ids={gaps.filter(isOpenGap).map(({ id }) => id)} of="gap" />}
      >
        {gaps.length === 0 ? (
          <Empty>There are none.</Empty>
        ) : (
          <List items={byReason(gaps)} row={(checks) => <GapRow checks={checks} />} />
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
                <UnitPlace unit={unit} isLink />: {listOf(unit.liveOnly, 10)}
              </p>
            )}
          />
        </Section>
      )}
    </>
  );
}
