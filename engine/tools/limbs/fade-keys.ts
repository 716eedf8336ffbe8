import { ramp } from '../../math/numbers.ts';
import { aboutAxis, inverse, multiply, NO_ROTATION } from '../../math/rotations.ts';
import { between, dot, lengthOf, vec3At } from '../../math/vectors.ts';
import type { PlayedActor } from '../edit/played.ts';
import { type BoneValue, readBones } from '../pose/pose-values.ts';

/** The keys of the `frames` beside a hold, going away from it, which blend from its last keys back to what plays. */
export function fadedKeys(played: PlayedActor, held: readonly BoneValue[], frames: readonly number[]): BoneValue[][] {
  let turns: readonly (readonly number[])[] = held.map(() => NO_ROTATION);
  return frames.map((frame, step) => {
    const weight = ramp(step + 1, frames.length + 1, 0);
    const keys = readBones(
      played,
      frame,
      held.map(({ bone }) => bone),
    );
    // Each bone keeps to the way round that it began on, even when the other way becomes the shorter.
    turns = keys.map(({ rotation }, at) => {
      const turn = multiply(inverse(rotation), held[at].rotation);
      return dot(vec3At(turn, 0), vec3At(turns[at], 0)) + turn[3] * turns[at][3] < 0 ? turn.map((part) => -part) : turn;
    });
    return keys.map(({ bone, translation, rotation }, at) => {
      const axis = vec3At(turns[at], 0);
      const part = aboutAxis(axis, 2 * Math.atan2(lengthOf(axis), turns[at][3]) * weight);
      return {
        bone,
        translation: between(translation, held[at].translation, weight),
        rotation: multiply(rotation, part),
      };
    });
  });
}
