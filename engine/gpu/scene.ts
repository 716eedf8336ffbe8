import type { Vec3, Vec4 } from '../../formats/base/vectors.ts';
import type { CubeTable } from '../../formats/cube/color-table.ts';
import type { ImageSize, Pixels } from '../../formats/images/pixels.ts';
import type { Model } from '../../formats/pmx/model.ts';
import type { LookValues, Spotlight } from '../document/look.ts';
import type { CameraState, LightState, ShadowState } from '../document/scene-state.ts';
import type { Pose } from '../playback/skeleton/pose.ts';

/** Leave `bitmap` open while any scene holds it: a still or a rebuilt device uploads it again. */
export interface BitmapImage extends ImageSize {
  readonly bitmap: ImageBitmap;
}

/** Straight alpha, top row first. Never change an image once drawn: the renderer caches it by identity. */
export type TextureImage = Pixels | BitmapImage;

/** An image that is decoded only on its way to the GPU, so that its pixels are not held twice. */
export interface ImageFile {
  readonly bytes: Uint8Array;
  readonly hash: string;
}

export const isImageFile = (image: TextureImage | ImageFile | undefined): image is ImageFile =>
  image !== undefined && 'bytes' in image;

export interface ModelAsset {
  readonly model: Model;
  readonly kind: 'model' | 'accessory';
  /** Parallel to `model.textures`. A missing toon01.bmp..toon10.bmp falls back to the shared ramp. */
  readonly images: readonly (TextureImage | ImageFile | undefined)[];
}

export interface DrawnActor {
  /** Unique in the scene, and the same from frame to frame. */
  readonly id: string;
  readonly asset: ModelAsset;
  readonly pose: Pose;
  readonly additive: boolean;
  readonly edgeScale: number;
  readonly selfShadow: boolean;
  /** True if absent. */
  readonly groundShadow?: boolean;
  /** Accessories only. */
  readonly afterModels?: boolean;
  /** A stage, a room or a sky. A look lights it apart from the dancers, and finds the floor in it. */
  readonly isStage?: boolean;
  /** The indices of the materials that the user has made glow. */
  readonly glowing?: readonly number[];
}

/** A spotlight at one frame: in world space, aimed, and with its pulse applied to `intensity`. */
export type DrawnSpotlight = Omit<Spotlight, 'follows' | 'pulse'>;

/** A look at one frame. */
export interface DrawnLook {
  readonly values: LookValues;
  /** The distance in focus, along the camera's line of sight, in model units. */
  readonly focus: number;
  /** The middle of the dancers' floor. Shadows and reflections lie at its height, and haze starts behind it. */
  readonly floor: Vec3;
  /** At most `MAX_SPOTLIGHTS`. */
  readonly spotlights: readonly DrawnSpotlight[];
  /** A whole number that chooses the grain. */
  readonly seed: number;
  /** A 3D table. Never change one once drawn: the renderer caches it by identity. */
  readonly table?: CubeTable;
  /** An equirectangular image, which replaces the sky's gradient. */
  readonly panorama?: TextureImage;
}

export interface StageScene {
  /** In draw order. Keep hidden actors here, with `pose.visible` false, or their memory is freed. */
  readonly actors: readonly DrawnActor[];
  readonly camera: CameraState;
  readonly light: LightState;
  readonly shadow: ShadowState;
  readonly selfShadow: boolean;
  readonly groundShadow: boolean;
  /** Multiplies the light's colour to give the ground shadow's. 1 if absent. */
  readonly groundShadowBrightness?: number;
  readonly groundShadowTranslucent?: boolean;
  readonly grid: boolean;
  /** Straight RGBA, 0..1. Alpha 0 is transparent. */
  readonly background: Vec4;
  /** Centred, and scaled to cover the picture. */
  readonly backgroundImage?: TextureImage;
  /** Absent for MMD's own picture. */
  readonly look?: DrawnLook;
  /** Draws a look's effects with fewer samples, for a GPU that cannot keep up. */
  readonly draft?: boolean;
}
