import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Joint, RigidBody } from '../../../formats/pmx/model.ts';
import { DEGREE } from '../../math/numbers.ts';
import { between, dot, minus } from '../../math/vectors.ts';
import { PONYTAIL_BONES, SIDELOCK_BONES } from './bones.ts';
import { mirror, unitOrUp } from './geometry.ts';
import * as at from './landmarks.ts';
import type { DancerSkeleton } from './skeleton.ts';

const Shape = { sphere: 0, box: 1, capsule: 2 } as const;
const Group = { body: 0, hair: 1, skirt: 2 } as const;
const NONE: Vec3 = [0, 0, 0];

/** A bone, the two ends of its capsule, and the radius. */
type Limb = readonly [string, Vec3, Vec3, number];

const TRUNK: readonly Limb[] = [
  ['頭', [0, 18.2, 0.05], [0, 18, 0.05], 1.15],
  ['首', at.HEAD, at.NECK, 0.35],
  ['上半身2', [0, 14.9, -0.05], [0, 14.2, -0.05], 0.85],
  ['上半身', at.CHEST, at.WAIST, 0.75],
  ['下半身', [0, 11.7, 0], [0, 11, 0], 0.95],
];
const LEFT_LIMBS: readonly Limb[] = [
  ['左腕', at.SHOULDER, at.onArm(at.ELBOW_AT), 0.4],
  ['左ひじ', at.onArm(at.ELBOW_AT), at.onArm(at.WRIST_AT), 0.28],
  ['左足', at.HIP, at.KNEE, 0.68],
  ['左ひざ', at.KNEE, at.ANKLE, 0.48],
];

interface Strand {
  readonly root: string;
  readonly bones: readonly string[];
  /** One more than the bones. */
  readonly points: readonly Vec3[];
  /** A capsule's radius, or a skirt panel's half width. */
  readonly size: number;
  readonly group: number;
  /** Degrees that each joint may swing. */
  readonly swing: number;
  /** Degrees that each joint may swing towards the legs, limited so that a skirt keeps its flare. */
  readonly inwards?: number;
  readonly stiffness: number;
}

function strands(): Strand[] {
  const hair = { root: '頭', group: Group.hair };
  const sidelock = { ...hair, size: 0.12, swing: 12, stiffness: 25 };
  const panels = Array.from({ length: at.SKIRT_PANELS }, (_, panel) => ({
    root: '下半身',
    bones: [at.skirtBone(0, panel), at.skirtBone(1, panel)],
    points: at.SKIRT_JOINTS.map((t) => at.onSkirt(at.panelAngle(panel), t)),
    size: 0.75,
    group: Group.skirt,
    swing: 70,
    inwards: 12,
    stiffness: 240,
  }));
  return [
    { ...hair, bones: PONYTAIL_BONES, points: at.PONYTAIL, size: 0.4, swing: 30, stiffness: 30 },
    { ...sidelock, bones: SIDELOCK_BONES, points: at.SIDELOCK },
    { ...sidelock, bones: SIDELOCK_BONES.map(at.otherSide), points: at.SIDELOCK.map(mirror) },
    ...panels,
  ];
}

/** Lays a body's Y axis along the line between two points. */
function placed(from: Vec3, to: Vec3): { position: Vec3; rotation: Vec3; length: number } {
  const line = minus(from, to);
  const [x, y, z] = unitOrUp(line);
  return {
    position: between(from, to, 0.5),
    rotation: [Math.acos(y), Math.atan2(x, z), 0],
    length: Math.sqrt(dot(line, line)),
  };
}

/** Hair and skirt collide with the body, and not with themselves or each other. */
export function buildPhysics({ bones, indexOf }: DancerSkeleton): { rigidBodies: RigidBody[]; joints: Joint[] } {
  const bodyOf = ([name, from, to, size]: Limb, group: number, mass = 1): RigidBody => {
    const { length, ...place } = placed(from, to);
    const [bone, fixed, flat] = [indexOf(name), group === Group.body, group === Group.skirt];
    return {
      name,
      englishName: bones[bone].englishName,
      bone,
      group,
      mask: fixed ? 0xffff : 0xffff & ~(1 << Group.hair) & ~(1 << Group.skirt),
      shape: flat ? Shape.box : Shape.capsule,
      size: flat ? [size, length / 2, 0.1] : [size, length, 0],
      ...place,
      mass,
      linearDamping: 0.9,
      angularDamping: 0.99,
      restitution: 0,
      friction: fixed ? 0.5 : 0,
      mode: fixed ? 0 : 1,
    };
  };
  const right = LEFT_LIMBS.map(([name, from, to, size]): Limb => [at.otherSide(name), mirror(from), mirror(to), size]);
  const rigidBodies = [...TRUNK, ...LEFT_LIMBS, ...right].map((limb) => bodyOf(limb, Group.body));
  const joints: Joint[] = [];
  for (const { root, bones: names, points, size, group, swing, inwards, stiffness } of strands()) {
    names.forEach((name, link) => {
      const body = bodyOf([name, points[link], points[link + 1], size], group, 0.6 ** link);
      // The ponytail's first link stands out from the head and has to carry the rest.
      const reach = (name === PONYTAIL_BONES[0] ? 4 : swing) * DEGREE;
      const sideways = Math.min(reach, 25 * DEGREE);
      joints.push({
        name,
        englishName: body.englishName,
        kind: 0,
        bodyA: rigidBodies.findIndex((other) => other.name === (names[link - 1] ?? root)),
        bodyB: rigidBodies.push(body) - 1,
        position: points[link],
        rotation: body.rotation,
        linearMin: NONE,
        linearMax: NONE,
        angularMin: [-reach, -5 * DEGREE, -sideways],
        angularMax: [inwards === undefined ? reach : inwards * DEGREE, 5 * DEGREE, sideways],
        linearStiffness: NONE,
        angularStiffness: [stiffness, stiffness, stiffness],
      });
    });
  }
  return { rigidBodies, joints };
}
