import { mat4d } from 'wgpu-matrix';
import type { ImageSize } from '../../formats/images/pixels.ts';
import { cameraFrame } from '../animation/scene-state.ts';
import { fromRows, viewProjection } from './projection.ts';
import type { StageScene } from './scene.ts';
import { hasSelfShadow, shadowProjection } from './shadow-projection.ts';

/** Floats in the `Frame` structure of `shaders/inputs.ts`. */
export const FRAME_WORDS = 64;

/** The part of a picture that one target holds, in pixels from the top left. It may overhang the picture. */
export interface Tile extends ImageSize {
  readonly left: number;
  readonly top: number;
  readonly picture: ImageSize;
}

export function packFrame(scene: StageScene, tile: Tile, shadowMapSide: number, out: Float32Array): void {
  const { camera, light, shadow, backgroundImage } = scene;
  const { picture } = tile;
  const aspect = picture.width / picture.height;
  const axes = cameraFrame(camera);
  const [x, y, z] = light.direction;
  const length = Math.hypot(x, y, z) || 1;
  // The tile's centre and half size, in the picture's clip space.
  const halfX = tile.width / picture.width;
  const halfY = tile.height / picture.height;
  const centreX = (2 * tile.left) / picture.width + halfX - 1;
  const centreY = 1 - (2 * tile.top) / picture.height - halfY;
  const crop = fromRows(
    [1 / halfX, 0, 0, -centreX / halfX],
    [0, 1 / halfY, 0, -centreY / halfY],
    [0, 0, 1, 0],
    [0, 0, 0, 1],
  );

  const toClip = viewProjection(camera, aspect);
  out.set(mat4d.multiply(crop, toClip), 0);
  if (hasSelfShadow(scene)) out.set(shadowProjection(scene, axes), 16);
  out.set(axes.eye, 32);
  out.set(axes.right, 36);
  out.set(axes.up, 40);
  out.set([-x / length, -y / length, -z / length], 44);
  for (let channel = 0; channel < 3; channel++) {
    out[48 + channel] = light.color[channel] * (scene.groundShadowBrightness ?? 1);
  }
  out.set(y < 0 ? [-x / y, -z / y] : [0, 0], 52);
  out.set(shadow.mode === 1 ? [1500, 0] : [0, 8000], 54);
  const lineWidth = Math.max(1, picture.height / 1080);
  out[51] = lineWidth * floorDepthPerPixel(toClip, picture);
  out.set([lineWidth / tile.width, lineWidth / tile.height], 60);
  out[62] = shadowMapSide;
  if (backgroundImage !== undefined) {
    const wider = backgroundImage.width / backgroundImage.height / aspect;
    const u = 0.5 * Math.min(1, 1 / wider);
    const v = -0.5 * Math.min(1, wider);
    out.set([halfX * u, halfY * v, 0.5 + centreX * u, 0.5 + centreY * v], 56);
  }
}

/** The plane y = 0 is a plane in clip space too, so its depth has one slope all over the picture. */
function floorDepthPerPixel(toClip: Float64Array, { width, height }: ImageSize): number {
  const toWorld = mat4d.inverse(toClip);
  return Math.min(1, (2 * Math.hypot(toWorld[1] / width, toWorld[5] / height)) / Math.abs(toWorld[9]));
}
