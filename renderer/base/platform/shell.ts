import type { Platform } from './platform.ts';

type Shared = 'job' | 'projects' | 'launchFiles' | 'loadSettings' | 'saveSettings' | 'checkSettings' | 'uninterrupted';

/** The part of the platform that differs between Electron and a browser window. */
export interface Shell extends Omit<Platform, Shared> {
  keepAwake(isNeeded: boolean): void;
}
