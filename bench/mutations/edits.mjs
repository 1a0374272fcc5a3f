// Generates edits to what a React app displays. All are compiled into one build, in which a cookie switches one of them on.
import ts from 'typescript';

const HOLDS_CONTENT = new Set(['td', 'dd', 'li', 'p', 'b', 'strong', 'small', 'time', 'span']);
const SWAPPED = new Set(['td', 'dd']);
const SHOWN_PROPS = new Set(['value', 'total', 'page']);
const FIELDS = /^(input|select|option|textarea|.*(Field|Input|Picker|Box|Provider))$/;

/** Runs in the app. An edit that a screen does not meet, or that does not fit its value, is never noted as met. */
const RUNTIME = String.raw`
const __on = (id: number) => {
  ((window as any).editsMet ??= new Set()).add(id);
  return new RegExp('\\bedit=' + id + '\\b').test(document.cookie);
};
const __number = (id: number, value: any, edit: (n: number) => number) => (typeof value === 'number' && __on(id) ? edit(value) : value);
const __date = (id: number, value: any, hours: number) => {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d/.test(value) || !__on(id)) return value;
  return new Date(Date.parse(value) + hours * 3600000).toISOString().slice(0, value.length === 10 ? 10 : 24);
};
const __field = (id: number, value: any, other: () => any) => {
  const instead = other();
  return ['string', 'number'].includes(typeof value) && typeof instead === typeof value && __on(id) ? instead : value;
};
`;

const tagOf = (node) => (ts.isJsxElement(node) ? node.openingElement : node).tagName?.getText();
const childrenOf = (node) => {
  const children = [];
  node.forEachChild((child) => void children.push(child));
  return children;
};
const within = (node) => childrenOf(node).flatMap((child) => [child, ...within(child)]);

/** A field of a record that is drawn: `{order.total}`, `{money(order.total)}` or `<Date value={order.day} />`. */
function isDrawn(node) {
  if (!ts.isPropertyAccessExpression(node) || node.getText().startsWith('this.')) return false;
  const isArgument = ts.isCallExpression(node.parent) && node.parent.arguments.includes(node);
  let holder = isArgument ? node.parent.parent : node.parent;
  if (ts.isBinaryExpression(holder) || (ts.isConditionalExpression(holder) && holder.condition !== node)) holder = holder.parent;
  if (!ts.isJsxExpression(holder)) return false;
  const { parent } = holder;
  if (!ts.isJsxAttribute(parent)) return !FIELDS.test(tagOf(parent) ?? '');
  return SHOWN_PROPS.has(parent.name.getText()) && !FIELDS.test(tagOf(parent.parent.parent));
}

/** The text of one file with all its edits in it. Each is added to `edits`, whose length numbers them. */
export function withEdits(file, text, edits) {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.TSX);
  const drawn = within(source).filter(isDrawn);
  const before = edits.length;
  const add = (kind, node, detail = '') => {
    const code = node.getText().replace(/\s+/g, ' ').slice(0, 50);
    return edits.push({ kind, place: `${file}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`, code: code + detail }) - 1;
  };

  const printed = new Map();
  const print = (node) => printed.get(node) ?? printed.set(node, printOnce(node)).get(node);
  const printOnce = (node) => {
    if (drawn.includes(node)) return editedValue(node);
    let [result, at] = ['', node.pos];
    for (const child of childrenOf(node)) {
      result += text.slice(at, child.pos) + (ts.isJsxElement(child) && node.children?.includes(child) ? editedElement(child) : print(child));
      at = child.end;
    }
    return result + text.slice(at, node.end);
  };
  const editedValue = (node) => {
    const alike = drawn.filter((other) => other.expression.getText() === node.expression.getText() && other.name.text !== node.name.text);
    const [other] = [...alike.filter(({ pos }) => pos > node.pos), ...alike];
    let code = node.getFullText();
    if (other) code = `__field(${add('another field', node, ` → ${other.name.text}`)}, ${code}, () => ${other.getText()})`;
    code = `__number(${add('off by one', node)}, ${code}, (n) => n + 1)`;
    code = `__number(${add('another unit', node)}, ${code}, (n) => n * 100)`;
    code = `__date(${add('another zone', node)}, ${code}, -5)`;
    return ` __date(${add('off by one', node, ' (a day)')}, ${code}, 24)`;
  };
  const swaps = new Map();
  const editedElement = (node) => {
    let code = print(node);
    if (!HOLDS_CONTENT.has(tagOf(node))) return code;
    const next = node.parent.children.find((other) => other.pos >= node.end && tagOf(other) === tagOf(node));
    if (next && SWAPPED.has(tagOf(node))) {
      const id = add('swapped cells', node);
      swaps.set(next, [id, print(node)]);
      code = `__on(${id}) ? ${print(next)} : ${code}`;
    }
    const [swap, earlier] = swaps.get(node) ?? [];
    if (earlier) code = `__on(${swap}) ? ${earlier} : ${code}`;
    return `{__on(${add('dropped element', node)}) ? null : ${code}}`;
  };
  const edited = print(source);
  return edits.length > before ? `// @ts-nocheck\n/* eslint-disable */\n${edited}\n${RUNTIME}` : text;
}
