/** Halves an image. Colours count by their alpha, so what hides in clear texels does not bleed out as a halo. */
export const MIPMAP_SHADER = /* wgsl */ `
@group(0) @binding(0) var larger: texture_2d<f32>;

@vertex fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(vec2u(index & 1, index >> 1)) * 4 - 1, 0, 1);
}

@fragment fn halve(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let size = textureDimensions(larger);
  let scale = vec2f(size) / vec2f(max(size / 2, vec2u(1)));
  let low = vec2u(max(position.xy * scale - 0.5, vec2f()));
  let high = min(low + 1, size - 1);
  let texels = mat4x4f(
    textureLoad(larger, low, 0),
    textureLoad(larger, vec2u(high.x, low.y), 0),
    textureLoad(larger, vec2u(low.x, high.y), 0),
    textureLoad(larger, high, 0),
  );
  let alphas = vec4f(texels[0].a, texels[1].a, texels[2].a, texels[3].a);
  let weights = alphas + 1e-5;
  return vec4f((texels * weights).rgb / dot(weights, vec4f(1)), dot(alphas, vec4f(0.25)));
}
`;
