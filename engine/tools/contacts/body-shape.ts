import { memoize } from '../../../formats/base/memoize.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { median, quantile } from '../../math/numbers.ts';
import { dot, lengthOf, vec3Of } from '../../math/vectors.ts';
import { ancestorsOf } from '../../playback/body/body.ts';
import { boneKnownAs } from '../../playback/body/other-names.ts';
import { type Limb, limbsOf } from '../limbs/limbs.ts';
import { type Landmarks, type Outline, outlinesOf, PARTS, type Part, plainHull, sizeOf } from './body-parts.ts';
import { type BoneHull, collidersOf } from './colliders.ts';
import { type Hull, hullOf } from './hull.ts';
import { type Probe, probesOf } from './probes.ts';
import { skinSamples } from './skin-samples.ts';

/** A dancer's body as a few convex parts at rest, each of which moves with one bone. */
export interface BodyShape {
  /** 1 for a body of Miku's size. */
  readonly size: number;
  /** In the order of `PARTS`. */
  readonly parts: readonly BoneHull[];
  readonly arms: readonly { readonly limb: Limb; readonly probes: readonly Probe[] }[];
  /** The lowest bone of the back. */
  readonly waist: number;
  readonly colliders: readonly BoneHull[];
}

/** With fewer points than this, a part has no mesh to speak of. */
const FEWEST = 40;
/** Points this much further out than most are on a hat, a wing, a ribbon or a flared hem. */
const OUTLYING = 1.5;
/** The fraction of a part's skin that lies behind each plane, so that studs and collars do not count. */
const COVERED = 0.97;
/** The same for the face, whose chin is a tiny fraction of a head with hair. */
const FACE_COVERED = 0.997;

function withoutOutliers(points: readonly Vec3[], { half }: Outline, isRound: boolean): readonly Vec3[] {
  const middle = vec3Of((axis) => {
    const values = points.map((point) => point[axis]);
    return (quantile(values, 0.15) + quantile(values, 0.85)) / 2;
  });
  const radii = points.map((point) =>
    lengthOf(vec3Of((axis) => (axis === 1 && !isRound ? 0 : (point[axis] - middle[axis]) / half[axis]))),
  );
  const limit = OUTLYING * median(radii);
  return points.filter((_, at) => radii[at] <= limit);
}

function measuredHull(skin: readonly Vec3[], outline: Outline, part: Part): Hull | undefined {
  const { centre, half, joined } = outline;
  const [low, high] = [centre[1] - half[1], centre[1] + half[1]];
  // A head may be of any size, but hair that hangs below the chin is no part of it.
  const own = skin.filter(([, y]) => (part === 'head' ? y > low - 0.3 * half[1] : y >= low && y <= high));
  if (own.length < FEWEST) return undefined;
  const points = withoutOutliers(withoutOutliers(own, outline, part === 'head'), outline, part === 'head');
  const support = (normal: Vec3): number => {
    const isJoin = Math.abs(normal[1]) === 1 && joined[normal[1] < 0 ? 0 : 1];
    const isFace = part === 'head' && normal[1] < 0 && normal[2] < -Math.abs(normal[0]);
    return quantile(
      points.map((point) => dot(point, normal)),
      isJoin ? 1 : isFace ? FACE_COVERED : COVERED,
    );
  };
  return hullOf(support, joined);
}

/** Undefined for a model that is not built like a person. */
export const bodyShapeOf = memoize((model: Model): BodyShape | undefined => {
  const limbs = limbsOf(model);
  const [head, upper, lower] = (['頭', '上半身', '下半身'] as const).map((name) => boneKnownAs(model, name));
  if (limbs.length < 4 || Math.min(head, upper, lower) < 0) return undefined;
  const [arms, legs] = [limbs.slice(0, 2), limbs.slice(2)];
  const neck = [boneKnownAs(model, '首'), head].find((bone) => bone >= 0) ?? head;
  const placeOf = (bone: number): Vec3 => model.bones[bone].position;
  const marks: Landmarks = {
    head: placeOf(head),
    neck: placeOf(neck),
    shoulders: arms.map(({ root }) => placeOf(root)),
    hips: legs.map(({ root }) => placeOf(root)),
    knees: legs.map(({ middle }) => placeOf(middle)),
  };
  const [size, outlines] = [sizeOf(marks), outlinesOf(marks)];
  if (!(marks.neck[1] - marks.hips[0][1] > size && marks.hips[0][1] > marks.knees[0][1])) return undefined;

  const above = ancestorsOf(model, neck);
  const spine = [...above.slice(0, Math.max(0, above.indexOf(upper))), upper];
  const trunk = [...spine, lower];
  const skin = skinSamples(
    model,
    [head, neck, ...trunk, ...legs.flatMap(({ root, middle }) => [root, middle])],
    [...arms.map(({ root }) => root), ...legs.map(({ end }) => end)],
  );
  const skinOf = (bones: readonly number[]): Vec3[] => bones.flatMap((bone) => skin.get(bone) ?? []);
  const carrier = (part: Part): number => {
    const { centre, half } = outlines[part];
    const counts = trunk.map((bone) => skinOf([bone]).filter(([, y]) => Math.abs(y - centre[1]) < half[1]).length);
    const most = Math.max(...counts);
    return most > 0 ? trunk[counts.indexOf(most)] : part === 'chest' ? spine[0] : upper;
  };
  const sources: Record<Part, readonly [bone: number, skinned: readonly number[]]> = {
    head: [head, [head]],
    neck: [neck, neck === head ? [] : [neck]],
    chest: [carrier('chest'), trunk],
    belly: [carrier('belly'), trunk],
    hips: [lower, [...trunk, legs[0].root, legs[1].root]],
    leftThigh: [legs[0].root, [legs[0].root, legs[0].middle]],
    rightThigh: [legs[1].root, [legs[1].root, legs[1].middle]],
  };
  const measured = PARTS.map((part) => measuredHull(skinOf(sources[part][1]), outlines[part], part));
  const parts = PARTS.map((part, at) => ({ bone: sources[part][0], hull: measured[at] ?? plainHull(outlines[part]) }));
  return {
    size,
    parts,
    waist: upper,
    arms: arms.map((limb) => ({ limb, probes: probesOf(model, limb, size) })),
    colliders: collidersOf(model, [head, neck, ...trunk, legs[0].root, legs[1].root], parts, size),
  };
});
