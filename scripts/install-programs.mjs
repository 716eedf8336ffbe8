// This runs as a separate process, so that system packages are installed while npm installs its own.
import { installPrograms } from './install.mjs';

installPrograms();
