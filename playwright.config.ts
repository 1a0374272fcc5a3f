import { defineConfig } from '@playwright/test';
import { withParity } from 'playwright-parity';
import parity from './parity.config';

export default defineConfig(withParity(parity, {
  projects: [],
  reporter: [['html', { open: 'never' }]],
  // Here the package is this checkout and not in node_modules, so Playwright would compile it again.
  build: { external: ['**/dist/**'] },
}));
