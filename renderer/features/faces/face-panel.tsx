import type { ReactNode } from 'react';

/** Takes the inspector's place in the Face workspace. */
export function FacePanel(): ReactNode {
  return null;
}
