import { expect, test } from 'vitest';
import { withActor } from '../../../../engine/document/actors.ts';
import { USE_FRAME_OFFSET } from '../../../../engine/playback/physics/world.ts';
import { BoneFlag } from '../../../../formats/pmx/model.ts';
import { bone, rigidBody, tinyModel } from '../../../support/models.ts';
import {
  aboutZ,
  createBullet,
  distance,
  FREE,
  keyed,
  OFF,
  sceneOf,
  simulate,
  strand,
  swaying,
  withPhysics,
} from './support.ts';

/** How far `link0` is turned about Z. */
const swing = (run, frame) => 2 * Math.atan2(run.pose(frame).rotations[6], run.pose(frame).rotations[7]);

function period(run, first, last) {
  const rising = [];
  for (let frame = first; frame < last; frame++) {
    const [a, b] = [swing(run, frame), swing(run, frame + 1)];
    if (a < 0 && b >= 0) rising.push(frame + a / (a - b));
  }
  return (rising.at(-1) - rising[0]) / (rising.length - 1) / 30;
}

const undamped = { linearDamping: 0, angularDamping: 0 };
const released = (scene) =>
  keyed(scene, 'link0', [
    [0, [0, 0, 0, ...aboutZ(0.1)], OFF],
    [5, [0, 0, 0, ...aboutZ(0.1)]],
  ]);

test.each([9.8, 2])('a pendulum has the period of the formula under a gravity of %d', (gravity) => {
  const model = strand(1, { body: () => ({ ...undamped, size: [1, 0, 0], position: [0, 15, 0] }), joined: () => FREE });
  const run = simulate(released(withPhysics(sceneOf(model), { gravity })));
  const wanted = 2 * Math.PI * Math.sqrt((5 ** 2 + 0.4) / (10 * gravity * 5));
  expect(Math.abs(period(run, 5, 400) / wanted - 1)).toBeLessThan(0.005);
});

test('a spring swings at about the rate of a Hooke spring', () => {
  const body = () => ({ ...undamped, size: [1, 0, 0], position: [0, 20, 0] });
  const model = strand(1, { body, joined: () => ({ angularStiffness: [20, 20, 20] }) });
  const run = simulate(released(sceneOf(model)));
  expect(Math.abs(period(run, 5, 120) / (2 * Math.PI * Math.sqrt(0.4 / 20)) - 1)).toBeLessThan(0.1);
});

test("a lopsided limit is read with Bullet's sign", () => {
  const model = strand(1, { joined: () => ({ angularMin: [0, 0, -0.2], angularMax: [0, 0, 0.8] }) });
  const pulled = (x) => swing(simulate(withPhysics(sceneOf(model), { direction: [x, 0, 0], gravity: 1 })), 60);
  expect(pulled(1)).toBeCloseTo(0.2, 2);
  expect(pulled(-1)).toBeCloseTo(-0.8, 2);
});

test('the byte that is cleared in each joint lies between the two flags that are its neighbours', () => {
  const bullet = createBullet();
  const frame = new bullet.btTransform();
  frame.setIdentity();
  const body = new bullet.btRigidBody(new bullet.btRigidBodyConstructionInfo(1, 0, new bullet.btSphereShape(1)));
  for (const useFrameA of [true, false]) {
    const joint = new bullet.btGeneric6DofSpringConstraint(body, body, frame, frame, useFrameA);
    joint.setParam(bullet.BT_CONSTRAINT_STOP_ERP, 0.5, 0);
    const at = bullet.getPointer(joint) + USE_FRAME_OFFSET;
    expect([-1, 0, 3].map((by) => bullet.HEAPU8[at + by])).toEqual([Number(useFrameA), 1, 4]);
  }
  expect(bullet.getPointer(body.getInterpolationWorldTransform()) - bullet.getPointer(body.getWorldTransform())).toBe(
    64,
  );
});

function ball(fields, others = []) {
  const bones = [bone('root'), bone('ball', { parent: 0, position: [0, 6, 0] })];
  return sceneOf(
    tinyModel({ bones, rigidBodies: [rigidBody({ bone: 1, mode: 1, position: [0, 6, 0], ...fields }), ...others] }),
  );
}

test('the floor holds a body, unless it is switched off or masked out', () => {
  expect(simulate(ball({})).place(30, 1)[1]).toBeCloseTo(1, 1);
  expect(simulate(withPhysics(ball({}), { floor: false })).place(30, 1)[1]).toBeLessThan(-50);
  expect(simulate(ball({ mask: 0x7fff })).place(30, 1)[1]).toBeLessThan(-50);
});

test('the floor catches a strand each time that it is lowered, also from a checkpoint at which it was far away', () => {
  const lowered = [0, -17, -17, 0, 0, -17, -17].map((height, key) => [key * 30, [0, height, 0]]);
  const scene = keyed(sceneOf(strand(5, { joined: () => FREE })), 'root', lowered);
  const run = simulate(withPhysics(scene, { direction: [0.2, -1, 0] }), { frames: 0, checkpoints: 1e9 });
  const lowest = (frame) => Math.min(...[2, 3, 4, 5].map((link) => run.place(frame, link)[1]));
  const [first, second, bits] = [lowest(60), lowest(180), run.bits(180)];
  for (const height of [first, second]) expect(Math.abs(height - 0.3)).toBeLessThan(0.4);
  expect(lowest(119)).toBeGreaterThan(15);
  run.pose(125);
  expect(run.bits(180)).toEqual(bits);
});

test('bodies far beyond the reach of the broadphase still collide', () => {
  const bones = [bone('root'), bone('far', { parent: 0, position: [3000, 6, 0] })];
  const table = rigidBody({ shape: 1, size: [5, 1, 5], position: [3000, 3, 0] });
  const rigidBodies = [rigidBody({}), table, rigidBody({ bone: 1, mode: 1, position: [3000, 6, 0] })];
  expect(simulate(sceneOf(tinyModel({ bones, rigidBodies }))).place(30, 1)[1]).toBeCloseTo(5, 1);
});

test('two bodies collide only if each mask has the group of the other', () => {
  const table = (mask) => [rigidBody({ shape: 1, size: [5, 1, 5], position: [0, 3, 0], group: 3, mask })];
  const height = (ballMask, tableMask) =>
    simulate(ball({ group: 5, mask: ballMask }, table(tableMask))).place(30, 1)[1];
  expect(height(0xffff, 1 << 5)).toBeCloseTo(5, 1);
  expect(height(0xffff, 0xffff ^ (1 << 5))).toBeCloseTo(1, 1);
  expect(height(0xffff ^ (1 << 3), 0xffff)).toBeCloseTo(1, 1);
});

test('mode 1 moves a bone with its body, and mode 2 only turns it', () => {
  const sliding = { linearMin: [-1, -1, -1], linearMax: [1, 1, 1] };
  const run = (mode) => simulate(swaying(sceneOf(strand(2, { body: () => ({ mode }), joined: () => sliding }))));
  const [free, held] = [run(1), run(2)];
  expect(distance(free.place(25, 1), free.place(25, 0))).toBeGreaterThan(0.9);
  expect(distance(held.place(25, 1), held.place(25, 0))).toBeCloseTo(0, 6);
  expect(distance(held.place(25, 2), held.place(25, 1))).toBeCloseTo(1, 6);
  expect(swing(held, 25)).toBeCloseTo(swing(free, 25), 6);
  expect(Math.abs(swing(held, 25))).toBeGreaterThan(0.01);
});

test('only a bone posed after physics appends what was simulated', () => {
  const appending = (name, flag) =>
    bone(name, { flags: BoneFlag.appendRotation | flag, append: { source: 1, ratio: 1 } });
  const model = strand(1, { bones: [appending('early', 0), appending('late', BoneFlag.afterPhysics)] });
  const { rotations } = simulate(withPhysics(sceneOf(model), { direction: [1, -1, 0] })).pose(200);
  expect(rotations[6]).toBeCloseTo(Math.sin(Math.PI / 8), 2);
  expect(rotations[3 * 4 + 2]).toBe(0);
  expect(rotations[4 * 4 + 2]).toBeCloseTo(rotations[6], 6);
});

test('switch keys: off follows the keys, on resumes, and before an off key the bone leaves its simulated pose', () => {
  const turned = [0, 0, 0, ...aboutZ(-0.5)];
  const scene = withPhysics(sceneOf(strand(1)), { direction: [1, -1, 0] });
  const run = simulate(
    keyed(scene, 'link0', [
      [100, turned],
      [120, turned, OFF],
      [140, turned],
      [400, turned],
    ]),
  );
  const simulated = swing(run, 100);
  expect(simulated).toBeCloseTo(Math.PI / 4, 2);
  expect(swing(run, 110)).toBeCloseTo((simulated - 0.5) / 2, 5);
  for (const frame of [120, 130.5, 140]) expect(swing(run, frame)).toBeCloseTo(-0.5, 5);
  expect(swing(run, 143)).toBeGreaterThan(-0.4);
  expect(swing(run, 350)).toBeCloseTo(Math.PI / 4, 2);
});

test('a model that is switched off follows its keys', () => {
  const scene = swaying(sceneOf(strand(1)));
  const project = withActor(scene.project, scene.project.actors[0].id, { physics: false });
  expect(Math.abs(swing(simulate(scene), 14))).toBeGreaterThan(0.05);
  expect(swing(simulate({ ...scene, project }), 14)).toBe(0);
});

test('the pre-roll leaves hair hanging still on frame 0, wherever the first pose is', () => {
  const run = simulate(keyed(sceneOf(strand(4)), 'root', [[0, [200, 0, 0, ...aboutZ(0.3)]]]));
  expect(Math.abs(run.place(0, 5)[0] - 200)).toBeLessThan(0.15);
  expect(distance(run.place(0, 5), run.place(1, 5))).toBeLessThan(0.03);
});
