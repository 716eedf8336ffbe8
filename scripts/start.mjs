// Installs what is missing, builds, and opens the editor. Arguments go on to the `butai` command.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hasDisplay } from '../host/installed-browser.mjs';
import { ROOT, run } from './run.mjs';

const FETCH_TIMEOUT_MS = 10 * 60_000;

if (!run(process.execPath, ['scripts/build.mjs', 'page', 'cli', 'electron'])) process.exit(1);

const electron = join(ROOT, 'node_modules', 'electron');
const wantsWindow = hasDisplay() && !process.argv.includes('--no-window');
if (wantsWindow && !process.env.BUTAI_BROWSER && !existsSync(join(electron, 'path.txt'))) {
  console.error('Fetching Electron...');
  // If this fails, the command below says so and uses a browser.
  run(process.execPath, [join(electron, 'install.js')], { stdio: 'ignore', timeout: FETCH_TIMEOUT_MS });
}

// npm runs scripts in the package's folder, but file arguments are relative to where the person typed them.
process.chdir(process.env.INIT_CWD ?? process.cwd());
// In this process, so that a signal meant for the editor reaches it.
process.argv[1] = join(ROOT, 'dist', 'cli', 'main.js');
await import(pathToFileURL(process.argv[1]).href);
