import { InputError, type Message } from '../base/message.ts';
import { ByteReader } from '../binary/byte-reader.ts';
import { checkFileSize, hasSignature } from '../binary/checks.ts';
import { CP932, GBK } from '../names/code-pages.ts';
import { guessCodePage } from '../names/guess-code-page.ts';
import { type DisplayGroup, type Material, MaterialFlag, type Model, type Morph, MorphPanel } from '../pmx/model.ts';
import { repairModel } from '../pmx/repair-model.ts';
import { inheritLayers, mapBones } from './map-bones.ts';
import { say } from './messages.ts';
import type { PmdFile } from './pmd-file.ts';
import { TextureTable } from './texture-table.ts';
import { walkPmd } from './walk-pmd.ts';

type Decode = (bytes?: Uint8Array) => string;

/** MMD leaves a PMD material with exactly this opacity out of the self shadow. */
const UNSHADOWED_ALPHA = Math.fround(0.98);
const NO_VERTEX = 0xffffffff;
const CODE_PAGES = { cp932: CP932, gbk: GBK };

/** Reads a PMD and converts it to the PMX model. The encoding of its names is guessed unless given. */
export function readPmd(
  bytes: Uint8Array,
  options: { readonly encoding?: keyof typeof CODE_PAGES } = {},
): { model: Model; warnings: Message[] } {
  checkFileSize(bytes.length);
  if (!hasSignature(bytes, 'Pmd')) throw new InputError(say('pmd.notPmd'));
  const reader = new ByteReader(bytes);
  reader.zeroesNonFinite = false;
  const file = walkPmd(reader);
  const names = [file, ...file.bones, ...file.morphs].map(({ name }) => name);
  const page = options.encoding ? CODE_PAGES[options.encoding] : guessCodePage(names);
  const text: Decode = (field) => (field ? page.decode(field) : '');
  const textures = new TextureTable();
  const materials = file.materials.map((_, index) => mapMaterial(file, index, textures, text));
  const { model, warnings } = repairModel(
    {
      name: text(file.name),
      englishName: text(file.english?.name),
      comment: text(file.comment),
      englishComment: text(file.english?.comment),
      vertices: file.vertices,
      indices: file.indices,
      textures: textures.paths,
      materials,
      ...mapBones(file, text),
      morphs: mapMorphs(file, text),
      displayGroups: mapGroups(file, text),
      rigidBodies: file.bodies.map((body) => {
        const origin = (file.bones[body.bone] ?? file.bones[0])?.position ?? [0, 0, 0];
        const [x, y, z] = body.position.map((value, axis) => Math.fround(value + origin[axis]));
        if (!Number.isFinite(x + y + z)) reader.nonFinite++;
        return { ...body, name: text(body.name), englishName: '', position: [x, y, z] as const };
      }),
      joints: file.joints.map((joint) => ({ ...joint, name: text(joint.name), englishName: '', kind: 0 })),
      softBodies: [],
    },
    reader,
  );
  return {
    model: { ...model, bones: inheritLayers(model.bones) },
    warnings,
  };
}

function mapMaterial(file: PmdFile, index: number, textures: TextureTable, text: Decode): Material {
  const { toonSlot, edge, texture, ...shared } = file.materials[index];
  const alpha = shared.diffuse[3];
  const defaultToon = toonSlot < 10 ? `toon${String(toonSlot + 1).padStart(2, '0')}.bmp` : '';
  const toonName = file.toons ? text(file.toons[toonSlot]) : defaultToon;
  const ramp = /^toon(0[1-9]|10)\.bmp$/i.exec(toonName);
  return {
    name: `材質${index + 1}`,
    englishName: `Material ${index + 1}`,
    ...shared,
    flags:
      MaterialFlag.groundShadow |
      (alpha < 1 ? MaterialFlag.twoSided : 0) |
      (alpha === UNSHADOWED_ALPHA ? 0 : MaterialFlag.castsShadow | MaterialFlag.receivesShadow) |
      (edge ? MaterialFlag.edge : 0),
    edgeColor: [0, 0, 0, 1],
    edgeSize: 1,
    ...textures.addField(text(texture)),
    sharedToon: ramp !== null,
    toon: ramp ? Number(ramp[1]) - 1 : textures.add(toonName),
    memo: '',
  };
}

/** The first morph is the base: a list of vertices, into which the others point. */
function mapMorphs({ morphs: [base, ...morphs], english }: PmdFile, text: Decode): Morph[] {
  return morphs.map(({ name, panel, vertices, offsets }, i) => ({
    name: text(name),
    englishName: text(english?.morphs[i]),
    panel: Math.min(panel, MorphPanel.other),
    kind: 'vertex',
    vertices: vertices.map((place) => base.vertices[place] ?? NO_VERTEX),
    offsets,
  }));
}

function mapGroups(file: PmdFile, text: Decode): DisplayGroup[] {
  const items = file.groups.map((): { kind: 'bone'; index: number }[] => []);
  for (const { bone, group } of file.members) items[group - 1]?.push({ kind: 'bone', index: bone });
  // MMD shows the first bone above all groups.
  const rootUnlisted = file.bones.length > 0 && !items.some((group) => group.some(({ index }) => index === 0));
  return [
    { name: 'Root', englishName: 'Root', special: true, items: rootUnlisted ? [{ kind: 'bone', index: 0 }] : [] },
    {
      name: '表情',
      englishName: 'Exp',
      special: true,
      items: file.morphRows.map((row) => ({ kind: 'morph', index: row - 1 })),
    },
    ...file.groups.map((name, i) => ({
      name: text(name).trimEnd(),
      englishName: text(file.english?.groups[i]).trimEnd(),
      special: false,
      items: items[i],
    })),
  ];
}
