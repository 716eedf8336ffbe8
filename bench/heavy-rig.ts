import { DEGREE } from '../engine/math/numbers.ts';
import { between, distanceBetween, minus, unit } from '../engine/math/vectors.ts';
import type { Vec3 } from '../formats/base/vectors.ts';
import { BodyMode, BodyShape, BoneFlag, type Model } from '../formats/pmx/model.ts';
import { bone, joint, rigidBody } from '../tests/support/models.ts';

/** A chain of simulated bones. `at` gives a point of its middle line, from the root (0) to the tip (1). */
export interface Strand {
  readonly firstBone: number;
  readonly links: number;
  readonly isPanel: boolean;
  at(t: number, sideways?: number): Vec3;
}

export interface Rig extends Pick<Model, 'bones' | 'rigidBodies' | 'joints'> {
  readonly strands: readonly Strand[];
}

const [PANELS, RINGS, HAIR_LINKS] = [20, 10, 12];
/** The collision groups of the sample dancer's hair and skirt. */
const [HAIR, SKIRT] = [1, 2];

function onSkirt(turn: number, t: number): Vec3 {
  const [angle, radius] = [turn * 360 * DEGREE, 1.5 + 3.2 * t ** 0.7];
  return [radius * Math.sin(angle), 12.4 - 8.5 * t, -radius * Math.cos(angle)];
}

function onHair(side: number, t: number): Vec3 {
  const [angle, radius] = [side * 150 * DEGREE, 1.5 + 1.2 * t];
  return [radius * Math.sin(angle), 18.6 - 6 * t, 0.3 + radius * Math.cos(angle)];
}

/**
 * Adds long hair and a long skirt to the sample dancer, until she has that many bones and bodies. The skirt's panels are
 * also joined to their neighbours. As in most models, both collide with the body alone.
 */
export function heavyRig(base: Model, count: { bones: number; bodies: number }): Rig {
  const [bones, rigidBodies, joints] = [[...base.bones], [...base.rigidBodies], [...base.joints]];
  const strands: Strand[] = [];

  function addStrand(name: string, root: string, links: number, isPanel: boolean, at: Strand['at']): void {
    strands.push({ firstBone: bones.length, links, isPanel, at });
    let above = rigidBodies.findIndex((body) => body.name === root);
    for (let link = 0; link < links; link++) {
      const [from, to] = [at(link / links), at((link + 1) / links)];
      const [[x, y, z], length] = [unit(minus(from, to)), distanceBetween(from, to)];
      const rotation: Vec3 = [Math.acos(y), Math.atan2(x, z), 0];
      const own = `${name}_${link + 1}`;
      const body = rigidBody({
        name: own,
        bone: bones.push(bone(own, { position: from, parent: rigidBodies[above].bone })) - 1,
        group: isPanel ? SKIRT : HAIR,
        mask: 0xffff & ~(1 << HAIR) & ~(1 << SKIRT),
        shape: isPanel ? BodyShape.box : BodyShape.capsule,
        size: isPanel ? [distanceBetween(from, at(link / links, 0.5)), length / 2, 0.1] : [0.25, length, 0],
        position: between(from, to),
        rotation,
        mass: 2 * 0.8 ** link,
        linearDamping: 0.9,
        angularDamping: 0.99,
        friction: 0,
        mode: BodyMode.simulated,
      });
      const swing = (isPanel ? 35 : 20) * DEGREE;
      joints.push(
        joint({
          name: own,
          bodyA: above,
          bodyB: rigidBodies.length,
          position: from,
          rotation,
          angularMin: [-swing, -5 * DEGREE, -15 * DEGREE],
          angularMax: [swing, 5 * DEGREE, 15 * DEGREE],
          angularStiffness: [20, 20, 20],
        }),
      );
      above = rigidBodies.push(body) - 1;
    }
  }

  const firstPanel = rigidBodies.length;
  for (let panel = 0; panel < PANELS; panel++)
    addStrand(`裾${panel + 1}`, '下半身', RINGS, true, (t, sideways = 0) => onSkirt((panel + sideways) / PANELS, t));
  for (let index = 0; index < PANELS * RINGS; index++) {
    const [bodyA, bodyB] = [index, (index + RINGS) % (PANELS * RINGS)].map((own) => firstPanel + own);
    const [a, b] = [rigidBodies[bodyA], rigidBodies[bodyB]];
    const play = { linearMin: [-0.3, -0.1, -0.3], linearMax: [0.3, 0.1, 0.3] } as const;
    const turn = { angularMin: [-1, -1, -1], angularMax: [1, 1, 1] } as const;
    const place = { position: between(a.position, b.position), rotation: a.rotation };
    joints.push(joint({ name: `${a.name}横`, bodyA, bodyB, ...place, ...play, ...turn }));
  }

  const locks = Math.ceil((count.bodies - rigidBodies.length) / HAIR_LINKS);
  for (let lock = 0; lock < locks; lock++) {
    const links = Math.min(HAIR_LINKS, count.bodies - rigidBodies.length);
    addStrand(`後髪${lock + 1}`, '頭', links, false, (t) => onHair(lock / (locks - 1) - 0.5, t));
  }

  // The rest are helpers that take a part of another bone's rotation, as on sleeves and ornaments.
  for (let source = 0; bones.length < count.bones; source = (source + 1) % base.bones.length) {
    const { position, parent } = bones[source];
    const flags = BoneFlag.rotatable | BoneFlag.appendRotation | BoneFlag.tailIsBone;
    bones.push(bone(`補助${bones.length}`, { position, parent, flags, append: { source, ratio: 0.5 } }));
  }
  return { bones, rigidBodies, joints, strands };
}
