import type { Pixels } from '../../formats/images/pixels.ts';
import { ACCESSORY_PARTS } from '../../formats/pmx/accessory.ts';
import type { Model } from '../../formats/pmx/model.ts';
import { createPose } from '../playback/skeleton/pose.ts';
import { createFrameCache } from './frame-cache.ts';
import { type Mesh, uploadMesh } from './mesh.ts';
import { createFigure, dressFigure, type Figure, freeFigure, type UseImage } from './model-instance.ts';
import type { PassTimer } from './pass-timer.ts';
import type { Programs } from './programs.ts';
import type { Ledger } from './resource-tracker.ts';
import type { DrawnActor, ModelAsset, StageScene, TextureImage } from './scene.ts';
import { type UploadedImage, uploadImage } from './textures.ts';
import { createUploads } from './uploads.ts';

/** The visible figures, each list in draw order, and what stands behind them. */
export interface Cast {
  readonly all: Figure[];
  readonly earlyAccessories: Figure[];
  readonly models: Figure[];
  readonly lateAccessories: Figure[];
  readonly background?: GPUBindGroup;
}

type Place = 'earlyAccessories' | 'models' | 'lateAccessories';

const AT_REST = createPose(ACCESSORY_PARTS);
const WHITE: Pixels = { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) };

/** Which of a cast's lists an actor is in. */
function listOf({ asset, afterModels }: DrawnActor): Place {
  return asset.kind === 'model' ? 'models' : afterModels ? 'lateAccessories' : 'earlyAccessories';
}

function castOf(figures: readonly Figure[], places: readonly Place[], background: GPUBindGroup | undefined): Cast {
  const at = (place: Place): Figure[] => figures.filter((_, index) => places[index] === place);
  return {
    all: [...figures],
    earlyAccessories: at('earlyAccessories'),
    models: at('models'),
    lateAccessories: at('lateAccessories'),
    background,
  };
}

interface SkinningPass {
  readonly encoder: GPUCommandEncoder;
  readonly pass: GPUComputePassEncoder;
}

function beginSkinning(device: GPUDevice, timer: PassTimer | undefined): SkinningPass {
  const encoder = device.createCommandEncoder();
  return { encoder, pass: encoder.beginComputePass(timer && { timestampWrites: timer.mark('skin') }) };
}

export interface Casting {
  /**
   * Brings the GPU into line with a scene: uploads what is new, frees what has gone, and skins whatever has moved. It gives the
   * same cast for as long as the same commands would draw it.
   */
  castFor(scene: StageScene, timer?: PassTimer): Cast;
  /** Takes one short step of the uploads that the scene needs. True if none was left. */
  prepare(scene: StageScene): boolean;
  /** Of the meshes and images that it holds. */
  ledgers(): Ledger[];
  release(): void;
}

export function createCasting(ledger: Ledger, programs: Programs): Casting {
  const images = createUploads(ledger.device, (own, image: TextureImage) => uploadImage(own, programs.mipmap, image));
  const meshes = createUploads(ledger.device, uploadMesh);
  const roles = createFrameCache<string, { figure?: Figure }>(
    () => ({}),
    (role) => freeFigure(ledger, role.figure),
  );
  const useImage: UseImage = (image) => images.use(image ?? WHITE);

  function useFigure(id: string, mesh: Mesh): Figure {
    const role = roles.use(id);
    if (role.figure?.mesh !== mesh) {
      freeFigure(ledger, role.figure);
      role.figure = createFigure(ledger, programs, mesh);
    }
    return role.figure;
  }

  let last: { readonly cast: Cast; readonly backdrop: UploadedImage | undefined } | undefined;

  const [figures, places]: [Figure[], Place[]] = [[], []];

  const castFor: Casting['castFor'] = (scene, timer) => {
    let differs = false;
    let count = 0;
    let skinning: SkinningPass | undefined;
    for (let index = 0; index < scene.actors.length; index++) {
      const actor = scene.actors[index];
      const mesh = meshes.use(actor.asset.model);
      if (mesh === undefined) continue;
      const figure = useFigure(actor.id, mesh);
      if (dressFigure(figure, scene, actor, programs, useImage)) differs = true;
      if (!actor.pose.visible) continue;
      figure.sendUniforms(figure.uniforms);
      figure.placements?.setPose(actor.pose);
      if (figure.skinning.setPose(figure.placements ? AT_REST : actor.pose)) {
        skinning ??= beginSkinning(ledger.device, timer);
        figure.skinning.dispatch(skinning.pass);
      }
      differs ||= figures[count] !== figure || places[count] !== listOf(actor);
      figures[count] = figure;
      places[count++] = listOf(actor);
    }
    if (skinning) {
      skinning.pass.end();
      ledger.device.queue.submit([skinning.encoder.finish()]);
    }
    const backdrop = scene.backgroundImage && useImage(scene.backgroundImage);
    if (!last || differs || count < figures.length || backdrop !== last.backdrop) {
      figures.length = count;
      last = { cast: castOf(figures, places, backdrop && programs.bindings.background(backdrop)), backdrop };
    }
    roles.sweep();
    meshes.sweep();
    images.sweep();
    return last.cast;
  };

  /** Once only, since an image that no part uses would be uploaded and swept away at every edit. */
  const prepared = new WeakSet<Model>();
  function isPrepared({ model, images: own }: ModelAsset): boolean {
    if (prepared.has(model)) return true;
    const isDone = meshes.advance(model) && own.every((image) => !image || images.advance(image));
    if (isDone) prepared.add(model);
    return isDone;
  }

  return {
    castFor,
    prepare: ({ actors }) => actors.every(({ asset }) => isPrepared(asset)),
    ledgers: () => [...meshes.ledgers(), ...images.ledgers()],
    release() {
      meshes.release();
      images.release();
    },
  };
}
