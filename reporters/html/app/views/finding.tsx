import type { VNode } from 'preact';
import { humanise } from '../../../../src/text/words';
import type { ReportFinding } from '../../../../src/model/report';
import { SEVERITY_STATUS } from '../../../status';
import { isOpenError, isOpinion, unitOf, type Model } from '../model';
import { rerunCommand } from '../model/commands';
import { counted, placeOf, SIDE_TITLE, SIDES } from '../model/wording';
import { Command } from '../parts/command';
import { usePage } from '../parts/context';
import { Fold, List } from '../parts/layout';
import { OutputLink, UnitPlace } from '../parts/links';
import { Badge } from '../parts/marks';
import { CheckList, FindingTags } from '../parts/rows';
import { Code, Diff } from '../parts/texts';
import { SelectBox } from '../parts/triage';
import { Comparison } from './comparison';

function stepsOf({ id, check, steps, evidence, candidate, witnesses = [] }: ReportFinding, model: Model): string[] {
  const unit = unitOf(model, id);
  const [witness] = witnesses;
  if (evidence.length === 0 && !witness) return [];
  const width = /\/phone[^/]*\/[^/]+$/.test(candidate.screenshot ?? '') ? ' at phone width' : '';
  const counterpart = unit?.candidateRoute ? ` (${unit.candidateRoute} in the new app)` : '';
  // A check of rights says in its title whose they were.
  const login = witness || ['gates', 'permissions', 'security'].includes(check) ? undefined : model.report.profile?.login;
  const own = steps?.split(', then ') ?? [];
  return [
    ...(witness ? [`Hold ${witness.holds.length > 0 ? `only ${witness.holds.join(', ')}` : 'no rights'}`] : []),
    ...(login ? [`Log in as ${login}`] : []),
    `Open ${unit?.path ?? unit?.route}${counterpart}${width}`,
    ...(unit?.tabs ?? []).map((tab) => `Tab "${tab}"`),
    ...own.map((step) => step.charAt(0).toUpperCase() + step.slice(1)),
  ];
}

function Steps({ finding }: { finding: ReportFinding }): VNode {
  const { model } = usePage();
  const steps = stepsOf(finding, model);
  const check = unitOf(model, finding.rerun ?? '')?.checks.find(({ id }) => id === finding.rerun);
  if (steps.length === 0) return <p class="muted">Found by reading both sources.</p>;
  return (
    <ol class="steps" aria-label="Steps">
      {[...steps, ...(check && check.title !== finding.steps ? [`Check: ${check.title}`] : [])].map((step) => (
        <li>{step}</li>
      ))}
    </ol>
  );
}

function Sources({ finding }: { finding: ReportFinding }): VNode | null {
  const { model } = usePage();
  const pages = unitOf(model, finding.id)?.pages;
  if (!SIDES.some((side) => finding[side].file ?? pages?.[side])) return null;
  return (
    <div class="block">
      <h2>Source</h2>
      <div class="sides">
        {SIDES.map((side) => {
          const place = placeOf(finding[side]);
          return (
            <div>
              <h3>{SIDE_TITLE[side]}</h3>
              {place ? (
                <Code place={place} line={finding[side].line} excerpt={model.details[finding.id]?.code[side]} />
              ) : (
                <p class="muted">
                  No line is known.{' '}
                  {pages?.[side] && (
                    <>
                      The screen is in <code>{pages[side]}</code>
                    </>
                  )}
                </p>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function Attachments({
  finding: { also = [], includes = [], details = [], message, evidence },
}: {
  finding: ReportFinding;
}): VNode {
  const { model } = usePage();
  const stopped = new Set(also);
  return (
    <div class="on-screen">
      {also.length > 0 && (
        <Fold summary={`The same cause stops ${counted(also.length, 'more check')}`}>
          <CheckList checks={model.checks.filter(({ id }) => stopped.has(id))} withUnit isTerse />
        </Fold>
      )}
      {details.some((detail) => !message.includes(detail)) && (
        <Fold summary={`All ${counted(details.length, 'difference')}`}>
          <List items={details} row={(detail) => <p class="row-text">{detail}</p>} />
        </Fold>
      )}
      {includes.length > 0 && (
        <Fold summary={`${counted(includes.length, 'thing')} went with it`}>
          <List
            items={includes}
            row={(lost) => (
              <p class="row-text">
                {humanise(lost.kind)} {lost.value} <code class="muted">{placeOf(lost)}</code>
              </p>
            )}
          />
        </Fold>
      )}
      {evidence.length > 0 && (
        <Fold summary={counted(evidence.length, 'evidence file')}>
          <List
            items={evidence}
            row={(file) => (
              <p class="row-text">
                <OutputLink file={file}>{file}</OutputLink>
              </p>
            )}
          />
        </Fold>
      )}
    </div>
  );
}

export function Finding({ finding }: { finding: ReportFinding }): VNode {
  const { model } = usePage();
  const { id, severity, message, check, kind, accepted } = finding;
  const reasons = new Set(
    [
      accepted?.reason ?? [],
      model.report.decisions.flatMap(({ accepts, reason }) => (accepted && accepts.includes(id) ? reason : [])),
    ].flat(),
  );
  const log = model.details[id]?.log;
  return (
    <article class="finding">
      <header>
        <p class="meta">
          <Badge status={SEVERITY_STATUS[severity]} />
          <UnitPlace unit={unitOf(model, id)} isLink />
          <span>{humanise(check)}</span>
          <code>{kind}</code>
          <FindingTags finding={finding} />
        </p>
        <h1 tabIndex={-1}>{message}</h1>
        {[...reasons].map((reason) => (
          <p>Accepted: {reason}</p>
        ))}
        {!isOpinion(finding) && <Steps finding={finding} />}
      </header>
      {log && (
        <div class="block">
          <div class="spread">
            <h2>{humanise(log.of)}</h2>
            <p class="muted">− only in the old app, + only in the new</p>
          </div>
          <Diff lines={log.lines} />
        </div>
      )}
      <Comparison finding={finding} />
      <Sources finding={finding} />
      <div class="sides">
        <div class="block">
          <h2>Run it again</h2>
          <Command text={rerunCommand(model, finding)} />
        </div>
        {isOpenError(finding) && model.report.mode === 'run' && (
          <div class="block">
            <h2>Or decide on it</h2>
            <label>
              <SelectBox ids={[id]} label="this error" /> Select this error, to mark it as intended, renamed or to be fixed
            </label>
          </div>
        )}
      </div>
      <Attachments finding={finding} />
    </article>
  );
}
