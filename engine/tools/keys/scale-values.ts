import * as z from 'zod/mini';
import { putKeys } from '../../document/change-keys.ts';
import { countUpTo } from '../../document/columns.ts';
import { keysIn } from '../../document/find-keys.ts';
import { kindParam, rangeParam, valueParam } from '../../document/schemas.ts';
import { kindsWhere, storableValue, TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { eulerOfQuat, quatOfEuler } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { vec3At } from '../../math/vectors.ts';
import { withEndKeys } from '../../playback/sampling/split-track.ts';
import { fixedAxisOf } from '../edit/bound-tracks.ts';
import { defineEasedEdit } from '../edit/ease-edits.ts';
import { eulerTrack } from '../edit/euler-track.ts';
import { ON_SELECTION } from '../edit/footprint.ts';
import { offered } from '../edit/params.ts';
import { changeSelected } from '../edit/selected-keys.ts';
import { rangesInClip } from '../edit/timeline-view.ts';

/** A list by index in the key's values, except that a bone has six: translation xyz, then Euler xyz in radians. */
const channels = (
  help: string,
): z.ZodMiniOptional<z.ZodMiniType<readonly (number | undefined)[], readonly (number | undefined)[]>> =>
  offered(z.optional(z.readonly(z.array(z.optional(valueParam)))), { type: 'numbers', help, value: 'list' });

const params = z.object({
  kind: offered(kindParam.check(z.refine((kind) => kind !== 'parent')), {
    type: 'choice',
    values: kindsWhere(({ fields }) => fields),
    help: 'the kind of keys to change (default: bone, or the kind that the output holds)',
    value: 'kind',
  }),
  multiply: channels('factors separated by commas, one for each channel; a bone has X, Y, Z, then three angles'),
  add: channels('numbers to add after multiplying, one for each channel; angles are in radians'),
  /** The range's ends get keys, so that all of the motion inside it changes. */
  range: z.optional(rangeParam),
});

/** Multiplies, then adds, in each selected key of a kind. Untouched channels keep their exact bits. */
export const scaleValues = defineEasedEdit({
  id: 'keys.scale',
  label: 'Multiply and add',
  params,
  command: {
    name: 'scale',
    help: 'multiply the values of keys, and add to them',
    params: ({ kinds, range }) => ({ kind: kinds[0], range }),
  },
  ...ON_SELECTION,
  run(state, { kind, multiply = [], add = [], range }, models) {
    const changes = (channel: number): boolean => (multiply[channel] ?? 1) !== 1 || (add[channel] ?? 0) !== 0;
    const scaled = (value: number, channel: number): number =>
      storableValue(kind, channel, value * (multiply[channel] ?? 1) + (add[channel] ?? 0));
    const stride = TRACK_LAYOUTS[kind].values;
    const plain = Array.from({ length: kind === 'bone' ? 3 : stride }, (_, channel) => channel).filter(changes);
    const rotates = kind === 'bone' && [3, 4, 5].some(changes);
    return changeSelected(state, (old, ranges, { clip, id }) => {
      if (old.kind !== kind) return { track: old };
      const track = range ? withEndKeys(old, range, fixedAxisOf(state.project, models, clip, id)) : old;
      const keys = keysIn(track, ranges);
      const { values } = keys;
      // A pure offset applies to the angles that the graph shows, which run the other way past 90° about X.
      const shown =
        rotates && [3, 4, 5].every((channel) => (multiply[channel] ?? 1) === 1) ? eulerTrack(track) : undefined;
      for (let at = 0; at < values.length; at += stride) {
        for (const channel of plain) values[at + channel] = scaled(values[at + channel], channel);
        if (!rotates) continue;
        const [x, y, z] = shown
          ? vec3At(shown.angles, (countUpTo(shown.frames, keys.frames[at / stride]) - 1) * 3)
          : eulerOfQuat(quatAt(values, at + 3));
        values.set(quatOfEuler([scaled(x, 3), scaled(y, 4), scaled(z, 5)]), at + 3);
      }
      const scaledTrack = putKeys(track, keys);
      return {
        track: scaledTrack === track ? old : scaledTrack,
        ranges: range ? rangesInClip(state.project, clip, range) : ranges,
      };
    });
  },
});
