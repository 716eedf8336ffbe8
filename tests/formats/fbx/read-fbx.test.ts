import { Euler, Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { loadFbx } from '../../../engine/files/open/load-fbx.ts';
import { frameCountOf, nodePlayer } from '../../../engine/files/retarget/play-nodes.ts';
import { detectKind } from '../../../formats/detect/detect-kind.ts';
import { gap } from '../../support/scenes.ts';
import { fbxBuilder } from '../fixtures/fbx.ts';

/** Where the joint is on a frame, in centimetres. */
function placeOf(bytes, name, frame) {
  const { capture } = loadFbx(bytes);
  const node = capture.nodes.findIndex((each) => each.name === name);
  const world = nodePlayer(capture, capture.animations[0], [node])(frame).get(node);
  return [...world.slice(12, 15)].map((metres) => metres * 100);
}

/** A rod of 10 cm along X, whose first joint is turned about Z. */
function rod(times, angles, { span = undefined, curve = {}, ...options } = {}) {
  const builder = fbxBuilder(options);
  const joint = builder.joint('腕');
  builder.joint('tip', joint, { 'Lcl Translation': [10, 0, 0] });
  const [stack, layer] = builder.take('swing', span);
  const turn = (on, keys = angles) => {
    const values = keys.map((angle) => (Array.isArray(angle) ? angle : [0, 0, angle]));
    builder.animate(on, joint, 'Lcl Rotation', times, values, curve);
  };
  turn(layer);
  return { ...builder, stack, turn };
}

function angleOf(bytes, frame) {
  const [x, y] = placeOf(bytes, 'tip', frame);
  return (Math.atan2(y, x) * 180) / Math.PI;
}

test.each([
  ['binary 7.5', (file) => file.binary(7500)],
  ['text', (file) => file.text()],
  [
    'text with a BOM, CRLF and spaces',
    (file) => file.text({ start: '\ufeff; FBX 7.7.0', lineEnd: '\r\n', indent: '  ' }),
  ],
  ['text without its first comment or indents', (file) => file.text({ start: '', lineEnd: '\r', indent: '' })],
  ['text in UTF-16', (file) => Buffer.from(`\ufeff${file.text()}`, 'utf16le')],
])('%s is detected, and reads as binary 7.4 does', (_, write) => {
  const times = Array.from({ length: 120 }, (_, key) => key / 10);
  const file = rod(times, times.map(Math.sin), { curve: { flags: 0x408, slopes: [3.5, -2] } });
  file.add('Video', 'skin', 'Clip', {}, [['Filename', ['C:\\maps\\']]]);
  file.add('Model', 'prop', 'Null', { Folder: 'C:\\maps\\' });
  expect(detectKind(write(file), 'a.txt')).toBe('fbx');
  expect(loadFbx(write(file))).toEqual(loadFbx(file.binary()));
  expect(loadFbx(file.binary()).capture.nodes.map(({ name }) => name)).toEqual(['RootNode', '腕', 'tip', 'prop']);
});

test.each(['XYZ', 'XZY', 'YZX', 'YXZ', 'ZXY', 'ZYX'].map((name, order) => [name, order]))(
  'pivots, offsets, pre- and post-rotation compose as FBX defines it, in the order %s',
  (name, order) => {
    const own = {
      ...{ PreRotation: [10, 20, 30], PostRotation: [-40, 5, 15], RotationOrder: order, RotationActive: 1 },
      ...{ RotationPivot: [1, 2, 3], RotationOffset: [4, -5, 6], ScalingPivot: [-2, 1, 7], ScalingOffset: [3, 3, -1] },
    };
    const [position, angles, size] = [
      [5, 6, 7],
      [50, -70, 110],
      [2, 3, 0.5],
    ];
    const builder = fbxBuilder();
    const joint = builder.joint('top', 0n, own);
    builder.joint('tip', joint, { 'Lcl Translation': [10, 1, 2], RotationPivot: [0, 4, 0] });
    const [, layer] = builder.take();
    const keyed = { 'Lcl Translation': position, 'Lcl Rotation': angles, 'Lcl Scaling': size };
    for (const [property, value] of Object.entries(keyed)) builder.animate(layer, joint, property, [0], [value]);

    const move = (vector) => new Matrix4().makeTranslation(...vector);
    const turn = (degrees, axes = 'XYZ') =>
      new Matrix4().makeRotationFromEuler(
        new Euler(...degrees.map((angle) => (angle * Math.PI) / 180), [...axes].reverse().join('')),
      );
    const matrix = [
      ...[move(position), move(own.RotationOffset), move(own.RotationPivot), turn(own.PreRotation)],
      ...[turn(angles, name), turn(own.PostRotation).invert(), move(own.RotationPivot).invert()],
      ...[move(own.ScalingOffset), move(own.ScalingPivot), new Matrix4().makeScale(...size)],
      move(own.ScalingPivot).invert(),
    ].reduce((product, each) => product.multiply(each));
    const expected = new Vector3(10, 5, 2).applyMatrix4(matrix).toArray();
    expect(gap(placeOf(builder.binary(), 'tip', 0), expected)).toBeLessThan(1e-4);
  },
);

test.each([
  [0, [20, 20, 0]],
  [1, [20, 10, 0]],
  [2, [20, 10, 0]],
])('a stretched joint reaches its grandchild as inherit type %i says', (InheritType, expected) => {
  const builder = fbxBuilder();
  const top = builder.joint('top');
  const elbow = builder.joint('elbow', top, { 'Lcl Translation': [10, 0, 0], 'Lcl Rotation': [0, 0, 90], InheritType });
  builder.joint('tip', elbow, { 'Lcl Translation': [10, 0, 0] });
  builder.joint('side', elbow, { 'Lcl Translation': [0, 10, 0] });
  const sizes = [1, 2].map((stretch) => [stretch, 1, 1]);
  builder.animate(builder.take()[1], top, 'Lcl Scaling', [0, 1], sizes);
  expect(gap(placeOf(builder.binary(), 'tip', 30), expected)).toBeLessThan(1e-4);
  expect(placeOf(builder.binary(), 'side', 30)[0]).toBeCloseTo(InheritType === 1 ? 0 : 10);
});

test.each([
  ['Z up in inches', { UpAxis: 2, FrontAxis: 1, FrontAxisSign: -1, UnitScaleFactor: 2.54 }, [2.54, 7.62, -5.08]],
  ['left-handed', { CoordAxisSign: -1 }, [-1, 2, 3]],
  ['nonsense', { UpAxis: 0, UnitScaleFactor: 0 }, [1, 2, 3]],
])('axes and units that are %s become those of glTF', (_, settings, expected) => {
  const builder = fbxBuilder({ settings });
  builder.animate(builder.take()[1], builder.joint('tip'), 'Lcl Translation', [0], [[1, 2, 3]]);
  expect(gap(placeOf(builder.binary(), 'tip', 0), expected)).toBeLessThan(1e-4);
});

test.each([
  ['linear', {}, 20],
  ['stepped', { flags: 2 }, 0],
  ['cubic with flat tangents', { flags: 0x408 }, 60 * (3 / 9 - 2 / 27)],
  ['cubic with slopes', { flags: 0x408, slopes: [60, 60] }, 20],
])('a curve that is %s plays so', (_, curve, expected) => {
  expect(angleOf(rod([0, 1], [0, 60], { curve }).binary(), 10)).toBeCloseTo(expected, 2);
});

test('baked angles that jump take the short way, and keys far apart may spin', () => {
  expect(angleOf(rod([0, 1 / 24, 1], [170, -170, -170]).binary(), 1)).toBeCloseTo(-174, 2);
  const flipped = rod([0, 1 / 24, 1], [10, [180, 180, 200], [180, 180, 200]]).binary();
  expect(angleOf(flipped, 1)).toBeCloseTo(18, 2);
  expect(angleOf(rod([0, 1], [0, 360]).binary(), 10)).toBeCloseTo(120, 2);
  expect(angleOf(rod([0, 1 / 24, 1], [0, 90, 90], { curve: { flags: 2 } }).binary(), 1)).toBeCloseTo(0, 2);
});

const REPEATED = { records: [['Post-Extrapolation', [], [['Type', ['R']]]]] };
const NEW_TICKS = { ticks: 141_120_000, header: [['OtherFlags', [], [['TCDefinition', [0]]]]] };

test.each([
  ['a span within its keys', [0, 3], { span: [1, 2] }, 31, 45],
  ['keys from an hour on, and no span', [3600, 3603], {}, 91, 15],
  ['keys before time 0', [-1, 2], { span: [-1, 2] }, 91, 15],
  ['a span that goes on after its keys', [0, 3], { span: [0, 9000] }, 91, 15],
  ['a span that misses its keys', [10, 13], { span: [0, 1] }, 91, 15],
  ['a curve that repeats', [0, 3], { span: [3, 9], curve: REPEATED }, 181, 15],
  ['the ticks of 2020', [0, 3], { span: [1, 2], ...NEW_TICKS }, 31, 45],
])('a take with %s starts and ends in the right place', (_, times, options, frames, angle) => {
  const bytes = rod(times, [0, 90], options).binary();
  expect(frameCountOf(loadFbx(bytes).capture.animations[0])).toBe(frames);
  expect(angleOf(bytes, 15)).toBeCloseTo(angle, 2);
});

test.each([
  ['added', { Weight: 50 }, 70],
  ['laid over', { BlendMode: 1 }, 60],
  ['mixed in', { BlendMode: 2, Weight: 25 }, 45],
  ['muted', { Mute: 1 }, 40],
])('a layer is %s', (_, values, expected) => {
  const file = rod([0, 1], [40, 40]);
  file.turn(file.layer(file.stack, values), [0, 60]);
  expect(angleOf(file.binary(), 30)).toBeCloseTo(expected, 2);
});

test("a layer's weight may be keyed", () => {
  const file = rod([0, 1], [10, 10]);
  const layer = file.layer(file.stack);
  file.turn(layer, [60, 60]);
  file.animate(layer, layer, 'Weight', [0, 1], [[0], [100]]);
  expect(angleOf(file.binary(), 15)).toBeCloseTo(40, 2);
});

test('a camera that moves is left out with a warning, and a target is no parent', () => {
  const file = rod([0, 1], [0, 90]);
  const [camera, target] = [file.add('Model', 'shot', 'Camera'), file.add('Model', 'aim', 'Null')];
  file.connect(target, camera, 'LookAtProperty');
  const path = [0, 1].map((x) => [x, 0, 0]);
  file.animate(file.layer(file.stack), camera, 'Lcl Translation', [0, 1], path);
  const { capture, warnings } = loadFbx(file.binary());
  expect(warnings.map(({ text }) => text)).toEqual([expect.stringContaining('camera "shot" was left out')]);
  expect(new Set(capture.animations[0].channels.map(({ node }) => capture.nodes[node].name))).toEqual(new Set(['腕']));
  expect(capture.nodes.at(-1)).toMatchObject({ name: 'aim', parent: 0 });
});
