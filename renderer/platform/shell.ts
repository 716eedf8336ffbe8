import type { Platform } from './platform.ts';

/** The part of the platform in which the two kinds of window differ. */
export type Shell = Omit<Platform, 'job' | 'projects' | 'launchFiles' | 'loadSettings' | 'saveSettings'>;
