const SUMMARY = `
.top { padding: 16px 0; }
.top strong { margin-right: 6px; font-size: 16px; }
.top nav { display: flex; flex-wrap: wrap; gap: 0 18px; }
.verdict { display: grid; grid-template-columns: 3fr 2fr; align-items: center; gap: 16px 40px; padding: 24px; background: var(--wash); }
.verdict h1 { display: flex; align-items: center; gap: 12px; color: var(--tone); font-size: 30px; line-height: 1.2; }
.verdict h1 .mark {
  flex: none; width: 36px; border-radius: 50%; background: var(--tone); color: var(--page);
  font-size: 20px; line-height: 36px; text-align: center;
}
.verdict ul { margin-top: 12px; }
.tally { display: grid; gap: 8px; }
.tally strong { font-size: 26px; line-height: 1; }
.facts { display: flex; flex-wrap: wrap; gap: 12px 48px; padding: 14px 24px; border-top: 1px solid var(--line); }
.facts dt { font-size: 12px; }
.facts dd { font-weight: 500; }
.domain-cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(250px, 1fr)); gap: 12px; }
.domain-card { display: grid; gap: 8px; padding: 14px 16px; color: inherit; }
.domain-card:hover { background: var(--panel); text-decoration: none; }
.domain-card .bar { height: 6px; }
`;

const COVERAGE = `
.domain > header { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 12px; padding: 10px 16px; background: var(--panel); }
.domain .total { margin-left: auto; }
.domain > header ul { width: 100%; color: var(--muted); font-size: 13px; }
.scroller { overflow-x: auto; scroll-padding-left: 150px; }
table { width: 100%; border-spacing: 0; overflow-wrap: normal; }
th, td { padding: 5px 4px; border-top: 1px solid var(--line); font-weight: 400; text-align: center; }
thead th { color: var(--muted); font-size: 12px; font-weight: 500; }
th:first-child {
  position: sticky; left: 0; min-width: 200px; padding-left: 16px; background: var(--page); overflow-wrap: anywhere; text-align: left;
}
th.nested { padding-left: 32px; }
th.item { width: 104px; }
th .link { margin-right: 6px; font-weight: 500; }
.container th { color: var(--muted); font-size: 12px; font-weight: 600; }
.age { width: 170px; padding-right: 16px; color: var(--muted); font-size: 12px; text-align: right; white-space: nowrap; }
.cell {
  width: 100%; padding: 4px 8px; border-radius: 6px; background: var(--wash); color: var(--tone);
  font-size: 13px; font-variant-numeric: tabular-nums; font-weight: 600; white-space: nowrap;
}
.dense th.item { position: relative; width: 58px; height: 68px; }
.dense .item span { position: absolute; bottom: 2px; left: 35%; white-space: nowrap; rotate: -35deg; transform-origin: 0 100%; }
.dense td:has(.cell) { padding-inline: 2px; }
.dense .cell { min-width: 0; padding-inline: 4px; font-size: 12px; }
.dense .age { width: 112px; min-width: 112px; white-space: normal; }
.cell:hover, .cell:not(.good) { box-shadow: inset 0 0 0 1px var(--tone); }
`;

const DRAWERS = `
.drawer {
  inset: 0 0 0 auto; width: min(680px, 100%); height: 100%; margin: 0; padding: 20px 24px; overscroll-behavior: contain;
  border: 0; border-left: 1px solid var(--line); background: var(--page); color: inherit;
}
.drawer::backdrop { background: #0006; }
.drawer .side { display: grid; gap: 8px; margin-top: 20px; }
.close { padding: 4px 12px; border: 1px solid var(--line); border-radius: 6px; background: var(--panel); }
.checks { margin-top: 16px; padding: 0; }
.checks li { display: grid; grid-template-columns: 108px 1fr; place-items: start; padding: 10px 0; border-top: 1px solid var(--line); }
.version { display: grid; grid-template-columns: 64px 1fr; align-items: baseline; font-size: 13px; }
`;

const FINDINGS = `
.finding > summary { display: flex; align-items: baseline; gap: 12px; padding: 12px 16px; background: var(--panel); outline-offset: -2px; }
.finding > summary::-webkit-details-marker { display: none; }
.finding > summary::after { content: '›'; margin-left: auto; color: var(--muted); font-size: 20px; line-height: 1; }
.finding[open] > summary::after { rotate: 90deg; }
.finding:target { border-color: var(--link); }
.finding > footer { display: grid; gap: 4px; padding: 10px 16px; border-top: 1px solid var(--line); color: var(--muted); font-size: 13px; }
.id { color: var(--text); user-select: all; }
.steps { margin: 0; padding: 0 16px 12px; }
.sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px 16px; padding: 16px; border-top: 1px solid var(--line); }
.sides .side { display: grid; grid-row: span 3; grid-template-rows: subgrid; }
pre { padding: 8px 10px; border-radius: 6px; background: var(--panel); white-space: pre-wrap; }
figcaption { margin-top: 4px; font-size: 12px; }
.shot { position: relative; display: block; overflow: clip; border-radius: 6px; box-shadow: 0 0 0 1px var(--line); }
.shot > * { position: absolute; }
.outline { border-radius: 2px; outline: 3px solid #f0134d; outline-offset: 2px; box-shadow: 0 0 0 7px #fffc; }
.no-shot { display: grid; place-items: center; padding: 24px; border: 1px dashed var(--line); border-radius: 6px; color: var(--muted); }
#notes > summary h2 { display: inline; margin-left: 4px; }
.limits { padding: 12px 16px 12px 36px; }
.limits li + li { margin-top: 4px; }
`;

const PHONE = `
@media (max-width: 720px) {
  body { padding-inline: 12px; }
  .verdict, .sides { grid-template-columns: minmax(0, 1fr); }
  .verdict, .facts, .drawer { padding: 16px; }
  th:first-child { min-width: 140px; }
  th code { display: none; }
  .checks li { grid-template-columns: 1fr; gap: 4px; }
  .finding > summary { flex-wrap: wrap; gap: 6px; }
  .finding > summary > :last-child { order: 1; width: 100%; }
}
`;

export const SECTION_STYLES = SUMMARY + COVERAGE + DRAWERS + FINDINGS + PHONE;
