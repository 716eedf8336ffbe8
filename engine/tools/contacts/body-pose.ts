import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { inverse } from '../../math/rotations.ts';
import { rotate, transformAt } from '../../math/transform.ts';
import { add, distanceBetween, lengthOf, minus } from '../../math/vectors.ts';
import { createPoser, type Motion } from '../../playback/sampling/motion.ts';
import { pruneChains } from '../../playback/skeleton/prune-chains.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import type { BodyShape } from './body-shape.ts';
import { type Hull, type Surface, surfaceNear } from './hull.ts';

/** A part of the body on one frame. */
export interface PlacedPart {
  readonly hull: Hull;
  /** Where the hull's centre is. */
  readonly centre: Vec3;
  readonly rotation: Quat;
}

/** A body on one frame, in its model's space. */
export interface BodyPose {
  readonly size: number;
  /** In the order of `PARTS`. */
  readonly parts: readonly PlacedPart[];
  /** For each arm, left then right, where its probes are, and their radii. */
  readonly probes: readonly (readonly Vec3[])[];
  readonly radii: readonly number[];
}

export function placeParts(model: Model, parts: BodyShape['parts'], skeleton: Skeleton): PlacedPart[] {
  return parts.map(({ bone, hull }) => {
    const { position, rotation } = transformAt(skeleton, bone);
    return { hull, rotation, centre: add(position, rotate(rotation, minus(hull.centre, model.bones[bone].position))) };
  });
}

export function bodyPoseOf(model: Model, { size, parts, arms }: BodyShape, skeleton: Skeleton): BodyPose {
  const placed = (bone: number, offset: Vec3): Vec3 => {
    const { position, rotation } = transformAt(skeleton, bone);
    return add(position, rotate(rotation, offset));
  };
  return {
    size,
    parts: placeParts(model, parts, skeleton),
    probes: arms.map(({ probes }) => probes.map(({ bone, offset }) => placed(bone, offset))),
    radii: arms[0].probes.map(({ radius }) => radius),
  };
}

/** Like `createPoser`, but solves only the IK that the body's shape depends on. */
export function createBodyPoser(model: Model, { parts, arms }: BodyShape, motion: Motion): (frame: number) => Skeleton {
  const bones = [...parts, ...arms.flatMap(({ probes }) => probes)].map(({ bone }) => bone);
  return createPoser(pruneChains(model, bones), motion);
}

/** A point in the space of the part's hull. */
export function atRest({ hull, centre, rotation }: PlacedPart, point: Vec3): Vec3 {
  return add(hull.centre, rotate(inverse(rotation), minus(point, centre)));
}

/** The inverse of `atRest`. */
export function asPosed({ hull, centre, rotation }: PlacedPart, point: Vec3): Vec3 {
  return add(centre, rotate(rotation, minus(point, hull.centre)));
}

/** Like `surfaceNear`, for a point of the posed body. The normal is in the hull's space. */
export function surfaceOfPart(part: PlacedPart, point: Vec3, reach: number): Surface | undefined {
  const isFar = distanceBetween(point, part.centre) > lengthOf(part.hull.half) + reach;
  return isFar ? undefined : surfaceNear(part.hull, atRest(part, point), reach);
}

/** How far a ball has sunk into a part, and the way out. */
export interface Overlap {
  readonly depth: number;
  readonly normal: Vec3;
}

export function deepestOverlap(parts: readonly PlacedPart[], centre: Vec3, radius: number): Overlap | undefined {
  let deepest: Overlap | undefined;
  for (const part of parts) {
    const near = surfaceOfPart(part, centre, radius);
    if (near && radius - near.gap > (deepest?.depth ?? 0))
      deepest = { depth: radius - near.gap, normal: rotate(part.rotation, near.normal) };
  }
  return deepest;
}
