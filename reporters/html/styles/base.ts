/** Colours, type, and the small parts that every section uses. */
export const BASE_STYLES = `
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f6f8fa; --line: #d5dbe2; --text: #1f2328; --muted: #59636e; --link: #0860ca;
  --good: #16712f; --bad: #c21c2a; --warn: #855900; --held: #7440d0;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --panel: #161b22; --line: #30363d; --text: #e6edf3; --muted: #9ba5b0; --link: #58a6ff;
    --good: #4ac262; --bad: #ff7b72; --warn: #e0ac38; --held: #c29bff;
  }
}
.good { --tone: var(--good); }
.bad { --tone: var(--bad); }
.warn { --tone: var(--warn); }
.held { --tone: var(--held); }
.plain { --tone: var(--muted); }
.good, .bad, .warn, .held, .plain { --wash: color-mix(in srgb, var(--tone) 11%, var(--page)); }

* { box-sizing: border-box; }
body {
  max-width: 1200px; margin: 0 auto; padding: 0 24px 64px; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 14px/1.5 -apple-system, 'Segoe UI', Inter, 'Noto Sans', Helvetica, Arial, sans-serif;
}
h1, h2, h3, h4, p, ul, dl, dd, pre, figure { margin: 0; }
h2, h3, h4, strong { font-weight: 600; }
h2 { font-size: 20px; }
h3 { font-size: 16px; }
h4 { font-size: 13px; }
ul { padding-left: 20px; }
code, pre { font: 12px/1.6 ui-monospace, 'SF Mono', Menlo, Consolas, monospace; }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; }
button, summary { cursor: pointer; }
a, .link { color: var(--link); text-align: left; text-decoration: none; }
a:hover, .link:hover, p a { text-decoration: underline; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
[id] { scroll-margin-top: 16px; }
main > * + * { margin-top: 36px; }
main > * > * + * { margin-top: 12px; }

.muted, .meta, dt, figcaption { color: var(--muted); }
.meta, .legend, .spread { display: flex; flex-wrap: wrap; align-items: baseline; gap: 2px 14px; }
.meta, .legend { font-size: 13px; }
.spread { justify-content: space-between; }
.card { overflow: clip; border: 1px solid var(--line); border-radius: 8px; }
.mark { color: var(--tone); font-weight: 700; }
.badge, .counter { flex: none; padding: 2px 9px; border-radius: 12px; font-size: 12px; font-weight: 600; white-space: nowrap; }
.badge { background: var(--wash); color: var(--tone); }
.counter { background: var(--line); vertical-align: 3px; }
.bar { display: flex; gap: 2px; overflow: hidden; height: 8px; border-radius: 4px; }
.bar > * { min-width: 4px; background: var(--tone); }
.bar:empty { background: var(--line); }
`;
