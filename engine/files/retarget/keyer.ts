import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import { BoneFlag, type Model } from '../../../formats/pmx/model.ts';
import { allocateKeys, PHYSICS_OFF, STRAIGHT_CURVE } from '../../../formats/vmd/vmd.ts';
import { putKeys } from '../../document/change-keys.ts';
import { emptyTrack, type Track } from '../../document/track.ts';
import { TRACK_LAYOUTS, type TrackKind } from '../../document/track-kinds.ts';
import { inverse, multiply, partOfRotation } from '../../math/rotations.ts';
import { quatAt, rotate, transformAt } from '../../math/transform.ts';
import { add, minus, vec3At } from '../../math/vectors.ts';
import { restKeyed } from '../../playback/sampling/motion.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import { rigOf } from '../../playback/skeleton/rig.ts';
import { applyAppend, createSkeleton, type Skeleton, updateWorld } from '../../playback/skeleton/skeleton.ts';

/** A key this close to rest, in units or quaternion components, counts as rest. 32-bit files are no more exact. */
const NOISE = { move: 1e-4, rotation: 2e-6 } as const;

/** A key on every frame from 0, with straight curves. */
export function denseTrack(kind: TrackKind, name: string, values: Float32Array, flags?: readonly number[]): Track {
  const keys = allocateKeys(TRACK_LAYOUTS[kind], values.length / TRACK_LAYOUTS[kind].values);
  for (let frame = 0; frame < keys.frames.length; frame++) keys.frames[frame] = frame;
  for (let at = 0; at < keys.curves.length; at += 4) keys.curves.set(STRAIGHT_CURVE, at);
  for (let at = 0; flags && at < keys.flags.length; at += flags.length) keys.flags.set(flags, at);
  return putKeys(emptyTrack(kind, name), { ...keys, values });
}

/** Finds the keys that give a model's bones wanted world transforms, allowing for append but not IK. */
export class Keyer {
  readonly #model: Model;
  readonly #skeleton: Skeleton;
  readonly #order: readonly number[];
  readonly #frameCount: number;
  readonly #rotations = new Map<number, Quat>();
  readonly #places = new Map<number, Vec3>();
  readonly #keys = new Map<number, Float32Array>();

  constructor(model: Model, frameCount: number) {
    const rig = rigOf(model);
    this.#model = model;
    this.#frameCount = frameCount;
    this.#skeleton = createSkeleton(rig, 0, 0);
    this.#order = rig.beforePhysics.concat(rig.afterPhysics).flatMap(({ bones }) => [...bones]);
    restKeyed(this.#skeleton.keyed);
  }

  /** Sets a bone's wanted world rotation. A bone of -1 is ignored, here and in `place`. */
  orient(bone: number, rotation: Quat): void {
    if (bone >= 0) this.#rotations.set(bone, rotation);
  }

  place(bone: number, position: Vec3): void {
    if (bone >= 0) this.#places.set(bone, position);
  }

  /** A bone's world position as of the last `solve`. */
  positionOf(bone: number): Vec3 {
    return vec3At(this.#skeleton.positions, bone * 3);
  }

  /** A bone that appends from a later bone is correct only after a second call. */
  solve(): void {
    const skeleton = this.#skeleton;
    const { rig, keyed, locals, parents, offsets } = skeleton;
    locals.set(keyed);
    for (const bone of this.#order) {
      const [rotation, place] = [this.#rotations.get(bone), this.#places.get(bone)];
      const [at, source, ratio] = [bone * LOCAL_STRIDE, rig.appendSources[bone] * LOCAL_STRIDE, rig.appendRatios[bone]];
      const appends = source < 0 ? 0 : rig.flags[bone];
      if (rotation || place) {
        const parent = transformAt(skeleton, parents[bone]);
        if (rotation) {
          const local = multiply(inverse(parent.rotation), rotation);
          const appended = appends & BoneFlag.appendRotation && partOfRotation(quatAt(locals, source + 3), -ratio);
          keyed.set(appended ? multiply(local, appended) : local, at + 3);
        }
        if (place) {
          const local = minus(
            rotate(inverse(parent.rotation), minus(place, parent.position)),
            vec3At(offsets, bone * 3),
          );
          keyed.set(appends & BoneFlag.appendTranslation ? add(local, vec3At(locals, source), -ratio) : local, at);
        }
        for (let i = at; i < at + LOCAL_STRIDE; i++) locals[i] = keyed[i];
      }
      if (source >= 0) applyAppend(skeleton, bone);
      updateWorld(skeleton, bone);
    }
  }

  /** Stores the result of the last `solve` as the keys of a frame. */
  record(frame: number): void {
    const { keyed } = this.#skeleton;
    for (const bone of new Set([...this.#rotations.keys(), ...this.#places.keys()])) {
      const at = bone * LOCAL_STRIDE;
      const moves = Math.hypot(keyed[at], keyed[at + 1], keyed[at + 2]) > NOISE.move;
      if (!moves && !(Math.hypot(keyed[at + 3], keyed[at + 4], keyed[at + 5]) > NOISE.rotation)) continue;
      const keys =
        this.#keys.get(bone) ??
        new Float32Array(this.#frameCount * LOCAL_STRIDE).map((_, i) => (i % LOCAL_STRIDE === 6 ? 1 : 0));
      this.#keys.set(bone, keys);
      const sign = keyed[at + 6] < 0 ? -1 : 1;
      for (let i = moves ? 0 : 3; i < LOCAL_STRIDE; i++) {
        const value = Math.fround(i < 3 ? keyed[at + i] : keyed[at + i] * sign);
        keys[frame * LOCAL_STRIDE + i] = Number.isFinite(value) ? value : 0;
      }
    }
  }

  /** Tracks for the bones that ever leave their rest pose. Those in `baked` have physics switched off. */
  tracks(baked: ReadonlySet<number> = new Set()): Track[] {
    return [...this.#keys]
      .sort(([a], [b]) => a - b)
      .map(([bone, values]) =>
        denseTrack('bone', this.#model.bones[bone].name, values, baked.has(bone) ? PHYSICS_OFF : undefined),
      );
  }
}
