import { existsSync } from 'node:fs';
import path from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

const DIST = path.join(import.meta.dirname, 'dist');

/** Tests import the source, and get its build. Node loads that in a second, where Vitest takes six for each test file. */
const built: Plugin = {
  name: 'built',
  enforce: 'pre',
  resolveId(name, importer) {
    if (!importer || !name.startsWith('.')) return undefined;
    const file = path.join(DIST, path.relative(import.meta.dirname, path.resolve(importer, '..', name)));
    return [`${file}.js`, path.join(file, 'index.js')].find((each) => each.startsWith(DIST) && existsSync(each));
  },
};

export default defineConfig({
  plugins: [built],
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/**/fixtures/**', '**/node_modules/**'],
    server: { deps: { external: [/\/dist\//] } },
    // Limits for a stuck test on a busy machine, not measurements.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    // A browser test waits for pages about half of its time, so three keep two cores busy.
    maxWorkers: 3,
    // Each test drives several pages itself.
    maxConcurrency: 2,
    // Only the live test may spend a developer's tokens.
    env: { ANTHROPIC_API_KEY: '', ANTHROPIC_AUTH_TOKEN: '', PARITY_LIVE_KEY: process.env.ANTHROPIC_API_KEY ?? '' },
  },
});
