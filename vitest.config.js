import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    include: ['test/**/*.test.js'],
    globalSetup: ['test/support/command.js'],
    testTimeout: 120_000,
    hookTimeout: 180_000,
    isolate: false,
  },
});
