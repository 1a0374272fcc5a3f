import path from 'node:path';
import { parse as parseProperties } from 'dot-properties';
import { parse as parseYaml } from 'yaml';
import type { Machine } from '../evaluate/machine';
import { exported } from '../evaluate/modules';
import { concatenate, fieldsOf, stringOf, unknown, type Value } from '../evaluate/values';
import { listFiles } from './files';
import type { Project } from './project';

const CATALOGUE = /(?:^|\/)(?:i18n|locales?|langs?|languages|translations?|messages)\/(.+)\.(?:json|ya?ml|[jt]s)$/;
const LOCALE = /^[a-z]{2}([-_][A-Za-z]{2,4})?$/;

/** The catalogue files of one language, with the namespace that each one's name gives. */
export function catalogueFiles(project: Project, wanted = 'en'): { file: string; namespace: string }[] {
  const find = (files: string[]): { file: string; locale: string; namespace: string }[] =>
    files.flatMap((file) => {
      const parts = CATALOGUE.exec(file)?.[1]?.split(/[/.]/) ?? [];
      const locale = parts.find((part) => LOCALE.test(part));
      return locale
        ? [
            {
              file,
              locale,
              namespace: parts
                .slice(parts.indexOf(locale) + 1)
                .filter((part) => part !== 'index')
                .join('.'),
            },
          ]
        : [];
    });
  // Spring's bundles name their language last, and the one that names none is the default.
  const bundles = project.files.flatMap((file) => {
    const [isBundle, locale = 'en'] = /(?:^|\/)messages(?:_(\w+))?\.properties$/.exec(file) ?? [];
    return isBundle ? { file, locale, namespace: '' } : [];
  });
  let found = find(project.files);
  if (found.length === 0) found = bundles;
  if (found.length === 0 && project.root !== project.packageRoot) {
    found = find(listFiles(path.dirname(project.root), 'json,yaml,yml').map((file) => `../${file}`));
  }
  const locales = found.map((entry) => entry.locale);
  const chosen = locales.find((locale) => locale === wanted) ?? locales.find((locale) => locale.startsWith(wanted)) ?? locales[0];
  return found.filter((entry) => entry.locale === chosen);
}

export class Translations {
  private texts: Map<string, string> | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly files: { file: string; namespace: string }[],
  ) {}

  /** The text for a key, with a hole for each placeholder. */
  text(key: string): Value | undefined {
    const texts = (this.texts ??= this.load());
    const text = texts.get(key) ?? texts.get(key.replace(':', '.'));
    if (text === undefined) return undefined;
    return concatenate(
      text
        .replace(/<\/?\w[^>]*>/g, '')
        .split(/(\{\{.*?\}\}|%?\{.*?\})/)
        .map((part, index) => (index % 2 ? unknown('text') : part)),
    );
  }

  private load(): Map<string, string> {
    const texts = new Map<string, string>();
    for (const { file, namespace } of this.files) {
      const add = (key: string, text: string): void => {
        if (!texts.has(key)) texts.set(key, text);
        if (namespace) texts.set(`${namespace}.${key}`, text);
      };
      if (/\.[jt]s$/.test(file)) this.machine.inTask(() => addValue(exported(this.machine, file, 'default'), [], add));
      else {
        const { text } = this.machine.project.content(file);
        try {
          const data: unknown = (
            file.endsWith('.json') ? JSON.parse : file.endsWith('.properties') ? parseProperties : parseYaml
          )(text);
          // Rails puts a whole catalogue under the name of its language.
          const [only, ...more] = Object.entries(data ?? {});
          addData(only && more.length === 0 && LOCALE.test(only[0]) && /\.ya?ml$/.test(file) ? only[1] : data, [], add);
        } catch {
          this.machine.hole({ file, line: 1 }, 'These translations cannot be parsed.');
        }
      }
    }
    return texts;
  }
}

function addData(data: unknown, keys: string[], add: (key: string, text: string) => void): void {
  if (typeof data === 'string') add(keys.join('.'), data);
  else if (typeof data === 'object' && data) for (const [key, value] of Object.entries(data)) addData(value, [...keys, key], add);
}

function addValue(value: Value | undefined, keys: string[], add: (key: string, text: string) => void): void {
  const text = stringOf(value);
  if (text !== undefined) add(keys.join('.'), text);
  else if (keys.length < 8) for (const [key, read] of fieldsOf(value)) addValue(read(), [...keys, key], add);
}
