/** Halves an image. Colours are weighted by alpha, so those of transparent texels do not bleed out as a halo. */
export const MIPMAP_SHADER = /* wgsl */ `
@group(0) @binding(0) var larger: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;

struct Corner { @builtin(position) clip: vec4f, @location(0) uv: vec2f }

@vertex fn cover(@builtin(vertex_index) index: u32) -> Corner {
  let uv = vec2f(vec2u(index & 1, index >> 1)) * 2;
  return Corner(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
}

@fragment fn halve(@location(0) uv: vec2f) -> @location(0) vec4f {
  let mean = textureSampleLevel(larger, smoothly, uv, 0);
  if (mean.a == 0 || mean.a > 0.999) { return mean; }
  let size = textureDimensions(larger);
  let low = vec2u(max(uv * vec2f(size) - 0.5, vec2f()));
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
