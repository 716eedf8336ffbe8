import { InputError, type Message } from '../base/message.ts';
import { checkFileSize, hasSignature, nonFiniteWarnings, zeroNonFinite } from '../binary/checks.ts';
import { partName } from '../binary/parts.ts';
import { ambiguityWarnings } from '../names/guess-code-page.ts';
import { TextureTable } from '../pmd/texture-table.ts';
import { ACCESSORY_PARTS } from '../pmx/accessory.ts';
import { emptyVertices, type Material, MaterialFlag, type Model } from '../pmx/model.ts';
import { fillNormals } from '../pmx/repair-mesh.ts';
import { readText } from '../text/decode-text.ts';
import { Baked } from './bake-mesh.ts';
import { BinaryTokens } from './binary-tokens.ts';
import { say } from './messages.ts';
import { unpackMszip } from './mszip.ts';
import { parseMeshes, type XMaterial } from './parse-meshes.ts';
import { TextTokens } from './text-tokens.ts';
import type { Tokens } from './tokens.ts';

const HEADER_LENGTH = 16;
const PLAIN_WHITE: XMaterial = { name: '', numbers: Float32Array.of(1, 1, 1, 1, 5, 0, 0, 0, 0, 0, 0), texture: '' };
const SCREEN = /^screen\.bmp(?=\*|$)/i;

/** The header is `xof `, a version, the form (`txt `, `bin `, `tzip` or `bzip`) and the bits of a float. */
function tokensOf(stored: Uint8Array): { tokens: Tokens; encodingWarnings: Message[] } {
  const isForm = (form: string): boolean => hasSignature(stored, 'xof ') && hasSignature(stored, form, 8);
  const bytes = isForm('tzip') || isForm('bzip') ? unpackMszip(stored, HEADER_LENGTH) : stored;
  if (isForm('b')) {
    return {
      tokens: new BinaryTokens(bytes, HEADER_LENGTH, hasSignature(bytes, '0064', 12) ? 8 : 4),
      encodingWarnings: [],
    };
  }
  const { text, encoding } = readText(bytes);
  const start = /^\s*(?=xof )/.exec(text);
  if (!start) throw new InputError(say('x.notX'));
  return {
    tokens: new TextTokens(text, start[0].length + HEADER_LENGTH),
    encodingWarnings: ambiguityWarnings({ text, encoding }),
  };
}

/**
 * Reads a .x accessory, text or binary and plain or compressed, as a model with one bone, already at MMD's tenfold scale.
 * A material's `ambient` holds its emissive colour.
 */
export function readX(bytes: Uint8Array): { model: Model; warnings: Message[] } {
  checkFileSize(bytes.length);
  const { tokens, encodingWarnings } = tokensOf(bytes);
  const scene = parseMeshes(tokens);
  if (scene.meshes.length === 0) throw new InputError(say('x.noMesh'));

  const baked = new Baked();
  const runs = scene.meshes.flatMap((mesh) =>
    baked.add(mesh).map((indices, i) => {
      const material = mesh.materials[i];
      return {
        indices,
        material: (typeof material === 'string' ? scene.materials.get(material) : material) ?? PLAIN_WHITE,
      };
    }),
  );
  const indices = Uint32Array.from(runs.flatMap((run) => run.indices));
  const vertices = emptyVertices(baked.positions.length / 3);
  vertices.positions.set(baked.positions);
  vertices.normals.set(baked.normals);
  vertices.uvs.set(baked.uvs);
  for (let i = 0; i < vertices.count; i++) {
    vertices.boneIndices[i * 4] = 0;
    vertices.boneWeights[i * 4] = 1;
  }
  const overflowed = zeroNonFinite(vertices.positions);
  zeroNonFinite(vertices.normals);
  fillNormals(vertices, indices);
  const textures = new TextureTable();
  const materials = runs.map((run) => mapMaterial(run.material, run.indices.length, textures));

  // Do not report bad normals, which are recomputed, or bad UVs if there is no texture.
  const shown = [...tokens.nonFinite].filter(
    ([part]) => part !== 'normals' && (part !== 'UVs' || textures.paths.length > 0),
  );
  const warnings = [
    ...shown.map(([part, tally]) => say('x.nonFinite', { part: partName(part), ...tally })),
    ...encodingWarnings,
    ...nonFiniteWarnings(overflowed),
  ];
  if (baked.badFaces > 0) warnings.push(say('x.badFaces', { count: baked.badFaces }));
  if (runs.some(({ material }) => SCREEN.test(material.texture))) warnings.push(say('x.screen'));
  return { model: { ...ACCESSORY_PARTS, vertices, indices, textures: textures.paths, materials }, warnings };
}

function mapMaterial({ name, numbers: n, texture }: XMaterial, indexCount: number, textures: TextureTable): Material {
  return {
    name,
    englishName: '',
    diffuse: [n[0], n[1], n[2], n[3]],
    specularPower: n[4],
    specular: [n[5], n[6], n[7]],
    ambient: [n[8], n[9], n[10]],
    flags: MaterialFlag.groundShadow | MaterialFlag.castsShadow | MaterialFlag.receivesShadow,
    edgeColor: [0, 0, 0, 1],
    edgeSize: 0,
    ...textures.addField(texture.replace(SCREEN, '')),
    sharedToon: false,
    toon: -1,
    memo: '',
    indexCount,
  };
}
