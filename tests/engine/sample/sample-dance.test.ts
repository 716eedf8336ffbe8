import { describe, expect, test } from 'vitest';
import { openStage } from '../../../engine/index.ts';
import { DEGREE } from '../../../engine/math/numbers.ts';
import { inverse } from '../../../engine/math/rotations.ts';
import { rotate } from '../../../engine/math/transform.ts';
import { add, cross, dot, minus } from '../../../engine/math/vectors.ts';
import { unitOrUp } from '../../../engine/sample/dancer/geometry.ts';
import { sampleFiles } from '../../../engine/sample/sample-files.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { readPmx } from '../../../formats/pmx/read-pmx.ts';
import { readVmd } from '../../../formats/vmd/read-vmd.ts';

const files = sampleFiles();
const stage = await openStage(files, { open: ['Butai.pmx', 'dance.vmd', 'camera.vmd'] });
const { bones } = readPmx(files['Butai.pmx']).model;
const names = stage.boneNames();
const frames = Array.from({ length: stage.lastFrame + 1 }, (_, frame) => frame);
const poses = frames.map((frame) => stage.pose(frame));

const at = (frame: number, bone: string) => poses[frame].positions[names.indexOf(bone)];
const rotationAt = (frame: number, bone: string) => poses[frame].rotations[names.indexOf(bone)];
const restOf = (bone: string) => bones[names.indexOf(bone)].position;
const apart = (a: Vec3, b: Vec3) => Math.hypot(...minus(a, b));

/** Where a point of the model in its rest pose ends up when it follows a bone. */
const carried = (frame: number, bone: string, point: Vec3) =>
  add(at(frame, bone), rotate(rotationAt(frame, bone), minus(point, restOf(bone))));

/** −1..1 each way inside a 16:9 picture. */
function onScreen(frame: number, point: Vec3) {
  const { eye, target, up, fov } = stage.camera(frame);
  const [forward, ray] = [unitOrUp(minus(target, eye)), minus(point, eye)];
  const half = dot(ray, forward) * Math.tan((fov * DEGREE) / 2);
  return [dot(ray, cross(up, forward)) / (half * (16 / 9)), dot(ray, up) / half];
}

describe.each(['左', '右'])('her %s side', (side) => {
  test('the ankle and the toe reach their goals on every frame', () => {
    const misses = frames.flatMap((frame) =>
      [
        ['足首', '足ＩＫ'],
        ['つま先', 'つま先ＩＫ'],
      ].flatMap(([effector, goal]) => {
        const miss = apart(at(frame, side + effector), at(frame, side + goal));
        return miss > 0.1 ? `${frame} ${effector} ${miss.toFixed(2)}` : [];
      }),
    );
    expect(misses).toEqual([]);
  });

  test('the toe neither slides on the floor nor sinks into it', () => {
    const toe = (frame: number) => at(frame, `${side}つま先`);
    const planted = frames.slice(1).filter((frame) => toe(frame)[1] < 0.04 && toe(frame - 1)[1] < 0.04);
    expect(planted.length).toBeGreaterThan(400);
    expect(planted.filter((frame) => apart(toe(frame), toe(frame - 1)) > 0.08)).toEqual([]);
    expect(frames.filter((frame) => toe(frame)[1] < -0.1)).toEqual([]);
  });

  test('the arm stays out of the head, the chest and the skirt', () => {
    const volumes: [string, Vec3, Vec3][] = [
      ['頭', [0, 18.1, 0.07], [1.55, 1.7, 1.5]],
      ['上半身2', [0, 14.3, -0.15], [1.3, 1.6, 1]],
      ['下半身', [0, 9.5, 0], [2.5, 3, 2.1]],
    ];
    const touches = frames.flatMap((frame) =>
      ['ひじ', '手捩', '手首', '親指２', '人指３', '中指３', '小指３'].flatMap((joint) =>
        volumes.flatMap(([bone, centre, radii]) => {
          const offset = minus(at(frame, side + joint), carried(frame, bone, centre));
          const local = rotate(inverse(rotationAt(frame, bone)), offset);
          return Math.hypot(...local.map((value, axis) => value / radii[axis])) < 1 ? `${frame} ${joint} ${bone}` : [];
        }),
      ),
    );
    expect(touches).toEqual([]);
  });
});

test('the dance lasts 20 seconds, with a whole turn and a hop', () => {
  expect(stage.lastFrame).toBe(600);
  const facing = (frame: number) => rotate(rotationAt(frame, '下半身'), [0, 0, -1]);
  for (const way of [
    [1, 0, 0],
    [0, 0, 1],
    [-1, 0, 0],
  ] as const) {
    expect(frames.some((frame) => dot(facing(frame), way) > 0.95)).toBe(true);
  }
  expect(frames.some((frame) => at(frame, '左つま先')[1] > 1 && at(frame, '右つま先')[1] > 1)).toBe(true);
});

test('the camera cuts on the beat', () => {
  const keys = [...readVmd(files['camera.vmd']).vmd.camera.frames];
  const cuts = keys.filter((frame) => keys.includes(frame - 1));
  expect(cuts.length).toBeGreaterThanOrEqual(5);
  for (const cut of cuts) {
    expect(cut % 15).toBe(0);
    expect(apart(stage.camera(cut).eye, stage.camera(cut - 1).eye)).toBeGreaterThan(10);
  }
});

test('the camera keeps her head in the picture, and opens on the whole figure', () => {
  const outside = (frame: number, point: Vec3) => onScreen(frame, point).some((value) => Math.abs(value) > 0.97);
  const head: Vec3[] = [
    [0, 19.85, 0],
    [0, 16.4, -1],
    [1.6, 17.5, 0],
    [-1.6, 17.5, 0],
  ];
  expect(frames.filter((frame) => head.some((point) => outside(frame, carried(frame, '頭', point))))).toEqual([]);
  expect(names.filter((bone) => outside(0, at(0, bone)))).toEqual([]);
});

test('both eyes turn within her head, together', () => {
  const gaze = (frame: number, bone: string) => rotate(rotationAt(frame, bone), [0, 0, -1]);
  expect(frames.filter((frame) => apart(gaze(frame, '左目'), gaze(frame, '頭')) > 0.05).length).toBeGreaterThan(50);
  expect(frames.filter((frame) => apart(gaze(frame, '左目'), gaze(frame, '右目')) > 1e-6)).toEqual([]);
});
