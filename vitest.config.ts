import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // Loading the engine anew for each file took longer than most files' tests.
    isolate: false,
    unstubEnvs: true,
    unstubGlobals: true,
    testTimeout: 60_000,
    // The default keeps a core free, which on a machine with two doubles the time.
    maxWorkers: availableParallelism(),
    // With the default size, a tenth of the time goes to collecting garbage.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    // No test uses TLS, and reading a machine's certificates would more than double the start of each Node that one runs.
    env: { NODE_EXTRA_CA_CERTS: '' },
    server: { deps: { inline: ['babylon-mmd'] } },
  },
});
