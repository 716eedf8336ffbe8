import type { ReactNode } from 'react';

/** Takes the timeline's place under the ruler. Its first `--label-width` is free for a list of channels. */
export function Graph(): ReactNode {
  return null;
}

/** In the corner to the left of the ruler. */
export function GraphTools(): ReactNode {
  return null;
}
