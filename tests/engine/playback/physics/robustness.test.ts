import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bone, joint, rigidBody, tinyModel } from '../../../support/models.ts';
import { aboutZ, distance, keyed, sceneOf, simulate, strand, swaying } from './support.ts';

test.each([[[4, 0, 0]], [[0, 50, 0]], [[300, 0, -700]], [[0, -1000, 0]], [[1e7, 0, 0]], [[0, 0, 0, 0, 1, 0, 0]]])(
  'hair hangs on undisturbed through a cut to %j and back',
  (to) => {
    const here = [0, 0, 0];
    const run = simulate(
      keyed(sceneOf(strand(6)), 'root', [
        [10, here],
        [11, to],
        [20, to],
        [21, here],
      ]),
    );
    for (let frame = 0; frame < 40; frame += 0.5) {
      const [x, y, z] = run.place(frame, 0);
      expect(distance(run.place(frame, 7), [x, y - 6, z]), `frame ${frame}`).toBeLessThan(0.1);
    }
  },
);

test('crossing the line where the origin moves is not felt', () => {
  const tip = (start) => {
    const run = simulate(
      keyed(sceneOf(strand(3)), 'root', [
        [0, [start, 0, 0]],
        [30, [start + 15, 0, 0]],
      ]),
    );
    return run.place(25, 4)[0] - start;
  };
  expect(tip(250)).toBeCloseTo(tip(0), 1);
});

function expectAttached(model, slack) {
  const run = simulate(swaying(sceneOf(model), 60));
  for (let frame = 0; frame <= 60; frame += 3) {
    expect(run.bits(frame).every(Number.isFinite)).toBe(true);
    for (let link = 1; link <= 4; link++) {
      expect(distance(run.place(frame, link), run.place(frame, link - 1)), `link ${link} at ${frame}`).toBeLessThan(
        1 + slack,
      );
    }
  }
}

const NAN3 = [NaN, NaN, NaN];
test.each(
  Object.entries({
    'huge masses': { body: () => ({ mass: 1e30 }) },
    'tiny masses': { body: () => ({ mass: 1e-30 }) },
    'a huge load on light links': { body: (link) => ({ mass: link === 3 ? 1e20 : 1e-3 }) },
    'masses that fall steeply': { body: (link) => ({ mass: 1e14 / 1e6 ** link }) },
    'no mass or less': { body: (link) => ({ mass: [1, 0, -1, NaN][link] }) },
    'no size': { body: (link) => ({ size: [0, 0, 0], shape: link % 3 }) },
    'numbers that are none': { body: () => ({ size: NAN3, rotation: NAN3, linearDamping: NaN, friction: Infinity }) },
    'a joint to no body': { joined: (link) => (link === 1 ? { bodyA: -1 } : {}) },
    'a joint from a body to itself': { joined: (link) => (link === 0 ? { bodyA: 1 } : {}) },
    'a joint far away': { joined: (link) => (link === 2 ? { position: [1e20, 0, 0] } : {}) },
    'limits that are no numbers': { joined: () => ({ linearMin: NAN3, angularMax: NAN3 }) },
    'absurd springs': { joined: () => ({ angularStiffness: [1e30, 1e30, 1e30], linearStiffness: [1e30, -5, NaN] }) },
  }),
)('a strand with %s stays together', (_, parts) => expectAttached(strand(4, parts), 0.5));

test('no numbers in a body or joint give NaN', () => {
  const number = fc.oneof(fc.float(), fc.constantFrom(0, 1, -1, 20, 1e38, NaN, Infinity));
  const vector = fc.tuple(number, number, number);
  const some = (names, value) => Object.fromEntries(names.split(' ').map((name) => [name, value]));
  const body = fc.record(
    {
      ...some('size position rotation', vector),
      ...some('mass linearDamping restitution friction', number),
      ...some('mode shape', fc.nat(4)),
      mask: fc.constant(0xffff),
    },
    { requiredKeys: [] },
  );
  const joined = fc.record(
    some('position rotation linearMin linearMax angularMin angularMax linearStiffness angularStiffness', vector),
    { requiredKeys: [] },
  );
  const four = (part) => fc.array(part, { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(four(body), four(joined), (bodies, joints) => {
      const model = strand(4, { body: (link) => bodies[link], joined: (link) => joints[link] });
      const run = simulate(
        keyed(sceneOf(model), 'root', [
          [5, [3, 0, 0, ...aboutZ(2)]],
          [8, [3e38, 0, 0]],
          [9, [0, 0, 0]],
        ]),
      );
      return [0, 5, 8, 20].every((frame) => run.bits(frame).every(Number.isFinite));
    }),
    { seed: 6, numRuns: 25 },
  );
});

test('a thousand bodies fit, and come back from a checkpoint bit for bit', () => {
  const [bones, rigidBodies, joints] = [
    [bone('root', { position: [0, 20, 0] })],
    [rigidBody({ mask: 0, position: [0, 20, 0] })],
    [],
  ];
  for (let index = 0; index < 1000; index++) {
    const [x, y, z] = [Math.floor(index / 100), 20 - (index % 10), Math.floor(index / 10) % 10];
    const parent = index % 10 === 0 ? 0 : index;
    bones.push(bone(`b${index}`, { parent, position: [x, y, z] }));
    rigidBodies.push(rigidBody({ bone: index + 1, mode: 1, size: [0.4, 0, 0], position: [x, y - 0.5, z] }));
    joints.push(
      joint({ bodyA: parent, bodyB: index + 1, position: [x, y, z], angularMin: [-1, 0, -1], angularMax: [1, 0, 1] }),
    );
  }
  const run = simulate(swaying(sceneOf(tinyModel({ bones, rigidBodies, joints }))), { frames: 0, checkpoints: 1e8 });
  const third = run.bits(3);
  expect(distance(run.place(10, 1000), run.place(10, 991))).toBeCloseTo(9, 0);
  expect(run.bits(3)).toEqual(third);
  expect(run.simulation.framesSimulated).toBe(14);
}, 60_000);
