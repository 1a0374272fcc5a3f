import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listOf } from '../../../../src/text/words';
import type { ReportDecision } from '../../../../src/model/report';
import { linesOfLapse } from '../../../lapses';
import type { Status } from '../../../status';
import { isOpenError, unitOf } from '../model';
import { acceptCommand } from '../model/commands';
import { byReason, undecidedGapsOf } from '../model/groups';
import { Command } from '../parts/command';
import { usePage } from '../parts/context';
import { Filters } from '../parts/filters';
import { Empty, List, Section } from '../parts/layout';
import { Mark } from '../parts/marks';
import { FindingRow } from '../parts/rows';
import { GapRow } from './gaps';

const STATES: Record<ReportDecision['status'], Status> = {
  lapsed: { label: 'Lapsed', symbol: '!', tone: 'warn' },
  'in-force': { label: 'In force', symbol: '≈', tone: 'plain' },
  waiting: { label: 'Waiting for a run', symbol: '↻', tone: 'plain' },
  unused: { label: 'No longer needed', symbol: '–', tone: 'plain' },
};

/** More ids than this may not fit a command line. */
const MOST_IDS = 50;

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
  const [reason, setReason] = useState('');
  const errors = selection.findings.filter(isOpenError);
  const gaps = byReason(undecidedGapsOf(selection));
  const made = Object.keys(STATES)
    .flatMap((state) => model.report.decisions.filter(({ status }) => status === state))
    .filter(({ id, reason: why, by, accepts, lapsed, unused }) => {
      const ids = [id, ...accepts, ...lapsed, ...unused];
      return selection.mentions(why, by, ...ids) && ids.some((each) => selection.admits(unitOf(model, each), each.split('/')[1]));
    });
  const command = (ids: string[]): VNode => (
    <>
      <Command text={acceptCommand(model, ids.slice(0, MOST_IDS), reason)} />
      {ids.length > MOST_IDS && <p class="meta">That names the first {MOST_IDS}. Filter to reach the others.</p>}
    </>
  );
  return (
    <>
      <Filters />
      <Section
        title="Decisions needed"
        amount={errors.length + gaps.length}
        about="Have each put right, or accept it and commit the decision."
      >
        {errors.length + gaps.length === 0 ? (
          <Empty>There is nothing to decide.</Empty>
        ) : (
          <>
            <label class="reason on-screen">
              Reason
              <input
                value={reason}
                placeholder="Why this may ship. It goes into the commands below."
                onInput={({ currentTarget }) => setReason(currentTarget.value)}
              />
            </label>
            <List
              items={[...errors, ...gaps]}
              row={(open) =>
                Array.isArray(open) ? (
                  <GapRow checks={open}>{command(open.map(({ id }) => id))}</GapRow>
                ) : (
                  <FindingRow finding={open}>{command([open.id])}</FindingRow>
                )
              }
            />
          </>
        )}
      </Section>
      <Section title="Decisions made" amount={made.length} about="Each lapses when what it accepted changes.">
        {made.length === 0 ? (
          <Empty>Nothing has been accepted.</Empty>
        ) : (
          <List items={made} row={(decision) => <Made decision={decision} />} />
        )}
      </Section>
    </>
  );
}
