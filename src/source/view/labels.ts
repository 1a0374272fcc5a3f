import type { Machine } from '../evaluate/machine';
import { concatenate, constant, isCallable, NOTHING, settled, spellingsOf, unknown, type Value } from '../evaluate/values';
import type { ViewNode } from './expand';
import { isFieldWrapper, isIcon, kindOf } from './kinds';
import { ancestors, descendants, fixedText, prop, textProp } from './tree';

interface Wording {
  label?: string;
  aliases: string[];
}

const TRANSLATION_PROP = /^(contentKey|i18nKey|keypath|v-t)$|[tT]ranslate$|^transloco$/;

function translationOf(machine: Machine, node: ViewNode): Value | undefined {
  const name =
    node.tag === 'formatted-message' ? 'id' : [...(node.element?.props.keys() ?? [])].find((key) => TRANSLATION_PROP.test(key));
  if (!name) return prop(node, 'v-text', 'v-html', 'innerText', 'textContent');
  const key = textProp(node, name) ?? fixedText(node.children[0]?.text)?.trim();
  const text = key === undefined ? undefined : machine.translations?.text(key);
  return text ?? prop(node, 'defaultMessage') ?? (node.children.length > 0 ? undefined : unknown('text'));
}

/** What a node reads as, leaving out icons and the controls inside it that speak for themselves. */
function contentOf(machine: Machine, node: ViewNode, top: boolean): Value {
  if (node.text) return node.text;
  if (isIcon(node) && !top) return NOTHING;
  const kind = top ? undefined : kindOf(node);
  if (kind === 'field' || kind === 'option' || /^#(icon|\w+Icon|render|cell)$|menu$|dropdown$|badge/.test(top ? '' : node.tag))
    return NOTHING;
  if (textProp(node, 'ariaHidden') === 'true' || (node.tag === 'img' && !top)) return NOTHING;
  const translation = translationOf(machine, node) ?? (top || node.own ? undefined : prop(node, 'primary'));
  if (translation) return translation;
  const parts = node.children.map((child) => contentOf(machine, child, false));
  if (node.tag !== '#choice') return concatenate(parts);
  return { kind: 'choice', options: (parts.length === 1 ? [...parts, NOTHING] : parts).map((value) => ({ when: true, value })) };
}

const tidy = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/\s*[*:：]$/, '')
    .trim();
const isWord = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** The first source that says something gives the label; the others are aliases. */
function wordingOf(sources: (Value | undefined)[]): Wording {
  let label: string | undefined;
  let decided = false;
  const texts = new Set<string>();
  for (const source of sources) {
    if (!source || isCallable(source) || source.kind === 'element') continue;
    const spellings = spellingsOf(source).map((parts) => ({
      fixed: parts.every((part) => typeof part === 'string'),
      text: tidy(parts.map((part) => (typeof part === 'string' ? part : ' ')).join('')),
    }));
    const worded = spellings.filter(({ text }) => isWord(text));
    for (const { text } of worded) texts.add(text);
    const fixed = worded.filter((spelling) => spelling.fixed).map(({ text }) => text);
    if (!decided) label = fixed.find((text) => !/(…|\.\.\.)$/.test(text)) ?? fixed[0];
    decided ||= worded.length > 0 || spellings.some((spelling) => !spelling.fixed);
  }
  return { label, aliases: [...texts].filter((text) => text !== label) };
}

/** `tied` is false for a label that is merely the only one near the field. */
function labelElementOf(node: ViewNode): { element?: ViewNode; tied?: boolean } {
  const id = textProp(node, 'id');
  for (const outer of ancestors(node).slice(0, 8)) {
    if (outer.tag === 'label') return { element: outer, tied: true };
    const inside = descendants(outer);
    const labels = inside.filter((other) => !other.own && /(^|-)label(-primitive-root|-root)?$/.test(other.tag));
    const tied = id ? labels.find((label) => textProp(label, 'for', 'htmlFor') === id) : undefined;
    if (tied) return { element: tied, tied: true };
    if (inside.filter((other) => kindOf(other) === 'field').length > 1) break;
    if (labels.length > 0) return { element: labels[0] };
  }
  return {};
}

/** `usage` is the app's own component that draws nothing but this control. */
export function wordingOfControl(machine: Machine, node: ViewNode, kind: string, usage: ViewNode | undefined): Wording {
  const near = ancestors(node)
    .filter((outer) => outer.element && outer.tag !== 'template')
    .slice(0, 2);
  const tooltip = near.find(
    (outer) => outer.tag.endsWith('tooltip') && !descendants(outer).some((other) => other !== node && kindOf(other) === 'field'),
  );
  const hints = [
    prop(node, 'ariaLabel'),
    prop(node, 'title', 'matTooltip', 'tooltip'),
    prop(tooltip, 'content', 'title', 'label', 'text'),
  ];
  if (kind === 'field') {
    const wrapper = ancestors(node)
      .slice(0, 8)
      .find((outer) => isFieldWrapper(outer) || outer.tag === 'form-control-label');
    const slot = wrapper?.children.find((child) => child.tag === '#label');
    const { element, tied } = slot ? { element: slot, tied: true } : labelElementOf(node);
    const written = element && (tied ?? !hints[0]) ? contentOf(machine, element, true) : undefined;
    const own = /checkbox$|check$|switch$|toggle$/.test(node.tag) ? contentOf(machine, node, true) : undefined;
    const labels = [prop(node, 'label'), prop(wrapper, 'label'), written, own, prop(usage, 'label')];
    return wordingOf([...labels, hints[0], prop(node, 'placeholder'), hints[2]]);
  }
  const given = prop(node, 'label', 'header', 'headerName', 'text', 'tab');
  const heading = node.children.find((child) => /^#(header|label|title)$/.test(child.tag));
  // What a library's column or tab holds is its cells or its panel, not its name.
  const holdsBody = /column$|tab-pane$/.test(node.tag) || (node.tag.endsWith('tab') && (given ?? hints[1]) !== undefined);
  const content = holdsBody ? heading && contentOf(machine, heading, true) : contentOf(machine, node, true);
  const image = descendants(node).find((inner) => inner.tag === 'img');
  const value = node.tag === 'input' ? prop(node, 'value') : undefined;
  return wordingOf([
    content,
    given && settled(given).kind === 'constant' ? constant(fixedText(given)) : given,
    value,
    ...hints,
    prop(image, 'alt'),
  ]);
}
