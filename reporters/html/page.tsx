import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { renderToString } from 'preact-render-to-string';
import { ownFile } from '../../src/system/own-files';
import { scrubFile } from '../../src/secrets/known';
import { scopeLabel, scopeSentence } from '../scope';
import { verdictStatus } from '../status';
import type { PageData } from './data';

/** Only the data is scrubbed, string by string: a secret that also spells a piece of the script must not break it. */
const embedded = (data: PageData): string => scrubFile('.json', JSON.stringify(data)).replaceAll('<', '\\u003c');

/** The page: its data, with the script and styles that draw it. Its policy lets no other script run, and nothing be fetched. */
export function renderPage(data: PageData): string {
  const [script = '', styles = ''] = ['report.js', 'report.css'].map((name) => readFileSync(ownFile('dist', name), 'utf8'));
  const hash = createHash('sha256').update(script).digest('base64');
  const { verdict, mode, coverage } = data.report;
  const label = [verdictStatus(verdict, mode).label, scopeLabel(data.report)].filter(Boolean).join(': ');
  return `<!doctype html>\n${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content={`default-src 'none'; img-src 'self' file: data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`}
        />
        <title>{`${label} · Parity report`}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <div id="app">
          <main class="unscripted">
            <h1>{label}</h1>
            <p>{scopeSentence(data.report)}</p>
            <p>
              {coverage.verified} of {coverage.total} checks verified. The rest of this page needs JavaScript;{' '}
              <a href="summary.md">summary.md</a> does not.
            </p>
          </main>
        </div>
        <script id="data" type="application/json" dangerouslySetInnerHTML={{ __html: embedded(data) }} />
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>,
  )}\n`;
}
