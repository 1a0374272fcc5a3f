import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { firstLine } from '../../model/errors';
import { sha256 } from '../../model/ids';
import type { Inventory } from '../../model/inventory';
import { groupBy } from '../../text/collections';
import { wordsOf } from '../gates/vocabulary';
import { Cache } from './cache';
import type { Problem } from './file-syntax';
import { dependenciesOf, isMinified, listFiles, packageRootOf, readText, SCRIPT, isLibraryCopy } from './files';
import { tagKey, type MarkKind } from './marks';
import { emptyFile, parseFile, type Parsed } from './parse';
import { Resolver, type Target } from './resolver';

/** What is needed of a file without its syntax tree. */
interface Summary {
  hash: string;
  imports: string[];
  marks: [MarkKind, string][];
  comments: { line: number; text: string }[];
  problems: Problem[];
  /** A barrel only re-exports, an Angular module only lists components, and some components style the whole page. */
  role?: 'barrel' | 'module' | 'styles-all';
  /** A hash of its style blocks that are not scoped. */
  globalStyles?: string;
}

interface Content {
  text: string;
  hash: string;
  problem?: string;
}

const MAY_START_AN_APP = ['createApp', 'createSSRApp', 'new Vue', 'react-dom', 'bootstrapApplication', 'bootstrapModule'];
const STYLES_ALL = ['createGlobalStyle', 'injectGlobal', '<Global', 'ViewEncapsulation.None', 'jsx global'];
const ROOTS: MarkKind[] = ['react-root', 'vue-root', 'angular-root'];

export const speaksOfAccess = (text: string): boolean => text.length < 400 && /\w[:.]\w|ROLE_|\bonly\b/i.test(text);

/** One app's files. A file is parsed when it is first needed, and dead code only to tell whether it is a view. */
export class Project {
  readonly root: string;
  readonly packageRoot: string;
  readonly dependencies: string[];
  readonly files: string[];
  readonly cache: Cache;
  readonly resolver: Resolver;
  /** The files that imports lead to from the app's entry points. */
  readonly reached = new Map<string, Summary>();
  readonly skipped: Inventory['skipped'] = [];
  /** The screens that only a glob loads, each with a path that is made from its name. */
  globbed = new Map<string, string>();
  onRead: (file: string) => void = () => undefined;
  private readonly ignored: Set<string>;
  private readonly contents = new Map<string, Content>();
  private readonly parsed = new Map<string, Parsed>();
  private readonly markIndex = new Map<string, string[]>();
  private readonly byStem = new Map<string, string>();
  private byName?: Map<string, string[]>;

  constructor(folder: string, ignore: string[] = [], cacheDir?: string) {
    this.root = realpathSync(folder);
    this.packageRoot = packageRootOf(this.root);
    this.dependencies = dependenciesOf(this.packageRoot);
    const extensions =
      'js,jsx,mjs,cjs,ts,tsx,mts,vue,svelte,json,yaml,yml,html,jinja,jinja2,j2,erb,haml,slim,jsp,py,rb,java,properties';
    this.files = listFiles(this.root, extensions, ignore);
    const kept = new Set(this.files);
    this.ignored = new Set(ignore.length > 0 ? listFiles(this.root, extensions).filter((file) => !kept.has(file)) : []);
    this.cache = new Cache(cacheDir, this.root);
    this.resolver = new Resolver(this.root, this.packageRoot);
    if (this.importsAutomatically) this.indexByStem();
  }

  get importsAutomatically(): boolean {
    return this.dependencies.some((name) => /^(nuxt|unplugin-(vue-components|auto-import))$/.test(name));
  }

  content(file: string): Content {
    let content = this.contents.get(file);
    if (content) return content;
    try {
      const text = readText(path.join(this.root, file));
      const reason = isMinified(file, text) ? 'a minified bundle' : isLibraryCopy(file, text) && 'a copy of a library';
      if (reason) this.skipped.push({ file, reason });
      content = { text: reason ? '' : text, hash: sha256(text).slice(0, 16) };
    } catch (error) {
      content = { text: '', hash: '', problem: `It cannot be read: ${firstLine(error).split(',')[0]}` };
    }
    this.contents.set(file, content);
    return content;
  }

  /** Reads a file on behalf of the current task. */
  read(file: string): Content {
    this.onRead(file);
    return this.content(file);
  }

  parse(file: string): Parsed {
    this.onRead(file);
    return this.syntaxOf(file);
  }

  resolve(specifier: string, from: string): Target {
    if (from.endsWith('.py')) return this.pythonModule(specifier, from);
    const target = this.resolver.resolve(specifier, from);
    return target.kind === 'file' && this.ignored.has(target.file) ? { kind: 'asset' } : target;
  }

  /** The files that end in this path, the one nearest to the top first. */
  endingIn(ending: string): string[] {
    this.byName ??= groupBy(this.files, (file) => path.posix.basename(file));
    const alike = (this.byName.get(path.posix.basename(ending)) ?? []).filter((file) => `/${file}`.endsWith(`/${ending}`));
    return alike.sort((a, b) => a.length - b.length);
  }

  /** The files of one kind that hold one of these words. */
  filesSaying(kind: RegExp, ...words: string[]): string[] {
    return this.files.filter((file) => kind.test(file) && words.some((word) => this.content(file).text.includes(word)));
  }

  private pythonModule(specifier: string, from: string): Target {
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const folders = from.split('/').slice(0, -1);
    const name = specifier.slice(dots).split('.').filter(Boolean);
    const isPackage = (depth: number): boolean => this.endingIn([...folders.slice(0, depth), '__init__.py'].join('/')).length > 0;
    // An absolute import starts in a folder that is no package itself.
    const depths =
      dots > 0 ? [folders.length - dots + 1] : [0, ...folders.map((_, at) => at + 1).filter((depth) => !isPackage(depth))];
    const stems = depths.map((depth) => [...folders.slice(0, Math.max(0, depth)), ...name].join('/'));
    if (name[0] === path.basename(this.root)) stems.push(name.slice(1).join('/'));
    const file = stems
      .flatMap((stem) => [`${stem}.py`, path.posix.join(stem, '__init__.py')])
      .find((each) => this.endingIn(each)[0] === each);
    return file ? { kind: 'file', file } : { kind: 'package' };
  }

  /** The file that a bundler plug-in would import for an undeclared name, or in which Java or Rails would look for a class. */
  autoImport(name: string, from = ''): string | undefined {
    if (from.endsWith('.java')) return this.endingIn(`${name}.java`)[0];
    if (/\.e?rb$/.test(from)) {
      const files = /^[A-Z]/.test(name)
        ? this.endingIn(
            `${name
              .split('::')
              .map((part) => wordsOf(part).join('_'))
              .join('/')}.rb`,
          )
        : [];
      return files.find((file) => /(^|\/)(app|lib)\//.test(file) && file !== from);
    }
    return this.byStem.size > 0 ? this.byStem.get(tagKey(name)) : undefined;
  }

  /** The files that start an app, which may lie just above the source folder. */
  entries(): string[] {
    const starts = (file: string): boolean =>
      SCRIPT.test(file) &&
      MAY_START_AN_APP.some((word) => this.content(file).text.includes(word)) &&
      this.summaryOf(file).marks.some(([kind]) => ROOTS.includes(kind));
    // Beside a main entry, the others are variants of the app or its tools.
    const all = this.files.filter(starts);
    const main = all.filter((file) => /^(src\/)?(main|index)\.\w+$/.test(file));
    const inside = main.length > 0 ? main : all;
    if (inside.length > 0 || this.root === this.packageRoot) return inside;
    return readdirSync(path.dirname(this.root))
      .filter((name) => /^(main|index|bootstrap)\./.test(name))
      .map((name) => `../${name}`)
      .filter(starts);
  }

  reach(entries: string[]): void {
    const queue = [...entries];
    for (const file of queue) {
      if (this.reached.has(file) || !SCRIPT.test(file)) continue;
      const summary = this.summaryOf(file);
      this.reached.set(file, summary);
      for (const key of new Set(summary.marks.flatMap(([kind, name]) => [kind, `${kind} ${name}`]))) {
        const files = this.markIndex.get(key) ?? [];
        files.push(file);
        this.markIndex.set(key, files);
      }
      for (const specifier of summary.imports) {
        const target = this.resolve(specifier, file);
        if (target.kind === 'file') queue.push(target.file);
        else if (specifier.startsWith('.') && specifier.includes('*')) queue.push(...this.scriptsBelow(file, specifier));
      }
    }
  }

  filesMarked(kind: MarkKind, name?: string): string[] {
    return this.markIndex.get(name === undefined ? kind : `${kind} ${name}`) ?? [];
  }

  /** Changes whenever something changes that a task may depend on without reading a file. */
  layout(): string {
    const marks = [...this.markIndex].filter(([key]) => !/^(request|view|injected)/.test(key));
    return JSON.stringify([this.files, this.dependencies, this.resolver.aliases, marks, [...this.globbed]]);
  }

  /** The scripts that a bundler's glob loads. Components that it loads are screens, which their framework finds. */
  private scriptsBelow(from: string, pattern: string): string[] {
    const folder = path.posix.join(path.posix.dirname(from), pattern.slice(0, pattern.indexOf('*')));
    return /vue|[jt]sx/.test(path.posix.extname(pattern))
      ? []
      : this.files.filter((file) => file.startsWith(folder) && /\.[jt]s$/.test(file));
  }

  private syntaxOf(file: string): Parsed {
    let parsed = this.parsed.get(file);
    if (!parsed) {
      const { text, problem } = this.content(file);
      parsed = problem ? emptyFile([{ line: 1, reason: problem }]) : parseFile(file, text);
      this.parsed.set(file, parsed);
    }
    return parsed;
  }

  summaryOf(file: string): Summary {
    const { hash, text } = this.content(file);
    const cached = this.cache.get<Summary>(`file ${file}`, (entry) => entry.hash === hash);
    if (cached) return cached;
    const { imports, marks, comments, problems, body, globalStyles } = this.syntaxOf(file);
    const isBarrel = body.length > 0 && body.every((node) => node.type.startsWith('Export') && 'source' in node && node.source);
    const summary: Summary = {
      hash,
      imports,
      problems,
      role: STYLES_ALL.some((word) => text.includes(word))
        ? 'styles-all'
        : text.includes('@NgModule')
          ? 'module'
          : isBarrel
            ? 'barrel'
            : undefined,
      globalStyles: globalStyles?.trim() ? sha256(globalStyles).slice(0, 16) : undefined,
      marks: marks.map(({ kind, name }) => [kind, name]),
      comments: comments.filter(({ text }) => speaksOfAccess(text)),
    };
    this.cache.set(`file ${file}`, summary);
    return summary;
  }

  private indexByStem(): void {
    for (const file of this.files) {
      const [, below] = /(?:^|\/)(?:components|composables|stores|utils)\/(.+?)(?:\/index)?\.(?:vue|[jt]s)$/.exec(file) ?? [];
      if (!below || (!file.endsWith('.vue') && !/(^|\/)use[A-Z-]/.test(below))) continue;
      this.byStem.set(tagKey(below.replaceAll('/', '')), file);
      const stem = tagKey(path.posix.basename(below));
      if (!this.byStem.has(stem)) this.byStem.set(stem, file);
    }
  }
}
