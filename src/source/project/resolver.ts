import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { ResolverFactory } from 'oxc-resolver';
import ts from 'typescript';
import { relativePosix } from '../../system/files';
import { readText, SCRIPT } from './files';
import { keyOf, parseScript, propertyOf, stringAt, walk } from './syntax';

export type Target = { kind: 'file'; file: string } | { kind: 'package' | 'asset' | 'missing' };

/** A prefix of specifiers, and the absolute path that replaces it. An empty prefix is a base folder. */
type Alias = [prefix: string, target: string];

interface CompilerConfig {
  extends?: string | string[];
  references?: { path: string }[];
  compilerOptions?: { baseUrl?: string; paths?: Record<string, string[]> };
}

function compilerAliases(file: string, seen: Set<string>): Alias[] {
  if (seen.has(file) || !file.endsWith('.json') || !existsSync(file)) return [];
  seen.add(file);
  const config = (ts.parseConfigFileTextToJson(file, readText(file)).config ?? {}) as CompilerConfig;
  const { baseUrl, paths = {} } = config.compilerOptions ?? {};
  const base = path.resolve(path.dirname(file), baseUrl ?? '.');
  const own = Object.entries(paths).flatMap(([pattern, targets]) =>
    [targets]
      .flat()
      .map((target): Alias => [pattern.replace(/\/?\*$/, ''), path.resolve(base, target.replace(/\/?\*$/, '') || '.')]),
  );
  const related = [config.extends ?? [], (config.references ?? []).map((reference) => reference.path)].flat();
  const inherited = related.flatMap((other) => compilerAliases(path.resolve(path.dirname(file), other), seen));
  return [...own, ...inherited, ...(baseUrl ? [['', base] satisfies Alias] : [])];
}

/** A bundler's config is code, so an alias is taken to be the strings in its value, joined. */
function bundlerAliases(file: string): Alias[] {
  const aliases: Alias[] = [];
  for (const statement of parseScript(readText(file), 'ts').body) {
    walk(statement, (node, ancestors) => {
      if (!ancestors.slice(-2).some((outer) => keyOf(outer) === 'alias')) return;
      const prefix = stringAt(propertyOf(node, 'find')) ?? keyOf(node);
      const value = node.type === 'Property' ? node.value : propertyOf(node, 'replacement');
      if (!prefix || !value) return;
      const parts: string[] = [];
      walk(value, (part) => parts.push(stringAt(part) ?? (part.type === 'TemplateElement' ? part.value.raw : '')));
      aliases.push([prefix.replace(/[/$]$/, ''), path.join(path.dirname(file), ...new Set(parts))]);
    });
  }
  return aliases;
}

function aliasesOf(root: string, packageRoot: string): Alias[] {
  const folders = [root];
  while (folders.at(-1) !== packageRoot) folders.push(path.dirname(folders.at(-1) ?? packageRoot));
  const seen = new Set<string>();
  const declared = folders.flatMap((folder) =>
    readdirSync(folder).flatMap((name) => {
      try {
        if (/^[tj]sconfig(\.base|\.app)?\.json$/.test(name)) return compilerAliases(path.join(folder, name), seen);
        return /^(vite|vue|webpack|craco|rsbuild|rspack)\.config\.[cm]?[jt]s$/.test(name)
          ? bundlerAliases(path.join(folder, name))
          : [];
      } catch {
        // What a broken config hides shows up as imports that lead to no file.
        return [];
      }
    }),
  );
  const customary = [path.join(packageRoot, 'src'), root].flatMap((folder): Alias[] => [
    ['@', folder],
    ['~', folder],
    ['src', folder],
    ['$lib', path.join(folder, 'lib')],
  ]);
  return [...declared, ...customary, [path.basename(root), root]];
}

export class Resolver {
  readonly aliases: Alias[];
  private readonly known = new Map<string, Target>();
  private readonly engine = new ResolverFactory({
    extensions: ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.mts', '.vue', '.svelte', '.json'],
    extensionAlias: { '.js': ['.js', '.ts', '.tsx'], '.jsx': ['.jsx', '.tsx'] },
    conditionNames: ['source', 'development', 'browser', 'import', 'default'],
    mainFields: ['source', 'module', 'main'],
  });

  constructor(
    private readonly root: string,
    packageRoot: string,
  ) {
    this.aliases = aliasesOf(root, packageRoot);
  }

  resolve(specifier: string, from: string): Target {
    const key = specifier.startsWith('.') ? `${path.posix.dirname(from)}\0${specifier}` : specifier;
    const target = this.known.get(key) ?? this.find(specifier, path.dirname(path.join(this.root, from)));
    this.known.set(key, target);
    return target;
  }

  private find(specifier: string, folder: string): Target {
    if (
      /[?!*]|^(virtual|node|https?):|\.(s?css|less|sass|styl|svg|png|jpe?g|gif|webp|ico|woff2?|md|html|ya?ml)$/.test(specifier)
    ) {
      return { kind: 'asset' };
    }
    const relative = specifier.startsWith('.');
    const matching = relative
      ? []
      : this.aliases.filter(([prefix]) => !prefix || specifier === prefix || specifier.startsWith(`${prefix}/`));
    for (const request of [...matching.map(([prefix, target]) => path.join(target, specifier.slice(prefix.length))), specifier]) {
      const found = this.engine.sync(folder, request).path;
      if (!found) continue;
      // A workspace is linked from `node_modules`, but really lies outside it.
      const file = relativePosix(this.root, found);
      if (file.split('/').includes('node_modules')) return { kind: 'package' };
      return SCRIPT.test(found) || found.endsWith('.json') ? { kind: 'file', file } : { kind: 'asset' };
    }
    return { kind: relative || /^([@~]|src)\//.test(specifier) ? 'missing' : 'package' };
  }
}
