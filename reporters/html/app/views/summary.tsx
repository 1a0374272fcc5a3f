import type { VNode } from 'preact';
import type { Readiness } from '../../../../src/model/report';
import { isPartial, scopeLabel, scopeSentence } from '../../../scope';
import { CHECK_STATUS, oldestResult, verdictStatus } from '../../../status';
import { isOpenError } from '../model';
import { hashOf } from '../model/address';
import { tallyOf } from '../model/tally';
import { counted, number, SIDE_TITLE } from '../model/wording';
import { usePage } from '../parts/context';
import { Facts, Section } from '../parts/layout';
import { Age, Bar, Mark } from '../parts/marks';
import { Domains } from './domains';

const MOST_CAVEATS = 4;
const MEANINGS: Record<Readiness, string> = {
  'not-ready': '',
  inconclusive: '',
  'ready-with-exceptions': 'Every check in this report has a fresh pass, or a person has accepted it.',
  'no-errors': 'No source was read, so this does not say that the new app is ready.',
  ready: 'Every check in this report has a fresh pass, on servers that run the source that was read.',
};

function Changes(): VNode | null {
  const { changes } = usePage().model.report;
  const link = (show: string, words: string, { length }: unknown[]): VNode =>
    length > 0 ? <a href={hashOf({ view: 'findings', show })}>{`${number(length)} ${words}`}</a> : <span>0 {words}</span>;
  return changes ? (
    <>
      {link('new', 'new', changes.new)}, {link('fixed', 'fixed', changes.fixed)}, {link('still', 'still failing', changes.still)}
    </>
  ) : null;
}

function Verdict(): VNode {
  const { report, checks } = usePage().model;
  const status = verdictStatus(report.verdict, report.mode);
  const tally = tallyOf(checks);
  const scope = scopeSentence(report);
  return (
    <section class={`card verdict ${status.tone}`} aria-label="Verdict">
      <div>
        <h1 tabIndex={-1}>
          <Mark status={status} />
          {[status.label, scopeLabel(report)].filter(Boolean).join(': ')}
        </h1>
        {scope && <p class={isPartial(report) ? 'scope partial' : 'scope'}>{scope}</p>}
        <ul>
          {(report.blockers.length > 0 ? report.blockers : [MEANINGS[report.verdict]]).map((text) => (
            <li>{text}</li>
          ))}
        </ul>
      </div>
      <div class="tally">
        <p>
          <strong>{number(report.coverage.verified)}</strong> of {counted(report.coverage.total, 'check')} verified
        </p>
        <Bar tally={tally} />
        <p class="legend">
          {tally.parts.toReversed().map(({ standing, amount }) => (
            <a href={hashOf({ status: standing })}>
              <Mark status={CHECK_STATUS[standing]} /> {number(amount)} {CHECK_STATUS[standing].label.toLowerCase()}
            </a>
          ))}
        </p>
      </div>
      <Facts
        facts={{
          'Oldest result': <Age at={oldestResult(checks)} />,
          'Errors since the last run': report.changes && <Changes />,
          [SIDE_TITLE.reference]: report.apps.reference.url,
          [SIDE_TITLE.candidate]: report.apps.candidate.url,
          Tokens: number(report.tokens.input + report.tokens.output),
        }}
      />
    </section>
  );
}

/** What a verdict without errors rests on, or leaves out. */
function Caveats(): VNode | null {
  const { findings, decisions, limits } = usePage().model.report;
  if (findings.some(isOpenError)) return null;
  const exceptions = decisions.filter(({ status }) => status === 'in-force');
  const [title, view, rows] =
    exceptions.length > 0
      ? [
          'Exceptions',
          'decisions',
          exceptions.map(({ id, reason }) => (
            <p class="row-text">
              {reason} <code class="muted">{id}</code>
            </p>
          )),
        ]
      : ['Outside the verdict', 'gaps', limits.map((limit) => <p class="row-text">{limit}</p>)];
  return rows.length === 0 ? null : (
    <Section title={title} amount={rows.length}>
      <div class="card">
        <ul class="rows">
          {rows.slice(0, MOST_CAVEATS).map((row) => (
            <li>{row}</li>
          ))}
        </ul>
        {rows.length > MOST_CAVEATS && (
          <a class="more" href={hashOf({ view })}>
            {number(rows.length - MOST_CAVEATS)} more
          </a>
        )}
      </div>
    </Section>
  );
}

export function Summary(): VNode {
  return (
    <>
      <Verdict />
      <Domains /> <Caveats />
    </>
  );
}
