import type { Platform } from './platform.ts';

let current: Platform | undefined;

export function setPlatform(platform: Platform): void {
  current = platform;
}

export function platform(): Platform {
  if (!current) throw new Error('The platform is used before the page has started.');
  return current;
}
