// Written by `parity map`, which overwrites it. Remove this line to make it your own.
import type { Locator, Page } from '@playwright/test';

export class HomePage {
  static readonly route = '/';

  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get anulujZamówienieHLink(): Locator {
    return this.page.getByRole('link', { name: 'Anuluj zamówienie H', exact: true });
  }

  get bestellingAnnulerenDButton(): Locator {
    return this.page.getByRole('button', { name: 'Bestelling annuleren D', exact: true });
  }

  get cancelOrderFButton(): Locator {
    return this.page.getByRole('button', { name: 'Cancel order F', exact: true });
  }

  get eliminaEButton(): Locator {
    return this.page.getByRole('button', { name: 'Elimina E', exact: true });
  }

  get eliminarCButton(): Locator {
    return this.page.getByRole('button', { name: 'Eliminar C', exact: true });
  }

  get xoáALink(): Locator {
    return this.page.getByRole('link', { name: 'Xoá A', exact: true });
  }

  get zapLink(): Locator {
    return this.page.getByRole('link', { name: 'Zap', exact: true });
  }

  get 削除GButton(): Locator {
    return this.page.getByRole('button', { name: '削除 G', exact: true });
  }
}
