import type { Model } from '../../../formats/pmx/model.ts';
import { putKeys } from '../../document/change-keys.ts';
import { type Clip, withTracks } from '../../document/clip.ts';
import { frameFrom, keyAtOrBefore, keysIn } from '../../document/find-keys.ts';
import { keyedRanges } from '../../document/keyed-ranges.ts';
import { type FrameRange, type FrameRanges, uniteRanges } from '../../document/ranges.ts';
import type { Track, TrackId } from '../../document/track.ts';
import { clipMotion, type Motion, skeletonFor, tracksFor } from '../../playback/sampling/motion.ts';
import { sampledFrames } from '../../playback/sampling/sampled-frames.ts';
import { bindClip, itemsFor } from '../../playback/skeleton/bind.ts';
import type { Influences } from '../../playback/skeleton/influences.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { findTrack } from '../edit/bound-tracks.ts';
import { recordSwitches } from './bake-switches.ts';
import type { MotionOf } from './pose-check.ts';
import { recordedMotion } from './recorded-motion.ts';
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
  /**
   * The only bones in which the motion differs from the guess, and all that they depend on. Then the motion need write
   * only those and the switches, and is given skeletons that pose only those.
   */
  readonly changed?: ReadonlySet<number>;
  readonly progress?: Progress;
}

type Kind = 'bone' | 'morph';

/** Whether two skeletons have the same values for a bone or morph, apart from 32-bit rounding and a quaternion's sign. */
function agree(kind: Kind, index: number, wanted: Skeleton, guessed: Skeleton): boolean {
  if (kind === 'morph') return Math.abs(wanted.pose.morphWeights[index] - guessed.pose.morphWeights[index]) < 1e-5;
  const a = wanted.keyed;
  const b = guessed.keyed;
  const at = index * LOCAL_STRIDE;
  const sign =
    a[at + 3] * b[at + 3] + a[at + 4] * b[at + 4] + a[at + 5] * b[at + 5] + a[at + 6] * b[at + 6] < 0 ? -1 : 1;
  for (let i = at; i < at + 3; i++) if (Math.abs(a[i] - b[i]) > 2e-5 + 2e-7 * Math.abs(a[i])) return false;
  for (let i = at + 3; i < at + LOCAL_STRIDE; i++) if (Math.abs(a[i] - sign * b[i]) > 2e-6) return false;
  return true;
}

/** The tracks with their keys set to the motion's values. Values that were already right keep their exact bits. */
function corrected(model: Model, motion: Motion, guess: Clip, frames: readonly number[]): [TrackId, Track][] {
  const tracks = [...bindClip(guess, model)].flatMap(([id, index]) => {
    const track = guess.tracks.get(id);
    return track?.kind === 'bone' || track?.kind === 'morph'
      ? { id, track, kind: track.kind, index, keys: keysIn(track), next: 0 }
      : [];
  });
  const [wanted, guessed, play] = [skeletonFor(model), skeletonFor(model), clipMotion(model, guess)];
  for (const frame of frames) {
    let isPlayed = false;
    for (const each of tracks) {
      const { kind, index, keys, next } = each;
      if (next === keys.frames.length || keys.frames[next] !== frame) continue;
      each.next++;
      if (!isPlayed) {
        motion(frame, wanted);
        play(frame, guessed);
        isPlayed = true;
      }
      if (agree(kind, index, wanted, guessed)) continue;
      if (kind === 'morph') keys.values[next] = wanted.pose.morphWeights[index];
      else
        for (let i = 0; i < LOCAL_STRIDE; i++)
          keys.values[next * LOCAL_STRIDE + i] = wanted.keyed[index * LOCAL_STRIDE + i];
    }
  }
  return tracks.map(({ id, track, keys }) => [id, putKeys(track, keys)]);
}

/** Widens a run of samples to the keys around it. With no later key, the range ends on the next sample. */
function outToKeys(track: Track, [first, end]: readonly number[], frames: readonly number[]): FrameRange {
  const next = frameFrom(track, frames[end]);
  return [keyAtOrBefore(track, frames[first])?.frame ?? 0, next === Infinity ? (frames[end + 1] ?? frames[end]) : next];
}

/** A bone or morph, and the runs of samples on which the guess misses the motion. */
interface Misses {
  readonly kind: Kind;
  readonly index: number;
  readonly runs: number[][];
}

function noteMisses(misses: readonly Misses[], sample: number, wanted: Skeleton, guessed: Skeleton): void {
  for (let i = 0; i < misses.length; i++) {
    const { kind, index, runs } = misses[i];
    if (agree(kind, index, wanted, guessed)) continue;
    if (runs.length > 0 && runs[runs.length - 1][1] === sample - 1) runs[runs.length - 1][1] = sample;
    else runs.push([sample, sample]);
  }
}

/** Bakes a motion into keys. The guess's keys are kept where they match, and new ones are fitted in between. */
export function bakeMotion({ model, last, guess, keyed = [], changed, progress, ...baking }: Baking): Fitted {
  const samples = sampledFrames([...keyedRanges(guess), ...keyed], [0, last]);
  const { frames } = samples;
  const motion = changed ? recordedMotion(model, baking.motion, changed, last) : baking.motion;
  const baked: Influences = {
    bones: changed ?? new Set(model.bones.keys()),
    morphs: new Set(changed ? [] : model.morphs.keys()),
  };
  const clip = withTracks(guess, corrected(model, motion, tracksFor(model, guess, baked), frames));
  const [wanted, guessed, play] = [
    skeletonFor(model),
    skeletonFor(model),
    clipMotion(model, tracksFor(model, clip, baked)),
  ];
  const misses = (['bone', 'morph'] as const).flatMap((kind) =>
    [...baked[`${kind}s`]].sort((a, b) => a - b).map((index): Misses => ({ kind, index, runs: [] })),
  );
  const switches = recordSwitches(model);
  for (let sample = 0; sample < frames.length; sample++) {
    if (sample % 256 === 0) progress?.((0.2 * sample) / frames.length);
    motion(frames[sample], wanted);
    play(frames[sample], guessed);
    switches.note(frames[sample], wanted, guessed);
    noteMisses(misses, sample, wanted, guessed);
  }

  const gaps = misses.flatMap(({ kind, index, runs }): Gaps[] => {
    const items = itemsFor(model, { kind });
    // A track cannot bind to a bone that has the same name as an earlier one.
    if (runs.length === 0 || items.findIndex(({ name }) => name === items[index].name) !== index) return [];
    const { id, track } = findTrack(clip, model, kind, index);
    return [{ id, track, index, ranges: uniteRanges(runs.map((run) => outToKeys(track, run, frames))) }];
  });
  const motionOf: MotionOf = ({ bones, morphs }) => {
    if (!changed) return motion;
    const others = clipMotion(
      model,
      tracksFor(model, clip, { bones: new Set([...bones].filter((bone) => !changed.has(bone))), morphs }),
    );
    return (frame, into) => {
      others(frame, into);
      motion(frame, into);
    };
  };
  const fitting = { model, motionOf, tolerance: BAKE_TOLERANCE, keepsFewer: false };
  return refit(switches.into(clip), gaps, fitting, (fraction) => progress?.(0.2 + 0.8 * fraction), samples);
}
