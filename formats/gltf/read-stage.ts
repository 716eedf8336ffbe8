import { mat4d } from 'wgpu-matrix';
import { LIMITS } from '../base/limits.ts';
import { InputError, type Message } from '../base/message.ts';
import { nonFiniteWarnings, zeroNonFinite } from '../binary/checks.ts';
import { ACCESSORY_PARTS } from '../pmx/accessory.ts';
import { emptyVertices, MaterialFlag, type Model, type Scenery } from '../pmx/model.ts';
import { fillNormals } from '../pmx/repair-mesh.ts';
import { checkUnpackedSize, readAccessors, readView } from './accessors.ts';
import { accessorsOf, type BakedPrimitive, bakePrimitive, Mode } from './bake-primitive.ts';
import { type Gltf, isAbsoluteUri } from './container.ts';
import { checkExtensions } from './extensions.ts';
import { say } from './messages.ts';
import { type MeshCopy, placeMeshes, shownNodes } from './place-meshes.ts';
import { checkNodeCount } from './read-nodes.ts';
import { type GltfPrimitive, itemOf } from './schema.ts';
import { type StageMaterial, stageMaterial } from './stage-material.ts';

/** The approximate memory that one vertex and one index take during conversion. */
const BYTES = { vertex: 100, corner: 8 } as const;

/** A model that stays within this many model units of its origin is a prop, not a stage. */
const PROP_REACH = 25;

/** One draw call: a material of one instanced mesh, or of all the meshes that are placed once. */
interface Part extends StageMaterial {
  readonly placements: MeshCopy['placements'];
  readonly primitives: BakedPrimitive[];
}

function joinParts(parts: readonly Part[]): Pick<Model, 'vertices' | 'indices' | 'materials'> & { scenery: Scenery } {
  const total = (of: readonly BakedPrimitive[], column: 'colors' | 'indices'): number =>
    of.reduce((sum, primitive) => sum + primitive[column].length, 0);
  const all = parts.flatMap(({ primitives }) => primitives);
  const colors = new Uint8Array(total(all, 'colors'));
  const [vertices, indices] = [emptyVertices(colors.length / 4), new Uint32Array(total(all, 'indices'))];
  let [vertex, corner] = [0, 0];
  for (const primitive of all) {
    vertices.positions.set(primitive.positions, vertex * 3);
    vertices.normals.set(primitive.normals, vertex * 3);
    vertices.uvs.set(primitive.uvs, vertex * 2);
    colors.set(primitive.colors, vertex * 4);
    for (const index of primitive.indices) indices[corner++] = vertex + index;
    vertex += primitive.colors.length / 4;
  }
  for (let at = 0; at < colors.length; at += 4) [vertices.boneIndices[at], vertices.boneWeights[at]] = [0, 1];

  const matrices = [mat4d.identity()];
  const firsts = new Map<Part['placements'], number>([[undefined, 0]]);
  for (const { placements } of parts) {
    if (firsts.has(placements)) continue;
    firsts.set(placements, matrices.length);
    for (const matrix of placements ?? []) matrices.push(matrix);
  }
  const placements = new Float32Array(matrices.length * 16);
  for (const [at, matrix] of matrices.entries()) placements.set(matrix, at * 16);
  const runs = parts.map(({ placements: own, alphaCutoff }) => ({
    first: firsts.get(own) ?? 0,
    count: own?.length ?? 1,
    alphaCutoff,
  }));
  const materials = parts.map(({ material, primitives }) => ({
    ...material,
    indexCount: total(primitives, 'indices'),
  }));
  return { vertices, indices, materials, scenery: { colors, placements, runs } };
}

/** Only props cast a ground shadow. A stage has its own floor, which its walls' flat shadows would paint over. */
function isProp({ vertices, scenery }: ReturnType<typeof joinParts>): boolean {
  const isNear = (value: number): boolean => Math.abs(value) < PROP_REACH;
  return vertices.positions.every(isNear) && scenery.placements.every(isNear);
}

export interface GltfStage {
  /** An accessory with one bone. Its textures are the glTF's images. */
  readonly model: Model;
  readonly warnings: Message[];
  /** For each of the textures, its bytes if the file holds them. */
  readonly held: readonly (Uint8Array<ArrayBuffer> | undefined)[];
}

async function readImages(gltf: Gltf, used: ReadonlySet<number>): Promise<[string[], GltfStage['held']]> {
  const paths: string[] = [];
  const held: (Uint8Array<ArrayBuffer> | undefined)[] = [];
  for (const [index, { name, uri, bufferView }] of gltf.json.images.entries()) {
    const inView = bufferView !== undefined && used.has(index) ? await readView(gltf, bufferView) : undefined;
    const found = inView ?? (uri === undefined ? undefined : gltf.resource(uri));
    // Of a URL or an absolute path only the file name is kept, to be looked for beside the glTF.
    if (typeof found === 'string') paths.push(isAbsoluteUri(found) ? (found.split(/[\\/:]/).pop() ?? '') : found);
    else paths.push(`${name || 'image'} #${index}`);
    held.push(typeof found === 'string' ? undefined : found);
  }
  checkUnpackedSize(held.reduce((sum, bytes) => sum + (bytes?.length ?? 0), 0));
  return [paths, held.map((bytes) => bytes && new Uint8Array(bytes))];
}

/** The default scene at rest, as one accessory at MMD's scale. */
export async function readStage(gltf: Gltf): Promise<GltfStage> {
  const { json } = gltf;
  checkExtensions(json, 'meshes');
  const { shown, accessors: placing } = shownNodes(json);
  const isFaces = ({ mode, attributes }: GltfPrimitive): boolean =>
    mode >= Mode.triangles && mode <= Mode.fan && 'POSITION' in attributes;
  const meshes = new Set(shown.map((node) => itemOf(json, 'meshes', json.nodes[node].mesh ?? 0)));
  const primitives = [...meshes].flatMap((mesh) => mesh.primitives);
  const looks = new Map(primitives.map(({ material }) => [material, stageMaterial(json, material)]));
  const lookOf = ({ material }: GltfPrimitive) => looks.get(material) as StageMaterial;
  const drawn = primitives.filter(isFaces);
  const accessors = await readAccessors(
    gltf,
    placing.concat(drawn.flatMap((primitive) => accessorsOf(primitive, lookOf(primitive).textureInfo))),
  );

  const parts = new Map<string, Part>();
  let [bytes, triangles, badFaces, pieces] = [0, 0, 0, 0];
  for (const [number, copy] of placeMeshes(json, shown, accessors).entries()) {
    pieces += json.meshes[copy.mesh].primitives.length;
    checkNodeCount(pieces);
    for (const primitive of json.meshes[copy.mesh].primitives.filter(isFaces)) {
      const { attributes, indices = attributes.POSITION, mode } = primitive;
      const corners = json.accessors[indices].count * (mode === Mode.triangles ? 1 : 3);
      const most = 'NORMAL' in attributes ? Math.min(corners, json.accessors[attributes.POSITION].count) : corners;
      checkUnpackedSize(bytes + most * BYTES.vertex + corners * BYTES.corner);
      triangles += (corners / 3) * (copy.placements?.length ?? 1);
      if (triangles > LIMITS.triangles) throw new InputError(say('gltf.tooManyFaces', { limit: LIMITS.triangles }));
      const baked = bakePrimitive(primitive, copy, lookOf(primitive).textureInfo, accessors);
      bytes += (baked.colors.length / 4) * BYTES.vertex + corners * BYTES.corner;
      badFaces += baked.badFaces;
      const key = `${copy.placements ? number : ''} ${primitive.material}`;
      if (baked.indices.length === 0 || parts.get(key)?.primitives.push(baked)) continue;
      parts.set(key, { ...lookOf(primitive), placements: copy.placements, primitives: [baked] });
    }
  }
  if (parts.size === 0) throw new InputError(say('gltf.noMesh'));

  // Nothing is sorted by depth, so translucent parts must come last.
  const blends = ({ alphaCutoff }: Part): number => (alphaCutoff === undefined ? 1 : 0);
  const mesh = joinParts([...parts.values()].sort((a, b) => blends(a) - blends(b)));
  const { positions, normals, uvs } = mesh.vertices;
  const overflowed = [positions, normals, uvs].reduce((sum, column) => sum + zeroNonFinite(column), 0);
  fillNormals(mesh.vertices, mesh.indices);
  const [textures, held] = await readImages(gltf, new Set(mesh.materials.map(({ texture }) => texture)));
  const warnings = nonFiniteWarnings(accessors.nonFinite() + overflowed);
  if (badFaces > 0) warnings.push(say('gltf.badFaces', { count: badFaces }));
  if (drawn.length < primitives.length)
    warnings.push(say('gltf.notTriangles', { count: primitives.length - drawn.length }));
  const shadow = isProp(mesh) ? MaterialFlag.groundShadow : 0;
  const materials = mesh.materials.map((material) => ({ ...material, flags: material.flags | shadow }));
  return { model: { ...ACCESSORY_PARTS, ...mesh, materials, textures }, warnings, held };
}
