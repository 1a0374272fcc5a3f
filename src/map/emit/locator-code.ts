import type { Target } from '../../model/map';
import { literal } from '../../playwright/spec-files';
import { DIALOG, fieldSelector } from '../play/locate';

/** The code of the locator that `play/locate.ts` makes. A row's text is the parameter `row`. */
export function locatorCode({ by, role, name = '', partly, inDialog, row, onHover, nth }: Target): string {
  const options = (...parts: (string | false | undefined)[]): string =>
    parts.some(Boolean) ? `, { ${parts.filter(Boolean).join(', ')} }` : '';
  const exact = !partly && 'exact: true';
  const found = {
    role: `getByRole(${literal(role)}${options(name !== '' && `name: ${literal(name)}`, name !== '' && exact, onHover && 'includeHidden: true')})`,
    label: `getByLabel(${literal(name)}${options(exact)})`,
    placeholder: `getByPlaceholder(${literal(name)}${options(exact)})`,
    text: `getByText(${literal(name)}${options(exact)})`,
    'test-id': `getByTestId(${literal(name)})`,
    field: `locator(${literal(fieldSelector(name))})`,
  }[by];
  const inRow = row && `getByRole(${literal(row.role)}).filter({ hasText: row }).first()`;
  return [inDialog ? 'this.dialog' : 'this.page', inRow, found, nth !== undefined && `nth(${nth})`].filter(Boolean).join('.');
}

export const DIALOG_CODE = `this.page.locator(${literal(DIALOG)})`;
