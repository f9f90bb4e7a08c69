import { defineConfig } from 'vitest/config';

const common = { setupFiles: ['test/support/seed.ts'], testTimeout: 60_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    // By default, a machine with two cores would use only one.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...common,
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{browser,data}/**'],
        },
      },
      { test: { ...common, name: 'browser', include: ['test/browser/**/*.test.ts'] } },
      { test: { ...common, name: 'data', include: ['test/data/**/*.test.ts'], testTimeout: 180_000 } },
    ],
  },
});
