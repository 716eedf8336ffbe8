// Fetches Electron's binary, also where `npm start` has given up on it.
import { ELECTRON, fetchElectron } from './electron-binary.mjs';
import { installPackages } from './install.mjs';

if (!installPackages() || !fetchElectron(ELECTRON, { retry: true })) process.exitCode = 1;
