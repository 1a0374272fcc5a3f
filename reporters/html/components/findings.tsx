import type { VNode } from 'preact';
import { SIDES, type Finding, type Side } from '../../../src/schema/finding';
import { anchor, outputLink } from '../links';
import { SEVERITY_STATUS } from '../../status';
import { count, SIDE_TITLE } from '../wording';
import type { Context } from './context';
import { Badge } from './marks';
import { Screenshot } from './screenshot';

interface FindingProps {
  finding: Finding;
  context: Context;
}

function FindingSide({ finding, side, context }: FindingProps & { side: Side }): VNode {
  const { file, line, value, screenshot, box } = finding[side];
  const pictured = SIDES.some((either) => finding[either].screenshot !== undefined);
  return (
    <div class="side">
      <div class="spread">
        <h4>{SIDE_TITLE[side]}</h4>
        {file && <code class="muted">{line === undefined ? file : `${file}:${line}`}</code>}
      </div>
      {value ? <pre>{value}</pre> : <div />}
      {pictured && <Screenshot file={screenshot} box={box} alt={`${finding.route} in the ${side}`} images={context.images} />}
    </div>
  );
}

function FindingCard({ finding, context }: FindingProps): VNode {
  const { id, severity, shared, also = [], evidence } = finding;
  return (
    <details id={anchor('finding', id)} class="card finding" open={severity === 'error' || (severity === 'warning' && !shared)}>
      <summary>
        <Badge status={SEVERITY_STATUS[severity]} />
        <span>
          <strong>{finding.message}</strong>
          <span class="meta">
            <span>{context.units.get(finding.unit)?.title ?? finding.unit}</span>
            <code>{finding.route}</code>
            <span>
              {finding.check}: {finding.kind}
            </span>
          </span>
        </span>
      </summary>
      {finding.steps && <p class="muted steps">Steps: {finding.steps}</p>}
      <div class="sides">
        {SIDES.map((side) => (
          <FindingSide finding={finding} side={side} context={context} />
        ))}
      </div>
      <footer>
        <p>
          Id <code class="id">{id}</code>
        </p>
        {also.length > 0 && (
          <details open={also.length <= 5}>
            <summary>The same cause failed or blocked {count(also.length, 'other check')}</summary>
            <ul>
              {also.map((other) => (
                <li>
                  {context.checks.get(other)?.title} <code>{other}</code>
                </li>
              ))}
            </ul>
          </details>
        )}
        {evidence.length > 0 && (
          <details>
            <summary>{count(evidence.length, 'evidence file')}</summary>
            <ul>
              {evidence.map((file) => (
                <li>
                  <a href={outputLink(file)}>
                    <code>{file}</code>
                  </a>
                </li>
              ))}
            </ul>
          </details>
        )}
      </footer>
    </details>
  );
}

export function Findings({ context }: { context: Context }): VNode {
  const { findings, notes } = context.report;
  const ordered = findings.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  const introduced = ordered.filter((finding) => !finding.shared);
  const shared = ordered.filter((finding) => finding.shared);
  const cards = (list: Finding[]): VNode[] => list.map((finding) => <FindingCard finding={finding} context={context} />);
  return (
    <>
      <section id="findings">
        <h2>
          Findings <span class="counter">{introduced.length}</span>
        </h2>
        {introduced.length > 0 ? cards(introduced) : <p class="muted">The checks that ran found no new error or warning.</p>}
      </section>
      {shared.length > 0 && (
        <section id="shared">
          <h2>
            Shared with the reference <span class="counter">{shared.length}</span>
          </h2>
          <p class="muted">The old app has these faults too, so the rewrite did not cause them.</p>
          {cards(shared)}
        </section>
      )}
      {notes.length > 0 && (
        <details id="notes">
          <summary>
            <h2>
              Notes <span class="counter">{notes.length}</span>
            </h2>
          </summary>
          <p class="muted">Differences that fail no check: other wording, role or route, and what the new app adds.</p>
          {cards(notes)}
        </details>
      )}
    </>
  );
}
