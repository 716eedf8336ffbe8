import type { Clip } from '../../engine/document/clip.ts';
import { inverse, quatOfEuler } from '../../engine/math/rotations.ts';
import { framesOf } from '../../engine/math/signals.ts';
import { rotate, transformAt } from '../../engine/math/transform.ts';
import { add, distanceBetween, lengthOf, minus, vec3At } from '../../engine/math/vectors.ts';
import { standardBone } from '../../engine/playback/body/body.ts';
import { clipMotion, createPoser } from '../../engine/playback/sampling/motion.ts';
import type { Vec3 } from '../../formats/base/vectors.ts';
import { BodyMode, type Model } from '../../formats/pmx/model.ts';

// Measures of fitting that do not use the body shape that fitting itself works with.

type Played = readonly [Model, Clip];

function placesOf([model, clip]: Played, names: readonly string[], last: number): Vec3[][] {
  const [pose, bones] = [createPoser(model, clipMotion(model, clip)), names.map((name) => standardBone(model, name))];
  return framesOf([0, last], (frame) => {
    const { positions } = pose(frame);
    return bones.map((bone) => vec3At(positions, bone * 3));
  });
}

/** On each frame where the source's knuckles are within a unit, how far the target's gap is off, to the scale of the hands. */
export function knuckleErrors(source: Played, target: Played, last: number): number[] {
  const [theirs, own] = [source, target].map((played) => placesOf(played, ['左中指1', '右中指1', '左手首'], last));
  const scale = distanceBetween(own[0][0], own[0][2]) / distanceBetween(theirs[0][0], theirs[0][2]);
  return theirs.flatMap(([left, right], frame) => {
    const gap = distanceBetween(left, right);
    return gap < 1 ? Math.abs(distanceBetween(own[frame][0], own[frame][1]) - gap * scale) : [];
  });
}

/** On how many frames a wrist or a middle knuckle is inside a sphere or capsule of the head, trunk or thighs. */
export function framesInsideRigidBodies([model, clip]: Played, last: number): number {
  const bonesNamed = (names: string): number[] => names.split(' ').map((name) => standardBone(model, name));
  const [trunk, hands] = [
    bonesNamed('頭 首 上半身 上半身2 下半身 左足 右足'),
    bonesNamed('左手首 右手首 左中指1 右中指1'),
  ];
  const bodies = model.rigidBodies.filter(
    ({ bone, mode, shape }) => mode === BodyMode.follows && shape !== 1 && trunk.includes(bone),
  );
  const pose = createPoser(model, clipMotion(model, clip));
  return framesOf([0, last], (frame) => {
    const skeleton = pose(frame);
    return bodies.some(({ bone, shape, size, position, rotation }) => {
      const carrier = transformAt(skeleton, bone);
      return hands.some((hand) => {
        const offset = rotate(inverse(carrier.rotation), minus(vec3At(skeleton.positions, hand * 3), carrier.position));
        const [x, y, z] = rotate(
          inverse(quatOfEuler(rotation)),
          minus(add(offset, model.bones[bone].position), position),
        );
        return Math.hypot(x, z, Math.max(0, Math.abs(y) - (shape === 2 ? size[1] / 2 : 0))) < size[0];
      });
    });
  }).filter(Boolean).length;
}

/** The most that keeping contacts adds to the acceleration of a wrist or an elbow, in units a frame squared. */
export function addedAcceleration(plain: Played, kept: Played, last: number): number {
  const [before, after] = [plain, kept].map((played) =>
    placesOf(played, ['左手首', '右手首', '左ひじ', '右ひじ'], last),
  );
  const of = (places: Vec3[][], frame: number, joint: number): number =>
    lengthOf(add(add(places[frame - 1][joint], places[frame + 1][joint]), places[frame][joint], -2));
  const added = framesOf([1, last - 1], (frame) =>
    Math.max(...[0, 1, 2, 3].map((joint) => of(after, frame, joint) - of(before, frame, joint))),
  );
  return Math.max(...added);
}
