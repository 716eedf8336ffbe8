import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 60_000,
    // The default keeps a core free, which on a machine with two doubles the time.
    maxWorkers: availableParallelism(),
    server: { deps: { inline: ['babylon-mmd'] } },
  },
});
