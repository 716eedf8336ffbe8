import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withActor } from '../../../../engine/document/actors.ts';
import { keyAt } from '../../../../engine/document/find-keys.ts';
import { assetKey } from '../../../../engine/document/project.ts';
import { aboutAxis, multiply, quatOfEuler } from '../../../../engine/math/rotations.ts';
import { rotate, transformAt } from '../../../../engine/math/transform.ts';
import { add } from '../../../../engine/math/vectors.ts';
import { cameraFrame } from '../../../../engine/playback/sampling/camera-frame.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { playedActor } from '../../../../engine/tools/edit/played.ts';
import { dragJoints } from '../../../../engine/tools/limbs/drag-joints.ts';
import { boneHandle, rotateBone } from '../../../../engine/tools/pose/handles.ts';
import { copyPose, isIkOn, readBones, readMorphs } from '../../../../engine/tools/pose/pose-values.ts';
import { BoneFlag, MorphPanel } from '../../../../formats/pmx/model.ts';
import { bone, tinyModel, vertexMorph } from '../../../support/models.ts';
import { actor, boneKeys, edit, found, framesOf, gap, SEEDED, stateOf, track, valuesAt, view } from '../keys/scenes.ts';

const flags = BoneFlag.rotatable | BoneFlag.movable;
const [LEFT, RIGHT, TWIST, HEAD, EYES] = [1, 2, 3, 4, 5];
const model = tinyModel({
  bones: [
    bone('センター', { flags, parent: -1 }),
    bone('左腕', { flags, parent: 0, position: [1, 8, 0], localAxes: { x: [0, 1, 0], z: [0, 0, 1] } }),
    bone('右腕', { flags, parent: 0, position: [-1, 8, 0] }),
    bone('左腕捩', { flags: BoneFlag.rotatable, parent: LEFT, position: [2, 8, 0], fixedAxis: [1, 0, 0] }),
    bone('頭', { flags, parent: 0, position: [0, 10, 0] }),
    bone('両目', { flags, parent: HEAD, position: [0, 10, 0] }),
  ],
  morphs: ['あ', 'まばたき', '笑い'].map((name) => ({ ...vertexMorph(name, [0], [0, 1, 0]), panel: MorphPanel.eye })),
});
const asset = { name: 'model.pmx', hash: '1' };
const models = new Map([[assetKey(asset), { model }]]);

function scene(...tracks) {
  const state = stateOf(...tracks);
  return { ...state, project: withActor(state.project, actor, { asset }) };
}
const run = (state, id, params) => edit(state, id, { actor, ...params }, models);
const bound = ({ project }) => playedActor(project, models, actor);
const poseOf = ({ project }, frame) => new Evaluator(project, models).pose(project.actors[0], frame);
const world = (state, index, frame = 0) => transformAt(poseOf(state, frame), index);
const posed = (bones, state = scene()) => run(state, 'pose.set', { frame: 0, bones });
const leaning = posed([
  { bone: 0, rotation: quatOfEuler([0.4, 1, -0.3]) },
  { bone: LEFT, translation: [1, 2, 3], rotation: quatOfEuler([0.2, 0.5, 0.7]) },
]);
const handle = (index, space) => boneHandle(model, poseOf(leaning, 0), readBones(bound(leaning), 0, [index])[0], space);

test.each(['local', 'parent', 'world'])(
  'handles in %s axes turn and move the bone about the axes that they show',
  (space) => {
    const [held, before] = [handle(LEFT, space), world(leaning, LEFT)];
    const turned = world(posed([rotateBone(held, [0, 1, 0], 0.5)], leaning), LEFT);
    expect(gap(turned.rotation, multiply(aboutAxis(held.axes[1], 0.5), before.rotation))).toBeLessThan(1e-6);
    const moved = world(
      posed(dragJoints(bound(leaning), poseOf(leaning, 0), 0, [LEFT]).by(add([0, 0, 0], held.axes[2], 2)), leaning),
      LEFT,
    );
    expect(gap(moved.position, add(before.position, held.axes[2], 2))).toBeLessThan(1e-5);
  },
);

test('handles respect local axes, fixed axes and flags', () => {
  expect(gap(handle(LEFT, 'local').axes[0], rotate(world(leaning, LEFT).rotation, [0, 1, 0]))).toBeLessThan(1e-9);
  expect(gap(rotateBone(handle(TWIST, 'world'), [0, 1, 0], 1).rotation.slice(1, 3), [0, 0])).toBeLessThan(1e-9);
  expect(gap(rotateBone(handle(TWIST, 'local'), [1, 0, 0], 1).rotation, aboutAxis([1, 0, 0], 1))).toBeLessThan(1e-9);
  expect(dragJoints(bound(leaning), poseOf(leaning, 0), 0, [TWIST]).start.map(({ bone }) => bone)).not.toContain(TWIST);
});

test('posing keeps the curves and physics switch of a key', () => {
  const key = { frame: 0, values: [0, 0, 0, 0, 0, 0, 1], curves: Array(16).fill(9), flags: [0x63, 0x0f] };
  const set = keyAt(
    found(posed([{ bone: LEFT, translation: [1, 0, 0] }], scene(track('bone', '左腕', [key]))), 'bone', '左腕'),
    0,
  );
  expect([[...set.curves], [...set.flags], set.values[0]]).toEqual([key.curves, key.flags, 1]);
});

test('a pose is mirrored, reset and pasted, and IK is switched', () => {
  const [x, y, z] = world(leaning, LEFT).position;
  const pose = copyPose(bound(leaning), 0);
  for (const state of [
    run(leaning, 'pose.mirror', { frame: 0 }),
    run(scene(), 'pose.paste', { frame: 0, pose, mirrored: true }),
  ]) {
    expect(gap(world(state, RIGHT).position, [-x, y, z])).toBeLessThan(1e-5);
  }
  expect(world(run(scene(), 'pose.paste', { frame: 0, pose, bones: [LEFT] }), LEFT).position).toEqual([2, 10, 3]);
  expect(gap(world(run(leaning, 'pose.reset', { frame: 0 }), LEFT).position, [1, 8, 0])).toBeLessThan(1e-5);
  const switched = bound(run(scene(), 'ik.key', { frame: 5, bones: [LEFT], enabled: false }));
  expect([isIkOn(switched, 4, LEFT), isIkOn(switched, 5, LEFT)]).toEqual([true, false]);
});

test('a correction is whole between its fades, and absent outside its span', () => {
  fc.assert(
    fc.property(boneKeys, fc.nat(8), (keys, fade) => {
      const state = scene(
        track(
          'bone',
          '左腕',
          keys.map(({ frame, values }) => ({ frame, values })),
        ),
      );
      const rotation = aboutAxis([0, 0, 1], 0.4);
      const fixed = run(state, 'pose.correct', {
        range: [20, 45],
        fadeIn: fade,
        fadeOut: fade,
        bones: [{ bone: LEFT, translation: [0, 2, 0], rotation }],
      });
      for (let frame = 0; frame <= 70; frame++) {
        const [was, is] = [state, fixed].map((each) => valuesAt(each, 'bone', '左腕', frame));
        if (frame < 20 || frame > 45) expect(gap(was, is)).toBeLessThan(1e-5);
        if (frame < 20 + fade || frame > 45 - fade) continue;
        expect(gap([was[0], was[1] + 2, was[2], ...multiply(rotation, was.slice(3))], is)).toBeLessThan(1e-5);
      }
    }),
    SEEDED,
  );
});

test('a correction fades over the keys of a baked camera', () => {
  const state = scene(
    track(
      'camera',
      '',
      Array.from({ length: 40 }, (_, frame) => view(frame, 0)),
    ),
  );
  const fixed = edit(state, 'camera.correct', { range: [10, 30], fadeIn: 4, fadeOut: 4, offset: [8] });
  expect([10, 12, 14, 26, 28, 30].map((frame) => valuesAt(fixed, 'camera', '', frame)[0])).toEqual([0, 4, 8, 8, 4, 0]);
});

test('a face is keyed with a lead-in, saved, cleared and applied', () => {
  const weights = (state, frame) => readMorphs(bound(state), frame).map(({ weight }) => weight);
  let state = run(scene(), 'face.key', { frame: 50, leadIn: 4, morphs: [{ morph: 0, weight: 1 }] });
  expect([46, 48, 50].map((frame) => weights(state, frame)[0])).toEqual([0, 0.5, 1]);
  state = run(run(state, 'expressions.save', { frame: 50, name: 'ah' }), 'face.clear', { frame: 80, leadIn: 2 });
  expect([78, 80].map((frame) => weights(state, frame)[0])).toEqual([1, 0]);
  state = run(run(state, 'face.key', { frame: 90, morphs: [{ morph: 2, weight: 1 }] }), 'expressions.apply', {
    frame: 99,
    name: 'ah',
  });
  expect(weights(state, 99)).toEqual([1, 0, 0]);
  expect(edit(state, 'expressions.remove', { name: 'ah' }).project.expressions).toEqual([]);
});

test('blinks follow their seed, come at a natural rate, and avoid closed eyes', () => {
  const state = scene(
    track(
      'morph',
      '笑い',
      [
        [999, 0],
        [1000, 1],
        [1900, 1],
        [1901, 0],
      ].map(([frame, weight]) => ({ frame, values: [weight] })),
    ),
  );
  const blinks = (seed) => framesOf(run(state, 'face.blink', { range: [100, 4600], seed }), 'morph', 'まばたき');
  expect(blinks(1)).toEqual(blinks(1));
  expect(blinks(1)).not.toEqual(blinks(2));
  expect(Math.abs(blinks(1).length / 4 - 34)).toBeLessThan(8);
  expect(blinks(1).filter((frame) => frame < 100 || frame > 4600 || (frame >= 1000 && frame <= 1900))).toEqual([]);
});

test('a short range gets a blink wherever it has room for one', () => {
  const squint = [0, 1, 1, 0].map((weight, at) => ({ frame: [0, 1, 40, 41][at], values: [weight] }));
  const state = scene(track('morph', '笑い', squint));
  for (let seed = 1; seed <= 20; seed++)
    expect(framesOf(run(state, 'face.blink', { range: [0, 55], seed }), 'morph', 'まばたき')).toHaveLength(4);
});

test('the eyes meet the camera within a degree and a half, across a cut, with few keys', () => {
  const state = scene(
    track('camera', '', [
      view(0, 0, -0.3),
      view(99, 0, 0.3),
      view(100, 0, -0.25),
      view(200, 0, 0),
      view(201, 0, 3),
      view(300, 0, 3),
    ]),
  );
  const looking = run(state, 'face.lookAtCamera', { range: [10, 290] });
  const evaluator = new Evaluator(looking.project, models);
  for (let frame = 16; frame <= 200; frame++) {
    const { position, rotation } = world(looking, EYES, frame);
    const toCamera = add(cameraFrame(evaluator.camera(frame)).eye, position, -1);
    const cosine =
      rotate(rotation, [0, 0, -1]).reduce((sum, part, axis) => sum + part * toCamera[axis], 0) /
      Math.hypot(...toCamera);
    expect((Math.acos(Math.min(1, cosine)) * 180) / Math.PI, `frame ${frame}`).toBeLessThan(1.5);
  }
  for (const frame of [5, 260, 295]) expect(gap(world(looking, EYES, frame).rotation, [0, 0, 0, 1])).toBeLessThan(0.01);
  expect(Math.abs(world(looking, HEAD, 95).rotation[1])).toBeGreaterThan(0.03);
  expect(framesOf(looking, 'bone', '両目').length).toBeLessThan(30);
});
