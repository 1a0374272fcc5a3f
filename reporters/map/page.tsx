import type { VNode } from 'preact';
import { count } from '../../src/text/words';
import { spellExpectation, spellStep } from '../../src/map/spell';
import type { Flow, MappedPage, MapReport, Step } from '../../src/model/map';
import { sheet } from '../agent/sheet';
import { Graph } from './graph';
import { ENDINGS, inFolders, tallyOf } from './terminal';

const STYLE = `
.graph { overflow-x: auto; padding: .5rem 0; }
.graph a { text-decoration: none; }
.graph rect { fill: var(--card); stroke: var(--line); }
.graph .fruitful rect { stroke: var(--good); } .graph .closed rect { stroke: var(--bad); stroke-dasharray: 4 3; }
.graph text { fill: var(--ink); font-size: 13px; } .graph .name { font-weight: 600; }
.graph .route { fill: var(--soft); font-size: 10.5px; } .graph .number { fill: var(--good); font-weight: 600; text-anchor: end; }
.edge { fill: none; stroke: var(--soft); } .edge.other { opacity: .3; stroke-dasharray: 3 3; }
details { border-bottom: 1px solid var(--line); }
summary { padding: .4rem .2rem; cursor: pointer; }
summary small { float: right; margin-left: 1rem; font-size: .85rem; line-height: 1.7; }
details > div { padding: 0 .2rem .8rem 1.3rem; }
dl { display: grid; grid-template-columns: 5rem 1fr; gap: .4rem; margin: .3rem 0 .6rem; }
dt { color: var(--soft); } dd { margin: 0; } dd p { margin: 0; }
code { font-size: .85em; }
td:first-child { white-space: normal; }
`;

const TONES = { draft: 'soft', published: 'good', rejected: 'warn' };

const namesOf = (who: readonly string[]): string => who.map((login) => login || 'signed out').join(', ') || 'nobody';

const linesOf = (steps: readonly Step[]): string[] =>
  steps.flatMap((step) => [spellStep(step), ...(step.expect ?? []).map((expected) => `✓ ${spellExpectation(expected)}`)]);

function Terms({ terms }: { terms: Record<string, string[]> }): VNode {
  return (
    <dl>
      {Object.entries(terms).map(
        ([term, lines]) =>
          lines.length > 0 && [
            <dt>{term}</dt>,
            <dd>
              {lines.map((line) => (
                <p>{line}</p>
              ))}
            </dd>,
          ],
      )}
    </dl>
  );
}

function FlowEntry({ id, name, status, priority, reason, missing, who, arrange, act, assert, also = [], history }: Flow): VNode {
  const terms = {
    Arrange: linesOf(arrange),
    Act: linesOf(act),
    Assert: assert.map(spellExpectation),
    'Also from': also.map(({ page }) => page),
    Who: [namesOf(who)],
    History: history.map(({ at, event, note }) => `${at.slice(0, 10)} ${event}${note === undefined ? '' : `: ${note}`}`),
  };
  return (
    <details id={id}>
      <summary>
        <small class="soft">
          {missing !== undefined && <span class="bad">✕ missing · </span>}
          <span class={TONES[status]}>{status}</span> · {priority}
        </small>
        {name}
      </summary>
      <div>
        {missing !== undefined && <p class="notice">The app no longer has it: {missing}</p>}
        {reason !== undefined && <p class="notice">Rejected: {reason}</p>}
        <Terms terms={terms} />
        <code>{id}</code>
      </div>
    </details>
  );
}

function PageEntry({ page: { route, title, kind, who, objects, actions }, at }: { page: MappedPage; at: number }): VNode {
  const isForAll = (own: readonly string[]): boolean => own.length === who.length;
  const terms = {
    Objects: objects.map(({ name, fields }) => (fields.length > 0 ? `${name}: ${fields.join(', ')}` : name)),
    Actions: [
      ...new Set(
        actions.map((action) => (isForAll(action.who) ? action.title : `${action.title} (only ${namesOf(action.who)})`)),
      ),
    ],
  };
  return (
    <details>
      <summary id={`page-${at}`}>
        <small class={who.length === 0 ? 'bad' : 'soft'}>{who.length === 0 ? kind : namesOf(who)}</small>
        {title} <code class="soft">{route}</code>
      </summary>
      <div>
        <Terms terms={terms} />
      </div>
    </details>
  );
}

function PlanTable({ plan = [], flows }: Pick<MapReport, 'plan' | 'flows'>): VNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Row</th>
          <th>Test case</th>
          <th>Outcome</th>
        </tr>
      </thead>
      <tbody>
        {plan.map(({ line, id, title, flows: ids, reason }) => (
          <tr>
            <td>{id ?? line}</td>
            <td>{title}</td>
            <td>
              {reason === undefined ? <span class="good">✓ Matched</span> : <span class="bad">✕ Not found.</span>} {reason}
              {flows
                .filter((flow) => ids.includes(flow.id))
                .map((flow) => (
                  <p>
                    <a href={`#${flow.id}`}>{flow.name}</a>
                  </p>
                ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function mapPage(report: MapReport): string {
  const { url, flows, pages, ended, dropped, gaps, plan, replayed, seconds } = report;
  const left = [...dropped.map(({ name, reason }) => `"${name}" did not replay: ${reason}.`), ...gaps];
  return sheet(
    `Map of ${url}`,
    <>
      <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      <h1>
        {count(flows.length, 'flow')} on {count(pages.length, 'page')}
      </h1>
      <p class="soft">{[url, tallyOf(flows), `${replayed} replayed in ${seconds} s`].filter(Boolean).join(' · ')}</p>
      {ended !== 'complete' && <p class="notice">The map is unfinished. {ENDINGS[ended]}</p>}
      <h2>Graph</h2>
      <p class="soft">A number counts a page's flows. A solid line is the shortest way to a page.</p>
      <Graph world={report} flows={flows} />
      {plan && [<h2>Test plan</h2>, <PlanTable plan={plan} flows={flows} />]}
      <h2>Outline</h2>
      {inFolders(flows).map(([folder, own]) => [
        <h3>{folder.replaceAll('/', ' / ')}</h3>,
        own.map((flow) => <FlowEntry {...flow} />),
      ])}
      <h2>Pages</h2>
      {pages.map((page, at) => (
        <PageEntry page={page} at={at} />
      ))}
      {left.length > 0 && <h2>Left out</h2>}
      {left.map((line) => (
        <p>{line}</p>
      ))}
    </>,
  );
}
