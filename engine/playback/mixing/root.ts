import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { shorterArc } from '../../math/numbers.ts';
import { multiplyInto } from '../../math/quaternions.ts';
import { ancestorsOf, bodyOf, carriedBy } from '../body/body.ts';
import { withoutStrays } from '../body/stand-in.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import { type Skeleton, updateWorld } from '../skeleton/skeleton.ts';
import { type Axis, type Ground, movePoint, setYaw } from './ground.ts';

/** The bones over which MMD motions spread a body's root translation and rotation. */
export interface Root {
  /** From the model's root down to the pivot: 全ての親, センター, グルーブ. */
  readonly chain: readonly number[];
  /** The bone whose position is taken as the root position. -1 for a model with no bones. */
  readonly pivot: number;
  /** The lower body bone, or the model's closest equivalent. */
  readonly hips: number;
  /** The upper body and both leg IK bones, which help to tell the facing. Empty unless the model has all three. */
  readonly facingBones: readonly number[];
  /** The IK bones whose chains are in the body, but that are not its descendants. */
  readonly goals: readonly number[];
  /** Moving these bones moves the whole model. They are standard bones, so the result plays on other models too. */
  readonly carriers: readonly number[];
  /** The bones above, the upper body, and all their ancestors, parents first. */
  readonly line: readonly number[];
}

function findRoot(model: Model): Root {
  const { bones } = model;
  const { master, center, groove, lower, upper, legs } = bodyOf(model);
  const lineTo = (bone: number): number[] => (bone < 0 ? [] : ancestorsOf(model, bone).reverse().concat(bone));
  const trunk = lineTo(lower >= 0 ? lower : upper);
  const named = [groove, center, master].find((bone) => bone >= 0 && (trunk.length === 0 || trunk.includes(bone)));
  const pivot = named ?? trunk[0] ?? bones.findIndex(({ parent }) => parent < 0);
  const chain = lineTo(pivot);
  const top = chain.includes(center) ? center : pivot;
  const body = carriedBy(model, [pivot]);
  const pulling = [...bones.keys()].filter(
    (bone) => !body[bone] && !chain.includes(bone) && body[bones[bone].ik?.effector ?? -1],
  );
  const goals = pulling.filter((bone) => !ancestorsOf(model, bone).some((above) => pulling.includes(above)));
  const carriers = [top, ...goals.filter((goal) => !ancestorsOf(model, goal).includes(top))].filter(
    (bone) => bone >= 0,
  );
  const line = [...new Set([pivot, lower, upper, ...goals].flatMap(lineTo))];
  const facingBones = [upper, ...legs.map(({ goal }) => goal)];
  const seen = facingBones.every((bone) => line.includes(bone));
  return { chain, pivot, hips: trunk.at(-1) ?? pivot, facingBones: seen ? facingBones : [], goals, carriers, line };
}

export const rootOf = memoize((model: Model): Root => findRoot(withoutStrays(model)));

function placeBone(values: Skeleton, bone: number): void {
  for (let at = bone * LOCAL_STRIDE; at < (bone + 1) * LOCAL_STRIDE; at++) values.locals[at] = values.keyed[at];
  updateWorld(values, bone);
}

/** Computes the model-space transforms of the root's `line` from the keyed values alone. */
export function placeLine({ line }: Root, values: Skeleton): void {
  for (let i = 0; i < line.length; i++) placeBone(values, line[i]);
}

const [undo, offset, rotated, point] = [0, 1, 2, 3].map(() => new Float64Array(4));

/** Sets a bone's keyed values to reach a model-space position, rotation or both. Its parent must be placed first. */
export function putBone(values: Skeleton, bone: number, position?: Float64Array, rotation?: Float64Array): void {
  const { keyed, positions, rotations, offsets } = values;
  const parent = values.parents[bone];
  for (let i = 0; i < 4; i++) undo[i] = i < 3 ? -rotations[parent * 4 + i] : rotations[parent * 4 + 3];
  if (rotation) multiplyInto(keyed, bone * LOCAL_STRIDE + 3, undo, 0, rotation, 0);
  if (position) {
    for (let i = 0; i < 4; i++) offset[i] = i < 3 ? position[i] - positions[parent * 3 + i] : 0;
    multiplyInto(offset, 0, undo, 0, offset, 0);
    multiplyInto(offset, 0, offset, 0, rotations, parent * 4);
    for (let i = 0; i < 3; i++) keyed[bone * LOCAL_STRIDE + i] = offset[i] - offsets[bone * 3 + i];
  }
  placeBone(values, bone);
}

/** The twist of a placed bone about the up axis, ignoring any tilt. */
export function yawOf({ rotations }: Skeleton, bone: number, up: Axis): number {
  return bone < 0 ? 0 : 2 * Math.atan2(rotations[bone * 4 + up], rotations[bone * 4 + 3]);
}

/** The median yaw of hips, chest and feet, since the hips swing in a walk and the chest in a dance. */
function facingOf({ hips, facingBones }: Root, values: Skeleton, up: Axis): number {
  const yaw = yawOf(values, hips, up);
  if (facingBones.length === 0) return yaw;
  const chest = shorterArc(yawOf(values, facingBones[0], up) - yaw);
  if (!values.ikEnabled[facingBones[1]] || !values.ikEnabled[facingBones[2]]) return yaw + chest / 2;
  const left = yawOf(values, facingBones[1], up);
  const feet = shorterArc(left + shorterArc(yawOf(values, facingBones[2], up) - left) / 2 - yaw);
  return yaw + Math.max(Math.min(0, chest), Math.min(Math.max(0, chest), feet));
}

/** Where the body is and which way it faces. */
export function readRoot(out: Ground, root: Root, values: Skeleton, up: Axis): Ground {
  placeLine(root, values);
  for (let i = 0; i < 3; i++) out[i] = values.positions[root.pivot * 3 + i] ?? 0;
  out[3] = facingOf(root, values, up);
  return out;
}

const yaw = new Float64Array(4);

/** Moves and rotates the body and its foot IK bones together. */
export function moveRoot(root: Root, values: Skeleton, by: Ground, up: Axis): void {
  placeLine(root, values);
  setYaw(yaw, by[3], up);
  for (const bone of root.carriers) {
    movePoint(point, by, values.positions, bone * 3, up);
    multiplyInto(rotated, 0, yaw, 0, values.rotations, bone * 4);
    putBone(values, bone, point, rotated);
  }
}

/** Returns a function that holds the root chain at its horizontal position in `start`, moving the feet with it. */
export function createPin(root: Root, start: Skeleton, up: Axis): (values: Skeleton) => void {
  placeLine(root, start);
  const spots = start.positions.slice();
  const before = new Float64Array(spots.length);
  const pinned = new Set(root.chain);
  const following = new Set(root.goals);
  return (values) => {
    placeLine(root, values);
    const { positions } = values;
    before.set(positions);
    for (const bone of root.line) {
      for (let i = 0; i < 3; i++) {
        const at = bone * 3 + i;
        const moved = spots[root.pivot * 3 + i] - before[root.pivot * 3 + i];
        point[i] = i === up ? before[at] : pinned.has(bone) ? spots[at] : before[at] + moved;
      }
      putBone(values, bone, pinned.has(bone) || following.has(bone) ? point : undefined);
    }
  };
}
