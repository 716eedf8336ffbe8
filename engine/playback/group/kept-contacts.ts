import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip, ClipId } from '../../document/clip.ts';
import type { Following } from '../../document/layers.ts';
import { clipFrameAt } from '../../document/layers.ts';
import { clipOf, type Project } from '../../document/project.ts';
import { DEGREE, ramp } from '../../math/numbers.ts';
import { multiplyInto, slerpInto } from '../../math/quaternions.ts';
import { ancestorsOf, bodyOf } from '../body/body.ts';
import { weightAt } from '../mixing/fades.ts';
import { mirrorClip } from '../mixing/mirror-clip.ts';
import type { PlayedLayer } from '../mixing/mix.ts';
import { rootOf } from '../mixing/root.ts';
import { createBoneSampler, sampleBone } from '../sampling/bone-sampler.ts';
import { boundTracks, clipMotion, skeletonFor } from '../sampling/motion.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';

/** A correction applies in full while the pose is this near to the one that it was made for, and not at all this far. */
const [SAME_POSE, OTHER_POSE] = [2 * DEGREE, 20 * DEGREE];

const NO_TURN = Float64Array.of(0, 0, 0, 1);
const offset = new Float64Array(LOCAL_STRIDE);

/** The bones whose rotations decide where the hands are on the body: those from the waist to the head and the wrists. */
export function bonesOfContacts(model: Model): number[] {
  const { head, arms } = bodyOf(model);
  const ends = [head, ...arms.map(({ wrist }) => wrist)].filter((bone) => bone >= 0);
  const bones = new Set(ends.flatMap((bone) => [bone, ...ancestorsOf(model, bone)]));
  return [...bones].filter((bone) => !rootOf(model).chain.includes(bone));
}

/** The largest angle between the two skeletons' keyed rotations of these bones. */
function furthestTurn(a: Skeleton, b: Skeleton, bones: readonly number[]): number {
  let least = 1;
  for (const bone of bones) {
    let cosine = 0;
    for (let at = bone * LOCAL_STRIDE + 3; at < (bone + 1) * LOCAL_STRIDE; at++) cosine += a.keyed[at] * b.keyed[at];
    least = Math.min(least, Math.abs(cosine));
  }
  return 2 * Math.acos(least);
}

/**
 * Returns a function that corrects a fitted pose as `Following.contacts` says. `danced` is the lead's pose on the source
 * body. Where that has been edited since, the corrections fade out, and so can never spoil it.
 */
export function createContactKeeper(
  project: Project,
  clips: NonNullable<Following['contacts']>['clips'],
  [source, target]: readonly [Model, Model],
  layers: readonly PlayedLayer[],
): (frame: number, danced: Skeleton, into: Skeleton) => void {
  const was = skeletonFor(source);
  const watched = bonesOfContacts(source);
  const strips = layers.flatMap(({ strips: all, fades }) =>
    all.flatMap(({ strip, time }, at) => {
      const kept = clips.find(({ clip }) => clip === strip.clip);
      if (!kept) return [];
      const keysOf = (id: ClipId, model: Model): Clip =>
        strip.mirror ? mirrorClip(clipOf(project, id), model) : clipOf(project, id);
      const turns = boundTracks(target, keysOf(kept.offsets, target), 'bone').map(({ track, index }) => ({
        sampler: createBoneSampler(track),
        at: index * LOCAL_STRIDE + 3,
      }));
      return {
        strip,
        time,
        shift: kept.shift ?? 0,
        fades: fades[at],
        made: clipMotion(source, keysOf(kept.made, source)),
        turns,
      };
    }),
  );
  return (frame, danced, into) => {
    const played = strips.findLast(({ fades }) => weightAt(fades, frame) >= 0.5);
    if (!played) return;
    const own = clipFrameAt(played.strip, played.time, frame) - played.shift;
    played.made(own, was);
    const weight = ramp(furthestTurn(was, danced, watched), OTHER_POSE, SAME_POSE);
    for (const { sampler, at } of weight > 0 ? played.turns : []) {
      sampleBone(sampler, own, offset, 0);
      if (weight < 1) slerpInto(offset, 3, NO_TURN, 0, offset, 3, weight);
      multiplyInto(into.keyed, at, into.keyed, at, offset, 3);
    }
  };
}
