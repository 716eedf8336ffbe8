import { expect, test } from 'vitest';
import { readProject } from '../../../../engine/files/project/read-project.ts';
import { writeProject } from '../../../../engine/files/project/write-project.ts';
import { add, minus, vec3At } from '../../../../engine/math/vectors.ts';
import { boneHandle, moveBone } from '../../../../engine/tools/pose/handles.ts';
import { edited, gap, turn } from '../../../support/scenes.ts';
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

test('a bone of a scaled model goes as far as it is dragged', () => {
  const scene = edited(start, 'actor.scale', { actor: DANCER, scale: 4 });
  const center = BODY.bones.findIndex(({ name }) => name === 'センター');
  const handle = boneHandle(
    BODY,
    poseAt(scene, DANCER, 0),
    { bone: center, translation: [0, 0, 0], rotation: [0, 0, 0, 1] },
    'world',
  );
  const moved = edited(scene, 'pose.set', { actor: DANCER, frame: 0, bones: [moveBone(handle, [2, 0, 0])] });
  expect(gap(bones(moved, 0)[center], add(handle.position, [2, 0, 0]))).toBeLessThan(1e-6);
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
