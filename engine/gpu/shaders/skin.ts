import { RestColumn as Column } from './inputs.ts';

export const SKIN_GROUP_SIZE = 64;

/** Vertex and UV morphs, then skinning. `pack-mesh.ts` and `skinning.ts` fill the structures. */
export const SKIN_SHADER = /* wgsl */ `
struct Rest {
  position: vec3f, edge: f32,
  normal: vec3f, sdef: u32,
  uvs: vec4f,
  bones: vec4u,
  weights: vec4f,
  deltas: vec2u,
}
// tag is the morph's index times 4, plus 0 for the position, 1 for the UV or 2 for the sub-texture's UV.
struct Delta { offset: vec3f, tag: u32 }
struct Sdef { centre: vec3f, pivot0: vec3f, pivot1: vec3f }
struct Bone { rotation: vec4f, translation: vec3f, scale: f32 }
struct Skinned { position: vec3f, edge: f32, normal: vec3f, uvs: vec4f }

@group(0) @binding(0) var<storage> rest: array<u32>;
@group(0) @binding(1) var<storage> deltas: array<Delta>;
@group(0) @binding(2) var<storage> sdefs: array<Sdef>;
@group(0) @binding(3) var<storage> bones: array<Bone>;
@group(0) @binding(4) var<storage> morphWeights: array<f32>;
@group(0) @binding(5) var<storage, read_write> skinned: array<Skinned>;

fn fourWords(at: u32) -> vec4u {
  return vec4u(rest[at], rest[at + 1], rest[at + 2], rest[at + 3]);
}

fn restAt(index: u32, count: u32) -> Rest {
  let weights = bitcast<vec4f>(fourWords(${Column.boneWeights} * count + 4 * index));
  let ends = ${Column.deltaEnds} * count + index;
  return Rest(
    bitcast<vec3f>(fourWords(${Column.positions} * count + 3 * index).xyz),
    bitcast<f32>(rest[${Column.edgeScales} * count + index]),
    bitcast<vec3f>(fourWords(${Column.normals} * count + 3 * index).xyz),
    rest[${Column.sdefNumbers} * count + index],
    bitcast<vec4f>(vec4u(fourWords(${Column.uvs} * count + 2 * index).xy, fourWords(${Column.subUvs} * count + 4 * index).xy)),
    // Slot 0 of the bones is the identity, which is what index -1 means.
    fourWords(${Column.boneIndices} * count + 4 * index) + 1,
    // With no weight at all the vertex would collapse onto the origin.
    select(weights, vec4f(1, 0, 0, 0), all(weights == vec4f())),
    vec2u(select(rest[ends - 1], 0, index == 0), rest[ends]),
  );
}

fn rotate(q: vec4f, v: vec3f) -> vec3f {
  return v + 2 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

fn carry(bone: Bone, point: vec3f) -> vec3f {
  return rotate(bone.rotation, point * bone.scale) + bone.translation;
}

@compute @workgroup_size(${SKIN_GROUP_SIZE})
fn skin(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let index = id.y * groups.x * ${SKIN_GROUP_SIZE} + id.x;
  if (index >= arrayLength(&skinned)) { return; }
  let vertex = restAt(index, arrayLength(&skinned));

  var point = vertex.position;
  var uvs = vertex.uvs;
  for (var n = vertex.deltas.x; n < vertex.deltas.y; n++) {
    let delta = deltas[n];
    let offset = delta.offset * morphWeights[delta.tag >> 2];
    switch (delta.tag & 3) {
      case 0: { point += offset; }
      case 1: { uvs += vec4f(offset.xy, 0, 0); }
      default: { uvs += vec4f(0, 0, offset.xy); }
    }
  }

  var position = vec3f();
  var normal = vec3f();
  if (vertex.sdef != 0) {
    let sdef = sdefs[vertex.sdef - 1];
    let first = bones[vertex.bones.x];
    let second = bones[vertex.bones.y];
    let secondWeight = 1 - vertex.weights.x;
    let nearer = select(second.rotation, -second.rotation, dot(first.rotation, second.rotation) < 0);
    let blended = normalize(mix(first.rotation, nearer, secondWeight));
    position = rotate(blended, (point - sdef.centre) * first.scale)
      + mix(carry(first, sdef.pivot0), carry(second, sdef.pivot1), secondWeight);
    normal = rotate(blended, vertex.normal);
  } else {
    for (var n = 0; n < 4; n++) {
      let bone = bones[vertex.bones[n]];
      position += vertex.weights[n] * carry(bone, point);
      normal += vertex.weights[n] * rotate(bone.rotation, vertex.normal);
    }
  }
  skinned[index] = Skinned(position, vertex.edge, normal * inverseSqrt(max(dot(normal, normal), 1e-20)), uvs);
}
`;
