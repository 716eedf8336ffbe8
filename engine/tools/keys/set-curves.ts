import * as z from 'zod/mini';
import { STRAIGHT_CURVE } from '../../../formats/vmd/vmd.ts';
import { putKeys } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import { indexParam } from '../../document/schemas.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { isAutomatic, markAsShaped } from '../../math/auto-curve.ts';
import { CURVE_MAX, type Curve, curveAt } from '../../math/curve.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { ON_SELECTION } from '../edit/footprint.ts';
import { changeSelected } from '../edit/selected-keys.ts';

export const CURVE_PRESETS = {
  linear: STRAIGHT_CURVE,
  in: [64, 0, 107, 107],
  out: [20, 20, 64, 127],
  inOut: [64, 0, 64, 127],
  smooth: [42, 0, 85, 127],
} as const satisfies Record<string, Curve>;

export const curveByte = z.int().check(z.minimum(0), z.maximum(CURVE_MAX));

const params = z.object({
  kind: z.enum(['bone', 'camera']),
  /** By default, the channels that share the key's most common curve. Channels with their own curves keep them. */
  channel: z.optional(indexParam),
  /** Sets every channel, whatever its current curve. */
  all: z.optional(z.boolean()),
  curve: z.readonly(z.tuple([curveByte, curveByte, curveByte, curveByte])),
});

/** The channels of a key that share its most common curve. A bone's automatic curves count as one. */
export function agreeingChannels(curves: ArrayLike<number>): number[] {
  if (curves.length === TRACK_LAYOUTS.bone.curves && isAutomatic(curves)) return [0, 1, 2, 3];
  const shapes = Array.from({ length: curves.length / 4 }, (_, channel) => curveAt(curves, channel * 4));
  // Any curve whose handles lie on the diagonal is straight.
  const names = shapes.map(([x1, y1, x2, y2]) => (x1 === y1 && x2 === y2 ? '' : [x1, y1, x2, y2].join()));
  const groups = names.map((name) => [...names.keys()].filter((channel) => names[channel] === name));
  return groups.reduce((best, group) => (group.length > best.length ? group : best), []);
}

/** Sets the curve that leads into each selected key. */
export const setCurves = defineEdit({
  id: 'keys.curve',
  label: 'Change curve',
  params,
  ...ON_SELECTION,
  run: (state, { kind, channel, all, curve }) =>
    changeSelected(state, (track, ranges) => {
      if (track.kind !== kind) return { track };
      const keys = keysIn(track, ranges);
      const stride = TRACK_LAYOUTS[kind].curves;
      for (let at = 0; at < keys.curves.length; at += stride) {
        const own = keys.curves.subarray(at, at + stride);
        const channels = all ? [0, 1, 2, 3, 4, 5] : channel === undefined ? agreeingChannels(own) : [channel];
        for (const each of channels) if (each * 4 < stride) own.set(curve, each * 4);
        if (kind === 'bone') markAsShaped(own, channel);
      }
      return { track: putKeys(track, keys) };
    }),
});
