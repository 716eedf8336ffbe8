import type { ReactNode } from 'react';

/** Lies over the picture, exactly its size. */
export function PhysicsOverlay(): ReactNode {
  return null;
}

/** In the viewport's tool bar. */
export function PhysicsTools(): ReactNode {
  return null;
}

/** At the foot of the inspector, whatever its subject. */
export function PhysicsSection(): ReactNode {
  return null;
}

/** A strip three pixels high under the ruler, and as wide. */
export function PhysicsBar(): ReactNode {
  return null;
}
