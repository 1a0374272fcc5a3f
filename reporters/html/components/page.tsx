import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Report } from '../../../src/schema/report';
import type { Images } from '../images';
import { SCRIPT } from '../script';
import { verdictStatus } from '../../status';
import { BASE_STYLES } from '../styles/base';
import { SECTION_STYLES } from '../styles/sections';
import { contextOf, type Context } from './context';
import { Coverage } from './coverage';
import { Findings } from './findings';
import { Age } from './marks';
import { Summary } from './summary';

function Page({ context }: { context: Context }): VNode {
  const { report } = context;
  const title = report.mode === 'compare' ? 'Parity comparison' : 'Parity report';
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${verdictStatus(report.verdict, report.mode).label} · ${title}`}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: BASE_STYLES + SECTION_STYLES }} />
      </head>
      <body>
        <header class="top spread">
          <p>
            <strong>{title}</strong>{' '}
            <span class="muted">
              composed <Age at={report.composedAt} />
            </span>
          </p>
          <nav aria-label="Sections">
            <a href="#coverage">Coverage</a>
            <a href="#findings">Findings</a>
            {report.notes.length > 0 && <a href="#notes">Notes</a>}
            {report.limits.length > 0 && <a href="#limits">Not covered</a>}
          </nav>
        </header>
        <main>
          <Summary report={report} />
          <Coverage context={context} />
          <Findings context={context} />
          {report.limits.length > 0 && (
            <section id="limits">
              <h2>What this verdict does not cover</h2>
              <ul class="card limits">
                {report.limits.map((text) => (
                  <li>{text}</li>
                ))}
              </ul>
            </section>
          )}
        </main>
        <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      </body>
    </html>
  );
}

export const renderPage = (report: Report, images: Images): string =>
  `<!doctype html>\n${renderToString(<Page context={contextOf(report, images)} />)}\n`;
