import { zeroNonFinite } from '../binary/checks.ts';
import type { FilePart } from '../binary/parts.ts';
import {
  BodyMode,
  BodyShape,
  BoneFlag,
  MaterialFlag,
  type Model,
  type Named,
  type RigidBody,
  SphereMode,
} from './model.ts';
import type { Repairs } from './repairs.ts';

/** Sets the numbers that are NaN or infinite to 0, in place and however deep, and counts them. */
function zeroWithin(holder: object, field: string): number {
  const value: unknown = Reflect.get(holder, field);
  if (typeof value === 'number') return Number.isFinite(value) || !Reflect.set(holder, field, 0) ? 0 : 1;
  if (value instanceof Float32Array) return zeroNonFinite(value);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return 0;
  return Object.keys(value).reduce((count, inner) => count + zeroWithin(value, inner), 0);
}

/** The bones that are drawn in an editor, or that anything depends on. */
function bonesInUse({ bones, vertices, rigidBodies }: Model): Set<number> {
  const used = new Set(vertices.boneIndices.filter((_, place) => vertices.boneWeights[place] !== 0));
  for (const { bone } of rigidBodies) used.add(bone);
  bones.forEach(({ parent, append, ik, flags }, index) => {
    used
      .add(parent)
      .add(append?.source ?? -1)
      .add(ik?.effector ?? -1);
    if (ik || flags & BoneFlag.visible) used.add(index);
  });
  return used;
}

/** Real models have three NaNs as the rotation of bodies and joints that are simply upright. */
const isUpright = ({ rotation }: Pick<RigidBody, 'rotation'>): boolean => rotation.every(Number.isNaN);

function showsInBody(body: RigidBody, field: keyof RigidBody): boolean {
  // A sphere has one size, a box three and a capsule two.
  if (field === 'size') return !body.size.slice(0, [1, 3, 2][body.shape]).every(Number.isFinite);
  if (field === 'rotation') return body.shape !== BodyShape.sphere && !isUpright(body);
  return body.mode !== BodyMode.follows || !['mass', 'linearDamping', 'angularDamping'].includes(field);
}

function repairColumns({ vertices, materials }: Model, drawn: Uint8Array, repairs: Repairs): void {
  const { count, positions, normals, uvs, extraUvs, boneIndices, boneWeights, sdef, edgeScales } = vertices;
  const repair = (part: FilePart, column: Float32Array, shows: (place: number) => boolean): void => {
    for (let place = 0; place < column.length; place++) {
      if (Number.isFinite(column[place])) continue;
      column[place] = 0;
      const vertex = Math.floor(place / (column.length / count));
      if (drawn[vertex] && shows(place)) repairs.at(part, vertex).note('pmx.nonFinite');
    }
  };
  const isTextured = materials.some(({ texture }) => texture >= 0);
  const hasSubTexture = materials.some(({ sphereMode }) => sphereMode === SphereMode.subTexture);
  const hasEdge = materials.some(({ flags }) => flags & MaterialFlag.edge);
  repair('vertices', positions, () => true);
  repair('vertices', edgeScales, () => hasEdge);
  repair('UVs', uvs, () => isTextured);
  for (const column of extraUvs)
    repair('UVs', column, (place) => hasSubTexture && column === extraUvs[0] && place % 4 < 2);
  repair('weights', boneWeights, (place) => boneIndices[place] >= 0);
  repair('weights', sdef, () => true);
  // A normal with an invalid component is zeroed, so that it is recomputed later.
  for (let at = 0; at < normals.length; at += 3) {
    if (!Number.isFinite(normals[at] + normals[at + 1] + normals[at + 2])) normals.fill(0, at, at + 3);
  }
}

/** Sets every number that is NaN or infinite to 0, in place, and notes those that can change a picture. */
export function repairNumbers(model: Model, drawn: Uint8Array, repairs: Repairs): void {
  const repair = <Item extends Named>(
    part: FilePart,
    items: readonly Item[],
    shows: (item: Item, field: keyof Item, index: number) => boolean,
  ): void =>
    items.forEach((item, index) => {
      for (const field of Object.keys(item) as (keyof Item & string)[]) {
        const isShown = shows(item, field, index);
        const count = zeroWithin(item, field);
        if (isShown) repairs.at(part, index, item.name).note('pmx.nonFinite', count);
      }
    });
  const used = bonesInUse(model);
  const isSimulated = (body: number): boolean =>
    (model.rigidBodies[body]?.mode ?? BodyMode.follows) !== BodyMode.follows;
  const hasPhysics = model.rigidBodies.some(({ mode }) => mode !== BodyMode.follows);
  repairColumns(model, drawn, repairs);
  repair(
    'materials',
    model.materials,
    ({ indexCount, flags }, field) =>
      indexCount > 0 && ((flags & MaterialFlag.edge) !== 0 || (field !== 'edgeColor' && field !== 'edgeSize')),
  );
  repair('bones', model.bones, (_, field, index) => used.has(index) && field !== 'tail' && field !== 'localAxes');
  zeroWithin(model, 'ikChains');
  repair('morphs', model.morphs, (morph) => {
    if (morph.kind !== 'vertex' && morph.kind !== 'uv') return morph.kind !== 'impulse';
    const width = morph.kind === 'uv' ? 4 : 3;
    const isUsed = (place: number): boolean => morph.kind === 'vertex' || (morph.channel < 2 && place % 4 < 2);
    return morph.offsets.some(
      (offset, place) => !Number.isFinite(offset) && isUsed(place) && drawn[morph.vertices[Math.floor(place / width)]],
    );
  });
  repair('rigid bodies', model.rigidBodies, (body, field) => hasPhysics && showsInBody(body, field));
  repair(
    'joints',
    model.joints,
    (joint, field) =>
      (isSimulated(joint.bodyA) || isSimulated(joint.bodyB)) && !(field === 'rotation' && isUpright(joint)),
  );
  repair('soft bodies', model.softBodies, () => false);
}
