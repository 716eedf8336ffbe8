import type { CameraState } from '../document/scene-state.ts';
import { createAttachment } from './attachments.ts';
import { createDrawLists, type DrawLists } from './draw-list.ts';
import { FRAME_WORDS, packFrame, type Tile } from './frame-uniforms.ts';
import { createLookPainter, type LookPainter } from './look-painter.ts';
import type { PassTimer } from './pass-timer.ts';
import { beginShadowPass, createPicturePass, replay } from './passes.ts';
import { programsOf, SHADOW_FORMAT } from './programs.ts';
import { createRecordings, type Recordings } from './recordings.ts';
import type { ResourceTracker } from './resource-tracker.ts';
import type { StageScene } from './scene.ts';
import { hasSelfShadow } from './shadow-projection.ts';
import type { DecodeImage } from './stream-image.ts';

/** The shadow map's side, in texels. A software adapter is too slow to clear the fine map on every frame. */
export const ShadowMapSide = { coarse: 2048, fine: 4096 } as const;

/** `set` reads a scene's poses. The first tile skins and draws the shadow map, which the others share, so there are no seams. */
export interface GpuStage extends Omit<DrawLists, 'drawListFor'> {
  /** Each view has its own attachments, so two views of different sizes can alternate without reallocating. */
  set(scene: StageScene, view?: 0 | 1, timer?: PassTimer): void;
  /** Paints one tile of the scene that was set, into a target of the tile's size. */
  paint(tile: Tile, target: GPUTexture): void;
}

export function createStage(tracker: ResourceTracker, shadowMapSide: number, decode: DecodeImage): GpuStage {
  const { device } = tracker;
  const programs = programsOf(device);
  const { drawListFor, ...drawLists } = createDrawLists(tracker, programs, decode);
  const frame = new Float32Array(FRAME_WORDS);
  const frameBuffer = tracker.bufferOf(frame, GPUBufferUsage.UNIFORM);
  const casterGroup = programs.bindings.casterFrame(frameBuffer);
  const picturePasses = [createPicturePass(tracker), createPicturePass(tracker)];
  const shadowMap = createAttachment(tracker, 1, GPUTextureUsage.TEXTURE_BINDING);

  let bound: { readonly shadows: GPUTextureView; readonly group: GPUBindGroup } | undefined;
  let draws: Recordings | undefined;
  let shown: StageScene | undefined;
  let shownView = 0;
  let shownTimer: PassTimer | undefined;
  let shadowsDue = false;
  const lookPainters: LookPainter[] = [];
  let paintLook: GpuStage['paint'] | undefined;
  const sendFrame = (scene: StageScene, tile: Tile, viewpoint: CameraState): void => {
    packFrame(scene, tile, viewpoint, frame);
    device.queue.writeBuffer(frameBuffer, 0, frame);
  };
  const sideFor = (scene: StageScene): number => (hasSelfShadow(scene) ? shadowMapSide : 1);

  return {
    ...drawLists,
    set(scene, view = 0, timer = undefined) {
      const drawList = drawListFor(scene);
      const shadows = shadowMap(sideFor(scene), sideFor(scene), SHADOW_FORMAT);
      if (bound?.shadows !== shadows) bound = { shadows, group: programs.bindings.frame(frameBuffer, shadows) };
      if (draws?.drawList !== drawList || draws.frameGroup !== bound.group)
        draws = createRecordings(device, programs, drawList, bound.group, casterGroup);
      shadowsDue = hasSelfShadow(scene) && drawList.all.length > 0;
      shown = scene;
      shownView = view;
      shownTimer = timer;
      paintLook = undefined;
      lookPainters[view]?.sweep();
    },
    paint(tile, target) {
      if (!shown || !draws || !bound) throw new Error('No scene is set.');
      const { look } = shown;
      const moved = draws.drawList.all.filter(({ skinning }) => skinning.isStale);
      if (moved.length > 0 || shadowsDue || !look) {
        sendFrame(shown, tile, shown.camera);
        const encoder = device.createCommandEncoder();
        if (moved.length > 0) {
          const pass = encoder.beginComputePass({ timestampWrites: shownTimer?.mark('skin') });
          for (const { skinning } of moved) skinning.dispatch(pass);
          pass.end();
        }
        if (shadowsDue) replay(beginShadowPass(encoder, bound.shadows, shownTimer?.mark('shadow')), draws.shadow());
        if (!look)
          replay(
            picturePasses[shownView](encoder, shown, target, shownTimer),
            draws.picture(target.format, shown.grid),
          );
        device.queue.submit([encoder.finish()]);
        shadowsDue = false;
      }
      if (!look) return;
      lookPainters[shownView] ??= createLookPainter(tracker, programs, frameBuffer, sendFrame);
      paintLook ??= lookPainters[shownView].begin(
        { scene: shown, look, drawList: draws.drawList, shadowMap: bound.shadows, timer: shownTimer },
        tile,
      );
      paintLook(tile, target);
    },
  };
}
