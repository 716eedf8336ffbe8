import type { ReactNode } from 'react';

/** In the corner to the left of the ruler. */
export function TimelineTools(): ReactNode {
  return null;
}
