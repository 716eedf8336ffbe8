import { expect, test } from 'vitest';
import { actorName } from '../../../../engine/document/actor-names.ts';
import { readProject } from '../../../../engine/files/project/read-project.ts';
import { writeProject } from '../../../../engine/files/project/write-project.ts';
import { add, minus, scaled, vec3At } from '../../../../engine/math/vectors.ts';
import { Simulation } from '../../../../engine/playback/physics/simulation.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { lensOf, see } from '../../../../engine/tools/camera/framing/lens.ts';
import { partAt, performancesOf } from '../../../../engine/tools/camera/framing/performance.ts';
import { playedActor } from '../../../../engine/tools/edit/played.ts';
import { changesBetween } from '../../../../engine/tools/history/changes.ts';
import { describeChanges } from '../../../../engine/tools/history/describe-step.ts';
import { dragJoints } from '../../../../engine/tools/limbs/drag-joints.ts';
import { cameraAt, edited, gap, turn } from '../../../support/scenes.ts';
import { createBullet, keyed, sceneOf, strand } from '../../playback/physics/support.ts';
import { BODY, DANCER, handleAt, PROP, poseAt, withProp } from './props.ts';

const start = withProp('model');
const placed = (scene, change) => edited(scene, 'actor.place', { actor: DANCER, frame: 60, ...change });
const bones = (scene, frame) => BODY.bones.map((_, bone) => vec3At(poseAt(scene, DANCER, frame).positions, bone * 3));

test('a dancer turns about the floor under her, wherever she has danced to, and her keys stay', () => {
  const under = handleAt(start, 60, DANCER).position;
  expect(gap(under, [12, 0, 6])).toBeLessThan(1);
  const turned = placed(start, { turn: turn([0, 1, 0], 120) });
  expect(gap(handleAt(turned, 60, DANCER).position, under)).toBeLessThan(1e-6);
  expect(turned.project.actors[0].placement.rotation).toEqual([0, expect.closeTo((2 * Math.PI) / 3, 6), 0]);
  expect(turned.project.clips).toBe(start.project.clips);
});

test('a scaled dancer is an exact copy of her dance at another size, with IK', () => {
  const [under, scaled] = [handleAt(start, 60, DANCER).position, placed(start, { scale: 0.4 })];
  for (const frame of [0, 25.5, 60]) {
    const wanted = bones(start, frame).map((place) => add(under, minus(place, under), 0.4));
    expect(Math.max(...bones(scaled, frame).map((place, bone) => gap(place, wanted[bone])))).toBeLessThan(1e-6);
  }
  expect(poseAt(scaled, DANCER, 0).scale).toBe(0.4);
});

test('History names both actors when a scaled dancer takes her prop along', () => {
  const held = edited(start, 'prop.hold', { actor: PROP, frame: 0, holder: DANCER, hand: 'right' }).project;
  const after = edited({ ...start, project: held }, 'actor.scale', { actor: DANCER, scale: 2 }).project;
  const names = held.actors.map((actor) => actorName(held, actor));
  expect(describeChanges(changesBetween(held, after), held, after).text).toBe(names.join(', '));
});

test('a bone of a scaled model goes as far as it is dragged', () => {
  const scene = edited(start, 'actor.scale', { actor: DANCER, scale: 4 });
  const center = BODY.bones.findIndex(({ name }) => name === 'センター');
  const drag = dragJoints(playedActor(scene.project, scene.models, DANCER), poseAt(scene, DANCER, 0), 0, [center]);
  const moved = edited(scene, 'pose.set', { actor: DANCER, frame: 0, bones: drag.by([2, 0, 0]) });
  expect(gap(bones(moved, 0)[center], add(bones(scene, 0)[center], [2, 0, 0]))).toBeLessThan(1e-6);
});

test('a model that follows as a whole moves in the world as asked, and is let go without a jump', () => {
  const outsideParent = { actor: DANCER, bone: '右手首' };
  const scene = edited(placed(start, { scale: 2 }), 'bone.follow', { clip: PROP, name: '', frame: 0, outsideParent });
  const moved = placed(scene, { actor: PROP, move: [0, 3, 0] });
  const { position } = handleAt(moved, 60);
  expect(gap(position, add(handleAt(scene, 60).position, [0, 3, 0]))).toBeLessThan(1e-6);
  expect(gap(handleAt(edited(moved, 'prop.release', { actor: PROP, frame: 60 }), 90).position, position)).toBeLessThan(
    1e-4,
  );
});

test('the scale is kept within its range, by a duplicate, by mirroring the scene and in the file', () => {
  expect(placed(start, { scale: -3 }).project.actors[0].placement.scale).toBe(0.01);
  const copied = edited(placed(start, { scale: 1.5 }), 'actor.duplicate', { actor: DANCER });
  const { project } = readProject(writeProject(edited(copied, 'keys.mirror', { whole: true })));
  expect(project.actors.map(({ placement }) => placement.scale)).toEqual([1.5, undefined, 1.5]);
});

/** Where the head's centre and the left foot are in the picture. */
function framingAt(scene, frame) {
  const [dancer] = performancesOf(scene.project, scene.models, [frame, frame]);
  const lens = lensOf(cameraAt(scene, frame), 16 / 9);
  return (['head', 'leftFoot'] as const).flatMap((part) =>
    [see(lens, partAt(dancer, part, frame))].flatMap(({ x, y }) => [x, y]),
  );
}

test('a shot frames a scaled dancer as it does one of her own size, and Fit follows a change of scale', () => {
  const framed = (scene) => edited(scene, 'shots.frame', { frame: 0, size: 'full' });
  const halved = (scene) => edited(scene, 'actor.scale', { actor: DANCER, scale: 0.5 });
  const wanted = framingAt(framed(start), 30);
  expect(gap(framingAt(framed(halved(start)), 30), wanted)).toBeLessThan(0.02);
  expect(gap(framingAt(halved(framed(start)), 30), wanted)).toBeGreaterThan(0.5);
  const fitted = edited(halved(framed(start)), 'camera.fit', {});
  expect(gap(framingAt(fitted, 30), wanted)).toBeLessThan(0.05);
  expect(readProject(writeProject(fitted)).project.shots[0].fit.scale).toBe(0.5);
});

test('hair swings on a scaled model exactly as it does at its own size', () => {
  const swung = keyed(sceneOf(strand(3)), 'root', [
    [0, [0, 0, 0]],
    [10, [6, 0, 0]],
  ]);
  const tipOf = ({ project, models }) =>
    vec3At(
      new Evaluator(project, models, new Simulation(createBullet, project, models)).pose(project.actors[0], 12)
        .positions,
      12,
    );
  const tip = tipOf(swung);
  expect(Math.abs(tip[0] - 6)).toBeGreaterThan(0.1);
  expect(gap(tipOf(edited(swung, 'actor.scale', { actor: 'actor1', scale: 0.1 })), scaled(tip, 0.1))).toBeLessThan(
    1e-9,
  );
});
