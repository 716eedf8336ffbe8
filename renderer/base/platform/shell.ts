import type { Platform } from './platform.ts';

type Shared = 'job' | 'projects' | 'launchFiles' | 'loadSettings' | 'saveSettings' | 'checkSettings' | 'uninterrupted';

/** The part of the platform in which the two kinds of window differ. */
export interface Shell extends Omit<Platform, Shared> {
  keepAwake(isNeeded: boolean): void;
}
