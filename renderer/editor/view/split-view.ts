import * as z from 'zod/mini';
import type { CameraState } from '../../../engine/document/scene-state.ts';
import { defineSettings } from '../../base/state/settings.ts';
import { useWorkspace } from '../state/workspace.ts';

export const [useSplit, changeSplit] = defineSettings(
  z.object({
    /** The viewport shows the shot beside the free view. */
    viewSplit: z.catch(z.boolean(), false),
    /** In a split viewport, the free view looks straight down. */
    viewSplitTop: z.catch(z.boolean(), false),
  }),
);

/** The top view is this many times as wide as the free view is distant, so that a usual camera is inside it. */
export const TOP_WIDTH = 2.5;
/** Whatever is higher than this above the target is cut away, or a roof would hide everything. */
const HEADROOM = 18;

export function showsTop(): boolean {
  const { viewSplit, viewSplitTop } = useSplit.getState();
  // In the Face workspace the free view stays on the face.
  return viewSplit && viewSplitTop && useWorkspace.getState().workspace !== 'face';
}

/** The plan view over the free view's target. */
export function fromAbove({ target: [x, y, z], distance, fov }: CameraState): CameraState {
  const width = TOP_WIDTH * Math.max(1, Math.abs(distance));
  // An orthographic picture is as wide as its eye is distant, so the eye is brought down by lowering the target.
  const target = [x, y + HEADROOM - width, z] as const;
  return { target, rotation: [-Math.PI / 2, 0, 0], distance: -width, fov, orthographic: true };
}

/** The free view after its plan view was panned or zoomed to `above`. */
export function movedFromAbove(free: CameraState, above: CameraState): CameraState {
  const distance = Math.min(-1, above.distance / TOP_WIDTH);
  return { ...free, target: [above.target[0], free.target[1], above.target[2]], distance };
}
