import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { loadFbx } from '../../../engine/files/open/load-fbx.ts';
import { InputError } from '../../../formats/base/message.ts';
import { openBytes } from '../../support/scenes.ts';
import { binaryFbx, fbxBuilder, textFbx } from '../fixtures/fbx.ts';

const still = (times) => times.map(() => [0, 0, 0]);

/** Two joints with keys, and then whatever `spoil` does. */
function file(spoil = (_) => {}, times = [0, 1]) {
  const builder = fbxBuilder();
  const top = builder.joint('top', 0n, { PreRotation: [1, 2, 3], 'Lcl Scaling': [1, 2, 1] });
  const tip = builder.joint('tip', top, { 'Lcl Translation': [1, 0, 0], InheritType: 2 });
  const [stack, layer] = builder.take();
  const angles = times.map((_, key) => [key, 20, 30]);
  builder.animate(layer, top, 'Lcl Rotation', times, angles, { flags: 0x108 });
  spoil({ ...builder, top, tip, stack, base: layer });
  return builder;
}

/** An array of doubles that states this length, and unpacks to 100,000 bytes. */
function packed(length) {
  const data = zlibSync(new Uint8Array(100_000));
  return Buffer.concat([Buffer.from('d'), Buffer.from(Uint32Array.of(length, 1, data.length).buffer), data]);
}

const holding = (type, records) => file(({ add }) => add(type, 'odd', '', {}, records));
const arrays = (length, count = 1) => Array(count).fill(['KeyTime', [packed(length)]]);
const nested = (depth) => (depth === 0 ? ['Leaf'] : ['Block', [], [nested(depth - 1)]]);
const edited = (from, to) => Buffer.from(file().text().toString().replace(from, to));
const repeat = (count, act) => Array.from({ length: count }, act);

function sharingLayer(takes) {
  return ({ add, connect, base }) => repeat(takes, () => connect(base, add('AnimationStack', '', '')));
}

function withJoints(count) {
  return ({ joint, animate, base }) => repeat(count, () => animate(base, joint('j'), 'Lcl Rotation', [0], still([0])));
}

test.each([
  ['binary 6.1', () => file().binary(6100), /FBX 6.1, and only version 7/],
  ['text 6.1', () => edited('FBXVersion: 7400', 'FBXVersion: 6100'), /FBX 6.1, and only version 7/],
  ['a header alone', () => file().binary().subarray(0, 20), /cut off/],
  ['half a binary', () => file().binary().subarray(0, 900), /cut off/],
  ['half a text', () => file().text().subarray(0, 900), /cut off/],
  ['no connections', () => textFbx(file().records().slice(0, -1)), /cut off/],
  ['a stray brace', () => edited('Objects', '}\nObjects'), /damaged/],
  [
    'an array that states billions',
    () => holding('AnimationCurve', arrays(2 ** 32 - 1)).binary(),
    /than 2,000,000 keys/,
  ],
  ['a text array that does', () => edited('*2', '*4000000000'), /damaged/],
  ['arrays that state gigabytes in all', () => holding('AnimationCurve', arrays(1e6, 100)).binary(), /than 32 MiB/],
  ['an array that outgrows its length', () => holding('AnimationCurve', arrays(10)).binary(), /damaged/],
  ['deep binary blocks', () => binaryFbx([nested(300)]), /nested more than 256/],
  ['deep text blocks', () => edited('Objects', 'A: {'.repeat(100_000)), /nested more than 256/],
  ['a cycle', () => file(({ connect, top, tip }) => connect(top, tip)).binary(), /"top" is its own ancestor/],
  ['keys out of order', () => file(undefined, [1, 0]).binary(), /keys of "top" are incomplete or out of order/],
  ['a time that is no number', () => edited('a: 0,46186158000', 'a: 0,nan'), /keys of "top"/],
  ['a take of ten hours', () => file(undefined, [0, 36_000]).binary(), /last 1,080,001 frames/],
  ['too many takes', () => file(sharingLayer(1000)).binary(), /1,001 animations/],
  ['an hour of many joints', () => file(withJoints(200), [0, 3500]).binary(), /201 joints or morphs over 105,001/],
  ['no animation', () => fbxBuilder().text(), /no animation of joints or blend shapes/],
])('%s is refused by name', async (_, bytes, cause) => {
  const error = await openBytes({ 'a.fbx': bytes() }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^a\.fbx: /);
  expect(error.message).toMatch(cause);
});

test('a curve counts for each joint that shares it', () => {
  const times = repeat(10_000, (_, key) => key / 10_000);
  const builder = file(({ add, animate, connect, joint, base, tip }) => {
    const [curve] = animate(base, tip, 'Lcl Scaling', times, still(times));
    repeat(300, () => {
      const group = add('AnimationCurveNode', 'T', '', {}, [], base);
      connect(group, joint('j'), 'Lcl Translation');
      connect(curve, group, 'd|X');
    });
  });
  expect(() => loadFbx(builder.binary())).toThrow(/more than 32 MiB/);
});

test('meshes and pictures are never unpacked', () => {
  const expected = loadFbx(file().binary());
  for (const type of ['Geometry', 'Video', 'Texture']) {
    expect(loadFbx(holding(type, arrays(2 ** 32 - 1)).binary())).toEqual(expected);
    expect(loadFbx(holding(type, [['Content', [Object('@ no text FBX')]]]).text())).toEqual(expected);
  }
});

test('values that are not numbers become 0, with a warning', () => {
  const builder = file(({ animate, joint, base }) => {
    const values = [[Number.NaN, 1, Infinity]];
    animate(base, joint('odd', 0n, { PreRotation: [Number.NaN, 0, 0] }), 'Lcl Translation', [0], values);
  });
  for (const bytes of [builder.binary(), builder.text()]) {
    const { capture, warnings } = loadFbx(bytes);
    expect(warnings.map(({ text }) => text)).toEqual(['3 invalid numbers in this file were set to 0.']);
    expect([...capture.animations[0].channels.at(-3).values]).toEqual([0, 1, 0]);
  }
});

test.each([
  ['binary', file().binary()],
  ['binary 7.5', file().binary(7500)],
  ['text', file().text()],
])('%s with changed bytes is refused, or gives finite numbers', (_, sound) => {
  const changes = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(7)), { minLength: 1, maxLength: 3 });
  const property = fc.property(changes, (flips) => {
    const bytes = Uint8Array.from(sound);
    for (const [at, bit] of flips) bytes[at] ^= 1 << bit;
    try {
      const { nodes, animations } = loadFbx(bytes).capture;
      const places = nodes.flatMap(({ translation, rotation, scale }) => [translation, rotation, scale]);
      const keys = animations.flatMap(({ channels }) => channels.flatMap(({ times, values }) => [times, values]));
      return [...places, ...keys].every((numbers) => numbers.every(Number.isFinite));
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
