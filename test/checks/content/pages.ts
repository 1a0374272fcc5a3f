import { judgePair } from '../../support/judge-pair';
import type { Pages } from '../../support/site';

export const page = (body: string) => `<main><h1>Orders</h1>${body}</main>`;

export const table = (headers: string[], rows: (string | number)[][]) =>
  `<table><thead><tr>${headers.map((header) => `<th>${header}</th>`).join('')}</tr></thead>
   <tbody>${rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</tbody></table>`;

export const icon = (d: string) => `<svg width="16" height="16"><path d="${d}" stroke="black"/></svg>`;
export const [TICK, CROSS] = [icon('M2 8l4 4 8-8'), icon('M2 2l12 12M14 2L2 14')];

/** An app that fetches `answer`, and draws what the function `draw` makes of it. */
export const drawing = (answer: object, draw: string, more = ''): Pages => ({
  '/': page(`<div id="out"></div><script>
    const table = ${table};
    const draw = (answer) => { out.innerHTML = (${draw})(answer); };
    const load = (query = '') => fetch('/api/orders' + query).then((response) => response.json()).then(draw);
    load();${more}</script>`),
  '/api/orders': answer,
});

/** Judges the content of two pages. Its `found` leaves the unit and the check out of each id. */
export async function content(reference: string | Pages, candidate: string | Pages, only = '') {
  const [old, rewritten] = [reference, candidate].map((app) => (typeof app === 'string' ? page(app) : app));
  const result = await judgePair(old!, rewritten!, { checks: ['content'], only });
  const short = (line: string) => line.replace('home/content/', '');
  return {
    ...result,
    found: result.outcome.map(short),
    noted: result.notes.map(short),
    messages: result.report.findings.map(({ message }) => message),
  };
}
