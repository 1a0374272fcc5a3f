// One class for each page, with a member for each control that was operated there.
import { groupBy } from '../../text/collections';
import { slug } from '../../model/ids';
import { byText } from '../../text/words';
import type { Target } from '../../model/map';
import { literal } from '../../playwright/spec-files';
import { singular, upperFirst, wordsOfRoute } from '../nouns';
import { DIALOG_CODE, locatorCode } from './locator-code';

const SUFFIXES: Record<string, string> = {
  textbox: 'field',
  searchbox: 'field',
  spinbutton: 'field',
  combobox: 'list',
  listbox: 'list',
  menuitem: 'item',
  menuitemradio: 'item',
  menuitemcheckbox: 'item',
  columnheader: 'header',
  rowheader: 'header',
};

function identifier(words: string): string {
  const name = slug(words)
    .split('-')
    .slice(0, 7)
    .map((word, at) => (at === 0 ? word : upperFirst(word)))
    .join('')
    .replace(/\P{ID_Continue}/gu, '');
  return /^\p{ID_Start}/u.test(name) ? name : `the${name}`;
}

/** Gives each name once, also to a file system that ignores case. */
export function namer(): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted}${number}`;
    taken.add(name.toLowerCase());
    return name;
  };
}

export class PageObject {
  /** By the code of its locator. */
  private readonly members = new Map<string, { name: string; inRow: boolean }>();

  constructor(
    readonly route: string,
    /** As a variable, such as `customersPage`. */
    readonly name: string,
    targets: readonly Target[],
  ) {
    const unique = namer();
    for (const [code, [{ label, key, role, row }]] of [...groupBy(targets, locatorCode)].sort(([a], [b]) => byText(a, b))) {
      const words = slug(label) || key.replace(/^\w+:/, '');
      this.members.set(code, {
        name: unique(identifier(words) + upperFirst(identifier(SUFFIXES[role] ?? role)) + (row ? 'In' : '')),
        inRow: row !== undefined,
      });
    }
  }

  get className(): string {
    return upperFirst(this.name) === this.name ? `The${this.name}` : upperFirst(this.name);
  }

  get file(): string {
    return this.name.replace(/\p{Lu}/gu, (letter) => `-${letter.toLowerCase()}`);
  }

  /** `row` is the code of its row's text. */
  use(target: Target, row: string): string {
    const member = this.members.get(locatorCode(target));
    return `${this.name}.${member?.name}${member?.inRow ? `(${row})` : ''}`;
  }

  get text(): string {
    const member = (head: string, code: string): string => `  ${head}: Locator {\n    return ${code};\n  }`;
    const members = [...this.members].sort(([, a], [, b]) => byText(a.name, b.name));
    const parts = [
      `  static readonly route = ${literal(this.route)};`,
      '  readonly page: Page;',
      '  constructor(page: Page) {\n    this.page = page;\n  }',
      ...(members.some(([code]) => code.startsWith('this.dialog')) ? [member('get dialog()', DIALOG_CODE)] : []),
      ...members.map(([code, { name, inRow }]) => member(inRow ? `${name}(row: string)` : `get ${name}()`, code)),
    ];
    return `import type { Locator, Page } from '@playwright/test';\n\nexport class ${this.className} {\n${parts.join('\n\n')}\n}\n`;
  }
}

export function pageObjectsOf(targets: readonly Target[]): Map<string, PageObject> {
  const unique = namer();
  const pages = [...groupBy(targets, ({ page }) => page)].sort(([a], [b]) => byText(a, b));
  return new Map(
    pages.map(([route, own]) => {
      const words = wordsOfRoute(route.replace(/[^/]+(?=\/:id)/g, singular).replace(/\/:id$/, '/detail')).slice(-3);
      return [route, new PageObject(route, unique(`${identifier(words.join(' ') || 'home')}Page`), own)];
    }),
  );
}
