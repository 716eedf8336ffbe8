import { memoize, sameInputs } from '../../formats/base/memoize.ts';
import { MaterialFlag, type Model, SphereMode } from '../../formats/pmx/model.ts';
import { createMorphedMaterials, type MorphedMaterials, morphMaterials } from '../playback/skeleton/material-morphs.ts';
import { dimmersOf } from './glow.ts';
import {
  type ActorLook,
  edgeWidth,
  MATERIAL_WORDS,
  MaterialWord,
  packEdge,
  packMaterial,
} from './material-uniforms.ts';
import type { Mesh, MeshPart } from './mesh.ts';
import { type SurfaceVariant, variantKey } from './pipelines.ts';
import { createPlacements, type Placements } from './placements.ts';
import type { Programs } from './programs.ts';
import type { ResourceTracker } from './resource-tracker.ts';
import type { DrawnActor, StageScene } from './scene.ts';
import { createSender } from './send-if-new.ts';
import { Shading } from './shaders/surface.ts';
import { hasSelfShadow } from './shadow-projection.ts';
import { createSkinning, type Skinning } from './skinning.ts';
import type { TextureSet } from './texture-set.ts';
import type { UploadedImage } from './textures.ts';

export type PartPass = 'surface' | 'edge' | 'selfShadow' | 'groundShadow';

/** One material of one actor, as the current frame draws it. */
export interface InstancePart extends MeshPart {
  /** This part's slice of the instance's uniforms. */
  readonly words: Float32Array;
  readonly variant: SurfaceVariant;
  readonly passes: Record<PartPass, boolean>;
  images?: { main: UploadedImage; sphere: UploadedImage; toon: UploadedImage; group: GPUBindGroup };
}

/** What the GPU holds for one actor. */
export interface ModelInstance {
  readonly mesh: Mesh;
  readonly skinning: Skinning;
  readonly placements: Placements | undefined;
  readonly parts: readonly InstancePart[];
  readonly morphed: MorphedMaterials;
  readonly uniformBuffer: GPUBuffer;
  readonly uniformGroup: GPUBindGroup;
  /** What the parts were last worked out from. */
  inputs: readonly unknown[];
  edgeWidth?: number;
  isStage?: boolean;
  /** Whether any of its materials glows in the current frame. */
  glows?: boolean;
  sendUniforms(): void;
}

export function createInstance(tracker: ResourceTracker, programs: Programs, mesh: Mesh): ModelInstance {
  const uniforms = new Float32Array(mesh.parts.length * MATERIAL_WORDS);
  const uniformBuffer = tracker.bufferOf(uniforms, GPUBufferUsage.UNIFORM);
  const send = createSender(tracker.device, uniformBuffer, uniforms.slice());
  return {
    mesh,
    skinning: createSkinning(tracker, programs.skin, mesh),
    placements: mesh.model.scenery && createPlacements(tracker, mesh.model.scenery),
    parts: mesh.parts.map((part, index) => ({
      ...part,
      words: uniforms.subarray(index * MATERIAL_WORDS, (index + 1) * MATERIAL_WORDS),
      variant: {
        shading: Shading.flat,
        sphereMode: SphereMode.off,
        textured: false,
        twoSided: false,
        additive: false,
        placed: part.run !== undefined,
      },
      passes: { surface: false, edge: false, selfShadow: false, groundShadow: false },
    })),
    morphed: createMorphedMaterials(mesh.model),
    uniformBuffer,
    inputs: [],
    sendUniforms: () => send(uniforms),
    uniformGroup: programs.bindings.material(uniformBuffer),
  };
}

export function freeInstance(tracker: ResourceTracker, instance: ModelInstance | undefined): void {
  if (instance === undefined) return;
  instance.skinning.free();
  tracker.free(instance.uniformBuffer);
  if (instance.placements) tracker.free(instance.placements.buffer);
}

/** Packs everything that decides whether and with which pipeline the part is drawn into one number. */
function drawKeyOf({ variant, passes }: InstancePart): number {
  const drawn = +passes.surface | (+passes.edge << 1) | (+passes.selfShadow << 2) | (+passes.groundShadow << 3);
  return (variantKey(variant) << 4) | drawn;
}

/** The morphs that change a material or its glow. */
const materialMorphsOf = memoize((model: Model): number[] =>
  model.morphs.flatMap(({ kind }, index) => (kind === 'material' || dimmersOf(model).includes(index) ? index : [])),
);

/** All that the parts depend on, except the width of edges, which changes with every move of the camera or the model. */
function inputsOf({ scene, actor, shadowed, edgeWidth }: ActorLook, textures: TextureSet): unknown[] {
  const { pose } = actor;
  const [red, green, blue] = scene.light.color;
  const ofScene = [red, green, blue, scene.look !== undefined, scene.groundShadowTranslucent, isOnGround(scene, actor)];
  const ofActor = [actor.isStage, actor.additive, actor.glowing, pose.opacity, shadowed, edgeWidth === 0];
  const weights = materialMorphsOf(actor.asset.model).map((morph) => pose.morphWeights[morph]);
  return ([textures, textures.isComplete()] as unknown[]).concat(ofScene, ofActor, weights);
}

/** Updates the parts and their uniforms. Returns true if the instance's draw commands must be recorded again. */
export function setInstanceMaterials(
  instance: ModelInstance,
  scene: StageScene,
  actor: DrawnActor,
  programs: Programs,
  textures: TextureSet,
): boolean {
  const { morphed, parts } = instance;
  const shadowed = hasSelfShadow(scene) && actor.selfShadow && actor.pose.castsShadow;
  const look = { scene, actor, morphed, shadowed, edgeWidth: edgeWidth(scene, actor) };
  const inputs = inputsOf(look, textures);
  const isSame = sameInputs(inputs, instance.inputs);
  if (isSame && look.edgeWidth === instance.edgeWidth) return false;
  if (isSame) for (let index = 0; index < parts.length; index++) packEdge(look, parts[index], parts[index].words);
  const differs = !isSame && setParts(instance, look, programs, textures);
  instance.inputs = inputs;
  instance.edgeWidth = look.edgeWidth;
  instance.sendUniforms();
  return differs;
}

function setParts(instance: ModelInstance, look: ActorLook, programs: Programs, textures: TextureSet): boolean {
  const { actor, morphed } = look;
  morphMaterials(actor.asset.model, actor.pose.morphWeights, morphed);
  let [differs, glows] = [instance.isStage !== actor.isStage, false];
  for (const part of instance.parts) {
    const { material, variant, images } = part;
    const drawKey = drawKeyOf(part);
    const own = textures.imagesOf(material);
    const [main, sphere, toon] = [own.main, own.sphere, own.toon].map((image) => image ?? textures.white());
    if (images?.main !== main || images.sphere !== sphere || images.toon !== toon) {
      part.images = { main, sphere, toon, group: programs.bindings.images(main, sphere, toon) };
    }
    variant.shading = shadingOf(look, own.toon !== undefined);
    variant.sphereMode = own.sphere === undefined ? SphereMode.off : material.sphereMode;
    variant.textured = own.main !== undefined;
    variant.twoSided = (material.flags & MaterialFlag.twoSided) !== 0;
    variant.additive = actor.additive;
    if (packMaterial(look, part, own.toon !== undefined, part.words)) glows = true;
    choosePasses(look, part);
    differs ||= part.images !== images || drawKeyOf(part) !== drawKey;
  }
  Object.assign(instance, { glows, isStage: actor.isStage });
  return differs;
}

function isOnGround({ groundShadow, light }: StageScene, actor: DrawnActor): boolean {
  return groundShadow && actor.groundShadow !== false && light.direction[1] < 0 && actor.pose.castsShadow;
}

function shadingOf({ actor, shadowed }: ActorLook, hasToon: boolean): number {
  if (actor.asset.kind === 'accessory') return shadowed ? Shading.shadowedAccessory : Shading.accessory;
  if (shadowed) return Shading.selfShadow;
  return hasToon ? Shading.toonRamp : Shading.flat;
}

const MIN_ALPHA = 1 / 255;
/** Authors give a material exactly this alpha to keep it from casting self shadow. */
const SHADOWLESS_ALPHA = Math.fround(0.98);
const ACCESSORY_FLAGS = MaterialFlag.castsShadow | MaterialFlag.groundShadow;

function choosePasses({ scene, actor, shadowed }: ActorLook, { material, words, passes }: InstancePart): void {
  const flags = actor.asset.kind === 'accessory' && !actor.asset.model.scenery ? ACCESSORY_FLAGS : material.flags;
  const alpha = words[MaterialWord.alpha];
  const edgeShows = words[MaterialWord.edgeColor + 3] >= MIN_ALPHA && words[MaterialWord.edgeOffset] !== 0;
  passes.surface = alpha >= MIN_ALPHA;
  passes.edge = (flags & MaterialFlag.edge) !== 0 && edgeShows && !actor.additive;
  passes.selfShadow =
    (flags & MaterialFlag.castsShadow) !== 0 && passes.surface && shadowed && alpha !== SHADOWLESS_ALPHA;
  passes.groundShadow = (flags & MaterialFlag.groundShadow) !== 0 && passes.surface && isOnGround(scene, actor);
}
