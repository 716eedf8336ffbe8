import { DEFAULT_LIGHT, DEFAULT_SHADOW } from '../../engine/document/scene-state.ts';
import { createPose } from '../../engine/playback/skeleton/pose.ts';
import { emptyVertices, SkinKind } from '../../formats/pmx/model.ts';
import { material as plainMaterial } from '../../tests/support/models.ts';

export const SIDE = 64;
export const PIXELS_PER_UNIT = 2;
/** Sees x and y from -16 to 16, from z = -32. */
export const CAMERA = { target: [0, 0, 0], rotation: [0, 0, 0], distance: -32, fov: 30, orthographic: true };
export const LIGHT = 154 / 255;
export const [BLACK, WHITE, RED, GREEN, BLUE] = [
  [0, 0, 0],
  [1, 1, 1],
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export const rgb = (channel) => [0, 1, 2].map(channel);
export const grey = (value) => [value, value, value];
export const bytes = (color) => color.map((channel) => channel / 255);
/** Rows of RGB or RGBA texels, 0..255. */
export const image = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  data: Uint8Array.from(rows.flat().flatMap(([red, green, blue, alpha = 255]) => [red, green, blue, alpha])),
});
/** Material fields for a colour that no light changes. */
export const glowing = (ambient, alpha = 1) => ({ diffuse: [0, 0, 0, alpha], ambient });

const NAMED = { name: '', englishName: '' };
const MATERIAL = plainMaterial({ ...NAMED, ...glowing(WHITE), indexCount: 6 });
const CLOCKWISE = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];

/** A model of squares, each with a material of its own. Fields that do not describe the square go to the material. */
export function squares(list, { bones = [[0, 0, 0]], morphs = [], textures = [] } = {}) {
  const vertices = { ...emptyVertices(list.length * 4, 1), sdef: new Float32Array(list.length * 36) };
  const indices = [];
  const materials = list.map((square, index) => {
    const { at = [0, 0, 0], size = 8, corners, normal = [0, 0, -1], away, uv, subUv = [0, 0], ...rest } = square;
    const { skin = { bones: [bones.length > 0 ? 0 : -1], weights: [1] }, edgeScale = 1, ...material } = rest;
    CLOCKWISE.forEach(([x, y], corner) => {
      const vertex = index * 4 + corner;
      const position = corners?.[corner] ?? [at[0] + (x * size) / 2, at[1] + (y * size) / 2, at[2]];
      vertices.positions.set(position, vertex * 3);
      vertices.normals.set(normal, vertex * 3);
      vertices.uvs.set(uv ?? [(1 + x) / 2, (1 - y) / 2], vertex * 2);
      vertices.extraUvs[0].set(subUv, vertex * 4);
      vertices.skinKinds[vertex] = skin.kind ?? SkinKind.bdef4;
      vertices.boneIndices.set(skin.bones, vertex * 4);
      vertices.boneWeights.set(skin.weights, vertex * 4);
      vertices.sdef.set(skin.sdef ?? [], vertex * 9);
      vertices.edgeScales[vertex] = edgeScale;
    });
    indices.push(...(away ? [0, 2, 1, 0, 3, 2] : [0, 1, 2, 0, 2, 3]).map((corner) => index * 4 + corner));
    return { ...MATERIAL, ...material };
  });
  return {
    ...NAMED,
    vertices,
    indices: Uint32Array.from(indices),
    textures,
    materials,
    bones: bones.map((position) => ({ ...NAMED, position, parent: -1, layer: 0, flags: 0, tail: -1 })),
    morphs,
  };
}

export function actor(model, { images = [], kind = 'model', pose = {}, ...rest } = {}) {
  const posed = createPose(model);
  for (const [name, value] of Object.entries(pose)) {
    if (Array.isArray(value)) posed[name].set(value);
    else posed[name] = value;
  }
  return { asset: { model, kind, images }, pose: posed, additive: false, edgeScale: 1, selfShadow: true, ...rest };
}

export const scene = (actors, settings = {}) => ({
  actors: actors.map((one, index) => ({ id: String(index), ...one })),
  camera: CAMERA,
  light: DEFAULT_LIGHT,
  shadow: DEFAULT_SHADOW,
  selfShadow: false,
  groundShadow: false,
  grid: false,
  background: [0, 0, 0, 1],
  ...settings,
});

/** A light that travels the way the camera looks. */
export const FRONT_LIGHT = { ...DEFAULT_LIGHT, direction: [0, 0, 1] };
/** The unit normal whose N·L under `FRONT_LIGHT` is `cosine`. */
export const leaning = (cosine) => [Math.sqrt(1 - cosine ** 2), 0, -cosine];

export function materialMorph(operation, fields, material = 0) {
  const neutral = (length) => Array(length).fill(operation === 'add' ? 0 : 1);
  const [specularPower, edgeSize] = neutral(2);
  const colors = { diffuse: neutral(4), specular: neutral(3), ambient: neutral(3), edgeColor: neutral(4) };
  const tints = { textureTint: neutral(4), sphereTint: neutral(4), toonTint: neutral(4) };
  return {
    kind: 'material',
    entries: [{ material, operation, specularPower, edgeSize, ...colors, ...tints, ...fields }],
  };
}
