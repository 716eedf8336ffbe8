import { MaterialFlag, SphereMode } from '../../formats/pmx/model.ts';
import { DEFAULT_LIGHT } from '../document/scene-state.ts';
import { cameraFrameInto, FRAME } from '../playback/sampling/camera-frame.ts';
import { MaterialColumn as Column, MATERIAL_ROW, type MorphedMaterials } from '../playback/skeleton/material-morphs.ts';
import { glowStrength } from './glow.ts';
import type { MeshPart } from './mesh.ts';
import type { DrawnActor, StageScene } from './scene.ts';

/** The stride, in floats, between parts' `Material` structures (`shaders/inputs.ts`): WebGPU's uniform alignment. */
export const MATERIAL_WORDS = 64;

export const MaterialWord = {
  color: 0,
  alpha: 3,
  diffuse: 4,
  groundAlpha: 7,
  specular: 8,
  specularPower: 11,
  edgeColor: 12,
  edgeOffset: 16,
  receivesShadow: 17,
  hasToon: 18,
  alphaCutoff: 19,
  textureTint: 20,
  sphereTint: 28,
  toonTint: 36,
  glow: 44,
  isStage: 47,
} as const;

/** What all the materials of one actor have in common in one frame. */
export interface ActorLook {
  readonly scene: StageScene;
  readonly actor: DrawnActor;
  readonly morphed: MorphedMaterials;
  readonly shadowed: boolean;
  /** The width in model units of an edge of size 1. */
  readonly edgeWidth: number;
}

const axes = new Float64Array(FRAME.length);

/** MMD scales edges by the distance to bone 1, so that they keep their width on screen at any distance and zoom. */
export function edgeWidth({ camera }: StageScene, { pose: { positions }, edgeScale }: DrawnActor): number {
  cameraFrameInto(camera, axes);
  const at = positions.length > 3 ? 3 : 0;
  let squared = 0;
  for (let i = 0; i < 3; i++) squared += ((positions.length > 0 ? positions[at + i] : 0) - axes[FRAME.eye + i]) ** 2;
  return 0.000045 * Math.sqrt(squared) * (0.6 * camera.fov + 1) * edgeScale;
}

/** Returns whether the material glows. */
export function packMaterial(look: ActorLook, part: MeshPart, hasToon: boolean, out: Float32Array): boolean {
  const { scene, actor } = look;
  const { values } = look.morphed;
  const row = part.materialIndex * MATERIAL_ROW;
  const accessory = actor.asset.kind === 'accessory';
  const power = values[row + Column.specularPower];
  const gloss = power <= 0 ? 0 : accessory ? 0.1 : 1;
  const glow = scene.look ? glowStrength(actor, part.materialIndex, values, row) : 0;
  for (let channel = 0; channel < 3; channel++) {
    const light = scene.light.color[channel];
    const diffuse = values[row + Column.diffuse + channel];
    const ambient = values[row + Column.ambient + channel];
    out[MaterialWord.color + channel] = accessory
      ? diffuse * (light - 0.3) + ambient
      : saturate(diffuse * light + ambient);
    out[MaterialWord.diffuse + channel] = diffuse;
    out[MaterialWord.glow + channel] = glow * saturate(diffuse * DEFAULT_LIGHT.color[channel] + ambient);
    out[MaterialWord.specular + channel] = values[row + Column.specular + channel] * light * gloss;
    out[MaterialWord.edgeColor + channel] = saturate(values[row + Column.edgeColor + channel]);
  }
  out[MaterialWord.alpha] = values[row + Column.diffuse + 3] * actor.pose.opacity;
  out[MaterialWord.groundAlpha] = !scene.groundShadowTranslucent ? 1 : accessory ? 0.7 : 0.5;
  out[MaterialWord.specularPower] = power > 0 ? power : 1;
  out[MaterialWord.edgeColor + 3] = saturate(values[row + Column.edgeColor + 3]);
  packEdge(look, part, out);
  out[MaterialWord.receivesShadow] = accessory || part.material.flags & MaterialFlag.receivesShadow ? 1 : 0;
  out[MaterialWord.hasToon] = hasToon ? 1 : 0;
  out[MaterialWord.alphaCutoff] = part.run?.alphaCutoff ?? -1;
  const sphereNeutral = part.material.sphereMode === SphereMode.add ? 0 : 1;
  packTint(look, row + Column.textureTint, 1, out, MaterialWord.textureTint);
  packTint(look, row + Column.sphereTint, sphereNeutral, out, MaterialWord.sphereTint);
  packTint(look, row + Column.toonTint, 1, out, MaterialWord.toonTint);
  out[MaterialWord.isStage] = actor.isStage ? 1 : 0;
  return glow > 0;
}

export function packEdge({ morphed, edgeWidth }: ActorLook, part: MeshPart, out: Float32Array): void {
  out[MaterialWord.edgeOffset] = morphed.values[part.materialIndex * MATERIAL_ROW + Column.edgeSize] * edgeWidth;
}

/** A tint's alpha is its strength: at 0 the sample is replaced by `neutral`. MMD tints only with self shadow on. */
function packTint(
  { morphed, shadowed }: ActorLook,
  from: number,
  neutral: number,
  out: Float32Array,
  to: number,
): void {
  const { multipliers, addends } = morphed;
  const strength = multipliers[from + 3] + addends[from + 3];
  for (let channel = 0; channel < 3; channel++) {
    out[to + channel] = shadowed ? multipliers[from + channel] * strength : 1;
    out[to + 4 + channel] = shadowed ? addends[from + channel] * strength + neutral * (1 - strength) : 0;
  }
}

function saturate(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}
