import { memoize } from '../../../formats/base/memoize.ts';
import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { inverse, multiply, normalized } from '../../math/rotations.ts';
import { rotate, type Transform, transformAt } from '../../math/transform.ts';
import { add, minus } from '../../math/vectors.ts';
import { ancestorsOf } from '../../playback/body/body.ts';
import type { Pose } from '../../playback/skeleton/pose.ts';
import type { BoneValue } from '../pose/pose-values.ts';

const linesOf = memoize((_: Model) => new Map<number, ReadonlySet<number>>());

/** A pose that is changed by turning and moving bones in the world, and that keeps their keys in step. It solves no IK. */
export class Puppet {
  readonly model: Model;
  readonly #pose: Pose;
  readonly #read: (bone: number) => BoneValue;
  readonly #values = new Map<number, BoneValue>();
  /** Each change so far, with the bone that it carries along with all its descendants. */
  readonly #changes: { readonly bone: number; readonly apply: (from: Transform) => Transform }[] = [];

  /** `read` gives a bone's key on the frame of `pose`, which must not change while the puppet is in use. */
  constructor(model: Model, pose: Pose, read: (bone: number) => BoneValue) {
    this.model = model;
    this.#pose = pose;
    this.#read = read;
  }

  keyOf(bone: number): BoneValue {
    return this.#values.get(bone) ?? this.#read(bone);
  }

  transformOf(bone: number): Transform {
    const lines = linesOf(this.model);
    const line = lines.get(bone) ?? new Set([bone, ...ancestorsOf(this.model, bone)]);
    lines.set(bone, line);
    return this.#changes.reduce(
      (transform, change) => (line.has(change.bone) ? change.apply(transform) : transform),
      transformAt(this.#pose, bone),
    );
  }

  at(bone: number): Vec3 {
    return this.transformOf(bone).position;
  }

  rotationOf(bone: number): Quat {
    return this.transformOf(bone).rotation;
  }

  parentRotationOf(bone: number): Quat {
    const { parent } = this.model.bones[bone];
    return parent < 0 ? multiply(this.rotationOf(bone), inverse(this.keyOf(bone).rotation)) : this.rotationOf(parent);
  }

  /** Rotates a bone about its own joint. */
  turn(bone: number, by: Quat): void {
    const [{ position, rotation }, value] = [this.transformOf(bone), this.keyOf(bone)];
    const own = multiply(inverse(rotation), multiply(by, rotation));
    this.#values.set(bone, { ...value, rotation: normalized(multiply(value.rotation, own)) });
    const apply = (from: Transform): Transform => ({
      position: add(position, rotate(by, minus(from.position, position))),
      rotation: normalized(multiply(by, from.rotation)),
    });
    this.#changes.push({ bone, apply });
  }

  /** Gives a bone this rotation in the world. */
  orient(bone: number, rotation: Quat): void {
    this.turn(bone, multiply(rotation, inverse(this.rotationOf(bone))));
  }

  /** Gives a bone's key this rotation. */
  setRotation(bone: number, key: Quat): void {
    const [world, own] = [this.rotationOf(bone), multiply(inverse(normalized(this.keyOf(bone).rotation)), key)];
    this.turn(bone, normalized(multiply(multiply(world, own), inverse(world))));
  }

  move(bone: number, by: Vec3): void {
    const value = this.keyOf(bone);
    const translation = add(value.translation, rotate(inverse(this.parentRotationOf(bone)), by), 1 / this.#pose.scale);
    this.#values.set(bone, { ...value, translation });
    this.#changes.push({ bone, apply: (from) => ({ ...from, position: add(from.position, by) }) });
  }
}
