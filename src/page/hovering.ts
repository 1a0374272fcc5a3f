import { listensToHover, shadowRootOf } from './hooks';
import { lineage, walk } from './tree';

type Root = Document | ShadowRoot;

const HOVER = /(?<!\\):hover/g;
/** Always true, and as specific as `:hover`. */
const HOVERED = ':is(*, :hover)';
const REVEALING = /^(--|all$|animation|display|opacity)|visibility$/;
const ROW = 'tr, li, article, [role=row], [role=listitem]';

const isSeen = (element: Element): boolean => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

/** The elements that the style sheets show only when the pointer is over something around or beside them. */
export function shownOnHover(): Set<Element> {
  const elements = walk(document.documentElement).filter((node) => node instanceof Element);
  const roots: Root[] = [document, ...elements.flatMap((element) => shadowRootOf(element) ?? [])];
  const rules = [...new Set(roots.flatMap(sheetsOf))].flatMap((sheet) => hoverRulesIn(rulesOf(sheet) ?? []));
  if (rules.length === 0) return new Set();
  const concealed = elements.filter((element) => !isSeen(element));

  // The browser's own cascade decides, with the rules rewritten for as long as it takes to ask.
  const selectors = new Map(rules.map((rule) => [rule, rule.selectorText]));
  return withoutMotion(roots, () => {
    try {
      for (const rule of rules) rule.selectorText = asHovered(rule);
      return new Set(concealed.filter(isSeen));
    } finally {
      for (const [rule, selector] of selectors) rule.selectorText = selector;
    }
  });
}

/** Whether only hovering for real can tell if a control shows: a script, or a sheet that cannot be read, may do it. */
export function mayShowOnHover(face: Element): boolean {
  const chain = lineage(face);
  const rowAt = chain.findIndex((element) => element.matches(ROW));
  if (rowAt < 0) return false;
  return chain.slice(1, rowAt + 1).some(listensToHover) || sheetsOf(document).some((sheet) => !rulesOf(sheet));
}

const sheetsOf = (root: Root): CSSStyleSheet[] => [...root.styleSheets, ...root.adoptedStyleSheets];

function rulesOf(sheet: CSSStyleSheet | null): CSSRule[] | undefined {
  try {
    return [...(sheet?.cssRules ?? [])];
  } catch {
    // Another origin's sheet cannot be read.
    return undefined;
  }
}

function hoverRulesIn(rules: CSSRule[]): CSSStyleRule[] {
  return rules.flatMap((rule) => {
    if (rule instanceof CSSImportRule) return hoverRulesIn(rulesOf(rule.styleSheet) ?? []);
    const holdsRules = (rule instanceof CSSGroupingRule || rule instanceof CSSStyleRule) && rule.cssRules.length > 0;
    const inner = holdsRules ? hoverRulesIn([...rule.cssRules]) : [];
    return rule instanceof CSSStyleRule &&
      rule.selectorText.includes(':hover') &&
      asHovered(rule) !== rule.selectorText &&
      mayReveal(rule)
      ? [rule, ...inner]
      : inner;
  });
}

/** Rewriting a rule has every style worked out again, and most only change a colour. */
const mayReveal = ({ style, cssRules }: CSSStyleRule): boolean =>
  cssRules.length > 0 || [...style].some((property) => REVEALING.test(property));

// A control that shows only under the pointer itself cannot be found, so a `:hover` that ends a selector is left alone.
function asHovered(rule: CSSStyleRule): string {
  const selector = rule.selectorText;
  return selector.replace(HOVER, (hover, at: number) => {
    const before = selector.slice(0, at);
    const inBrackets = before.split('(').length > before.split(')').length;
    const isLast = /^(,|$)/.test(selector.slice(at + hover.length)) && !inBrackets && rule.cssRules.length === 0;
    return isLast ? hover : HOVERED;
  });
}

function withoutMotion<T>(roots: Root[], ask: () => T): T {
  const still = new CSSStyleSheet();
  still.replaceSync('* { transition: none !important }');
  for (const root of roots) root.adoptedStyleSheets.push(still);
  try {
    return ask();
  } finally {
    // Styles are brought up to date first, or putting the rules back would start transitions.
    document.documentElement.getBoundingClientRect();
    for (const root of roots) root.adoptedStyleSheets.pop();
  }
}
