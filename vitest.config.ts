import { defineConfig } from 'vitest/config';

const ENGINE = 'tests/unit/engine/**/*.test.ts';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    // By default a machine with two cores would use only one.
    maxWorkers: '100%',
    // No test leaves a module changed, so a worker loads each once for all its files.
    isolate: false,
    reporters: 'dot',
    tags: [
      { name: 'slow', description: 'Left out of `npm test`, and run by `npm run test:full`.' },
    ],
    projects: [
      {
        extends: true,
        // Node runs the engine as it is. Vite would make every import a getter, which slows its loops.
        test: {
          name: 'engine',
          include: [ENGINE],
          setupFiles: 'tests/unit/support/engine-topics.ts',
          experimental: { viteModuleRunner: false },
        },
      },
      {
        extends: true,
        test: {
          name: 'rest',
          include: ['tests/unit/**/*.test.ts'],
          exclude: [ENGINE],
          setupFiles: 'tests/unit/support/topics.ts',
        },
      },
    ],
  },
});
