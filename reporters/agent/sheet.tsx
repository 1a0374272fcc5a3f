// The frame of the one-page reports of `parity goal` and `parity ux`. They hold no script.
import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';

const STYLE = `
:root { color-scheme: light dark; --ink: #1b2430; --soft: #55606e; --line: #d9dee5; --page: #fff; --card: #f6f8fa; --good: #17693a; --bad: #b3261e; --warn: #7a5200; }
@media screen and (prefers-color-scheme: dark) { :root { --ink: #e6eaf0; --soft: #a6b0bd; --line: #39424e; --page: #14181e; --card: #1d232b; --good: #6fd394; --bad: #ff9a91; --warn: #ecc269; } }
@page { size: A4; margin: 16mm; }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 60rem; padding: 2rem 1rem; font: 15px/1.5 Inter, system-ui, sans-serif; color: var(--ink); background: var(--page); overflow-wrap: anywhere; text-rendering: geometricPrecision; }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.25; }
h2 { margin: 2.2rem 0 .5rem; font-size: 1.2rem; }
h3 { margin: 1.2rem 0 .2rem; font-size: 1rem; }
h2, h3 { break-after: avoid; }
p { margin: .35rem 0; }
a { color: inherit; }
.soft { color: var(--soft); }
.good { color: var(--good); } .bad { color: var(--bad); } .warn, .held { color: var(--warn); }
.notice { margin: 1rem 0; padding: .6rem .9rem; border: 1px solid var(--line); border-left: 4px solid var(--warn); border-radius: 6px; background: var(--card); }
table { width: 100%; border-collapse: collapse; margin: .6rem 0; }
th, td { padding: .45rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { font-size: .85rem; color: var(--soft); }
li + li { margin-top: .7rem; }
tr, figure, li { break-inside: avoid; }
thead th, td:first-child, .whole { white-space: nowrap; }
img { display: block; width: 100%; border: 1px solid var(--line); border-radius: 6px; }
td img { width: min(16rem, 30vw); }
figure { position: relative; margin: .8rem 0; }
figure span { position: absolute; border: 2px solid #b3261e; border-radius: 3px; }
figure b { position: absolute; right: 100%; bottom: 50%; padding: 0 .35em; border-radius: 1em; font-size: 11px; white-space: nowrap; color: #fff; background: #b3261e; }
@media print { body { padding: 0; font-size: 10.5pt; } figure.tall { width: 70%; margin-inline: auto; } section + section { break-before: page; } }
`;

export const sheet = (title: string, content: ComponentChildren): string =>
  `<!doctype html>${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <main>{content}</main>
      </body>
    </html>,
  )}`;
