import { describe, expect, test } from 'vitest';
import { aboutAxis, NO_ROTATION } from '../../../../engine/math/rotations.ts';
import { rotate } from '../../../../engine/math/transform.ts';
import { add, between, distanceBetween, dot, minus, Z } from '../../../../engine/math/vectors.ts';
import { anglesOfFinger, pointsOf } from '../../../../engine/tools/pose/finger-angles.ts';
import { handRigs } from '../../../../engine/tools/pose/hand-rig.ts';
import { HAND_SHAPES, handShape } from '../../../../engine/tools/pose/hand-shapes.ts';
import {
  blendedHand,
  curlHand,
  HAND_SLIDERS,
  readHand,
  spreadHand,
} from '../../../../engine/tools/pose/hand-sliders.ts';
import { readPmd } from '../../../../formats/pmd/read-pmd.ts';
import { readPmx } from '../../../../formats/pmx/read-pmx.ts';
import { corpusBytes, hasCorpus } from '../../../support/corpus.ts';
import { sampleFiles } from '../../../support/sample.ts';
import { angleBetween } from '../../../support/scenes.ts';

const sample = readPmx(sampleFiles()['Butai.pmx']).model;
const withBones = (change) => ({ ...sample, bones: sample.bones.map((bone) => ({ ...bone, ...change(bone) })) });
const raised = ([x, y, z]) => rotate(aboutAxis(Z, Math.sign(x) * 0.66), [x, y, z]);
const fromCorpus = (path) => () => (path.endsWith('pmd') ? readPmd : readPmx)(corpusBytes(path)).model;

const MODELS = {
  sample: () => sample,
  'T-pose without tips': () => withBones(({ position }) => ({ position: raised(position), tail: -1 })),
  'no 親指０': () => withBones(({ name }) => name.endsWith('親指０') && { name: '', englishName: '' }),
  English: () => withBones(({ englishName }) => ({ name: englishName, englishName: '' })),
  ...(hasCorpus && {
    miku: fromCorpus('models/初音ミク/初音ミク.pmx'),
    appearance: fromCorpus('models/Appearance Miku/Appearance Miku_BDEF_mod-v04.pmx'),
    gene: fromCorpus('models/gene/Gene_light.pmx'),
    reze: fromCorpus('models/reze/reze.pmx'),
    kaito: fromCorpus('projects/UserFile/Model/カイト.pmd'),
  }),
};

const shaped = (rig, shape) => blendedHand(() => NO_ROTATION, handShape(rig, shape));
const slid = (rig, hand, slider, value) =>
  blendedHand(hand, slider === 'spread' ? spreadHand(rig, hand, value) : curlHand(rig, hand, slider, value));
const jointsOf = (rig, hand) =>
  rig.fingers.map((finger) => pointsOf(finger, anglesOfFinger(finger, finger.bones.map(hand))));

/** The least distance between the last two segments of two fingers, in finger thicknesses. */
function leastGap(rig, hand) {
  const fingers = jointsOf(rig, hand).map((joints) =>
    [-3, -2].flatMap((at) => [0.25, 0.5, 0.75, 0.9].map((part) => between(joints.at(at), joints.at(at + 1), part))),
  );
  const gaps = fingers.flatMap((points, at) =>
    fingers
      .slice(at + 1)
      .flatMap((others) => others.flatMap((other) => points.map((point) => distanceBetween(point, other)))),
  );
  return Math.min(...gaps) / rig.thickness;
}

describe.each(Object.keys(MODELS))('%s', (name) => {
  const { left, right } = handRigs(MODELS[name]());

  test('no shape crosses two fingers or puts a tip into the palm', () => {
    expect(left.fingers.map(({ bones }) => bones.length).slice(1)).toEqual([3, 3, 3, 3]);
    for (const shape of HAND_SHAPES) {
      expect(leastGap(left, shaped(left, shape)), shape).toBeGreaterThan(0.7);
      for (const joints of jointsOf(left, shaped(left, shape)).slice(1)) {
        const tip = minus(joints[3], joints[0]);
        if (dot(tip, left.axes[0]) < 0) expect(dot(tip, left.axes[2]) / left.thickness, shape).toBeGreaterThan(0.7);
      }
    }
  });

  test('a fist closes towards the body, and the right hand mirrors the left', () => {
    const [, , middle] = jointsOf(left, shaped(left, 'fist'));
    expect(middle[1][1]).toBeLessThan(middle[0][1]);
    expect(middle[2][0]).toBeLessThan(middle[0][0]);
    // Reze's two hands have different bones.
    for (const shape of name === 'reze' ? [] : HAND_SHAPES) {
      const mirrored = handShape(right, shape).map(({ rotation: [x, y, z, w] }) => [x, -y, -z, w]);
      const gaps = handShape(left, shape).map(({ rotation }, at) => angleBetween(rotation, mirrored[at]));
      expect(Math.max(...gaps), shape).toBeLessThan(0.1);
    }
  });

  test('the sliders show a shape, and then the value that they are moved to', () => {
    const peace = readHand(left, shaped(left, 'peace'));
    expect(['index', 'middle', 'ring', 'little'].map((finger) => Math.round(peace.get(finger) * 20))).toEqual([
      0, 0, 20, 20,
    ]);
    expect(peace.get('thumb')).toBeGreaterThan(0.7);
    for (const shape of ['open', 'peace', 'fist'].map((each) => shaped(left, each)))
      for (const slider of HAND_SLIDERS)
        for (const value of [0, 0.3, 0.8, 1]) {
          const shown = readHand(left, slid(left, shape, slider, value)).get(slider);
          expect(Math.abs(shown - value), `${slider} at ${value}`).toBeLessThan(0.005);
        }
  });

  test('the fingers stay apart while an open hand closes', () => {
    const wide = slid(left, shaped(left, 'open'), 'spread', 1);
    for (const value of [0.2, 0.4, 0.6, 0.8, 0.9])
      expect(leastGap(left, slid(left, wide, 'curl', value)), `${value}`).toBeGreaterThan(0.6);
  });
});

test('a slider that has not moved changes nothing, and a finger’s slider moves only that finger', () => {
  const { left } = handRigs(sample);
  const danced = (bone) => aboutAxis(add(left.fingers[1].axes[0], [Math.sin(bone), Math.cos(bone), 0], 0.2), 0.5);
  const bones = left.fingers.flatMap((finger) => finger.bones);
  const moved = (hand) => bones.filter((bone) => angleBetween(hand(bone), danced(bone)) > 1e-5);
  for (const slider of ['curl', 'ring'])
    expect(moved(slid(left, danced, slider, readHand(left, danced).get(slider)))).toEqual([]);
  expect(moved(slid(left, danced, 'ring', 0.9))).toEqual(left.fingers[3].bones);
});

test('a model without fingers has no hands, and one with a few has those', () => {
  const without = (pattern) => handRigs(withBones(({ name }) => pattern.test(name) && { name: '', englishName: '' }));
  expect(without(/指/)).toEqual({ left: undefined, right: undefined });
  const { left } = without(/[中薬小]指|指[２３]/);
  expect(left.fingers.map(({ name }) => name)).toEqual(['thumb', 'index']);
  for (const shape of HAND_SHAPES)
    expect(
      handShape(left, shape)
        .flatMap(({ rotation }) => rotation)
        .every(Number.isFinite),
    ).toBe(true);
  expect([...readHand(left, shaped(left, 'fist')).keys()]).toEqual(['curl', 'spread', 'thumb', 'index']);
});
