import type { TSESTree } from '@typescript-eslint/typescript-estree';
import type { ClassNode, FunctionNode } from '../evaluate/values';
import { atLine, keyOf, namesOf, propertyOf, stringAt, walk } from './syntax';

export type MarkKind =
  | 'react-root'
  | 'vue-root'
  | 'angular-root'
  | 'svelte-root'
  | 'injectable'
  | 'injected'
  | 'route-call'
  | 'router'
  | 'angular-router'
  | 'guard'
  | 'loose-route'
  | 'route-table'
  | 'route-element'
  | 'adds-routes'
  | 'component'
  | 'directive'
  | 'global'
  | 'global-mixin'
  | 'provide'
  | 'selector'
  | 'store-action'
  | 'store-getter'
  | 'base-url'
  | 'companion'
  | 'view'
  | 'request';

/** A place where an app tells its framework something, which no import leads to. */
export interface Mark {
  kind: MarkKind;
  name: string;
  node: TSESTree.Node;
  enclosing: (FunctionNode | ClassNode | TSESTree.BlockStatement)[];
}

export const tagKey = (name: string): string => name.replaceAll('-', '').toLowerCase();

type Add = (kind: MarkKind, node: TSESTree.Node | undefined, name?: string) => void;
const NO_RANGE: TSESTree.Range = [0, 0];
const VERBS = /^(get|post|put|patch|delete|request)$/;

function markCall(node: TSESTree.CallExpression | TSESTree.NewExpression, add: Add): void {
  const names = namesOf(node.callee);
  const [name = '', owner = ''] = names.toReversed();
  const [first, second] = node.arguments;
  const named = stringAt(first);
  if (/^(create(Lazy)?(File|Root)?Route(WithContext)?)$/.test(name) && first?.type === 'ObjectExpression')
    add('route-call', node);
  if (node.callee.type === 'CallExpression') return;
  if (owner && /^(controller|factory|service|provider|value|constant)$/.test(name) && named)
    add('injectable', second, `${name} ${named}`);
  if (
    owner &&
    /^(config|run)$/.test(name) &&
    !second &&
    /^(Identifier|ArrayExpression|\w*FunctionExpression)$/.test(first?.type ?? '')
  )
    add('injectable', first, name);
  if (propertyOf(name === 'mount' ? second : node.type === 'NewExpression' ? first : undefined, 'target'))
    add('svelte-root', name === 'mount' ? first : node.callee);
  if (/^(render|hydrate|hydrateRoot)$/.test(name) && node.arguments.length > 0) {
    const mounts =
      /root|^ReactDOM$/i.test(owner) || name === 'hydrateRoot' || (owner === '' && second && first?.type === 'JSXElement');
    if (mounts) add('react-root', name === 'hydrateRoot' ? second : first);
  } else if (/^create(SSR)?App$/.test(name) || (name === 'Vue' && node.type === 'NewExpression')) add('vue-root', first);
  else if (/^bootstrap(Application|Module)$/.test(name)) add('angular-root', first);
  else if (name === 'provideRouter' || (name === 'forRoot' && owner === 'RouterModule')) add('angular-router', first);
  else if (/^(create\w*Router|(Vue)?Router)$/.test(name) && propertyOf(first, 'routes'))
    add('router', propertyOf(first, 'routes'));
  else if (/^addRoutes?$/.test(name)) add('adds-routes', first);
  else if (name === 'mixin' && owner) add('global-mixin', first);
  else if (/^before(Each|Resolve)$/.test(name) && owner) add('guard', first);
  else if (/^(component|directive)$/.test(name) && owner && named) add(name as MarkKind, second, tagKey(named));
  else if (name === 'provide' && named) add('provide', second, named);
  else if (first && ((VERBS.test(name) && owner) || /^(fetch|httpResource)$/.test(name) || propertyOf(first, 'url')))
    add('request', node);
}

function markClass(node: ClassNode, add: Add): void {
  for (const { expression } of node.decorators) {
    const selector = expression.type === 'CallExpression' ? stringAt(propertyOf(expression.arguments[0], 'selector')) : undefined;
    const options = expression.type === 'CallExpression' ? expression.arguments[0] : undefined;
    const styles = propertyOf(options, 'styleUrls');
    const files = [
      propertyOf(options, 'templateUrl'),
      propertyOf(options, 'styleUrl'),
      ...(styles?.type === 'ArrayExpression' ? styles.elements : []),
    ];
    for (const file of files.flatMap((each) => stringAt(each) ?? [])) add('companion', node, file);
    for (const part of selector?.split(',') ?? []) {
      const attribute = /\[([\w-]+)/.exec(part)?.[1];
      add('selector', node, attribute ? `[${tagKey(attribute)}]` : tagKey(part.trim()));
    }
  }
}

function markObject(node: TSESTree.ObjectExpression, ancestors: TSESTree.Node[], add: Add): void {
  const parent = ancestors.at(-1);
  const title = parent?.type === 'VariableDeclarator' ? namesOf(parent.id)[0] : parent && keyOf(parent);
  if (title === 'actions' || title === 'getters') {
    for (const entry of node.properties) {
      if (entry.type === 'Property') add(title === 'actions' ? 'store-action' : 'store-getter', entry.value, keyOf(entry));
    }
  }
  const path = stringAt(propertyOf(node, 'path'));
  if (path === undefined || !/^[/*]/.test(path) || ancestors.some((outer) => keyOf(outer) === 'children')) return;
  const component = propertyOf(node, 'component');
  if ((component && component.type !== 'Literal') || (path === '*' && propertyOf(node, 'redirect'))) add('loose-route', node);
}

const VIEWS = ['component', 'loadComponent', 'loadChildren', 'element', 'Component', 'children'];

/** A list of route objects at the top of a file, or a component there that draws `<Routes>`. */
function markTable(node: TSESTree.ArrayExpression | TSESTree.JSXOpeningElement, ancestors: TSESTree.Node[], marks: Mark[]): void {
  if (node.type === 'JSXOpeningElement' && node.name.type === 'JSXIdentifier' && node.name.name === 'Route') {
    marks.push({ kind: 'route-element', name: '', node, enclosing: [] });
  }
  if (node.type === 'JSXOpeningElement' && (node.name.type !== 'JSXIdentifier' || node.name.name !== 'Routes')) return;
  const outer = ancestors.filter(encloses);
  const isRoute = (item: TSESTree.Node | null): boolean =>
    item !== null && propertyOf(item, 'path') !== undefined && VIEWS.some((key) => propertyOf(item, key));
  const table =
    node.type === 'ArrayExpression'
      ? outer.length === 0 && !ancestors.some((holder) => keyOf(holder) === 'children') && node.elements.some(isRoute) && node
      : outer[0];
  if (table) marks.push({ kind: 'route-table', name: '', node: table, enclosing: [] });
}

function markAssignment(node: TSESTree.AssignmentExpression, add: Add): void {
  const [name, owner, outer] = namesOf(node.left).toReversed();
  if (owner === 'globalProperties' || (owner === 'prototype' && outer === 'Vue')) add('global', node.right, name);
  else if (name === '$inject') add('injected', node.right, owner);
  else if (owner === 'defaults' && name === 'baseURL') add('base-url', node.right);
}

/** Markup, an Angular component, or a Vue or React component that is written without markup. */
function draws(node: TSESTree.Node): boolean {
  switch (node.type) {
    case 'JSXElement':
      return true;
    case 'Decorator':
      return namesOf(node.expression).at(-1) === 'Component';
    case 'CallExpression': {
      const name = namesOf(node.callee).join('.');
      return ['React.createElement', 'createElement', 'defineComponent', 'Vue.extend'].includes(name);
    }
    case 'Property':
      return keyOf(node) === 'template'
        ? stringAt(node.value)?.trimStart().startsWith('<') === true
        : keyOf(node) === 'render' &&
            'params' in node.value &&
            ['h', 'createElement'].includes(node.value.params.flatMap(namesOf)[0] ?? '');
    default:
      return false;
  }
}

/** `import(`./views/${name}.vue`)` may load any file of that folder. */
const patternAt = (node: TSESTree.Node | null | undefined): string | undefined =>
  stringAt(node) ??
  (node?.type === 'TemplateLiteral' && /(views?|pages?|screens?)\/$/.test(node.quasis[0]?.value.raw ?? '')
    ? `${node.quasis[0]?.value.raw}*.vue`
    : undefined);

function importedBy(node: TSESTree.Node): string | undefined {
  switch (node.type) {
    case 'ImportDeclaration':
      return node.importKind === 'type' ? undefined : node.source.value;
    case 'ExportAllDeclaration':
    case 'ExportNamedDeclaration':
      return node.source?.value;
    case 'ImportExpression':
      return patternAt(node.source);
    case 'CallExpression': {
      const [given] = node.arguments;
      const folder = stringAt(given?.type === 'ArrayExpression' ? given.elements[0] : given);
      if (folder && node.callee.type === 'MemberExpression') {
        const name = namesOf(node.callee).join('.');
        return name === 'require.context'
          ? `${folder}/*`
          : /^glob(Eager)?$/.test(name) && node.callee.object.type === 'MetaProperty'
            ? folder
            : undefined;
      }
      const [first] = node.callee.type === 'Identifier' && node.callee.name === 'require' ? node.arguments : [];
      return patternAt(first?.type === 'ArrayExpression' ? first.elements[0] : first);
    }
    default:
      return undefined;
  }
}

export const encloses = (node: TSESTree.Node): node is Mark['enclosing'][number] =>
  /^(BlockStatement|Class(Declaration|Expression)|(Arrow)?Function(Declaration|Expression))$/.test(node.type);

/** One pass over a script finds its imports and marks, and sheds the positions that nothing reads. */
export function scan(body: TSESTree.Node[]): { imports: string[]; marks: Mark[] } {
  const imports: string[] = [];
  const marks: Mark[] = [];
  const ancestors: TSESTree.Node[] = [];
  const add: Add = (kind, node, name = '') => {
    if (node) marks.push({ kind, name, node, enclosing: ancestors.filter(encloses) });
  };
  let isView = false;
  for (const statement of body) {
    walk(
      statement,
      (node) => {
        node.loc = atLine(node.loc.start.line);
        node.range = NO_RANGE;
        if (!isView && draws(node)) {
          isView = true;
          add('view', node);
        }

        const specifier = importedBy(node);
        if (specifier) imports.push(specifier);
        else if (node.type === 'CallExpression' || node.type === 'NewExpression') markCall(node, add);
        else if (node.type === 'ObjectExpression') markObject(node, ancestors, add);
        else if (node.type === 'ArrayExpression' || node.type === 'JSXOpeningElement') markTable(node, ancestors, marks);
        else if (node.type === 'AssignmentExpression') markAssignment(node, add);
        else if (node.type === 'ClassDeclaration') markClass(node, add);
      },
      ancestors,
    );
  }
  return { imports, marks };
}
