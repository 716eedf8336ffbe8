import type { Accessor, Material, Primitive } from '@gltf-transform/core';
import { srgbToLinear } from '../../../../formats/gltf/stage-material.ts';
import type { Model, Vertices } from '../../../../formats/pmx/model.ts';
import { vec3At } from '../../../math/vectors.ts';
import type { MorphTarget } from './morph-targets.ts';
import { pointInGltf } from './space.ts';
import type { Writer } from './writer.ts';

/** As glTF demands: no joint twice, none without weight, and a sum of 1. Joint `bones` stands for "no bone". */
function influencesOf({ boneIndices, boneWeights }: Vertices, vertex: number, bones: number): [number, number][] {
  const weights = new Map<number, number>();
  for (let slot = vertex * 4; slot < vertex * 4 + 4; slot++) {
    const joint = boneIndices[slot] < 0 ? bones : boneIndices[slot];
    if (boneWeights[slot] > 1e-6) weights.set(joint, (weights.get(joint) ?? 0) + boneWeights[slot]);
  }
  if (weights.size === 0) return [[boneIndices[vertex * 4] < 0 ? bones : boneIndices[vertex * 4], 1]];
  const sum = [...weights.values()].reduce((total, weight) => total + weight);
  return Array.from(weights, ([joint, weight]) => [joint, weight / sum]);
}

function addSkin(writer: Writer, primitive: Primitive, { vertices, bones }: Model, used: readonly number[]): void {
  const [joints, weights] = [new Uint16Array(used.length * 4), new Float32Array(used.length * 4)];
  used.forEach((vertex, at) => {
    influencesOf(vertices, vertex, bones.length).forEach(([joint, weight], slot) => {
      joints[at * 4 + slot] = joint;
      weights[at * 4 + slot] = weight;
    });
  });
  primitive.setAttribute('JOINTS_0', writer.accessor('VEC4', joints));
  primitive.setAttribute('WEIGHTS_0', writer.accessor('VEC4', weights));
}

function addTargets(
  writer: Writer,
  primitive: Primitive,
  targets: readonly MorphTarget[],
  places: Map<number, number>,
) {
  const sparse = (offsets: Float32Array<ArrayBuffer>): Accessor => writer.accessor('VEC3', offsets).setSparse(true);
  const zeros = (): Float32Array<ArrayBuffer> => {
    writer.reserve(places.size * 4);
    return new Float32Array(places.size * 3);
  };
  let still: Accessor | undefined;
  for (const { name, parts } of targets) {
    let offsets: Float32Array<ArrayBuffer> | undefined;
    for (const { body, ratio } of parts) {
      for (let entry = 0; entry < body.vertices.length; entry++) {
        const place = places.get(body.vertices[entry]);
        if (place === undefined) continue;
        offsets ??= zeros();
        const offset = pointInGltf(vec3At(body.offsets, entry * 3));
        for (let axis = 0; axis < 3; axis++) offsets[place * 3 + axis] += offset[axis] * ratio;
      }
    }
    if (!offsets) still ??= sparse(zeros());
    const moved = offsets ? sparse(offsets) : (still as Accessor);
    primitive.addTarget(writer.document.createPrimitiveTarget(name).setAttribute('POSITION', moved));
  }
}

/** One material's triangles, with only the vertices that they use. With `targets`, it is also skinned. */
export function makePrimitive(
  writer: Writer,
  model: Model,
  corners: Uint32Array,
  material: Material,
  targets?: readonly MorphTarget[],
): Primitive {
  const places = new Map<number, number>();
  for (const vertex of corners) if (!places.has(vertex)) places.set(vertex, places.size);
  const used = [...places.keys()];
  writer.reserve(used.length * 56 + corners.length * 4);
  const column = (size: 2 | 3, read: (vertex: number) => ArrayLike<number>): Accessor => {
    const values = new Float32Array(used.length * size);
    for (const [at, vertex] of used.entries()) values.set(read(vertex), at * size);
    return writer.accessor(`VEC${size}`, values);
  };
  const { positions, normals, uvs } = model.vertices;
  const normalOf = (vertex: number): number[] => {
    const [x, y, z] = vec3At(normals, vertex * 3);
    const length = Math.hypot(x, y, z);
    return length > 0 ? [x / length, y / length, -z / length] : [0, 1, 0];
  };
  const indices = new (used.length < 0xffff ? Uint16Array : Uint32Array)(corners.length);
  // glTF's front faces are counter-clockwise.
  for (let at = 0; at < corners.length; at++) indices[at] = places.get(corners[at + 2 - 2 * (at % 3)]) ?? 0;
  const primitive = writer.document
    .createPrimitive()
    .setMaterial(material)
    .setIndices(writer.accessor('SCALAR', indices))
    .setAttribute(
      'POSITION',
      column(3, (vertex) => pointInGltf(vec3At(positions, vertex * 3))),
    )
    .setAttribute('NORMAL', column(3, normalOf))
    .setAttribute(
      'TEXCOORD_0',
      column(2, (vertex) => uvs.subarray(vertex * 2, vertex * 2 + 2)),
    );
  const colors = model.scenery?.colors;
  if (colors && used.some((vertex) => Math.min(...vec3At(colors, vertex * 4)) < 255)) {
    const colorOf = (vertex: number): number[] => vec3At(colors, vertex * 4).map((value) => srgbToLinear(value / 255));
    primitive.setAttribute('COLOR_0', column(3, colorOf));
  }
  if (targets) {
    addSkin(writer, primitive, model, used);
    addTargets(writer, primitive, targets, places);
  }
  return primitive;
}
