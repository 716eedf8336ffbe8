import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nodePlayer } from '../../../engine/files/retarget/play-nodes.ts';
import { sampleChannel } from '../../../engine/files/retarget/sample-channel.ts';
import { InputError } from '../../../formats/base/message.ts';
import { openGltf } from '../../../formats/gltf/container.ts';
import { readCapture } from '../../../formats/gltf/read-capture.ts';
import { readStage } from '../../../formats/gltf/read-stage.ts';
import { gap, openBytes, turn } from '../../support/scenes.ts';
import { playInThree } from '../../support/three.ts';
import { walkerGltf } from '../../support/walker.ts';
import { gltfBuilder } from '../fixtures/gltf.ts';

const captureOf = async (bytes) => (await readCapture(await openGltf(bytes))).capture;

/** A child that is listed before its parents, under a rest rotation, an uneven scale and a matrix. */
function chain(interpolation = 'LINEAR') {
  const builder = gltfBuilder({
    nodes: [
      { name: 'tip', translation: [1, 2, 3], mesh: 0 },
      { name: 'arm', rotation: turn([0, 1, 0], 30), children: [0] },
      { name: 'top', matrix: [0, 2, 0, 0, -1, 0, 0, 0, 0, 0, 3, 0, 4, 5, 6, 1], children: [1] },
    ],
  });
  const still = builder.accessor('VEC3', new Float32Array(12), { min: [0, 0, 0], max: [0, 0, 0] });
  builder.square(1, { targets: [{ POSITION: still }, { POSITION: still }] });
  const keyed = (values) =>
    interpolation === 'CUBICSPLINE'
      ? values.flatMap((value) => [value.map((x) => x - 0.5), value, value.map((x) => 1 - x)])
      : values;
  const times = [0.21, 0.75, 1.61];
  const far = turn([0, 0, 1], 150).map((part) => -part);
  builder.animate('all', [
    [1, 'rotation', times, keyed([turn([1, 0, 0], 20), far, turn([0, 1, 0], -70)]), interpolation],
    [
      1,
      'scale',
      times,
      keyed([
        [1, 1, 1],
        [2, 1, 0.5],
        [1, 3, 1],
      ]),
      interpolation,
    ],
    [
      0,
      'translation',
      times,
      keyed([
        [0, 0, 0],
        [1, -2, 0],
        [0, 1, 4],
      ]),
      interpolation,
    ],
    [
      0,
      'weights',
      times,
      keyed([
        [0, 1],
        [1, 0.5],
        [0.2, 0],
      ]),
      interpolation,
    ],
  ]);
  return builder;
}

test.each(['STEP', 'LINEAR', 'CUBICSPLINE'])(
  '%s channels play through the hierarchy as in three.js',
  async (interpolation) => {
    const bytes = chain(interpolation).glb();
    const [capture, three] = [await captureOf(bytes), await playInThree(bytes)];
    const [animation] = capture.animations;
    const play = nodePlayer(capture, animation, [2]);
    for (let frame = 0; frame < 55; frame++) {
      three.seek(frame);
      const tip = three.named('tip');
      expect(gap([...play(frame).get(2)], tip.matrixWorld.elements)).toBeLessThan(1e-3);
      expect(
        gap([...sampleChannel(animation.channels[3], frame / 30, new Float64Array(2))], tip.morphTargetInfluences),
      ).toBeLessThan(1e-5);
    }
  },
);

test('a step on a frame is taken on that frame, though 32 bits put it a little later', async () => {
  const builder = gltfBuilder({ nodes: [{}] });
  const frames = Array.from({ length: 300 }, (_, frame) => frame);
  builder.animate('', [
    [0, 'translation', frames.map((frame) => frame / 30), frames.map((frame) => [frame, 0, 0]), 'STEP'],
  ]);
  const [channel] = (await captureOf(builder.gltf())).animations[0].channels;
  expect(frames.map((frame) => sampleChannel(channel, frame / 30, new Float64Array(3))[0])).toEqual(frames);
});

test('normalised and sparse values are unpacked', async () => {
  const builder = gltfBuilder({ nodes: [{}] });
  builder.animate('', [
    [0, 'rotation', [0], Int16Array.of(0, -32767, 0, 0)],
    [
      0,
      'translation',
      [0, 1],
      [
        [1, 1, 1],
        [1, 1, 1],
      ],
    ],
  ]);
  const [indices, values] = [Uint8Array.of(1), Buffer.from(Float32Array.of(7, 8, 9).buffer)].map(builder.view);
  builder.json.accessors[1].normalized = true;
  builder.json.accessors[3].sparse = {
    count: 1,
    indices: { bufferView: indices, componentType: 5121 },
    values: { bufferView: values },
  };
  const { channels } = (await captureOf(builder.glb())).animations[0];
  expect(channels.map((channel) => [...channel.values])).toEqual([
    [0, -1, 0, 0],
    [1, 1, 1, 7, 8, 9],
  ]);
});

test('an extension that we lack is named, unless only the meshes need it', async () => {
  const needing = (name) => {
    const builder = chain();
    builder.json.extensionsRequired = [name];
    return builder;
  };
  await expect(captureOf(needing('ACME_wobble').glb())).rejects.toThrow('needs the glTF extension ACME_wobble');
  for (const name of ['KHR_draco_mesh_compression', 'KHR_texture_basisu', 'EXT_meshopt_compression']) {
    expect((await captureOf(needing(name).glb())).animations[0].channels).toHaveLength(4);
    await expect(readStage(await openGltf(needing(name).glb()))).rejects.toThrow(name);
  }
  const packed = needing('EXT_meshopt_compression');
  packed.json.bufferViews.at(-1).extensions = { EXT_meshopt_compression: {} };
  await expect(captureOf(packed.glb())).rejects.toThrow('EXT_meshopt_compression');
});

test.each([
  ['a circle of nodes', (json) => Object.assign(json.nodes[0], { children: [2] }), 'its own ancestor'],
  ['an accessor past its data', (json) => Object.assign(json.accessors.at(-1), { count: 999 }), 'past the end'],
  [
    'a huge accessor of zeros',
    (json) => Object.assign(json.accessors.at(-1), { count: 2e9, bufferView: undefined }),
    'once unpacked',
  ],
  ['too few values', (json) => Object.assign(json.accessors.at(-1), { count: 5 }), 'samplers.3.output'],
  ['a missing node', (json) => Object.assign(json.animations[0].channels[0].target, { node: 9 }), 'nodes.9'],
  ['a wrong type', (json) => Object.assign(json.nodes[1], { rotation: 'up' }), 'nodes.1.rotation'],
  ['version 1', (json) => Object.assign(json.asset, { version: '1.0' }), 'version 1.0'],
])('%s is refused', async (_, spoil, message) => {
  const builder = chain();
  spoil(builder.json);
  await expect(openBytes({ 'a.glb': builder.glb() })).rejects.toThrow(new RegExp(`^a.glb: .*${message}`));
});

test('a cut-off file and an endless animation are refused', async () => {
  await expect(openBytes({ 'a.glb': chain().glb().slice(0, -9) })).rejects.toThrow('cut off');
  const builder = walkerGltf();
  builder.animate('', [
    [
      0,
      'translation',
      [0, 1e9],
      [
        [0, 0, 0],
        [1, 1, 1],
      ],
    ],
  ]);
  await expect(openBytes({ 'a.glb': builder.glb() })).rejects.toThrow('the limit is 108,000');
});

test('whatever value of the JSON is spoiled, the readers answer or throw an InputError', async () => {
  const places = (value) =>
    Object.entries(value).flatMap(([key, part]) => [[value, key], ...(typeof part === 'object' ? places(part) : [])]);
  const odd = fc.constantFrom(undefined, null, -1, 0, 1, 2, 5, 7, 5121, 0.5, 1e9, 1e300, '', 'VEC2', [], [0], {});
  const spoiled = fc.asyncProperty(fc.nat(), odd, async (at, value) => {
    const builder = chain();
    const all = places(builder.json).filter(([, key]) => key !== 'children');
    const [owner, key] = all[at % all.length];
    owner[key] = value;
    builder.json.nodes = Array.isArray(builder.json.nodes) ? builder.json.nodes.map((node) => node ?? {}) : [];
    for (const read of [readCapture, readStage]) {
      await openGltf(builder.gltf())
        .then(read)
        .catch((error) => expect(error).toBeInstanceOf(InputError));
    }
  });
  await fc.assert(spoiled, { seed: 9, numRuns: 200 });
});
