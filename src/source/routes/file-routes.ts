import path from 'node:path';
import type { Project } from '../project/project';
import { camelCase } from '../project/template-nodes';

/** The URL that a file's place gives it: `(group)` folders vanish, `[id]` is a parameter and `[...rest]` takes what is left. */
export function pathOfFile(below: string): string {
  const segments = below.split('/').filter((segment) => !/^(\(.*\)|@[\w-]+|index|\.)?$/.test(segment));
  return `/${segments
    .map((segment) =>
      segment.replace(
        /\[+(\.\.\.)?([\w-]+)(=\w+)?\]+/g,
        (whole, rest: string | undefined, name: string) =>
          `:${camelCase(name)}${whole.startsWith('[[') ? '?' : rest ? '(.*)' : ''}`,
      ),
    )
    .join('/')}`;
}

/** The files under a routing folder such as `pages`, with their paths inside it and no extension. */
export function routeFiles(project: Project, folder: string, extension: RegExp): { file: string; below: string }[] {
  const prefixes = [`${folder}/`, `src/${folder}/`, `app/${folder}/`, ...(path.basename(project.root) === folder ? [''] : [])];
  const prefix = prefixes.find((start) => project.files.some((file) => file.startsWith(start)));
  if (prefix === undefined) return [];
  return project.files
    .filter((file) => file.startsWith(prefix) && extension.test(file))
    .map((file) => ({ file, below: file.slice(prefix.length).replace(extension, '') }));
}
