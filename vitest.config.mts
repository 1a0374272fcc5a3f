import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/**/fixtures/**', '**/node_modules/**'],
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
