import { expect, test } from 'vitest';
import { openStage } from '../../../engine/index.ts';
import { sampleFiles } from '../../../engine/sample/sample-files.ts';
import { readImage } from '../../../formats/images/read-image.ts';
import { MorphPanel } from '../../../formats/pmx/model.ts';
import { readPmx } from '../../../formats/pmx/read-pmx.ts';
import { readVmd } from '../../../formats/vmd/read-vmd.ts';

const files = sampleFiles();
const { model, warnings } = readPmx(files['Butai.pmx']);
const { vertices } = model;
const boneNames = model.bones.map(({ name }) => name);

function morphNamed(name: string) {
  const morph = model.morphs.find((other) => other.name === name);
  if (morph?.kind !== 'vertex') throw new Error(`No vertex morph ${name}`);
  return morph;
}

/** Positions with one morph at full weight. */
function morphed(name?: string) {
  const positions = vertices.positions.slice();
  if (!name) return positions;
  const { vertices: moved, offsets } = morphNamed(name);
  for (const [index, offset] of offsets.entries()) positions[moved[Math.floor(index / 3)] * 3 + (index % 3)] += offset;
  return positions;
}

/** The material that a ray along +Z meets first. */
function seenAt(positions: Float32Array, x: number, y: number) {
  let [nearest, seen, start] = [Infinity, '', 0];
  for (const { englishName, indexCount } of model.materials) {
    for (let index = start; index < start + indexCount; index += 3) {
      const [a, b, c] = [0, 1, 2].map((corner) => model.indices[index + corner] * 3);
      const area = (p: number, q: number) =>
        (positions[p] - x) * (positions[q + 1] - y) - (positions[q] - x) * (positions[p + 1] - y);
      const [u, v, w] = [area(b, c), area(c, a), area(a, b)];
      const z = (u * positions[a + 2] + v * positions[b + 2] + w * positions[c + 2]) / (u + v + w);
      if (u * v > 0 && u * w > 0 && z < nearest) [nearest, seen] = [z, englishName];
    }
    start += indexCount;
  }
  return seen;
}

test('the files come in opening order, the same every time', () => {
  expect(Object.keys(files)).toEqual(['Butai.pmx', 'dance.vmd', 'camera.vmd', ...model.textures]);
  const again = sampleFiles();
  expect(Object.keys(files).filter((name) => !Buffer.from(files[name]).equals(again[name]))).toEqual([]);
});

test('everything reads back with no warning and no problem', async () => {
  expect(warnings).toEqual([]);
  expect(readVmd(files['dance.vmd']).warnings).toEqual([]);
  expect(readVmd(files['camera.vmd']).warnings).toEqual([]);
  for (const path of model.textures) expect(readImage(files[path])?.width).toBeGreaterThan(0);
  const stage = await openStage(files, { open: ['Butai.pmx', 'dance.vmd', 'camera.vmd'] });
  expect(stage.problems()).toEqual([]);
});

test('she has the size that cameras expect, and a light mesh', () => {
  const heights = vertices.positions.filter((_, index) => index % 3 === 1).sort();
  expect(heights[0]).toBeCloseTo(0);
  expect(heights.at(-1)).toBeGreaterThan(19.5);
  expect(heights.at(-1)).toBeLessThan(21);
  expect(model.indices.length / 3).toBeLessThan(25_000);
});

test('she has the bones that dances use, each in one display group', () => {
  const fingers = ['人指', '中指', '薬指', '小指'].flatMap((finger) => [...'１２３'].map((digit) => finger + digit));
  const paired = [
    ...'目 肩 腕 腕捩 ひじ 手捩 手首 親指０ 親指１ 親指２ 足 ひざ 足首 つま先 足IK親 足ＩＫ つま先ＩＫ'.split(' '),
    ...fingers,
  ];
  const middle = '全ての親 センター グルーブ 腰 下半身 上半身 上半身2 首 頭 両目'.split(' ');
  const listed = model.displayGroups.flatMap(({ items }) =>
    items.flatMap(({ kind, index }) => (kind === 'bone' ? boneNames[index] : [])),
  );
  expect(listed).toEqual(expect.arrayContaining([...middle, ...paired.flatMap((name) => [`左${name}`, `右${name}`])]));
  expect(new Set(listed).size).toBe(listed.length);
  expect(new Set(model.bones.map(({ englishName }) => englishName)).size).toBe(boneNames.length);
  for (const { name, position } of model.bones) {
    if (/^[左右]/.test(name)) expect(position[0] > 0, name).toBe(name.startsWith('左'));
  }
});

test.each([
  [undefined, 'iris', 'iris'],
  ['まばたき', 'face', 'face'],
  ['笑い', 'face', 'face'],
  ['ウィンク', 'face', 'iris'],
  ['ウィンク右', 'iris', 'face'],
])('with %s, her left eye shows %s and her right %s', (name, left, right) => {
  const positions = morphed(name);
  expect([seenAt(positions, 0.6, 17.51), seenAt(positions, -0.6, 17.51)]).toEqual([left, right]);
});

test.each([...'あいうえお'])('%s opens her mouth', (vowel) => {
  expect(morphNamed(vowel).panel).toBe(MorphPanel.mouth);
  expect(seenAt(morphed(), 0.01, 16.87)).toBe('face');
  expect(seenAt(morphed(vowel), 0.01, 16.87)).toBe('mouth');
});

test('every morph moves vertices and is listed', () => {
  for (const { name } of model.morphs) expect(morphNamed(name).vertices.length, name).toBeGreaterThan(10);
  expect(model.displayGroups[1].items.map(({ index }) => index)).toEqual([...model.morphs.keys()]);
});

test('every simulated body hangs by one joint from the body of its parent bone', () => {
  const simulated = model.rigidBodies.filter(({ mode }) => mode !== 0);
  expect(simulated.length).toBeGreaterThan(20);
  expect(model.joints.map(({ bodyB }) => model.rigidBodies[bodyB])).toEqual(simulated);
  for (const { bodyA, bodyB } of model.joints) {
    expect(model.rigidBodies[bodyA].bone).toBe(model.bones[model.rigidBodies[bodyB].bone].parent);
  }
});
