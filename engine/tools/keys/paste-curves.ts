import * as z from 'zod/mini';
import { putKeys } from '../../document/change-keys.ts';
import { extentIn, keyAt, keysIn } from '../../document/find-keys.ts';
import { selectedTracks } from '../../document/selection.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { markAsShaped } from '../../math/auto-curve.ts';
import { CURVE_MAX } from '../../math/curve.ts';
import { defineEdit, type EditState } from '../edit/define-edit.ts';
import { ON_SELECTION } from '../edit/footprint.ts';
import { changeSelected } from '../edit/selected-keys.ts';
import { curveByte } from './set-curves.ts';

/** The curves of the first selected key that has any: 16 bytes for a bone, or 24 for the camera. */
export function copyCurves({ project, selection }: EditState): number[] | undefined {
  for (const { track, ranges } of selectedTracks(project, selection)) {
    const extent = extentIn(track, ranges);
    const curves = extent && keyAt(track, extent[0])?.curves;
    if (curves?.length) return Array.from(curves, (byte) => Math.min(CURVE_MAX, byte));
  }
  return undefined;
}

const params = z.object({
  curves: z.readonly(z.array(curveByte)).check(z.refine(({ length }) => length === 16 || length === 24)),
});

/** Bones and cameras share their first four curves. Pasting a bone's curves leaves a camera's other two unchanged. */
export const pasteCurves = defineEdit({
  id: 'keys.pasteCurves',
  label: 'Paste curves',
  params,
  ...ON_SELECTION,
  run: (state, { curves }) =>
    changeSelected(state, (track, ranges) => {
      const stride = TRACK_LAYOUTS[track.kind].curves;
      if (stride === 0) return { track };
      const [keys, set] = [keysIn(track, ranges), Uint8Array.from(curves.slice(0, stride))];
      if (track.kind === 'bone') markAsShaped(set);
      for (let at = 0; at < keys.curves.length; at += stride) keys.curves.set(set, at);
      return { track: putKeys(track, keys) };
    }),
});
