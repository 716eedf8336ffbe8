import { availableParallelism } from 'node:os';
import { defineConfig, type Plugin } from 'vitest/config';

/**
 * Vitest reads an imported name through a getter at each use, which slows the engine's inner loops. This reads each name once.
 * It is safe because the linter forbids import cycles, and these folders reassign no export.
 */
const READ_IMPORTS_ONCE: Plugin = {
  name: 'read-imports-once',
  enforce: 'post',
  transform: {
    filter: { id: /\/(engine|formats)\/.*(?<!\.test)\.ts$/ },
    handler: (code) => ({
      code: code.replace(
        /^import (\{.*\}) from ("\..*");/gm,
        (_, names, path, at) => `import * as $${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = $${at};`,
      ),
      map: null,
    }),
  },
};

export default defineConfig({
  plugins: [READ_IMPORTS_ONCE],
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
