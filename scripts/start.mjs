// Installs what is missing, builds, and opens the editor. Arguments go on to the `butai` command.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hasDisplay } from '../host/installed-browser.mjs';
import { ELECTRON, fetchElectron } from './electron-binary.mjs';
import { ROOT, run } from './run.mjs';

if (!run(process.execPath, ['scripts/build.mjs', 'page', 'cli', 'electron'])) process.exit(1);

const wantsWindow = hasDisplay() && !process.argv.includes('--no-window');
// If this fails, the command below uses a browser.
if (wantsWindow && !process.env.BUTAI_BROWSER) fetchElectron(ELECTRON, { retry: false });

// npm runs scripts in the package's folder, but file arguments are relative to where the user typed them.
process.chdir(process.env.INIT_CWD ?? process.cwd());
// In this process, so that a signal meant for the editor reaches it.
process.argv[1] = join(ROOT, 'dist', 'cli', 'main.js');
await import(pathToFileURL(process.argv[1]).href);
