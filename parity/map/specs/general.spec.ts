// Written by `parity map`, which overwrites it. Remove this line to make it your own.
import { test } from 'playwright-parity/map';
import { HomePage } from '../pages/home-page.js';

test.describe('General', () => {
  test.use({ login: '' });

  test('Anuluj zamówienie H', { tag: ['@draft', '@high', '@change-hit-file-0bf288'] }, async ({ app }) => {
    const homePage = new HomePage(app.page);

    // Arrange
    await app.open('/');

    // Act
    await app.press(homePage.anulujZamówienieHLink);

    // Assert
    await app.expectWrite('GET /hit/:id/file');
  });

  test('Eliminar C', { tag: ['@draft', '@high', '@change-hit-form-e58415'] }, async ({ app }) => {
    const homePage = new HomePage(app.page);

    // Arrange
    await app.open('/');

    // Act
    await app.press(homePage.eliminarCButton);

    // Assert
    await app.expectWrite('POST /hit/form');
  });

  test('Bestelling annuleren D', { tag: ['@draft', '@high', '@change-hit-verwijderen-da6d5a'] }, async ({ app }) => {
    const homePage = new HomePage(app.page);

    // Arrange
    await app.open('/');

    // Act
    await app.press(homePage.bestellingAnnulerenDButton);

    // Assert
    await app.expectWrite('GET /hit/:id/Verwijderen');
  });

  test('削除 G', { tag: ['@draft', '@high', '@change-hit-worker-8db069'] }, async ({ app }) => {
    const homePage = new HomePage(app.page);

    // Arrange
    await app.open('/');

    // Act
    await app.press(homePage.削除GButton);

    // Assert
    await app.expectWrite('POST /hit/worker');
  });

  test('Cancel order F', { tag: ['@draft', '@high', '@change-ws-42cf5d'] }, async ({ app }) => {
    const homePage = new HomePage(app.page);

    // Arrange
    await app.open('/');

    // Act
    await app.press(homePage.cancelOrderFButton);

    // Assert
    await app.expectWrite('SEND /ws');
  });
});
