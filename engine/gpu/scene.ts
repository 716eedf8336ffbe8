import type { Vec4 } from '../../formats/base/vectors.ts';
import type { ImageSize, Pixels } from '../../formats/images/pixels.ts';
import type { Model } from '../../formats/pmx/model.ts';
import type { CameraState, LightState, ShadowState } from '../document/scene-state.ts';
import type { Pose } from '../playback/skeleton/pose.ts';

/** Leave `bitmap` open while any scene holds it: a still or a rebuilt device uploads it again. */
export interface BitmapImage extends ImageSize {
  readonly bitmap: ImageBitmap;
}

/** Straight alpha, top row first. Never change an image once drawn: the renderer caches it by identity. */
export type TextureImage = Pixels | BitmapImage;

export interface ModelAsset {
  readonly model: Model;
  readonly kind: 'model' | 'accessory';
  /** Parallel to `model.textures`. A missing toon01.bmp..toon10.bmp falls back to the shared ramp. */
  readonly images: readonly (TextureImage | undefined)[];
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
}
