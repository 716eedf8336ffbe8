import type { DrawnLook, StageScene } from './scene.ts';

/** The side in texels of the mask that the soft ground shadow is drawn into. */
export const MASK_SIDE = 512;

/** In model units: how far a mesh is taken to reach past its bones, and a bone to lie from the model's middle. */
const [MARGIN, REACH] = [8, 25];
/** A lower light would throw shadows too long for the mask. */
const MAX_SLIDE = 2.5;

export function hasFloorShadow({ groundShadow, light }: StageScene, { values }: DrawnLook): boolean {
  return values.floorShadow > 0 && groundShadow && light.direction[1] < 0;
}

const [low, high] = [new Float64Array(2), new Float64Array(2)];

/**
 * Writes at `at` the mask's least x and z, the shift of a shadow for each unit of height, and the mask's side. The mask
 * covers the shadows of everything but the stages, and moves by whole texels so that a still shadow does not shimmer.
 */
export function maskAreaInto(out: Float32Array, at: number, { actors, light }: StageScene, look: DrawnLook): void {
  const [x, y, z] = light.direction;
  const descent = Math.max(-y, Math.hypot(x, z) / MAX_SLIDE, 1e-6);
  out[at + 2] = x / descent;
  out[at + 3] = z / descent;
  for (let i = 0; i < 2; i++) {
    low[i] = Infinity;
    high[i] = -Infinity;
    for (const { isStage, pose } of actors) {
      const { positions, scale } = pose;
      if (isStage || !pose.visible) continue;
      const shadowOf = (bone: number): number =>
        positions[bone + 2 * i] + (positions[bone + 1] - look.floor[1]) * out[at + 2 + i];
      let middle = 0;
      for (let bone = 0; bone < positions.length; bone += 3) middle += (3 * shadowOf(bone)) / positions.length;
      const margin = MARGIN * Math.max(1, Math.min(scale, 4));
      for (let bone = 0; bone < positions.length; bone += 3) {
        const place = shadowOf(bone);
        // Some models park a bone far away, and an effect's carrier may be anywhere.
        if (Math.abs(place - middle) > REACH * Math.max(1, scale) || Math.abs(place - look.floor[2 * i]) > 300)
          continue;
        low[i] = Math.min(low[i], place - margin);
        high[i] = Math.max(high[i], place + margin);
      }
    }
    if (low[i] > high[i]) low[i] = high[i] = look.floor[2 * i];
  }
  const side = 16 * Math.ceil(Math.max(high[0] - low[0], high[1] - low[1], 48) / 16);
  const step = (2 * side) / MASK_SIDE;
  for (let i = 0; i < 2; i++) out[at + i] = step * Math.round((low[i] + high[i] - side) / 2 / step);
  out[at + 4] = side;
}
