// One project per runtime, so that the compiler refuses a global that the runtime lacks.
import { installPackages } from './install.mjs';
import { runTool } from './run.mjs';

const RUNTIMES = ['core', 'page', 'node', 'electron'];

if (!installPackages()) process.exit(1);
const failed = RUNTIMES.filter((runtime) => !runTool('typescript', 'tsc', ['-p', `tsconfig.${runtime}.json`]));
if (failed.length > 0) {
  console.error(`Type errors in: ${failed.join(', ')}`);
  process.exitCode = 1;
}
