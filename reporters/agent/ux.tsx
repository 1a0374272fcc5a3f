import path from 'node:path';
import type { VNode } from 'preact';
import { groupBy } from '../../src/text/collections';
import { writeAtomic, writeJson } from '../../src/system/files';
import { count } from '../../src/text/words';
import type { Box } from '../../src/model/finding';
import type { UxPass, UxReport } from '../../src/model/ux';
import { sheet } from './sheet';

const ASPECTS = { callToAction: 'Call to action', copy: 'Copy', flow: 'Flow' } satisfies Record<keyof UxPass['scores'], string>;
const aspects = Object.keys(ASPECTS) as (keyof typeof ASPECTS)[];

function placeIn(view: Box, { x, y, width, height }: Box): Record<string, string> {
  const share = (length: number, whole: number): string => `${((100 * length) / whole).toFixed(2)}%`;
  return {
    left: share(x - view.x, view.width),
    top: share(y - view.y, view.height),
    width: share(width, view.width),
    height: share(height, view.height),
  };
}

function ViewSection({ report, index }: { report: UxReport; index: number }): VNode | null {
  const view = report.views[index];
  const reviews = report.personas.flatMap(({ name, passes }) =>
    passes.filter((pass) => pass.view === index).map((pass) => ({ name, ...pass })),
  );
  if (!view || reviews.length === 0) return null;
  const points = reviews.flatMap(({ name, friction }) => friction.map((point) => ({ name, ...point })));
  const byElement = [...groupBy(points, ({ element, box }) => `${element} ${box.x} ${box.y}`).values()].sort(
    (a, b) => b.length - a.length,
  );
  const dropped = reviews.reduce((sum, review) => sum + review.dropped, 0);
  return (
    <section>
      <h2>{view.title}</h2>
      <table>
        <thead>
          <tr>
            <th>Persona</th>
            {aspects.map((aspect) => (
              <th>{ASPECTS[aspect]}</th>
            ))}
            <th>In its words</th>
          </tr>
        </thead>
        <tbody>
          {reviews.map(({ name, scores, summary }) => (
            <tr>
              <td>
                <b>{name}</b>
              </td>
              {aspects.map((aspect) => (
                <td class="whole">{scores[aspect]} of 5</td>
              ))}
              <td>{summary}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <figure class={view.box.height > view.box.width ? 'tall' : undefined}>
        <img src={view.image} alt={`${view.title}, with the points of friction numbered`} />
        {byElement.map(([{ box }], at) => (
          <span style={placeIn(view.box, box)} aria-hidden="true">
            <b>{at + 1}</b>
          </span>
        ))}
      </figure>
      {byElement.length > 0 && <h3>Friction and recommendations</h3>}
      <ol>
        {byElement.map((alike) => (
          <li>
            <b>{alike[0].element}</b>
            {alike.map(({ name, problem, recommendation }) => (
              <p>
                <span class="soft">{name}:</span> {problem} <i>Recommended: {recommendation}</i>
              </p>
            ))}
          </li>
        ))}
      </ol>
      {dropped > 0 && <p class="soft">Left out, for naming no element of this view: {count(dropped, 'point')}.</p>}
    </section>
  );
}

export function publishUx(report: UxReport, folder: string): void {
  const { title, url, at, model, views, personas } = report;
  writeJson(path.join(folder, 'report.json'), report);
  writeAtomic(
    path.join(folder, 'index.html'),
    sheet(
      `UX review: ${title}`,
      <>
        <h1>UX review: {title}</h1>
        <p class="soft">
          {url} · {at.slice(0, 10)}
        </p>
        <p class="notice">
          <b>This is a model's opinion.</b> {model} answered as {count(personas.length, 'imagined persona')}. No user was asked,
          and it affects no verdict.
        </p>
        {views.map((_, index) => (
          <ViewSection report={report} index={index} />
        ))}
        <h2>The personas</h2>
        {personas.map(({ name, about, reason }) => (
          <p>
            <b>{name}.</b> {about} {reason && <span class="warn">Its review is not complete. {reason}</span>}
          </p>
        ))}
      </>,
    ),
  );
}
