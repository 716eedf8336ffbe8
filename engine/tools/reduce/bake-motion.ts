import type { Model } from '../../../formats/pmx/model.ts';
import { putKeys } from '../../document/change-keys.ts';
import { type Clip, withTracks } from '../../document/clip.ts';
import { frameFrom, keyAtOrBefore, keysIn } from '../../document/find-keys.ts';
import { keyedRanges } from '../../document/keyed-ranges.ts';
import { type FrameRange, type FrameRanges, uniteRanges } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { clipMotion, type Motion, skeletonFor } from '../../playback/sampling/motion.ts';
import { sampledFrames } from '../../playback/sampling/sampled-frames.ts';
import { bindClip, itemsFor } from '../../playback/skeleton/bind.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { findTrack } from '../edit/bound-tracks.ts';
import { recordSwitches } from './bake-switches.ts';
import { type Fitted, type Gaps, type Progress, refit } from './refit.ts';

/** In model units. Below the 0.02 that exports promise, to leave room for another player's rounding. */
const BAKE_TOLERANCE = 0.015;

export interface Baking {
  readonly model: Model;
  readonly motion: Motion;
  /** The last frame to key. */
  readonly last: number;
  /** Starting keys, which may already reproduce parts of the motion once their values are corrected. */
  readonly guess: Clip;
  /** Where the motion has keys that `guess` lacks. Far from all keys, it is assumed to change slowly or not at all. */
  readonly keyed?: FrameRanges;
  readonly progress?: Progress;
}

type Kind = 'bone' | 'morph';

const STRIDES = { bone: LOCAL_STRIDE, morph: 1 } as const;

const valuesOf = (skeleton: Skeleton, kind: Kind): Float64Array | Float32Array =>
  kind === 'bone' ? skeleton.keyed : skeleton.pose.morphWeights;

/** Whether two values are equal, apart from 32-bit rounding and a quaternion's sign. */
function agree(kind: Kind, a: ArrayLike<number>, at: number, b: ArrayLike<number>, bAt: number): boolean {
  if (kind === 'morph') return Math.abs(a[at] - b[bAt]) < 1e-5;
  const sign =
    a[at + 3] * b[bAt + 3] + a[at + 4] * b[bAt + 4] + a[at + 5] * b[bAt + 5] + a[at + 6] * b[bAt + 6] < 0 ? -1 : 1;
  for (let i = 0; i < 3; i++) if (Math.abs(a[at + i] - b[bAt + i]) > 2e-5 + 2e-7 * Math.abs(a[at + i])) return false;
  for (let i = 3; i < LOCAL_STRIDE; i++) if (Math.abs(a[at + i] - sign * b[bAt + i]) > 2e-6) return false;
  return true;
}

/** The guess with its keys set to the motion's values. Values that were already right keep their exact bits. */
function corrected({ model, motion, guess }: Baking, frames: readonly number[]): Clip {
  const tracks = [...bindClip(guess, model)].flatMap(([id, index]) => {
    const track = guess.tracks.get(id);
    return track?.kind === 'bone' || track?.kind === 'morph'
      ? { id, track, kind: track.kind, index, keys: keysIn(track), next: 0 }
      : [];
  });
  const [wanted, guessed, play] = [skeletonFor(model), skeletonFor(model), clipMotion(model, guess)];
  for (const frame of frames) {
    const keyed = tracks.filter(({ keys, next }) => keys.frames[next] === frame);
    if (keyed.length === 0) continue;
    motion(frame, wanted);
    play(frame, guessed);
    for (const each of keyed) {
      const [{ kind, index, keys }, key] = [each, each.next++];
      const [stride, values] = [STRIDES[kind], valuesOf(wanted, kind)];
      if (agree(kind, values, index * stride, valuesOf(guessed, kind), index * stride)) continue;
      keys.values.set(values.subarray(index * stride, (index + 1) * stride), key * stride);
    }
  }
  return withTracks(
    guess,
    tracks.map(({ id, track, keys }) => [id, putKeys(track, keys)]),
  );
}

/** Widens a run of samples to the keys around it. With no later key, the range ends on the next sample. */
function outToKeys(track: Track, [first, end]: readonly number[], frames: readonly number[]): FrameRange {
  const next = frameFrom(track, frames[end]);
  return [keyAtOrBefore(track, frames[first])?.frame ?? 0, next === Infinity ? (frames[end + 1] ?? frames[end]) : next];
}

/** Bakes a motion into keys. The guess's keys are kept where they match, and new ones are fitted in between. */
export function bakeMotion(baking: Baking): Fitted {
  const { model, motion, last, progress } = baking;
  const samples = sampledFrames([...keyedRanges(baking.guess), ...(baking.keyed ?? [])], [0, last]);
  const { frames } = samples;
  const clip = corrected(baking, frames);
  const [wanted, guessed, play] = [skeletonFor(model), skeletonFor(model), clipMotion(model, clip)];
  const misses = { bone: model.bones.map((): number[][] => []), morph: model.morphs.map((): number[][] => []) };
  const switches = recordSwitches(model);
  for (const [sample, frame] of frames.entries()) {
    if (sample % 256 === 0) progress?.((0.2 * sample) / frames.length);
    motion(frame, wanted);
    play(frame, guessed);
    switches.note(frame, wanted, guessed);
    for (const kind of ['bone', 'morph'] as const) {
      const [a, b, stride] = [valuesOf(wanted, kind), valuesOf(guessed, kind), STRIDES[kind]];
      misses[kind].forEach((runs, index) => {
        if (agree(kind, a, index * stride, b, index * stride)) return;
        const run = runs.at(-1);
        if (run?.[1] === sample - 1) run[1] = sample;
        else runs.push([sample, sample]);
      });
    }
  }

  const gaps = (['bone', 'morph'] as const).flatMap((kind) =>
    misses[kind].flatMap((runs, index): Gaps[] => {
      const items = itemsFor(model, { kind });
      const { name } = items[index];
      // A track cannot bind to a bone that has the same name as an earlier one.
      if (runs.length === 0 || items.findIndex((item) => item.name === name) !== index) return [];
      const { id, track } = findTrack(clip, model, kind, index);
      return [{ id, track, index, ranges: uniteRanges(runs.map((run) => outToKeys(track, run, frames))) }];
    }),
  );
  const fitting = { model, motion, tolerance: BAKE_TOLERANCE, keepsFewer: false };
  return refit(switches.into(clip), gaps, fitting, (fraction) => progress?.(0.2 + 0.8 * fraction), samples);
}
