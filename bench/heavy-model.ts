import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { seededRandom } from '../engine/math/random.ts';
import { add, level, unit } from '../engine/math/vectors.ts';
import { buildDancer } from '../engine/sample/dancer/dancer.ts';
import { textureFiles } from '../engine/sample/dancer/textures.ts';
import type { Vec3 } from '../formats/base/vectors.ts';
import { emptyVertices, MaterialFlag, type Model, type Morph, SkinKind, type Vertices } from '../formats/pmx/model.ts';
import { writePmx } from '../formats/pmx/write-pmx.ts';
import { material } from '../tests/support/models.ts';
import { heavyRig, type Strand } from './heavy-rig.ts';

export const HEAVY = { vertices: 200_000, bones: 700, bodies: 400, morphs: 200, textures: 20, side: 4096 } as const;

/** Vertices in one row of a strand's mesh, and in one added morph. */
const [ACROSS, MORPHED] = [24, 3000];

const texturePath = (index: number): string => `cloth${index + 1}.png`;

/** Writes a strand's grid of vertices from `first` on: a tube of hair, or a panel of the skirt. Returns its triangles. */
function meshStrand({ firstBone, links, isPanel, at }: Strand, out: Vertices, first: number, count: number): number[] {
  const rows = Math.ceil(count / ACROSS);
  const triangles: number[] = [];
  for (let own = 0; own < count; own++) {
    const [vertex, u, t] = [first + own, (own % ACROSS) / (ACROSS - 1), Math.floor(own / ACROSS) / (rows - 1)];
    const around: Vec3 = [Math.sin(u * 2 * Math.PI), 0, -Math.cos(u * 2 * Math.PI)];
    const position = isPanel ? at(t, u - 0.5) : add(at(t), around, 0.35 - 0.3 * t);
    const link = Math.min(links - 1, Math.floor(t * links));
    const weight = 0.5 + (t * links - link) / 2;
    out.positions.set(position, vertex * 3);
    out.normals.set(isPanel ? unit(level(position)) : around, vertex * 3);
    out.uvs.set([u, t], vertex * 2);
    out.skinKinds[vertex] = SkinKind.bdef2;
    out.boneIndices.set([firstBone + link, firstBone + Math.max(0, link - 1)], vertex * 4);
    out.boneWeights.set([weight, 1 - weight], vertex * 4);
    out.edgeScales[vertex] = 1;
    const below = vertex + ACROSS;
    if (u < 1 && own + ACROSS + 1 < count) triangles.push(vertex, vertex + 1, below, below, vertex + 1, below + 1);
  }
  return triangles;
}

function swelling(index: number, first: number, { normals }: Vertices): Morph {
  const vertices = Uint32Array.from({ length: MORPHED }, (_, entry) => first + entry);
  const offsets = normals.slice(first * 3, (first + MORPHED) * 3).map((value) => value * 0.1);
  return { name: `膨らみ${index + 1}`, englishName: '', panel: 4, kind: 'vertex', vertices, offsets };
}

/** The sample dancer with long hair and a long skirt, grown to the sizes of `HEAVY`. She dances any standard motion. */
export function heavyModel(name = 'Heavy'): Model {
  const base = buildDancer();
  const { strands, ...rig } = heavyRig(base, HEAVY);
  const sdef = new Float32Array(base.vertices.sdef.length > 0 ? HEAVY.vertices * 9 : 0);
  const vertices = { ...emptyVertices(HEAVY.vertices), sdef };
  for (const column of [
    'positions',
    'normals',
    'uvs',
    'skinKinds',
    'boneIndices',
    'boneWeights',
    'sdef',
    'edgeScales',
  ] as const)
    vertices[column].set(base.vertices[column]);

  const added = HEAVY.vertices - base.vertices.count;
  const startOf = (part: number): number => base.vertices.count + Math.round(added * part);
  const runs = Array.from({ length: HEAVY.textures }, (): number[][] => []);
  strands.forEach((strand, index) => {
    const [first, end] = [startOf(index / strands.length), startOf((index + 1) / strands.length)];
    runs[index % runs.length].push(meshStrand(strand, vertices, first, end - first));
  });
  const { twoSided, groundShadow, castsShadow, receivesShadow, edge } = MaterialFlag;
  const materials = runs.map((run, index) =>
    material({
      name: `布${index + 1}`,
      flags: twoSided | groundShadow | castsShadow | receivesShadow | edge,
      edgeSize: 0.5,
      texture: base.textures.length + index,
      sharedToon: true,
      toon: 0,
      indexCount: run.flat().length,
    }),
  );
  const morphs = Array.from({ length: HEAVY.morphs - base.morphs.length }, (_, index) =>
    swelling(index, startOf((0.9 * index) / HEAVY.morphs), vertices),
  );
  const rowsOf = (kind: 'bone' | 'morph', from: number, to: number) =>
    Array.from({ length: to - from }, (_, index) => ({ kind, index: from + index }));
  const items = [
    ...rowsOf('bone', base.bones.length, HEAVY.bones),
    ...rowsOf('morph', base.morphs.length, HEAVY.morphs),
  ];
  return {
    ...base,
    ...rig,
    name,
    englishName: name,
    vertices,
    indices: Uint32Array.from([...base.indices, ...runs.flat(2)]),
    textures: [...base.textures, ...runs.map((_, index) => texturePath(index))],
    materials: [...base.materials, ...materials],
    morphs: [...base.morphs, ...morphs],
    displayGroups: [...base.displayGroups, { name: '衣装', englishName: 'Costume', special: false, items }],
  };
}

/** A woven pattern with some grain, which makes a file of several megabytes, as a painted texture is. */
function cloth(seed: number): Uint8Array {
  const random = seededRandom(seed + 1);
  const image = new PNG({ width: HEAVY.side, height: HEAVY.side });
  const grain = Uint8Array.from({ length: 65_521 }, () => (random() < 0.05 ? random() * 24 : 0));
  const tint = [0, 1, 2].map(() => 60 + Math.floor(random() * 120));
  for (let texel = 0; texel < HEAVY.side ** 2; texel++) {
    const shade = (((texel >> 9) ^ (texel >> 19)) & 1) * 48 + grain[texel % grain.length];
    for (let channel = 0; channel < 4; channel++)
      image.data[texel * 4 + channel] = channel < 3 ? tint[channel] + shade : 255;
  }
  return PNG.sync.write(image, { filterType: 1, deflateLevel: 1, deflateStrategy: 0 });
}

/** Writes that many heavy models, each in a folder of its own with its own textures, and returns their paths. */
export function writeHeavyModels(folder: string, count: number): string[] {
  const patterns = [0, 1, 2, 3].map(cloth);
  return Array.from({ length: count }, (_, index) => {
    const name = `Heavy${index + 1}`;
    mkdirSync(join(folder, name), { recursive: true });
    // Encoding takes seconds, so the files repeat a few patterns. A name after the image keeps each from being shared.
    const cloths = Array.from({ length: HEAVY.textures }, (_, at) => {
      return [texturePath(at), Buffer.concat([patterns[at % patterns.length], Buffer.from(`${name} ${at}`)])] as const;
    });
    const files = { ...textureFiles(), ...Object.fromEntries(cloths), [`${name}.pmx`]: writePmx(heavyModel(name)) };
    for (const [path, bytes] of Object.entries(files)) writeFileSync(join(folder, name, path), bytes);
    return join(folder, name, `${name}.pmx`);
  });
}
