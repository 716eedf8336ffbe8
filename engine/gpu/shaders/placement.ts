/** For instanced meshes. `placements.ts` fills the matrix, and the vertex colours come from the model. */
export const PLACEMENT = /* wgsl */ `
struct Placement { @location(3) x: vec3f, @location(4) y: vec3f, @location(5) z: vec3f, @location(6) origin: vec3f }

fn placed(at: Placement, position: vec4f) -> vec3f {
  return mat3x3f(at.x, at.y, at.z) * position.xyz + at.origin;
}
`;
