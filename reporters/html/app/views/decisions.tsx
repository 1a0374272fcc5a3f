import type { VNode } from 'preact';
import { listOf } from '../../../../src/text/words';
import type { ReportDecision } from '../../../../src/model/report';
import { linesOfLapse } from '../../../lapses';
import type { Status } from '../../../status';
import { isOpenError, unitOf } from '../model';
import { byReason, undecidedGapsOf } from '../model/groups';
import { usePage } from '../parts/context';
import { Filters } from '../parts/filters';
import { Empty, List, Section } from '../parts/layout';
import { Mark } from '../parts/marks';
import { FindingRow } from '../parts/rows';
import { SelectAll } from '../parts/triage';
import { GapRow } from './gaps';

const STATES: Record<ReportDecision['status'], Status> = {
  lapsed: { label: 'Lapsed', symbol: '!', tone: 'warn' },
  'in-force': { label: 'In force', symbol: '≈', tone: 'plain' },
  waiting: { label: 'Waiting for a run', symbol: '↻', tone: 'plain' },
  unused: { label: 'No longer needed', symbol: '–', tone: 'plain' },
};

function Made({
  decision: { id, reason, by, at, status, accepts, lapsed, lapses, unused },
}: {
  decision: ReportDecision;
}): VNode {
  return (
    <div class="row">
      <Mark status={STATES[status]} />
      <div>
        <p class="lead">{reason}</p>
        {accepts.some((each) => each !== id) && <p>Accepts {listOf(accepts)}.</p>}
        {lapsed.length > 0 && <p>What it accepted has changed: {listOf(lapsed)}. Decide again.</p>}
        {lapses?.map((lapse) => (
          <dl class="lapse" aria-label={lapse.id}>
            {[...(lapses.length > 1 ? [['Of', lapse.id]] : []), ...linesOfLapse(lapse)].map(([label, text]) => (
              <>
                <dt>{label}</dt>
                <dd>{text}</dd>
              </>
            ))}
          </dl>
        ))}
        {status !== 'unused' && unused.length > 0 && <p>No longer needed for {listOf(unused)}.</p>}
        <p class="meta">
          <span>{STATES[status].label}</span>
          <code>{id}</code>
          <span>{[by, at].filter(Boolean).join(', ')}</span>
        </p>
      </div>
    </div>
  );
}

export function Decisions(): VNode {
  const { model, selection } = usePage();
  const { renames = [] } = model.report;
  const errors = selection.findings.filter(isOpenError);
  const gaps = byReason(undecidedGapsOf(selection));
  const made = Object.keys(STATES)
    .flatMap((state) => model.report.decisions.filter(({ status }) => status === state))
    .filter(({ id, reason: why, by, accepts, lapsed, unused }) => {
      const ids = [id, ...accepts, ...lapsed, ...unused];
      return selection.mentions(why, by, ...ids) && ids.some((each) => selection.admits(unitOf(model, each), each.split('/')[1]));
    });
  return (
    <>
      {' '}
      <Filters />
      <Section
        title="Decisions needed"
        amount={errors.length + gaps.length}
        about="Select some, and say whether they are intended, renamed or to be fixed."
        action={<SelectAll ids={errors.map(({ id }) => id)} of="error" />}
      >
        {errors.length + gaps.length === 0 ? (
          <Empty>There is nothing to decide.</Empty>
        ) : (
          <List
            items={[...errors, ...gaps]}
            row={(open) => (Array.isArray(open) ? <GapRow checks={open} /> : <FindingRow finding={open} />)}
          />
        )}
      </Section>
      <Section title="Decisions made" amount={made.length} about="Each lapses when what it accepted changes.">
        {made.length === 0 ? (
          <Empty>Nothing has been accepted.</Empty>
        ) : (
          <List items={made} row={(decision) => <Made decision={decision} />} />
        )}{' '}
      </Section>
      {renames.length > 0 && (
        <Section title="Renames" amount={renames.length} about="These are compared as one thing under two names.">
          <List
            items={renames}
            row={({ from, to, reason }) => (
              <p class="row-text">
                <code>{from}</code> is now <code>{to}</code>. {reason}
              </p>
            )}
          />
        </Section>
      )}
    </>
  );
}
