import type { ImageSize } from '../../formats/images/pixels.ts';
import type { CameraState } from '../document/scene-state.ts';
import type { DrawList } from './draw-list.ts';
import type { Surroundings } from './encode-draws.ts';
import type { Tile } from './frame-uniforms.ts';
import { drawPicture } from './look-picture.ts';
import type { LookRecordings, LookViews } from './look-recordings.ts';
import { maskSideIn } from './look-uniforms.ts';
import type { PassTimer } from './pass-timer.ts';
import { beginShadowPass, replay } from './passes.ts';
import { MASK_FORMAT } from './pipelines.ts';
import { blur } from './post/blur.ts';
import { reflectionOf } from './post/reflection.ts';
import { SHADOW_FORMAT } from './programs.ts';
import type { DrawnLook, StageScene } from './scene.ts';
import type { ScreenSteps } from './screen-steps.ts';
import { hasFloorShadow, MASK_SIDE } from './shadow-mask.ts';
import { hasSelfShadow } from './shadow-projection.ts';

const square = (side: number): ImageSize => ({ width: side, height: side });
const shadowSizes = (scale: number) => ({
  stage: square(2048 * scale),
  sharp: square(MASK_SIDE * scale),
  soft: square((MASK_SIDE * scale) / 2),
});
const [FINE_SHADOWS, DRAFT_SHADOWS] = [shadowSizes(1), shadowSizes(0.25)];
/** The ground shadow's two blurs: standard deviations in model units. */
const [SHARP_BLUR, SOFT_BLUR] = [0.15, 0.5];
const NOTHING_AROUND: Surroundings = {
  grid: false,
  sky: false,
  image: false,
  bareFloor: false,
  flatShadows: false,
  stagesFirst: false,
};

/** One frame of a scene that has a look. */
export interface LookFrame {
  readonly scene: StageScene;
  readonly look: DrawnLook;
  readonly drawList: DrawList;
  readonly shadowMap: GPUTextureView;
  readonly timer: PassTimer | undefined;
}

/** What a look's painter draws with. */
export interface LookContext {
  readonly steps: ScreenSteps;
  readonly recordings: LookRecordings;
  /** The frame's packed uniforms. */
  readonly words: Float32Array;
  /** Runs `work` with the uniforms of a tile seen from a viewpoint. */
  submit(frame: LookFrame, tile: Tile, viewpoint: CameraState, work: (encoder: GPUCommandEncoder) => void): void;
}

/** Draws the ground shadow and the reflection, and returns the textures that the picture's surfaces read. */
export function drawFloor({ steps, recordings, words, submit }: LookContext, frame: LookFrame, whole: Tile): LookViews {
  const { scene, look, drawList, shadowMap, timer } = frame;
  const blank = steps.layer('blank', square(1), MASK_FORMAT).view;
  const panorama = drawList.panorama ?? blank;
  const plain = [shadowMap, shadowMap, blank, blank, blank, panorama];
  const views = [...plain];
  const sizes = scene.draft ? DRAFT_SHADOWS : FINE_SHADOWS;
  if (hasFloorShadow(scene, look)) {
    submit(frame, whole, scene.camera, (encoder) => {
      if (hasSelfShadow(scene) && drawList.stages.length > 0) {
        views[1] = steps.layer('stage shadow', sizes.stage, SHADOW_FORMAT).view;
        replay(beginShadowPass(encoder, views[1], timer?.mark('floorShadow')), recordings.stageShadow(drawList));
      }
      const mask = steps.layer('mask', sizes.sharp, MASK_FORMAT);
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view: mask.view, loadOp: 'clear', storeOp: 'store' }],
        timestampWrites: timer?.mark('floorShadow'),
      });
      replay(pass, recordings.mask(drawList, plain));
      steps.begin(encoder, 'floorShadow', timer);
      const sharp = blur(steps, 'sharp shadow', mask, sizes.sharp, SHARP_BLUR / maskSideIn(words));
      views[2] = sharp.view;
      views[3] = blur(steps, 'soft shadow', sharp, sizes.soft, SOFT_BLUR / maskSideIn(words)).view;
    });
  }
  if (look.values.reflection > 0) {
    submit(frame, whole, mirrored(scene.camera, look.floor[1]), (encoder) => {
      const bundles = recordings.picture('mirror', drawList, plain, NOTHING_AROUND);
      steps.begin(encoder, 'reflection', timer);
      const picture = drawPicture(steps, encoder, whole, [0, 0, 0, 0], bundles, timer?.mark('reflection'));
      views[4] = reflectionOf(steps, picture).view;
    });
  }
  return views;
}

/** The camera that sees the floor's reflection from below. Its picture is upside down, so faces keep their winding. */
function mirrored(camera: CameraState, height: number): CameraState {
  const { target, rotation } = camera;
  return {
    ...camera,
    target: [target[0], 2 * height - target[1], target[2]],
    rotation: [-rotation[0], rotation[1], -rotation[2]],
  };
}
