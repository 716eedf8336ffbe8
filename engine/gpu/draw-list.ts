import { ACCESSORY_PARTS } from '../../formats/pmx/accessory.ts';
import { createPose } from '../playback/skeleton/pose.ts';
import { type Mesh, uploadMesh } from './mesh.ts';
import { createInstance, freeInstance, type ModelInstance, setInstanceMaterials } from './model-instance.ts';
import type { Programs } from './programs.ts';
import type { ResourceTracker } from './resource-tracker.ts';
import type { DrawnActor, ModelAsset, StageScene, TextureImage } from './scene.ts';
import type { DecodeImage } from './stream-image.ts';
import { createSweptCache } from './swept-cache.ts';
import { createTextureSet } from './texture-set.ts';
import { type UploadedImage, uploadImage } from './textures.ts';
import { createUploads } from './uploads.ts';

/** The visible model instances, each list in draw order, and the background image. */
export interface DrawList {
  readonly all: ModelInstance[];
  readonly earlyAccessories: ModelInstance[];
  readonly models: ModelInstance[];
  readonly lateAccessories: ModelInstance[];
  /** Those of `all` that are stages. */
  readonly stages: ModelInstance[];
  readonly background?: GPUBindGroup;
  readonly panorama?: GPUTextureView;
}

type Place = 'earlyAccessories' | 'models' | 'lateAccessories';

const AT_REST = createPose(ACCESSORY_PARTS);

/** Which of a draw list's lists an actor belongs in. */
function listOf({ asset, afterModels }: DrawnActor): Place {
  return asset.kind === 'model' ? 'models' : afterModels ? 'lateAccessories' : 'earlyAccessories';
}

function drawListOf(
  instances: readonly ModelInstance[],
  places: readonly Place[],
  background: GPUBindGroup | undefined,
  panorama: GPUTextureView | undefined,
): DrawList {
  const at = (place: Place): ModelInstance[] => instances.filter((_, index) => places[index] === place);
  return {
    all: [...instances],
    earlyAccessories: at('earlyAccessories'),
    models: at('models'),
    lateAccessories: at('lateAccessories'),
    stages: instances.filter(({ isStage }) => isStage),
    background,
    panorama,
  };
}

export interface DrawLists {
  /**
   * Syncs the GPU with a scene: uploads what is new, frees what has gone, and sends the poses. Returns the
   * same object for as long as the same draw commands would render the scene.
   */
  drawListFor(scene: StageScene): DrawList;
  /** Takes one short step of the uploads that the scene needs. Returns true if none were left. */
  prepare(scene: StageScene): boolean;
  /** Streams the scene's image files. Undefined if all have arrived, so that nothing is drawn with a placeholder. */
  streaming(scene: StageScene): Promise<unknown> | undefined;
  /** The resource trackers of the meshes and images in use. */
  trackers(): ResourceTracker[];
  release(): void;
}

export function createDrawLists(tracker: ResourceTracker, programs: Programs, decode: DecodeImage): DrawLists {
  const images = createUploads(tracker.device, (own, image: TextureImage) => uploadImage(own, programs.mipmap, image));
  const meshes = createUploads(tracker.device, uploadMesh);
  const roles = createSweptCache<string, { instance?: ModelInstance }>(
    () => ({}),
    (role) => freeInstance(tracker, role.instance),
  );
  const textureSets = createSweptCache(
    (asset: ModelAsset) => createTextureSet(tracker.device, programs.mipmap, decode, asset),
    (set) => set.release(),
  );

  function useInstance(id: string, mesh: Mesh): ModelInstance {
    const role = roles.use(id);
    if (role.instance?.mesh !== mesh) {
      freeInstance(tracker, role.instance);
      role.instance = createInstance(tracker, programs, mesh);
    }
    return role.instance;
  }

  let last: { readonly drawList: DrawList; readonly backdrop: UploadedImage | undefined } | undefined;

  const [instances, places]: [ModelInstance[], Place[]] = [[], []];

  const drawListFor: DrawLists['drawListFor'] = (scene) => {
    let differs = false;
    let count = 0;
    for (let index = 0; index < scene.actors.length; index++) {
      const actor = scene.actors[index];
      const mesh = meshes.use(actor.asset.model);
      if (mesh === undefined) continue;
      const instance = useInstance(actor.id, mesh);
      if (setInstanceMaterials(instance, scene, actor, programs, textureSets.use(actor.asset))) differs = true;
      if (!actor.pose.visible) continue;
      instance.placements?.setPose(actor.pose);
      instance.skinning.setPose(instance.placements ? AT_REST : actor.pose);
      differs ||= instances[count] !== instance || places[count] !== listOf(actor);
      instances[count] = instance;
      places[count++] = listOf(actor);
    }
    const backdrop = scene.backgroundImage && images.use(scene.backgroundImage);
    const panorama = scene.look?.panorama && images.use(scene.look.panorama).view;
    differs ||= count < instances.length || backdrop !== last?.backdrop || panorama !== last?.drawList.panorama;
    if (!last || differs) {
      instances.length = count;
      const background = backdrop && programs.bindings.background(backdrop);
      last = { drawList: drawListOf(instances, places, background, panorama), backdrop };
    }
    roles.sweep();
    meshes.sweep();
    images.sweep();
    textureSets.sweep();
    return last.drawList;
  };

  const isPrepared = (asset: ModelAsset): boolean =>
    meshes.advance(asset.model) && (!meshes.use(asset.model) || textureSets.use(asset).advance());

  return {
    drawListFor,
    prepare: ({ actors }) => actors.every(({ asset }) => isPrepared(asset)),
    streaming({ actors }) {
      const waiting = actors
        .filter(({ asset }) => meshes.use(asset.model) && !textureSets.use(asset).isComplete())
        .map(({ asset }) => textureSets.use(asset).load());
      return waiting.length > 0 ? Promise.all(waiting) : undefined;
    },
    trackers: () => [
      ...new Set([
        ...meshes.trackers(),
        ...images.trackers(),
        ...textureSets.values().flatMap((set) => set.trackers()),
      ]),
    ],
    release() {
      meshes.release();
      images.release();
      textureSets.clear();
    },
  };
}
