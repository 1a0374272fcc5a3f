import type { Locator, Page } from '@playwright/test';
import type { Target } from '../../model/map';

type Role = Parameters<Page['getByRole']>[0];

export const DIALOG = 'dialog[open], [role=dialog], [role=alertdialog]';

export const fieldSelector = (name: string): string => `[name=${JSON.stringify(name)}]`;

/** The locator that `emit/locator-code.ts` spells out for the same target. */
export function locate(page: Page, target: Target): Locator {
  const { by, role, name = '', partly, inDialog, row, onHover, nth } = target;
  const outer = inDialog ? page.locator(DIALOG) : page;
  const scope = row ? outer.getByRole(row.role).filter({ hasText: row.text }).first() : outer;
  const exact = !partly;
  const all = {
    role: () => scope.getByRole(role as Role, { ...(name !== '' && { name, exact }), includeHidden: onHover }),
    label: () => scope.getByLabel(name, { exact }),
    placeholder: () => scope.getByPlaceholder(name, { exact }),
    text: () => scope.getByText(name, { exact }),
    'test-id': () => scope.getByTestId(name),
    field: () => scope.locator(fieldSelector(name)),
  }[by]();
  return nth === undefined ? all : all.nth(nth);
}
