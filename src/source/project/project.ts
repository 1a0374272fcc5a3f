import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { firstLine } from '../../model/errors';
import { sha256 } from '../../model/ids';
import type { Inventory } from '../../model/inventory';
import { Cache } from './cache';
import type { Problem } from './file-syntax';
import { dependenciesOf, isMinified, listFiles, packageRootOf, readText, SCRIPT } from './files';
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
  onRead: (file: string) => void = () => undefined;
  private readonly ignored: Set<string>;
  private readonly contents = new Map<string, Content>();
  private readonly parsed = new Map<string, Parsed>();
  private readonly markIndex = new Map<string, string[]>();
  private readonly byStem = new Map<string, string>();

  constructor(folder: string, ignore: string[] = [], cacheDir?: string) {
    this.root = realpathSync(folder);
    this.packageRoot = packageRootOf(this.root);
    this.dependencies = dependenciesOf(this.packageRoot);
    const extensions = 'js,jsx,mjs,cjs,ts,tsx,mts,vue,json,yaml,yml';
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
      const minified = isMinified(file, text);
      if (minified) this.skipped.push({ file, reason: 'a minified bundle' });
      content = { text: minified ? '' : text, hash: sha256(text).slice(0, 16) };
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
    const target = this.resolver.resolve(specifier, from);
    return target.kind === 'file' && this.ignored.has(target.file) ? { kind: 'asset' } : target;
  }

  /** The file that a bundler plug-in would import for an undeclared name. */
  autoImport(name: string): string | undefined {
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
    const marks = [...this.markIndex].filter(([key]) => !/^(request|view|unread)/.test(key));
    return JSON.stringify([this.files, this.dependencies, this.resolver.aliases, marks]);
  }

  /** What a bundler's glob loads. Components are left out: a glob over all views would bring the dead ones to life. */
  private scriptsBelow(from: string, pattern: string): string[] {
    const folder = path.posix.join(path.posix.dirname(from), pattern.slice(0, pattern.indexOf('*')));
    return pattern.endsWith('.vue') ? [] : this.files.filter((file) => file.startsWith(folder) && /\.[jt]s$/.test(file));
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
