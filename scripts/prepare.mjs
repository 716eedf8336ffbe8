// npm runs this before it packs the folder, as it does for an install from git, and the package needs `dist`.
// It also runs it after fetching the folder's own dependencies, where a build would only waste time.
import { realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { ROOT, run } from './run.mjs';

const { npm_command: command = '', npm_config_local_prefix: project, npm_config_global: isGlobal } = process.env;
const isOwnProject = project !== undefined && relative(realpathSync(project), realpathSync(ROOT)) === '';
const fetchedDependencies = ['install', 'ci'].includes(command) && isOwnProject && isGlobal !== 'true';
// Before version 11, npm runs this one script in spite of `--ignore-scripts`.
const isWanted = !fetchedDependencies && process.env.npm_config_ignore_scripts !== 'true';

// Standard output is npm's, for the name of the tarball.
if (isWanted && !run(process.execPath, ['scripts/build.mjs'], { stdio: ['ignore', 2, 2] })) process.exit(1);
