import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { gltfBuilder } from '../formats/fixtures/gltf.ts';

// A small humanoid of our own, in a T-pose and in centimetres, that walks along +Z and swings its arms.

const limbs = (side, x) => [
  [`${side}Shoulder`, 'Chest', [x * 3, 14, 0]],
  [`${side}Arm`, `${side}Shoulder`, [x * 13, 0, 0]],
  [`${side}ForeArm`, `${side}Arm`, [x * 28, 0, 0]],
  [`${side}Hand`, `${side}ForeArm`, [x * 25, 0, 0]],
  [`${side}UpLeg`, 'Hips', [x * 10, -5, 0]],
  [`${side}Leg`, `${side}UpLeg`, [0, -THIGH, 0]],
  [`${side}Foot`, `${side}Leg`, [0, -SHIN, 0]],
  [`${side}Toe`, `${side}Foot`, [0, -8, 14]],
];
const [THIGH, SHIN] = [46, 40];
export const JOINTS = [
  ['Hips', '', [0, 99, 0]],
  ['Spine', 'Hips', [0, 10, 0]],
  ['Chest', 'Spine', [0, 20, 0]],
  ['Neck', 'Chest', [0, 18, 0]],
  ['Head', 'Neck', [0, 9, 0]],
  ...limbs('Left', 1),
  ...limbs('Right', -1),
];
export const WALK_FRAMES = 60;
/** Each foot stands still for the first half of every 30 frames, the right one 15 frames after the left. */
export const isPlanted = (side, frame) => (frame + side * 15) % 30 < 15;

const euler = (x, y, z, order = 'XYZ') => new Quaternion().setFromEuler(new Euler(x, y, z, order));

/** The position of the hips, and each joint's local rotation. */
export function walkAt(frame) {
  const hips = new Vector3(0, 93, frame * 2);
  const turns = { Spine: euler(0.1, 0.2 * Math.sin(frame / 5), 0), Head: euler(0, 0.4 * Math.sin(frame / 9), 0) };
  ['Left', 'Right'].forEach((name, side) => {
    const phase = ((frame + side * 15) % 30) / 15;
    const swing = Math.max(0, phase - 1);
    const ahead = 15 - 30 * phase + 60 * swing * swing * (3 - 2 * swing);
    const down = hips.y - 13 - 12 * Math.sin(Math.PI * swing);
    const reach = Math.hypot(ahead, down);
    const hip = Math.atan2(ahead, down) + Math.acos((THIGH ** 2 + reach ** 2 - SHIN ** 2) / (2 * THIGH * reach));
    const knee = Math.acos((reach ** 2 - THIGH ** 2 - SHIN ** 2) / (2 * THIGH * SHIN));
    const x = side ? -1 : 1;
    Object.assign(turns, {
      [`${name}UpLeg`]: euler(-hip, 0, 0),
      [`${name}Leg`]: euler(knee, 0, 0),
      [`${name}Foot`]: euler(hip - knee, 0, 0),
      [`${name}Arm`]: euler(ahead / 30, 0, -x * 1.2),
      [`${name}ForeArm`]: euler(0.8 * Math.sin(frame / 7), -x * (0.7 + 0.3 * Math.sin(frame / 4)), 0, 'YXZ'),
    });
  });
  return { hips, rotationOf: (name) => turns[name] ?? new Quaternion() };
}

/**
 * `space` is a matrix that takes the walker to other axes or units. `frameOf` gives each joint axes of its own, so that
 * all-zero angles are no longer a pose. `poseAt` may replace the walk's frames.
 */
export function walkerBvh({
  order = 'ZXY',
  space = new Matrix4(),
  rename = (name) => name,
  frameOf = (_) => new Quaternion(),
  poseAt = walkAt,
  rate = 30,
} = {}) {
  const inSpace = (turn) =>
    new Quaternion().setFromRotationMatrix(
      space.clone().multiply(new Matrix4().makeRotationFromQuaternion(turn)).multiply(space.clone().invert()),
    );
  const listed = [];
  const write = ([name, parent, offset]) => {
    listed.push([name, parent]);
    const own = new Vector3(...(parent ? offset : [0, 0, 0]))
      .applyQuaternion(frameOf(parent).invert())
      .applyMatrix4(space);
    const channels = [
      ...(parent ? [] : ['Xposition', 'Yposition', 'Zposition']),
      ...[...order].map((axis) => `${axis}rotation`),
    ];
    const children = JOINTS.filter((joint) => joint[1] === name).map(write);
    return `${parent ? 'JOINT' : 'ROOT'} ${rename(name)}\n{\nOFFSET ${own.toArray().join(' ')}\nCHANNELS ${channels.length} ${channels.join(' ')}\n${children.join('')}}\n`;
  };
  const hierarchy = write(JOINTS[0]);
  const rows = Array.from({ length: (WALK_FRAMES * rate) / 30 + 1 }, (_, row) => {
    const { hips, rotationOf } = poseAt((row * 30) / rate);
    const angles = listed.flatMap(([name, parent]) => {
      const local = (parent ? frameOf(parent).invert() : new Quaternion())
        .multiply(rotationOf(name))
        .multiply(frameOf(name));
      const turn = new Euler().setFromQuaternion(inSpace(local), order);
      return [...order].map((axis) => (turn[axis.toLowerCase()] * 180) / Math.PI);
    });
    return [...hips.applyMatrix4(space).toArray(), ...angles].map((value) => value.toFixed(5)).join(' ');
  });
  return `HIERARCHY\n${hierarchy}MOTION\nFrames: ${rows.length}\nFrame Time: ${(1 / rate).toFixed(6)}\n${rows.join('\n')}\n`;
}

/** The same walk as a glTF in metres, to which a test may add. Node numbers are those of `JOINTS`. */
export function walkerGltf(name = 'walk') {
  const nodes = JOINTS.map(([joint, , offset]) => ({
    name: joint,
    translation: offset.map((value) => value / 100),
    children: [...JOINTS.keys()].filter((other) => JOINTS[other][1] === joint),
  }));
  const builder = gltfBuilder({ nodes });
  const poses = Array.from({ length: WALK_FRAMES + 1 }, (_, frame) => walkAt(frame));
  const times = poses.map((_, frame) => frame / 30);
  builder.animate(name, [
    [0, 'translation', times, poses.map(({ hips }) => hips.divideScalar(100).toArray())],
    ...JOINTS.map(([joint], node) => [
      node,
      'rotation',
      times,
      poses.map(({ rotationOf }) => rotationOf(joint).toArray()),
    ]),
  ]);
  return builder;
}
